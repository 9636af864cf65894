//! What b198f3a added to `games::rle`. This file never changes.

use std::{error::Error, fmt::Debug, rc::Rc};

use chalkbox::games::{
    marking::{Exercise, Mark},
    rle::{
        self, Binary, DecodeError, Notation, Numbering, Refusal, Run, Scheme, Style, TooFewBits, TooLarge,
        exercise::{self, Checked, Question},
        explain_decoding,
        picture::{self, Picture, PictureError},
        session::{Action, Direction, Event, Session},
        sizes::{Size, Sizes},
    },
    trace::{Outline, Trace},
};

use crate::api::Value;

const _: usize = rle::MAX_ENCODED_BYTES;

has_variants! { Numbering = Digits, Codes, Key(Vec<char>) }

const _: fn(Binary) -> u32 = |value| value.value_bits;
const _: fn(Binary) -> u32 = |value| value.count_bits;
const _: fn(Binary) -> Numbering = |value| value.numbering;
const _: fn(Binary) -> usize = |value| value.values;
const _: fn(Binary) -> usize = |value| value.runs;
const _: fn(&str, Scheme) -> Result<Binary, TooFewBits> = Binary::of;
const _: fn(&Binary) -> u64 = Binary::plain_bits;
const _: fn(&Binary) -> u64 = Binary::encoded_bits;
const _: fn(&Binary, char) -> String = Binary::value;
const _: fn(&Binary, &str, usize) -> String = Binary::written;

has_variants! { Style = Plain, Spaced, Pairs, Brackets }
const _: [Style; 4] = Style::ALL;
const _: fn(Style) -> &'static str = Style::name;
const _: fn(Style) -> bool = Style::can_omit_ones;
const _: fn(Style) -> usize = Style::most_encoded_bytes;

fields! { Scheme = style: Style, notation: Notation, value_bits: Option<u32>, count_bits: Option<u32> }
const _: fn(Scheme) -> bool = Scheme::is_counted_in_bits;
const _: u32 = Scheme::MOST_VALUE_BITS;
const _: u32 = Scheme::MOST_COUNT_BITS;
const _: Scheme = Scheme::EXAM;
const _: fn(Scheme, &str) -> Result<String, TooLarge> = Scheme::encode;
const _: fn(Scheme, &str) -> Result<String, Refusal> = Scheme::decode;
const _: fn(Scheme, &str) -> Result<usize, Refusal> = Scheme::decoded_len;
const _: fn(Scheme, &str) -> Box<dyn Iterator<Item = (Run, &str)> + '_> = Scheme::runs;
const _: fn(Scheme) -> usize = Scheme::longest_run;
const _: fn(Scheme, &str) -> Option<Scheme> = Scheme::other_reading;
const _: fn(Scheme) -> String = Scheme::describe;
const _: fn(Notation) -> Scheme = From::from;

has_variants! {
    Refusal = Decode(DecodeError), Expected { position: usize, wanted: &'static str }, CutShort(&'static str)
}
const _: fn(DecodeError) -> Refusal = From::from;
const _: fn(TooLarge) -> Refusal = From::from;

const _: usize = exercise::MAX_DIAGNOSED_BYTES;
const _: &Exercise = &exercise::EXERCISE;

const _: fn(&'static str, &'static str, Scheme, bool) -> Question<'static> =
    |plain, encoded, scheme, is_decoding| Question { plain, encoded, scheme, is_decoding };
const _: fn(Question<'static>) -> &'static str = |value| value.plain;
const _: fn(Question<'static>) -> &'static str = |value| value.encoded;
const _: fn(Question<'static>) -> Scheme = |value| value.scheme;
const _: fn(Question<'static>) -> bool = |value| value.is_decoding;

fn _question_check(value: Question<'_>, printed: &str) -> Checked {
    Question::check(value, printed)
}

const _: fn(Checked) -> Mark = |value| value.mark;
const _: fn(Checked) -> Option<Scheme> = |value| value.other_scheme;
const _: fn(Checked) -> Option<String> = |value| value.probe;
const _: fn(Mark) -> Checked = From::from;

const _: &Outline = &explain_decoding::OUTLINE;
const _: fn(&str, Scheme) -> Trace = explain_decoding::trace;

const _: usize = picture::MAX_SIDE;
const _: [u8; 3] = picture::PALETTES;

has_variants! {
    PictureError = Runs { row: usize, refusal: Refusal }, Colour { row: usize, found: char },
    TooWide { row: usize, pixels: usize }, TooTall
}

const _: fn(&str, usize, u8) -> Option<Picture> = Picture::of_digits;
const _: fn(&Picture) -> String = Picture::digits;
const _: fn(&Picture) -> usize = Picture::width;
const _: fn(&Picture) -> usize = Picture::height;
const _: fn(&Picture) -> u8 = Picture::colours;

fn _picture_rows(value: &Picture) -> impl Iterator<Item = &[u8]> {
    Picture::rows(value)
}

const _: fn(&Picture, (usize, usize)) -> Option<u8> = Picture::pixel;
const _: fn(&mut Picture, (usize, usize), (usize, usize), u8) = Picture::paint;
const _: fn(&Picture, usize, usize) -> Picture = Picture::resized;
const _: fn(&Picture, u8) -> Picture = Picture::recoloured;
const _: fn(&Picture) -> Picture = Picture::cleared;
const _: fn(&Picture, &Picture) -> bool = Picture::is_kept_in;
const _: fn(&Picture, Option<u32>) -> String = Picture::runs;
const _: fn(&Picture, Option<u32>) -> Option<Binary> = Picture::binary;
const _: fn(&Picture, &str) -> Result<(Picture, Option<usize>), PictureError> = Picture::with_runs;

has_variants! { Direction = Encode, Decode }

has_variants! { Action = SetInput(Rc<String>), SetDirection(Direction), SetScheme(Scheme), Swap, Work }

has_variants! { Event = Converted(Rc<String>), Refused(Refusal), Deferred }

fn _session_new(input: String, direction: Direction, scheme: impl Into<Scheme>) -> Session {
    Session::new(input, direction, scheme)
}

const _: fn(&mut Session, Action) -> &Event = Session::act;
const _: fn(&Session) -> &Rc<String> = Session::input;
const _: fn(&Session) -> Direction = Session::direction;
const _: fn(&Session) -> Scheme = Session::scheme;
const _: fn(&Session) -> Option<&Result<Binary, TooFewBits>> = Session::binary;
const _: fn(&Session) -> Option<Sizes> = Session::sizes;
const _: fn(&Session) -> Option<Scheme> = Session::suggestion;
const _: fn(&Session) -> &Event = Session::latest;
const _: fn(&Session) -> Option<(&str, &str)> = Session::plain_and_encoded;
const _: fn(&Session) -> bool = Session::is_swap_reversible;

fields! { Size = bits: u64, working: String }

fields! { Sizes = plain: Size, encoded: Size }
const _: fn(&str, &str) -> Sizes = Sizes::of_texts;
const _: fn(&Binary, &str) -> Sizes = Sizes::of_binary;
const _: fn(&Sizes) -> Option<String> = Sizes::compression;
const _: fn(&Sizes, &str, bool) -> String = Sizes::summary;

implements! { Numbering, Binary, Checked, Size, Sizes: Value }
implements! { Question<'static>: Value + Copy }
implements! { Style, Scheme, Direction: Value + Copy + Default }
implements! { TooFewBits, Refusal: Value + Copy + Error }
implements! { Picture: Value + Default }
implements! { PictureError: Value + Error }
implements! { Action, Event, Session: Debug + Clone + Eq }
