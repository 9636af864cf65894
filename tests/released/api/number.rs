//! `games::number` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::number::{self, NumberError};

use super::Value;

const _: fn(&str, u32, u32) -> Result<u32, NumberError> = number::read;
const _: fn(&str) -> Option<String> = number::plain_integer;
const _: fn(&str) -> Vec<&str> = |text| number::list_items(text).collect();
const _: fn(i32) -> String = number::grouped;
const _: fn(u64) -> String = number::grouped;
const _: fn(usize) -> String = number::grouped;
const _: fn(i32, &str) -> String = number::counted;
const _: fn(u64, &str) -> String = number::counted;
const _: fn(usize, &str) -> String = number::counted;
const _: fn(i64, u64) -> Option<String> = number::two_decimals;

variants! { NumberError = Empty, NotWhole(String), TooSmall(String, u32), TooLarge(String, u32) }

implements! { NumberError: Value + Error }
