//! The order of one board, in memory: sled can list rows in order, but cannot count them.

use std::cmp::Reverse;

use wildsum_engine::identity::PlayerKey;

/// Higher is better, and the second figure breaks ties. Equal merit shares a rank.
pub type Merit = (i32, i32);

type Row = (Reverse<Merit>, PlayerKey);

/// A run splits at twice this length. Counting a million rows then adds up a thousand lengths.
const RUN: usize = 1024;

/// A sorted list, cut into runs so that a change moves few rows.
#[derive(Default)]
pub struct Ranks {
    /// None is empty.
    runs: Vec<Vec<Row>>,
}

impl FromIterator<(Merit, PlayerKey)> for Ranks {
    fn from_iter<I: IntoIterator<Item = (Merit, PlayerKey)>>(rows: I) -> Self {
        let mut rows: Vec<Row> = rows
            .into_iter()
            .map(|(merit, player)| (Reverse(merit), player))
            .collect();
        rows.sort_unstable();
        Self {
            runs: rows.chunks(RUN).map(<[Row]>::to_vec).collect(),
        }
    }
}

impl Ranks {
    pub fn len(&self) -> u32 {
        count(&self.runs)
    }

    pub fn insert(&mut self, merit: Merit, player: PlayerKey) {
        let row = (Reverse(merit), player);
        let (index, at) = self.find(&row);
        let Some(run) = self.runs.get_mut(index) else {
            return self.runs.push(vec![row]);
        };
        run.insert(at, row);
        if run.len() >= 2 * RUN {
            let second = run.split_off(RUN);
            self.runs.insert(index + 1, second);
        }
    }

    pub fn remove(&mut self, merit: Merit, player: PlayerKey) {
        let row = (Reverse(merit), player);
        let (index, at) = self.find(&row);
        if let Some(run) = self
            .runs
            .get_mut(index)
            .filter(|run| run.get(at) == Some(&row))
        {
            run.remove(at);
            if run.is_empty() {
                self.runs.remove(index);
            }
        }
    }

    /// One more than the number of better rows.
    pub fn rank(&self, merit: Merit) -> u32 {
        let (index, at) = self.find(&(Reverse(merit), PlayerKey([0; 32])));
        count(&self.runs[..index]) + at as u32 + 1
    }

    /// The players from the row at `offset` on.
    pub fn from(&self, offset: u32) -> impl Iterator<Item = PlayerKey> {
        let (mut runs, mut skip) = (&self.runs[..], offset as usize);
        while let Some((first, rest)) = runs.split_first().filter(|(first, _)| first.len() <= skip)
        {
            (runs, skip) = (rest, skip - first.len());
        }
        runs.iter().flatten().skip(skip).map(|(_, player)| *player)
    }

    /// The run, and the place in it, where `row` is or belongs.
    fn find(&self, row: &Row) -> (usize, usize) {
        let index = self
            .runs
            .partition_point(|run| run[0] <= *row)
            .saturating_sub(1);
        let run = self.runs.get(index).map_or(&[][..], Vec::as_slice);
        (index, run.partition_point(|other| other < row))
    }
}

fn count(runs: &[Vec<Row>]) -> u32 {
    runs.iter().map(Vec::len).sum::<usize>() as u32
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use wildsum_engine::rng::Rng;

    use super::*;

    fn assert_same(ranks: &Ranks, model: &BTreeSet<Row>) {
        assert_eq!(ranks.len() as usize, model.len());
        for offset in [0, 1, RUN, model.len() / 2, model.len() + 1] {
            let expected = model.iter().skip(offset).map(|(_, player)| *player);
            assert!(ranks.from(offset as u32).eq(expected));
        }
        for merit in (-1..=50).map(|first| (first, 0)) {
            let better = model.iter().filter(|(other, _)| other.0 > merit).count();
            assert_eq!(ranks.rank(merit) as usize, better + 1);
        }
    }

    #[test]
    fn it_agrees_with_a_sorted_set_as_it_grows_and_empties() {
        let mut rng = Rng::from_number(1);
        let mut rows: Vec<_> = (0..5 * RUN)
            .map(|_| ((rng.below(50) as i32, 0), PlayerKey(rng.bytes())))
            .collect();
        let (mut ranks, mut model) = (Ranks::default(), BTreeSet::new());
        for &(merit, player) in &rows {
            ranks.insert(merit, player);
            model.insert((Reverse(merit), player));
        }
        assert_same(&ranks, &model);
        assert_same(&rows.iter().copied().collect(), &model);
        rng.shuffle(&mut rows);
        for some in rows.chunks(RUN) {
            for &(merit, player) in some {
                ranks.remove(merit, player);
                model.remove(&(Reverse(merit), player));
            }
            assert_same(&ranks, &model);
        }
    }
}
