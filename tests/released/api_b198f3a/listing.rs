//! `games::listing` as b198f3a released it. This file never changes.

use chalkbox::games::listing::{Language, Line, Listing};

use crate::api::Value;

has_variants! { Language = Java, Python, Rust }
const _: [Language; 3] = Language::ALL;
const _: fn(Language) -> &'static str = Language::name;
const _: fn(Language, &str) -> String = Language::file_name;

fields! { Line = text: String, steps: Vec<String> }

fields! { Listing = lines: Vec<Line> }
const _: fn(&str) -> Option<Listing> = Listing::read;
const _: fn(&Listing) -> String = Listing::text;

implements! { Line, Listing: Value }
implements! { Language: Value + Copy + Default }
