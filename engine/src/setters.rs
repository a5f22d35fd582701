//! What stands in for struct literals where a struct can grow.

/// Gives a struct a `with_` method for each of these fields.
#[doc(hidden)]
#[macro_export]
macro_rules! setters {
    ($name:ty { $($setter:ident => $field:ident: $type:ty,)+ }) => {
        impl $name {
            $(
                #[must_use]
                pub fn $setter(self, $field: $type) -> Self {
                    #[allow(clippy::needless_update, reason = "it may be the only field so far")]
                    Self { $field, ..self }
                }
            )+
        }
    };
}
