//! What a class's replies add up to: each pupil's tries, and the words that were hard.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use indexmap::IndexMap;
use itertools::Itertools;
use text::{case::name_key, natural_order};

use super::{register::Pupil, reply::Reply};
use crate::words::Entry;

/// One go through a list by one pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Try {
    pub reply: Reply,
    /// From 1, among this pupil's at this list.
    pub number: usize,
    /// The same for lists that differ only in their hints.
    pub list: String,
    /// `None` if no register has the name.
    pub pupil: Option<Pupil>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difficulty {
    pub entry: Entry,
    /// How many pupils missed it, how many others needed a hint, and how many misspelt it.
    pub missed: usize,
    pub helped: usize,
    pub misspelt: usize,
    /// Each wrong spelling, and how many pupils wrote it.
    pub spellings: IndexMap<String, usize>,
    pupils: usize,
}

impl Reply {
    /// What every reply from one run shares.
    pub fn run_key(&self) -> String {
        let whose = self.run.as_ref().map_or_else(|| name_key(&self.pupil), |run| run.id.to_string());
        format!("{}:{}:{}:{whose}", self.list_id, self.activity(), self.began)
    }
}

impl Try {
    /// The pupil's name on the register, or else as they typed it.
    pub fn name(&self) -> &str {
        self.pupil.as_ref().map_or(&self.reply.pupil, |pupil| &pupil.name)
    }
}

/// By list, pupil and time. Of two replies from one run, the one with the corrected name or more practice counts.
pub fn tries(replies: Vec<Reply>, pupil_of: impl Fn(&Reply) -> Option<Pupil>) -> Vec<Try> {
    let lists: HashMap<String, String> = replies
        .iter()
        .filter_map(|reply| Some((reply.list_id.clone(), reply.run.as_ref()?.words_id.clone())))
        .collect();
    let lateness = |reply: &Reply| Reverse((reply.run.as_ref().map(|run| run.corrections), reply.found_in_the_end));
    let latest = replies.into_iter().sorted_by_key(lateness).unique_by(Reply::run_key);
    let mut counts: HashMap<(String, String), usize> = HashMap::new();
    let try_of = |reply: Reply| {
        let list = lists.get(&reply.list_id).unwrap_or(&reply.list_id).clone();
        let count = counts.entry((list.clone(), name_key(&reply.pupil))).or_default();
        *count += 1;
        // A reply of version 1 does not say which try it was.
        Try { number: reply.run.as_ref().map_or(*count, |run| run.try_number), list, pupil: pupil_of(&reply), reply }
    };
    let mut tries = latest.sorted_by_key(|reply| (reply.began, reply.activity())).map(try_of).collect_vec();
    tries.sort_by(|one, other| {
        natural_order(&one.reply.list_name, &other.reply.list_name)
            .then_with(|| one.list.cmp(&other.list))
            .then_with(|| natural_order(&name_key(one.name()), &name_key(other.name())))
            .then_with(|| (one.reply.began, one.number).cmp(&(other.reply.began, other.number)))
    });
    tries
}

/// The hardest come first. A pupil counts once for a word, as they did the first time that it was hard.
pub fn hard_words<'a>(tries: impl IntoIterator<Item = &'a Try>) -> Vec<Difficulty> {
    let mut words: IndexMap<String, Difficulty> = IndexMap::new();
    let mut counted = HashSet::new();
    let mut written = HashSet::new();
    for one in tries {
        for hard in &one.reply.hard {
            let key = name_key(hard.entry.word.as_str());
            let whose = (name_key(one.name()), key.clone());
            let word = words.entry(key).or_insert_with(|| Difficulty {
                entry: hard.entry.clone(),
                missed: 0,
                helped: 0,
                misspelt: 0,
                spellings: IndexMap::new(),
                pupils: 0,
            });
            if word.entry.hint.is_empty() {
                word.entry.hint.clone_from(&hard.entry.hint);
            }
            if let Some(spelling) = hard
                .spelling
                .as_deref()
                .map(name_key)
                .filter(|spelling| written.insert((whose.clone(), spelling.clone())))
            {
                *word.spellings.entry(spelling).or_default() += 1;
            }
            if counted.insert(whose) {
                word.pupils += 1;
                word.missed += usize::from(hard.was_missed);
                word.helped += usize::from(hard.was_hinted && !hard.was_missed);
                word.misspelt += usize::from(hard.was_misspelt);
            }
        }
    }
    words.into_values().sorted_by_key(|word| Reverse((word.pupils, word.missed))).collect()
}
