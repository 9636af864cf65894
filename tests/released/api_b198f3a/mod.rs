//! Every public item that b198f3a added to `games`, in a form that compiles only while the item is still there.
//!
//! These files never change: if one stops compiling, so has somebody's program. Later additions get new files.
//! A function with a generic signature is called from one with the same signature, as no pointer can stand for it.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

/// A `#[non_exhaustive]` enum has these variants and payloads, and is free to gain others.
macro_rules! has_variants {
    ($name:ty = $($variant:ident $(($($item:ty),+))? $({ $($field:ident: $type:ty),+ })?),+) => {
        const _: fn($name) = |value| {
            type Enum = $name;
            match value {
                $(Enum::$variant $(($(any!($item)),+))? $({ $($field),+ })? => {
                    $(let _: fn($($item),+) -> Enum = Enum::$variant;)?
                    $($(let _: $type = $field;)+ let _ = |$($field: $type),+| Enum::$variant { $($field),+ };)?
                })+
                _ => {}
            }
        };
    };
}

mod archive;
mod drill;
mod elevator;
mod encoding;
mod hangman;
mod lesson;
mod listing;
mod marking;
mod matrix;
mod nim;
mod pack;
mod practice;
mod rle;
mod saved;
mod scramble;
mod stars;
mod streak;
mod subject;
mod text;
mod trace;
mod unicode;
mod words;
