//! A pupil's result, and the code that carries it to the teacher in a link. docs/formats.md describes the code.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use text::{clipped, tidy};

use super::{Game, ListRun};
use crate::words::{Entry, Word, lasting_hash};

const VERSION: &str = "1";
/// What comes before a code in a link.
const PARAMETER: &str = "reply";
/// Chat programs cut longer messages, so the hints and then the last hard words are left out of a longer reply.
const MOST_BYTES: usize = 1400;
const MAX_NAME_CHARACTERS: usize = 40;
const CHECK_DIGITS: usize = 8;

/// It is stored as its code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Reply {
    pub pupil: String,
    pub list_name: String,
    pub list_id: String,
    pub game: Game,
    /// In seconds since 1970.
    pub began: u32,
    pub words: usize,
    pub found_at_first: usize,
    pub found_in_the_end: usize,
    pub hard: Vec<HardWord>,
}

/// One that was missed at the first go, or else found only with a hint.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HardWord {
    pub entry: Entry,
    pub was_missed: bool,
}

/// A reply that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damaged {
    pub line: usize,
    pub pupil: Option<String>,
}

impl Reply {
    /// Returns `None` until every word has been played.
    pub fn of(run: &ListRun, pupil: &str) -> Option<Self> {
        let report = run.report()?;
        let list = run.list();
        let first_go = || run.progress().marks.iter().filter(|mark| mark.pass == 0);
        let hard = first_go().filter(|mark| !mark.is_found || mark.hints > 0);
        let hard = hard.map(|mark| HardWord { entry: list.entries[mark.entry].clone(), was_missed: !mark.is_found });
        Some(Self {
            pupil: clipped(&tidy(pupil), MAX_NAME_CHARACTERS),
            list_name: clipped(&tidy(&list.name), 2 * MAX_NAME_CHARACTERS),
            list_id: list.id(),
            game: run.game(),
            began: run.progress().began.unwrap_or_default(),
            words: report.lines.len(),
            found_at_first: first_go().filter(|mark| mark.is_found).count(),
            found_in_the_end: report.lines.len() - report.missed(),
            hard: hard.collect(),
        })
    }

    /// The same reply always has the same hash, so handing it in twice stores it once.
    pub fn hash(&self) -> String {
        format!("{:016x}", lasting_hash(&self.code()))
    }

    pub fn code(&self) -> String {
        let mut text = self.text(true);
        if text.len() > MOST_BYTES {
            text = self.text(false);
        }
        if text.len() > MOST_BYTES {
            text.truncate(text[..text.floor_char_boundary(MOST_BYTES)].rfind('\n').unwrap_or(0));
        }
        let body = URL_SAFE_NO_PAD.encode(&text) + &check_of(&text);
        format!("{}-{body}", body.len())
    }

    fn text(&self, has_hints: bool) -> String {
        let Self { pupil, list_name, list_id, game, began, words, found_at_first, found_in_the_end, hard } = self;
        let game = game.name();
        let mut text = format!(
            "{pupil}\t{VERSION}\t{list_name}\t{list_id}\t{game}\t{began}\t{words}\t{found_at_first}\t{found_in_the_end}"
        );
        for HardWord { entry, was_missed } in hard {
            let hint = if has_hints { tidy(&entry.hint) } else { String::new() };
            text += &format!("\n{}\t{}\t{hint}", if *was_missed { "m" } else { "h" }, String::from(entry.word.clone()));
        }
        text
    }

    /// Returns `None` if the code is damaged or cut short.
    pub fn from_code(code: &str) -> Option<Self> {
        let (_, body) = code.split_once('-')?;
        let (data, check) = body.split_at_checked(body.len().checked_sub(CHECK_DIGITS)?)?;
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(data).ok()?).ok()?;
        if check_of(&text) != check || text.len() > MOST_BYTES {
            return None;
        }
        let mut rows = text.split('\n').map(|line| line.split('\t').collect::<Vec<&str>>());
        let [pupil, VERSION, list_name, list_id, game, began, words, at_first, in_the_end] = rows.next()?[..] else {
            return None;
        };
        let hard_word = |row: Vec<&str>| {
            let [kind, word, hint] = row[..] else { return None };
            let entry = Entry { word: Word::try_from(word.to_string()).ok()?, hint: hint.into() };
            Some(HardWord { entry, was_missed: kind == "m" })
        };
        let reply = Self {
            pupil: pupil.into(),
            list_name: list_name.into(),
            list_id: list_id.into(),
            game: Game::ALL.into_iter().find(|known| known.name() == game)?,
            began: began.parse().ok()?,
            words: words.parse().ok()?,
            found_at_first: at_first.parse().ok()?,
            found_in_the_end: in_the_end.parse().ok()?,
            hard: rows.map(hard_word).collect::<Option<_>>()?,
        };
        (reply.found_at_first <= reply.found_in_the_end && reply.found_in_the_end <= reply.words).then_some(reply)
    }

    /// What follows the `#` of the link that carries it.
    pub fn fragment(&self) -> String {
        format!("/class?{PARAMETER}={}", self.code())
    }
}

impl From<Reply> for String {
    fn from(reply: Reply) -> Self {
        reply.code()
    }
}

impl TryFrom<String> for Reply {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::from_code(&code).ok_or("the reply is damaged")
    }
}

fn check_of(text: &str) -> String {
    format!("{:08x}", lasting_hash(text) as u32)
}

/// Every reply in some messages, as they come out of a chat or a mail program.
pub fn find_all(messages: &str) -> Vec<Result<Reply, Damaged>> {
    let mut found = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for (at, _) in messages.match_indices(PARAMETER) {
        line += messages[counted..at].matches('\n').count();
        counted = at;
        let piece = &messages[at + PARAMETER.len()..];
        // A mail's source, and a link that a scanner has wrapped, have the sign in a code of their own.
        let Some(rest) = ["=3D", "=", "%3D", "%3d"].iter().find_map(|sign| piece.strip_prefix(sign)) else { continue };
        if rest.starts_with(|c: char| c.is_ascii_digit()) {
            found.push(read(rest, line));
        }
    }
    found
}

/// The reply whose code `text` starts with, on that `line`.
pub fn read(text: &str, line: usize) -> Result<Reply, Damaged> {
    let code = unwrapped(text);
    Reply::from_code(&code).ok_or_else(|| Damaged { line, pupil: pupil_in(&code) })
}

/// The code that a text starts with. It says its own length, so it can be joined again where a mail has wrapped it.
fn unwrapped(text: &str) -> String {
    let is_wrapping = |c: char| c.is_whitespace() || ">=\u{200b}\u{ad}".contains(c);
    let mut characters = text.chars().filter(|&c| !is_wrapping(c));
    let length: String = characters.by_ref().take_while(char::is_ascii_digit).collect();
    let body = characters.take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c));
    format!("{length}-{}", body.take(length.parse().unwrap_or(0).min(2 * MOST_BYTES)).collect::<String>())
}

/// The name comes first, so that it outlives a cut.
fn pupil_in(code: &str) -> Option<String> {
    let (_, body) = code.split_once('-')?;
    let start = URL_SAFE_NO_PAD.decode(&body[..body.len() / 4 * 4]).ok()?;
    String::from_utf8_lossy(&start).split_once('\t').map(|(name, _)| clipped(name, MAX_NAME_CHARACTERS))
}
