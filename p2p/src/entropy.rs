//! The one source of fresh secrets.

/// 32 bytes from the operating system.
pub fn seed() -> [u8; 32] {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).expect("the system has no source of randomness");
    seed
}
