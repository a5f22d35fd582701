//! The proofs against provers who cheat.

use curve25519_dalek::Scalar;

use super::group::{card_at, card_point};
use super::*;
use crate::hash::{Hash, encode};
use crate::rules::{CardId, Seat};

const HERE: Context = Context {
    head: Hash([1; 32]),
    seat: Seat(0),
};
const ELSEWHERE: [Context; 2] = [
    Context {
        head: Hash([2; 32]),
        ..HERE
    },
    Context {
        seat: Seat(1),
        ..HERE
    },
];

fn key(number: u8) -> Key {
    Key::new(Stream::new(&[number; 32], "test", Hash::default()).scalar())
}

fn checked<T>(check: impl FnOnce(&mut Batch) -> Result<T, ProofError>) -> Result<T, ProofError> {
    let mut batch = Batch::new(Hash([9; 32]));
    let value = check(&mut batch)?;
    batch.finish().map(|()| value)
}

fn plain(cards: u8) -> Vec<Cipher> {
    (0..cards).map(CardId).map(Cipher::plain).collect()
}

fn shuffle(key: &Key, pile: &[Cipher]) -> Vec<Cipher> {
    let shuffled = Shuffled::prove(HERE, &key.secret, &key.public, pile);
    checked(|batch| shuffled.check(HERE, &key.public, pile, batch)).unwrap()
}

fn faces(key: &Key, pile: &[Cipher]) -> Vec<u8> {
    let face = |c: &Cipher| {
        card_at(&(c.b.point - c.a.point * key.secret), 255)
            .unwrap()
            .0
    };
    pile.iter().map(face).collect()
}

#[test]
fn a_shuffle_of_any_size_keeps_the_cards_and_changes_their_order() {
    let key = key(1);
    for cards in [1, 2, 3, 7, 108, 208] {
        let mut order = faces(&key, &shuffle(&key, &shuffle(&key, &plain(cards))));
        assert!(cards < 7 || !order.is_sorted());
        order.sort_unstable();
        assert_eq!(order, (0..cards).collect::<Vec<_>>());
    }
}

#[test]
fn a_duplicated_or_substituted_card_fails_an_otherwise_honest_proof() {
    fn shift(cipher: &mut Cipher, from: u8, to: u8) {
        let change = card_point(CardId(to)).point - card_point(CardId(from)).point;
        cipher.b = Element::new(cipher.b.point + change);
    }
    let key = key(1);
    type Tamper = fn(&mut [Cipher]);
    let tampers: [(u8, Tamper); 5] = [
        (8, |pile| pile[0] = pile[1]),
        (8, |pile| pile[3] = Cipher::plain(CardId(99))),
        (8, |pile| pile.swap(2, 5)),
        // The sum of the pile stays the same.
        (8, |pile| {
            shift(&mut pile[0], 1, 2);
            shift(&mut pile[1], 2, 1);
        }),
        (1, |pile| shift(&mut pile[0], 0, 1)),
    ];
    for (cards, tamper) in tampers {
        let input = plain(cards);
        let forged = Shuffled::forge(HERE, &key.secret, &key.public, &input, tamper);
        let result = checked(|batch| forged.check(HERE, &key.public, &input, batch));
        assert_eq!(result.err(), Some(ProofError::False));
    }
}

#[test]
fn a_shuffle_fails_with_any_word_altered_cut_off_or_added() {
    let trial = ShuffleTrial::new(5);
    let honest = trial.prove();
    assert!(trial.verify(&honest));
    assert_eq!(honest, trial.prove(), "a resend must be identical");
    for place in (0..honest.len()).step_by(7) {
        let mut altered = honest.clone();
        altered[place] ^= 2;
        assert!(!trial.verify(&altered), "byte {place}");
        assert!(!trial.verify(&honest[..place]));
    }
    assert!(!trial.verify(&[&honest[..], &[0]].concat()));
    assert!(!trial.verify(&ShuffleTrial::new(6).prove()));
}

