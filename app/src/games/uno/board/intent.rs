//! What the player is in the middle of, from the first tap to the move.

use eframe::egui::Ui;
use wildsum_engine::catalog::uno::{Card, Error, Move, Run};
use wildsum_engine::rules::{Seat, Slot};

use super::Scene;

#[derive(Default)]
pub struct Intent {
    /// The wild that waits for its colour.
    pub picking: Option<Slot>,
    /// Cards of one number that are to go together, in the order in which they were picked.
    pub gathered: Vec<Slot>,
    /// The 7s that wait for a seat to trade with.
    pub trading: Option<Run>,
    /// UNO was pressed ahead of the play.
    pub calling: bool,
    pub hint: Option<Move>,
    pub refusal: Option<Refusal>,
    pub chosen: Option<Move>,
    /// How far the card that is held has been from where it was taken.
    pub carried: f32,
}

pub struct Refusal {
    pub why: Error,
    pub card: Option<Slot>,
    pub since: f64,
}

impl Intent {
    /// Makes a move, or says why it cannot be made.
    pub fn attempt(&mut self, ui: &Ui, scene: &Scene<'_>, mv: Move) {
        match scene.view.check(mv) {
            Ok(()) => self.choose(mv),
            Err(why) => self.refuse(ui, why, None),
        }
    }

    pub fn choose(&mut self, mv: Move) {
        self.put_back();
        self.chosen = Some(mv);
    }

    pub fn put_back(&mut self) {
        (self.picking, self.trading, self.refusal) = (None, None, None);
        self.gathered.clear();
    }

    pub fn refuse(&mut self, ui: &Ui, why: Error, card: Option<Slot>) {
        let since = ui.time();
        self.refusal = Some(Refusal { why, card, since });
        ui.request_repaint();
    }

    /// Whether the card is lifted out of the hand, for a move that is not finished.
    pub fn holds(&self, slot: Slot) -> bool {
        self.picking == Some(slot)
            || self.gathered.contains(&slot)
            || self.trading.is_some_and(|it| it.slots().contains(&slot))
    }

    /// Whether the next play can leave one card.
    pub fn is_near_uno(&self, scene: &Scene<'_>) -> bool {
        let left_by = |count: usize| scene.state().hand(scene.near).len() == count + 1;
        left_by(1)
            || scene
                .longest_run()
                .is_some_and(|it| left_by(it.slots().len()))
            || (!self.gathered.is_empty() && left_by(self.gathered.len()))
    }

    pub fn tap(&mut self, ui: &Ui, scene: &Scene<'_>, slot: Slot) {
        ui.request_repaint();
        if !self.gathered.is_empty() {
            return self.gather(ui, scene, slot);
        }
        let again = self.holds(slot);
        self.put_back();
        match scene.view.check_play(slot) {
            Err(why) => self.refuse(ui, why, Some(slot)),
            Ok(()) if again => {}
            Ok(()) if scene.view.card(slot).is_some_and(Card::is_wild) => self.picking = Some(slot),
            Ok(()) => self.play(scene, slot.into()),
        }
    }

    /// Plays cards that are not wild, unless there is a seat to choose first.
    fn play(&mut self, scene: &Scene<'_>, cards: Run) {
        let partners: Vec<Seat> = scene.view.trade_partners(cards).collect();
        if partners.len() > 1 {
            self.put_back();
            self.trading = Some(cards);
        } else {
            self.choose(Move::of_run(cards, partners.first().copied(), self.calling));
        }
    }

    /// Picks all the cards of the number that most can go of. A second call plays those picked.
    pub fn several(&mut self, ui: &Ui, scene: &Scene<'_>) {
        ui.request_repaint();
        if self.gathered.is_empty() {
            self.put_back();
            self.gathered
                .extend(scene.longest_run().iter().flat_map(Run::slots));
        } else {
            match self.gathered_run(scene) {
                Ok(cards) => self.play(scene, cards),
                Err(why) => self.refuse(ui, why, None),
            }
        }
    }

    /// The cards that are picked, with one that goes on the pile moved to the front.
    pub fn gathered_run(&self, scene: &Scene<'_>) -> Result<Run, Error> {
        let mut slots = self.gathered.clone();
        let lead = slots
            .iter()
            .position(|it| scene.view.check_play(*it).is_ok());
        let run = lead.and_then(|lead| {
            slots[..=lead].rotate_right(1);
            Run::new(&slots)
        });
        let misfit = slots
            .first()
            .and_then(|it| scene.view.check_play(*it).err());
        run.ok_or(misfit.unwrap_or(Error::NotHeld))
    }

    fn gather(&mut self, ui: &Ui, scene: &Scene<'_>, slot: Slot) {
        let rank = |slot| scene.view.card(slot).map(Card::rank);
        self.refusal = None;
        if self.gathered.contains(&slot) {
            self.gathered.retain(|picked| *picked != slot);
        } else if rank(slot) == rank(self.gathered[0]) {
            self.gathered.push(slot);
        } else if let Some(other) = scene.runs().find(|run| run.slots().contains(&slot)) {
            self.gathered = other.slots().to_vec();
        } else {
            self.refuse(ui, Error::MixedNumbers, Some(slot));
        }
    }

    /// Drops what the game has moved past.
    pub fn update(&mut self, scene: &Scene<'_>) {
        let is_stale = |slot: Slot| !scene.playing || scene.view.check_play(slot).is_err();
        self.picking.take_if(|slot| is_stale(*slot));
        self.trading.take_if(|cards| is_stale(cards.slots()[0]));
        if !(scene.runs()).any(|run| self.gathered.iter().all(|it| run.slots().contains(it))) {
            self.gathered.clear();
        }
        if !self.is_near_uno(scene) && std::mem::take(&mut self.calling) {
            // The press came just after the play, before the window showed.
            self.chosen = scene.can(Move::Call).then_some(Move::Call);
        }
    }
}
