//! Every public item of `games` as first released, in a form that compiles only while the item is still there.
//!
//! These files never change: if one stops compiling, so has somebody's program. Later additions get new files.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

/// An enum has exactly these variants and payloads. With no payloads, `as usize` gives them in this order too.
macro_rules! variants {
    ($name:ty = $($variant:ident),+) => {
        const _: fn($name) = |value| match value { $(<$name>::$variant => {})+ };
        const _: () = {
            let mut place = 0;
            $(place += 1; assert!(<$name>::$variant as usize + 1 == place);)+
        };
    };
    ($name:ty = $($variant:ident $(($($item:ty),+))? $({ $($field:ident: $type:ty),+ })?),+) => {
        const _: fn($name) = |value| {
            type Enum = $name;
            match value {
                $(Enum::$variant $(($(any!($item)),+))? $({ $($field),+ })? => {
                    $(let _: fn($($item),+) -> Enum = Enum::$variant;)?
                    $($(let _: $type = $field;)+)?
                })+
            }
        };
    };
}

/// A pattern for any value of a type.
macro_rules! any {
    ($type:ty) => {
        _
    };
}

/// A struct has exactly these fields, all of them public.
macro_rules! fields {
    ($name:path = $($field:ident: $type:ty),+) => {
        const _: fn($name) -> ($($type,)+) = |$name { $($field),+ }| ($($field,)+);
    };
}

/// Each of the types has all of the traits.
macro_rules! implements {
    ($($name:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

mod case;
mod elevator;
mod encoding;
mod hangman;
mod matrix;
mod nim;
mod number;
mod rle;
mod saved;
mod scramble;
mod text;
mod trace;
mod transcript;
mod words;

/// What nearly every type has.
pub(crate) trait Value: Debug + Clone + Eq + Send + Sync {}
impl<T: Debug + Clone + Eq + Send + Sync> Value for T {}

pub(crate) trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

const _: fn(chalkbox::games::Dice) -> rand_pcg::Pcg32 = |same| same;
