use super::*;
use crate::identity::Signature;
use crate::ledger::replay::Replay;

#[test]
fn a_record_is_refused_with_any_byte_changed_cut_off_or_added() {
    // A forfeit keeps the record short enough to try every byte outside the shuffles.
    let mut table = table(2, 0, classic(), true, 1);
    table.run_to(|round| round == Round::Tokens);
    let shuffled = table.record().len() - 200;
    for _ in 0..4 {
        table.step();
    }
    table.drop_leavers(Seat(1).into());
    table.finish();
    let record = table.record();
    let places =
        (0..record.len()).filter(|&place| place < 700 || place > shuffled || place % 97 == 0);
    for place in places {
        let mut changed = record.clone();
        changed[place] ^= 1 << (place % 8);
        assert!(verify(&changed).is_err(), "byte {place} changed");
        assert!(
            place % 16 != 0 || verify(&record[..place]).is_err(),
            "cut at {place}"
        );
    }
    assert_eq!(
        verify(&record[..record.len() - 1]),
        Err(RecordError::Damaged)
    );
    assert_eq!(
        verify(&[&record[..], &[0]].concat()),
        Err(RecordError::Damaged)
    );
    assert_eq!(
        verify(&vec![0; MAX_RECORD_BYTES + 1]),
        Err(RecordError::TooLarge)
    );
    assert_eq!(verify(b"{}"), Err(RecordError::NotARecord));
}

#[test]
fn a_log_proves_a_result_from_the_winning_play_on() {
    let mut table = table(2, 0, stacking(), true, 2);
    assert!(table.run_until(|referee| referee.winners().is_some()));
    let unacknowledged = verify(&table.record()).unwrap();
    let cut = write(&table.genesis, &table.entries[..table.entries.len() - 1]);
    assert_eq!(verify(&cut), Err(RecordError::Unfinished));
    let whole = table.finish();
    assert!(unacknowledged.ratable && whole.ratable);
    assert_eq!(unacknowledged.winners, whole.winners);
}

#[test]
fn a_false_proof_fails_in_a_batch_as_it_does_alone() {
    let mut table = table(2, 0, classic(), false, 3);
    let honest = table.run_until(|referee| referee.winners().is_some());
    assert!(honest);
    let Some(Entry::Round(last)) = table.entries.pop() else {
        panic!()
    };
    let earlier = table.entries.iter().rev().find_map(|entry| match entry {
        Entry::Round(messages) if matches!(messages[0].body, Body::Move { .. }) => {
            Some(&messages[0].body)
        }
        _ => None,
    });
    let (Body::Move { mv, faces, .. }, Some(Body::Move { proof, .. })) =
        (last[0].body.clone(), earlier.cloned())
    else {
        panic!()
    };
    let mut referee = Referee::new(&table.genesis).unwrap();
    for entry in &table.entries {
        referee = referee.after(entry, |_| None).unwrap().0;
    }
    let forged =
        table.seats[last[0].seat.index()].message(&referee, Body::Move { mv, faces, proof });
    assert_eq!(
        referee.accept(&forged).err(),
        Some(crate::deck::ProofError::False.into())
    );
    table.entries.push(Entry::Round(vec![forged]));
    assert_eq!(verify(&table.record()), Err(RecordError::Proof));
}

#[test]
fn a_genesis_needs_every_listed_person_and_sound_terms() {
    let honest = table(3, 0, stacking(), true, 4).genesis;
    let refusal = |change: &dyn Fn(&mut Genesis, &mut Vec<Signature>)| {
        let (mut genesis, mut signatures) =
            (honest.genesis().open().unwrap(), honest.signatures.clone());
        change(&mut genesis, &mut signatures);
        let stored = StoredGenesis::new(genesis.version, &genesis.terms, genesis.seats).unwrap();
        Referee::new(&SignedGenesis::new(stored, signatures)).err()
    };
    assert_eq!(refusal(&|_, _| {}), None);
    let unsigned = Some(GenesisError::Unsigned);
    assert_eq!(refusal(&|_, signed| signed.truncate(2)), unsigned);
    assert_eq!(refusal(&|_, signed| signed[2] = signed[1]), unsigned);
    assert_eq!(refusal(&|g, _| g.terms.grace_seconds = 1), unsigned);
    assert_eq!(refusal(&|g, _| g.version = Version::V1), unsigned);
    assert_eq!(
        refusal(&|g, _| g.terms.grace_seconds = 0),
        Some(GenesisError::Grace)
    );
    assert_eq!(
        refusal(&|g, _| g.terms.turn_seconds = None),
        Some(GenesisError::RatedTimer)
    );
    assert_eq!(
        refusal(&|g, _| g.seats[2] = g.seats[1].clone()),
        Some(GenesisError::SameKey)
    );
    let bot = table(1, 1, stacking(), false, 4).referee.genesis().seats[1].clone();
    assert_eq!(
        refusal(&|g, _| g.seats[2] = bot.clone()),
        Some(GenesisError::RatedSeats)
    );
}

#[test]
fn a_replay_opens_every_hand_from_the_first_deal_on() {
    let mut table = table(2, 1, official(), false, 5);
    let verified = table.finish();
    let replay = Replay::open(&table.record()).unwrap();
    assert_eq!(replay.verified, Some(verified));
    assert_eq!(
        replay
            .steps
            .iter()
            .filter(|step| step.played.is_none())
            .count(),
        1
    );
    for step in &replay.steps {
        let view = step.game.view();
        let mut slots = Seats::all(3)
            .iter()
            .flat_map(|seat| as_uno(view.state).hand(seat));
        assert!(slots.all(|slot| view.face(*slot).is_some()));
    }
    assert_eq!(
        replay.steps.last().unwrap().game.view().state,
        table.referee.game()
    );
}
