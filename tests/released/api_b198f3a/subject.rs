//! `games::subject` as b198f3a released it. This file never changes.

use chalkbox::games::{
    elevator::Console,
    hangman::{Phrase, Round},
    matrix::{Matrix, Operation},
    nim,
    rle::Scheme,
    scramble::Puzzle,
    subject::Subject,
};

use crate::api::Value;

const _: fn(String) -> Subject = Subject;
const _: fn(Subject) -> String = |value| value.0;
const _: fn(Option<&(Round, Phrase)>) -> Subject = Subject::hangman;
const _: fn(Option<&Puzzle>) -> Subject = Subject::scramble;
const _: fn(&nim::Console) -> Subject = Subject::nim;
const _: fn(&Console, Option<(&str, &str)>) -> Subject = Subject::elevator;
const _: fn(&str, Scheme, bool) -> Subject = Subject::rle;
const _: fn(Option<&Matrix>, Operation) -> Subject = Subject::matrix;

implements! { Subject: Value }
