//! `games::transcript` as first released. This file never changes.

use chalkbox::games::transcript::{Line, Tone, Transcript};

use super::Value;

variants! { Tone = Plain, Echo, Warning }
fields! { Line = number: usize, tone: Tone, text: String }

const _: fn(&mut Transcript, Tone, String) -> usize = Transcript::print;
const _: fn(&mut Transcript, usize, &str) = Transcript::extend;
const _: fn(&Transcript) -> &[Line] = Transcript::lines;

implements! { Line: Value }
implements! { Tone: Value + Copy }
implements! { Transcript: Value + Default }
