//! The names that version 1 released. Their types are closed, and are also that version's layouts,
//! so nothing here may change. All of it passes its work on to the live modules.

mod adapt;
mod dispatch;
pub mod game;
pub mod games;
pub mod make24;
pub mod record;
pub mod replay;
pub mod uno;

/// Converts between two enums whose listed variants have the same names.
#[doc(hidden)]
#[macro_export]
macro_rules! alike {
    (
        $value:expr, $($from:ident)::+ => $($to:ident)::+
        { $($variant:ident $(($($part:ident),+))? $({$($field:ident),+})?),* $(,)? }
        $(, $other:pat => $result:expr)* $(,)?
    ) => {{
        use $($from)::+ as Source;
        use $($to)::+ as Target;
        #[allow(unreachable_patterns, reason = "the live enum may grow")]
        match $value {
            $(Source::$variant $(($($part),+))? $({$($field),+})? =>
                Target::$variant $(($($part.into()),+))? $({$($field: $field.into()),+})?,)*
            $($other => $result,)*
        }
    }};
}
