//! `games::pack` as b198f3a released it. This file never changes.

use std::{fmt::Debug, rc::Rc};

use chalkbox::games::{
    marking::{Case, Exercise, Mark, Mistake},
    pack::{self, Conclusion, Pack, Row, export},
};

use crate::api::Value;

const _: &[&Exercise; 6] = &pack::EXERCISES;
const _: fn(&str) -> Option<&'static Exercise> = pack::exercise;
const _: u32 = pack::FIRST_SEED;

const _: fn(Row) -> Case = |value| value.case;
const _: fn(Row) -> String = |value| value.expected;
const _: fn(Row) -> Rc<String> = |value| value.entry;
const _: fn(Row) -> Option<Mark> = |value| value.mark;
const _: fn(&Row) -> &str = Row::expected_in_words;
const _: fn(&Row) -> bool = Row::has_failed;

const _: fn(Conclusion) -> usize = |value| value.passed;
const _: fn(Conclusion) -> usize = |value| value.failed;
const _: fn(Conclusion) -> usize = |value| value.left;
const _: fn(Conclusion) -> Vec<Mistake> = |value| value.mistakes;
const _: fn(Conclusion) -> Option<usize> = |value| value.telling_case;
const _: for<'a> fn(&'a Conclusion, &'a Row) -> &'a [Mistake] = Conclusion::diagnoses;
const _: fn(&Conclusion) -> String = Conclusion::tally;
const _: fn(&Conclusion) -> Option<String> = Conclusion::explanation;

const _: fn(&'static Exercise, u32) -> Pack = Pack::new;
const _: fn(&Pack) -> &'static Exercise = Pack::exercise;
const _: fn(&Pack) -> u32 = Pack::seed;
const _: fn(&Pack) -> &[Rc<Row>] = Pack::rows;
const _: fn(&mut Pack, usize, Rc<String>) = Pack::enter;
const _: fn(&Pack) -> Conclusion = Pack::conclusion;

const _: fn(&Pack, &str) -> String = export::to_csv;
const _: fn(&Pack, &str, &str) -> String = export::to_markdown;
const _: fn(&Pack) -> Vec<(String, String)> = export::to_files;

implements! { Conclusion: Value + Default }
implements! { Row: Debug + Clone + Eq }
implements! { Pack: Debug + Clone + PartialEq }
