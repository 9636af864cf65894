//! `games::words` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::{
    saved::Saved,
    words::{
        self, Entry, Glyph, Letter, ValidWords, Word, WordError, WordList, blocklist,
        dictionary::{self, BadLine, Level, Listing},
        list::{self, TypedList},
        reader::{self, ListError, Reading, Reason, Skipped},
    },
};

use super::{Serde, Value};

const _: fn(&str) -> String = words::fold;
const _: usize = words::MAX_LETTERS;
const _: usize = words::MIN_LETTERS;
const _: fn(&str) -> Result<(), WordError> = words::check_characters;

const _: fn(&str) -> bool = blocklist::is_offensive;
const _: fn(&str) -> bool = blocklist::hides_offence;

const _: [(&str, &str); 18] = dictionary::CATEGORIES;
const _: fn(&'static str, &str) -> Result<Vec<Listing>, BadLine> = dictionary::read_category;

const _: usize = list::MAX_LINK_CHARACTERS;

const _: usize = reader::MAX_ENTRIES;
const _: usize = reader::MAX_BYTES;
const _: fn(&str) -> Result<Reading, ListError> = reader::read;

variants! { Level = Easy, Medium, Hard }
fields! { Listing = entry: Entry, category: &'static str, level: Level }
fields! { BadLine = category: &'static str, line: usize }
fields! { TypedList = name: String, text: String }
variants! { ListError = TooLarge, TooMany, Ambiguous }
variants! { Reason = Heading, Repeat(usize), OpenQuote, NoWord, NotAWord(WordError) }
fields! { Skipped = line: usize, text: String, reason: Reason }
fields! { Reading = entries: Vec<Entry>, skipped: Vec<Skipped>, has_unused_columns: bool }
fields! { Entry = word: Word, hint: String }
fields! { Glyph = shown: String, letter: Option<Letter> }
variants! { WordError = NotALetter(char), Length(usize), Padded }

const _: fn(list::Entry) -> Entry = |same| same;

const _: fn(list::WordList) -> WordList = |same| same;

const _: fn(char) -> Option<Letter> = Letter::of;
const _: fn() -> Vec<Letter> = || Letter::all().collect();
const _: fn(Letter) -> usize = Letter::index;
const _: fn(Letter) -> u8 = Letter::byte;
const _: fn(Letter) -> char = Letter::capital;

fields! { WordList = name: String, entries: Vec<Entry> }
const _: fn(&WordList) -> Option<String> = WordList::to_link;
const _: fn(&str) -> Option<WordList> = WordList::from_link;

const _: fn(&str) -> Option<ValidWords> = ValidWords::decode;
const _: fn(&ValidWords, &str) -> bool = ValidWords::contains;
const _: fn(&ValidWords, usize) -> Vec<&[u8]> = |words, length| words.of_length(length).collect();

const _: fn(&str) -> Result<Word, WordError> = Word::parse;
const _: fn(&Word) -> &str = Word::as_str;
const _: fn(&Word) -> String = Word::capitals;
const _: fn(&Word) -> String = Word::folded;
const _: fn(&Word) -> Vec<Letter> = |word| word.letters().collect();
const _: fn(&Word) -> usize = Word::letter_count;
const _: fn(&Word) -> Vec<Glyph> = Word::glyphs;
const _: fn(String) -> Result<Word, WordError> = TryFrom::try_from;

implements! { Listing, Skipped, ValidWords, Glyph: Value }
implements! { Letter: Value + Copy }
implements! { ListError: Value + Copy + Error }
implements! { Level: Value + Copy + Serde }
implements! { Reading: Value + Default }
implements! { TypedList, WordList: Value + Default + Saved }
implements! { BadLine, Reason, WordError: Value + Error }
implements! { Entry, Word: Value + Serde }
