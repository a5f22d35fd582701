//! Equations as they are typed and as they are sent, and the logs of solo runs.

#![no_main]

use std::time::Duration;

use wildsum_engine::catalog::make24::{Difficulty, Draft, Equation, Mode, RunLog, check, replay};
use wildsum_fuzz::{decode, hand};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let hand = hand();
    if let Ok(text) = str::from_utf8(bytes) {
        Draft::of(text, &hand);
        if let Ok(equation) = check(text, &hand) {
            assert_eq!(
                check(&equation.to_string(), &hand).unwrap().score(),
                equation.score()
            );
        }
    }
    if let Some(equation) = decode::<Equation>(bytes) {
        assert_eq!(
            equation.check(&hand).is_ok(),
            check(&equation.to_string(), &hand).is_ok()
        );
        assert_eq!(equation.steps().len(), equation.ops().count());
    }
    if let Some(log) = decode::<RunLog>(bytes) {
        for mode in Mode::ALL {
            replay(
                mode,
                Difficulty::Easy,
                [0; 32],
                &log,
                Duration::from_secs(300),
            )
            .ok();
        }
    }
});
