//! How the engine's types look in the OpenAPI description, since the engine knows nothing of it.

use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{Object, Schema, Type};
use utoipa::{PartialSchema, ToSchema};
use wildsum_engine::catalog::{GameKind, make24};

/// A key or a hash
#[derive(ToSchema)]
#[schema(pattern = "^[0-9a-fA-F]{64}$")]
pub struct Id(pub String);

/// Milliseconds since 1970, in UTC
#[derive(ToSchema)]
pub struct Time(pub u64);

macro_rules! one_of {
    ($($name:ident: $all:expr,)+) => {$(
        pub struct $name;

        impl ToSchema for $name {}

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let names = $all.iter().map(ToString::to_string);
                let text = Object::builder().schema_type(Type::String);
                text.enum_values(Some(names)).into()
            }
        }
    )+};
}

one_of! {
    Game: GameKind::ALL,
    Mode: make24::Mode::ALL,
    Difficulty: make24::Difficulty::ALL,
}
