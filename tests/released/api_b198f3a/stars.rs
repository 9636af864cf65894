//! `games::stars` as b198f3a released it. This file never changes.

use chalkbox::games::stars::Stars;

use crate::api::{Serde, Value};

has_variants! { Stars = One, Two, Three }
const _: fn(Stars) -> usize = Stars::count;
const _: fn(Stars) -> String = Stars::drawn;

implements! { Stars: Value + Copy + Ord + Serde }
