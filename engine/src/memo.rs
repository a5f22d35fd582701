//! The simulator's devices all check the same bytes, and it runs several times as fast when they
//! share the answers. Only `cargo xtask sim` turns this on.

/// The value of `$work`, which must be a function of `$input` alone.
#[cfg(feature = "shared-checks")]
macro_rules! shared {
    ($input:expr => $output:ty, $work:expr) => {{
        use std::{cell::RefCell, collections::HashMap};
        thread_local!(static KNOWN: RefCell<HashMap<Vec<u8>, $output>> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            if known.len() > 20_000 {
                known.clear();
            }
            *known.entry($crate::hash::encode(&$input)).or_insert_with(|| $work)
        })
    }};
}

#[cfg(not(feature = "shared-checks"))]
macro_rules! shared {
    ($input:expr => $output:ty, $work:expr) => {
        $work
    };
}

pub(crate) use shared;
