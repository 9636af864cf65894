//! `games::rle` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::{
    rle::{
        self, DecodeError, Difference, Event, Mistake, Notation, Run, TooLarge, explain,
        packbits::{self, UnpackError},
    },
    trace::{Outline, Trace},
};

use super::Value;

const _: fn(&str, Notation, bool, &str) -> Result<(), Difference> = rle::check;
const _: fn(&str, Notation) -> Result<String, DecodeError> = rle::decode;
const _: fn(&str, Notation) -> Result<usize, DecodeError> = rle::decoded_len;
const _: fn(&str, Notation) -> Result<String, TooLarge> = rle::encode;
const _: fn(&str, Notation, &mut dyn FnMut(Event)) -> Result<String, TooLarge> = rle::encode_observed;
const _: usize = rle::MAX_INPUT_BYTES;
const _: usize = rle::MAX_OUTPUT_BYTES;
const _: &str = rle::EXAMPLE;
const _: fn(&str, Notation, usize) -> Vec<(Run, &str)> = rle::encoded_runs;
const _: fn(usize, usize) -> Option<String> = rle::compression;

const _: &Outline = &explain::OUTLINE;
const _: fn(&str, Notation) -> Trace = explain::trace;

const _: usize = packbits::MAX_PACKED_BYTES;
const _: fn(&[u8]) -> Result<Vec<u8>, TooLarge> = packbits::pack;
const _: fn(&[u8]) -> Result<Vec<u8>, UnpackError> = packbits::unpack;

fields! { Difference = position: usize, expected: String, found: String, mistake: Option<Mistake> }
variants! { Mistake = LastRunDropped, OffByOne, Totals, OtherNotation(Notation) }
variants! { Event = Began(char), Counted(Run), Wrote { run: Run, next: Option<char> } }
variants! { TooLarge = Input, Output }

variants! { UnpackError = CutShort(usize), TooLarge(TooLarge) }
const _: fn(TooLarge) -> UnpackError = From::from;

variants! {
    DecodeError = ZeroCount(usize), LoneBackslash(usize), StartsWithCount, EndsWithCount(usize), TooLarge(TooLarge)
}
const _: fn(TooLarge) -> DecodeError = From::from;

fields! { Notation = count_first: bool, omit_ones: bool }
const _: [Notation; 4] = Notation::ALL;

fields! { Run = character: char, count: usize }
const _: fn(Run, Notation) -> String = Run::written;

implements! { Event, Run: Value + Copy }
implements! { Notation: Value + Copy + Default }
implements! { UnpackError, Mistake, DecodeError, TooLarge: Value + Copy + Error }
implements! { Difference: Value + Error }
