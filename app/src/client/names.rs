//! A name to start with, so that nothing stands before the first game.

use wildsum_engine::rng::Rng;
use wildsum_engine::text::Name;
use wildsum_p2p::entropy;

pub const TRAITS: [&str; 32] = [
    "Amber", "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cosmic", "Daring",
    "Eager", "Fancy", "Gentle", "Golden", "Happy", "Jolly", "Keen", "Lively", "Lucky", "Mellow",
    "Merry", "Mighty", "Nimble", "Plucky", "Quick", "Quiet", "Silver", "Snappy", "Sunny", "Swift",
    "Witty", "Zesty",
];

pub const ANIMALS: [&str; 32] = [
    "Badger", "Bison", "Crane", "Dingo", "Falcon", "Ferret", "Finch", "Fox", "Gecko", "Hare",
    "Heron", "Ibis", "Koala", "Lemur", "Llama", "Lynx", "Magpie", "Marten", "Moose", "Newt",
    "Okapi", "Orca", "Otter", "Owl", "Panda", "Puffin", "Quokka", "Raven", "Seal", "Tapir",
    "Walrus", "Wren",
];

/// A friendly name at random, such as "Plucky Otter".
pub fn suggest_name() -> Name {
    let mut rng = Rng::from_seed(entropy::seed());
    let [first, second] = [TRAITS, ANIMALS].map(|words| words[rng.below(words.len())]);
    Name::new(&format!("{first} {second}")).expect("two short words make a name")
}