#[test]
fn proofs_hold_only_for_their_own_head_seat_and_key() {
    let (key, other) = (key(1), key(2));
    let input = plain(4);
    let bases: Vec<_> = input.iter().map(|cipher| cipher.b).collect();
    let shuffled = Shuffled::prove(HERE, &key.secret, &key.public, &input);
    let (tokens, _) = Multiples::prove(HERE, &key, &bases);
    let results = |context, key: &Key| {
        [
            checked(|batch| shuffled.check(context, &key.public, &input, batch)).err(),
            checked(|batch| tokens.check(context, &key.public, &bases, batch)).err(),
        ]
    };
    assert_eq!(results(HERE, &key), [None; 2]);
    assert_eq!(results(HERE, &other), [Some(ProofError::False); 2]);
    for context in ELSEWHERE {
        assert_eq!(results(context, &key), [Some(ProofError::False); 2]);
    }
}

#[test]
fn a_wrong_token_fails_even_when_the_errors_cancel() {
    let key = key(1);
    let bases = [0, 1].map(|card| *card_point(CardId(card)));
    for errors in [[1u8, 0], [1, 1]] {
        let [up, down] = errors.map(|error| Element::BASE.point * Scalar::from(error));
        let images = [
            bases[0].point * key.secret + up,
            bases[1].point * key.secret - down,
        ];
        let claim = Claim {
            context: HERE,
            public: &key.public,
            bases: &bases,
            images: &images.map(Element::new),
        };
        let proof = Dleq::prove(&claim, &key.secret);
        assert_eq!(
            checked(|batch| proof.check(&claim, batch)),
            Err(ProofError::False)
        );
    }
}

#[test]
fn a_rogue_key_an_identity_key_and_a_zero_blinding_fail() {
    let (victim, cheat, zero) = (key(1), key(2), Key::new(Scalar::ZERO));
    let rogue = Element::new(cheat.public.point - victim.public.point);
    for (public, secret, error) in [
        (rogue, cheat.secret, ProofError::False),
        (zero.public, zero.secret, ProofError::ZeroKey),
    ] {
        let claim = Claim {
            context: HERE,
            public: &public,
            bases: &[],
            images: &[],
        };
        let proof = Dleq::prove(&claim, &secret);
        assert_eq!(checked(|batch| proof.check(&claim, batch)), Err(error));
    }
    let bases = [Element::BASE];
    let blinded = Blinded {
        factor: zero.public.packed,
        multiples: Multiples::prove(HERE, &zero, &bases).0,
    };
    let result = checked(|batch| blinded.check(HERE, &bases, batch));
    assert_eq!(result.err(), Some(ProofError::ZeroKey));
}

#[test]
fn a_hand_can_deny_only_cards_that_it_does_not_hold() {
    let key = key(1);
    let hand = shuffle(&key, &plain(3));
    for (cards, expected) in [([3, 4], Ok(())), ([4, 2], Err(ProofError::HoldsOne))] {
        let cards = cards.map(CardId);
        let proof = HoldsNone::prove(HERE, &key, &hand, &cards);
        let result = checked(|batch| proof.check(HERE, &key.public, &hand, &cards, batch));
        assert_eq!(result, expected);
    }
    // Decrypting with another key would give tags that match nothing.
    let held = [CardId(2)];
    let proof = HoldsNone::prove(HERE, &self::key(2), &hand, &held);
    let result = checked(|batch| proof.check(HERE, &key.public, &hand, &held, batch));
    assert_eq!(result, Err(ProofError::False));
}

#[test]
fn points_and_scalars_have_one_encoding() {
    assert_eq!(
        Element::unpack(Packed([0xff; 32])).err(),
        Some(ProofError::NotAPoint)
    );
    let mut order = encode(&Word(-Scalar::ONE));
    assert!(borsh::from_slice::<Word>(&order).is_ok());
    order[0] += 1;
    assert!(borsh::from_slice::<Word>(&order).is_err());
}
