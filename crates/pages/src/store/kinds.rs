//! Every key that Chalkbox stores on a device, the kind of thing that it holds, and how its value is checked.

use games::{
    elevator::rush,
    hangman::{Match, Record, alone::Alone},
    list_run::{Run, reply::Reply},
    nim,
    nim::ladder,
    scramble::{Progress, Puzzle},
    words::WordList,
};
use marking::class::Results;
use readers::words::source::Source;
use strum::VariantArray;

use super::{
    Change,
    saved::{self, Saved, Unreadable},
};

const LONGEST_NOTE: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Kind {
    Lists,
    Runs,
    Replies,
    Hangman,
    Scramble,
    Nim,
    Rush,
    TestResults,
    Settings,
    /// What a later release, or something else, has left.
    Unknown,
}

/// How a value is checked. A note is plain text, and has no check of its own.
type Check = Option<fn(&str) -> Result<(), Unreadable>>;

/// A name that ends in a colon is a prefix.
const KEYS: [(&str, Kind, Check); 25] = [
    ("list:", Kind::Lists, Some(check::<Source>)),
    ("draft", Kind::Lists, Some(check::<Source>)),
    ("draft:", Kind::Lists, Some(check::<Source>)),
    ("own:", Kind::Lists, Some(check::<WordList>)),
    ("run:", Kind::Runs, Some(check::<Run>)),
    ("played:", Kind::Runs, Some(check::<WordList>)),
    ("reply:", Kind::Replies, Some(check::<Reply>)),
    ("round:", Kind::Hangman, Some(check::<Record>)),
    ("match:", Kind::Hangman, Some(check::<Match>)),
    ("alone", Kind::Hangman, Some(check::<Alone>)),
    ("shown-match", Kind::Hangman, None),
    ("match-list", Kind::Hangman, None),
    ("scramble", Kind::Scramble, Some(check::<Progress>)),
    ("daily:", Kind::Scramble, Some(check::<Puzzle>)),
    ("nim", Kind::Nim, Some(check::<nim::Stored>)),
    ("ladder:", Kind::Nim, Some(check::<ladder::Attempt>)),
    ("rush:", Kind::Rush, Some(check::<rush::Attempt>)),
    ("result:", Kind::TestResults, Some(check::<marking::Run>)),
    ("student:", Kind::TestResults, Some(check::<Results>)),
    ("theme", Kind::Settings, None),
    ("picture", Kind::Settings, None),
    ("instant-travel", Kind::Settings, None),
    ("language", Kind::Settings, None),
    ("pupil", Kind::Settings, None),
    ("meaning", Kind::Settings, None),
];

fn check<T: Saved>(json: &str) -> Result<(), Unreadable> {
    saved::read::<T>(json).map(drop)
}

fn listed(key: &str) -> Option<(Kind, Check)> {
    let is_it = |name: &str| key == name || (name.ends_with(':') && key.starts_with(name));
    KEYS.iter().find(|(name, ..)| is_it(name)).map(|&(_, kind, check)| (kind, check))
}

impl Kind {
    pub fn of(key: &str) -> Self {
        listed(key).map_or(Self::Unknown, |(kind, _)| kind)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Lists => "Word lists",
            Self::Runs => "Runs through lists",
            Self::Replies => "Class results",
            Self::Hangman => "Hangman’s records and streak",
            Self::Scramble => "Scramble’s score and streaks",
            Self::Nim => "Nim’s tally and stars",
            Self::Rush => "Rush hour’s stars and streak",
            Self::TestResults => "Results of test cases",
            Self::Settings => "Settings",
            Self::Unknown => "Anything else",
        }
    }
}

/// Whether this is someone's work, and not what merely opening a page leaves behind.
pub fn is_worth_keeping(key: &str) -> bool {
    ["list:", "reply:", "round:", "daily:", "ladder:", "rush:", "student:"].iter().any(|prefix| key.starts_with(prefix))
}

/// # Errors
/// When the text is not what belongs under that key.
pub fn check_value(key: &str, text: &str) -> Result<(), Unreadable> {
    match listed(key) {
        Some((_, Some(check))) => check(text),
        Some((_, None)) if text.len() <= LONGEST_NOTE => Ok(()),
        Some(_) => Err(Unreadable::Damaged),
        None => Err(Unreadable::Newer),
    }
}

/// Puts a text back under its key.
pub fn put(key: String, text: String) -> Change {
    if let Some((_, None)) = listed(&key) { Change::Note(key, text) } else { Change::Save(key, text) }
}
