//! What b198f3a added to `games::words`. This file never changes.

use std::{
    error::Error,
    fmt::{Debug, Display},
    rc::Rc,
};

use chalkbox::games::{
    encoding::Encoding,
    saved::Saved,
    words::{
        self, Entry, Glyph, Letter, Rule, Supply, Word, WordList,
        alphabet::{self, Alphabet},
        dictionary::{self, Listing},
        reader::{
            self, Choice, Choices, EntryEnd, HintColumn, ListError, Outcome, Problem, Reading, Separator, WordColumn,
        },
        source::{File, Source},
    },
};

use crate::api::{Serde, Value};

const _: fn(&[Entry], &str) -> String = words::to_csv;

fn _clusters(text: &str) -> impl Iterator<Item = &str> {
    words::clusters(text)
}

fn _spelt(letters: impl IntoIterator<Item = Letter>) -> String {
    words::spelt(letters)
}

const _: fn(&[Glyph]) -> String = words::shown;

const _: fn(&Entry) -> String = Entry::blanked_hint;

const _: fn(Letter) -> bool = Letter::is_english;
const _: fn(Letter) -> bool = Letter::is_joined;

fields! { Rule = accents_count: bool, is_turkish: bool }
const _: fn(Rule, &str) -> Option<Letter> = Rule::letter;

fn _rule_letters(value: Rule, text: &str) -> impl Iterator<Item = Letter> {
    Rule::letters(value, text)
}

const _: fn(Rule, &str) -> String = Rule::fold;
const _: fn(Rule, &str) -> String = Rule::capitals;

const _: fn(String, &[Entry], bool) -> WordList = WordList::new;
const _: fn(&WordList) -> bool = WordList::accents_count;
const _: fn(&WordList) -> String = WordList::id;

has_variants! { Supply<u8> = Awaited, Failed, Ready(Rc<u8>) }

fn _supply_ready<T>(value: &Supply<T>) -> Option<&T> {
    Supply::ready(value)
}

fn _supply_map<T, U>(value: &Supply<T>, change: impl FnOnce(&T) -> U) -> Supply<U> {
    Supply::map(value, change)
}

fn _supply_is_awaited<T>(value: &Supply<T>) -> bool {
    Supply::is_awaited(value)
}

fn _supply_has_failed<T>(value: &Supply<T>) -> bool {
    Supply::has_failed(value)
}

const _: fn(Word, Rule) -> Word = Word::with_rule;
const _: fn(&Word) -> Rule = Word::rule;
const _: fn(&Word) -> bool = Word::has_english_letters;
const _: fn(&Word, &str) -> Vec<Glyph> = Word::read_answer;
const _: fn(&Word, &str) -> bool = Word::differs_only_in_accents;
const _: fn(Word) -> String = From::from;

fn _letters_of<'a>(words: impl IntoIterator<Item = &'a Word>) -> Vec<Letter> {
    alphabet::letters_of(words)
}

const _: fn(&Word, &[Letter]) -> Vec<Letter> = alphabet::keys_for;

has_variants! {
    Alphabet = English, German, French, Spanish, Turkish, Polish, Nordic, Russian, Ukrainian, Greek, Hebrew, Arabic,
    Hiragana, Katakana, Other
}
const _: [Alphabet; 15] = Alphabet::ALL;
const _: fn(Alphabet) -> &'static str = Alphabet::name;
const _: fn(Alphabet, Rule) -> Vec<Letter> = Alphabet::keys;
const _: fn(Alphabet) -> Vec<Letter> = Alphabet::keys_to_spell;
const _: fn(Alphabet, &Word) -> Vec<Letter> = Alphabet::keys_for;

const _: fn(&[String]) -> String = dictionary::join;
const _: fn(&str) -> Option<Vec<Listing>> = dictionary::read_joined;

const _: fn(&str, &Choices) -> Outcome = reader::read_with;

has_variants! {
    Separator = None, Tab, Comma, Semicolon, Colon, Dash, Equals, Bar, Space, NewLine, Brackets, Numbers, Mixed,
    Other(String)
}

has_variants! { EntryEnd = NewLine, EmptyLine, Semicolon, Other(String) }

has_variants! { WordColumn = At(usize), Every }

has_variants! { HintColumn = At(usize), None }

fields! {
    Choices = separator: Option<Separator>, entry_end: Option<EntryEnd>, continues_hints: Option<bool>,
    heading: Option<bool>, word: Option<WordColumn>, hint: Option<HintColumn>
}
const _: fn(&mut Choices, Choice) = Choices::choose;

has_variants! {
    Choice = Separator(Separator), EntryEnd(EntryEnd), ContinuesHints(bool), Heading(bool), Word(WordColumn),
    Hint(HintColumn)
}

has_variants! { Problem = List(ListError), DamagedXml(usize) }
const _: fn(ListError) -> Problem = From::from;

const _: fn(Outcome) -> Reading = |value| value.reading;
const _: fn(Outcome) -> Option<Problem> = |value| value.problem;
const _: fn(Outcome) -> Choices = |value| value.choices;
const _: fn(Outcome) -> Vec<String> = |value| value.columns;

fields! { Source = name: String, text: Rc<String>, choices: Choices, accents_count: bool, file: Option<File> }
const _: fn(&WordList) -> Source = Source::of;
const _: fn(&Source) -> Outcome = Source::read;
const _: fn(&Source) -> WordList = Source::list;
const _: fn(&Source, &Source) -> bool = Source::is_same_list;
const _: fn(&mut Source, Rc<String>) = Source::edit;
const _: fn(&mut Source, &[u8], Encoding, String) = Source::set_decoded;
const _: fn(&Source) -> Option<Vec<u8>> = Source::bytes;

const _: fn(File) -> Encoding = |value| value.encoding;

implements! { Choice: Value }
implements! { Rule: Value + Copy + Default }
implements! { Alphabet: Value + Copy + Default + Serde }
implements! { Problem: Value + Copy + Error }
implements! { WordColumn, HintColumn: Value + Copy + Serde }
implements! { Outcome: Value + Default }
implements! { Choices: Value + Default + Serde }
implements! { Separator, EntryEnd: Value + Serde }
implements! { Supply<u8>: Debug + Clone + Eq + Default }
implements! { Source: Debug + Clone + Eq + Default + Saved }
implements! { File: Debug + Clone + Eq + Serde }
implements! { Letter: Ord + Display }
