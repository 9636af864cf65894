//! What a class's replies add up to: each pupil's tries, and the words that were hard.

use std::{cmp::Reverse, collections::HashSet};

use indexmap::IndexMap;
use itertools::Itertools;
use text::{case::name_key, natural_order};

use super::reply::Reply;
use crate::words::Entry;

/// One go through a list by one pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Try {
    pub reply: Reply,
    /// From 1, among this pupil's at this list.
    pub number: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difficulty {
    pub entry: Entry,
    /// How many pupils missed it, and how many others needed a hint.
    pub missed: usize,
    pub helped: usize,
}

impl Reply {
    /// A name is the same in any case, and however its accents are stored.
    pub fn pupil_key(&self) -> String {
        name_key(&self.pupil)
    }
}

/// By list, pupil and time. Of two replies from one run, the one after more practice counts.
pub fn tries(mut replies: Vec<Reply>) -> Vec<Try> {
    let attempt = |reply: &Reply| (reply.began, reply.game.name(), Reverse(reply.found_in_the_end));
    replies.sort_by(|one, other| {
        natural_order(&one.list_name, &other.list_name)
            .then_with(|| one.list_id.cmp(&other.list_id))
            .then_with(|| natural_order(&one.pupil_key(), &other.pupil_key()))
            .then_with(|| attempt(one).cmp(&attempt(other)))
    });
    let mut tries: Vec<Try> = Vec::new();
    for reply in replies {
        let is_theirs =
            |last: &&Try| last.reply.list_id == reply.list_id && last.reply.pupil_key() == reply.pupil_key();
        match tries.last().filter(is_theirs) {
            Some(last) if (last.reply.began, last.reply.game) == (reply.began, reply.game) => {}
            last => tries.push(Try { number: last.map_or(1, |last| last.number + 1), reply }),
        }
    }
    tries
}

/// The hardest come first. A pupil counts once for a word, as they did the first time that it was hard.
pub fn hard_words<'a>(tries: impl IntoIterator<Item = &'a Try>) -> Vec<Difficulty> {
    let mut words: IndexMap<String, Difficulty> = IndexMap::new();
    let mut counted = HashSet::new();
    for Try { reply, .. } in tries {
        let pupil = reply.pupil_key();
        for hard in &reply.hard {
            let key = name_key(hard.entry.word.as_str());
            let is_new = counted.insert([&pupil, "\t", &key].concat());
            let word =
                words.entry(key).or_insert_with(|| Difficulty { entry: hard.entry.clone(), missed: 0, helped: 0 });
            if word.entry.hint.is_empty() {
                word.entry.hint.clone_from(&hard.entry.hint);
            }
            if is_new {
                *(if hard.was_missed { &mut word.missed } else { &mut word.helped }) += 1;
            }
        }
    }
    words.into_values().sorted_by_key(|word| Reverse((word.missed + word.helped, word.missed))).collect()
}
