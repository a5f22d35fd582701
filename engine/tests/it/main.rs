//! Tests of the engine through its public names.

mod make24;
mod records;
mod uno;
mod versions;
