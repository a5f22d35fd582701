//! Records of different versions, and what a newer program may write.

use wildsum_engine::catalog::{GameKind, Options, Spec, uno};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::{self, RecordError};
use wildsum_engine::rules::{RuleList, Version};
use wildsum_engine::{record, replay};

fn record(version: Version, game: GameKind) -> Vec<u8> {
    let players = [1, 2].map(|n| Identity::from_secret(&[n; 32]));
    ledger::self_play(version, &players, Options::usual(game), None, 3)
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let (old, new) = (encode(old), encode(new));
    let at = bytes
        .windows(old.len())
        .position(|part| part == old)
        .unwrap();
    [&bytes[..at], &new, &bytes[at + old.len()..]].concat()
}

#[test]
fn options_have_one_spelling_that_never_changes() {
    let spelt = |options: Options| {
        let spec = options.spec();
        assert_eq!(spec.options(), Ok(options));
        let rules = spec
            .rules()
            .iter()
            .map(|(name, value)| format!(" {name}={value}"));
        format!("{}{}", spec.game(), String::from_iter(rules))
    };
    assert_eq!(spelt(Options::usual(GameKind::Uno)), "uno stacking=on");
    assert_eq!(
        spelt(Options::usual(GameKind::Make24)),
        "24 cards=4 difficulty=normal"
    );
    let mut long = uno::Options::from(uno::Preset::Official);
    (long.draw_until_playable, long.length) = (true, uno::Length::Match);
    assert_eq!(
        spelt(Options::Uno(long)),
        "uno challenge=on draw-until-playable=on target=500"
    );
}

#[test]
fn a_list_of_rules_is_read_only_in_order_and_without_repeats() {
    let read = |names: &[&str]| {
        let rules = Vec::from_iter(names.iter().map(|name| (name, "on")));
        borsh::from_slice::<RuleList>(&encode(&rules)).is_ok()
    };
    assert!(read(&["a", "b"]));
    assert!(!read(&["b", "a"]) && !read(&["a", "a"]));
}

#[test]
fn a_rule_or_a_value_that_is_unknown_is_refused_by_name() {
    let refusal = |game: &str, rules: RuleList| {
        Spec::new(game.parse().unwrap(), rules)
            .options()
            .unwrap_err()
            .to_string()
    };
    let rule = |name, value| RuleList::default().with(name, Some(value));
    assert!(refusal("uno", rule("no-mercy", "on")).contains("\"no-mercy\""));
    assert!(refusal("uno", rule("target", "9000")).contains("\"target=9000\""));
    assert!(refusal("uno", rule("stacking", "twice")).contains("\"stacking=twice\""));
    assert!(refusal("whist", RuleList::default()).contains("\"whist\""));
}

#[test]
fn a_record_from_a_newer_program_is_refused_by_name() {
    let record = record(Version::LATEST, GameKind::Uno);
    for (old, new) in [
        ("stacking", "no-mercy"),
        ("turn", "tournament"),
        ("uno", "whist"),
    ] {
        let why = ledger::verify(&replaced(&record, old, new)).unwrap_err();
        assert!(why.is_newer() && why.to_string().contains(new), "{why}");
    }
    let mut newer = record;
    newer["wildsum game\n".len()] = 3;
    assert_eq!(ledger::verify(&newer), Err(RecordError::Version(3)));
    assert!(RecordError::Version(3).is_newer() && !RecordError::Damaged.is_newer());
}

#[test]
fn the_released_names_read_later_records_that_they_can_express() {
    for game in [GameKind::Uno, GameKind::Make24] {
        for version in [Version::V1, Version::LATEST] {
            let bytes = record(version, game);
            let (live, released) = (
                ledger::verify(&bytes).unwrap(),
                record::verify(&bytes).unwrap(),
            );
            assert_eq!(live.genesis.version, version);
            assert_eq!(
                (released.genesis.id(), released.head),
                (live.game, live.head)
            );
            let steps = replay::Replay::open(&bytes).unwrap().steps;
            assert_eq!(steps.len(), Replay::open(&bytes).unwrap().steps.len());
        }
    }
    let unknown = replaced(&record(Version::V2, GameKind::Uno), "stacking", "no-mercy");
    assert_eq!(
        record::verify(&unknown),
        Err(record::RecordError::Version(2))
    );
}
