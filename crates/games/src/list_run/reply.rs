//! A pupil's result, and the code that carries it to the teacher in a link. docs/formats.md describes the code.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use text::{clipped, tidy};

use super::{Game, ListRun, Owner, owner::MAX_NAME_CHARACTERS, progress::Mark};
use crate::words::{Entry, Word, lasting_hash, packing};

/// What comes before a code in a link.
const PARAMETER: &str = "reply";
/// Chat programs cut long messages, so a longer text goes without its hints, which the teacher has anyway.
const MOST_BYTES_WITH_HINTS: usize = 2000;
/// What a reply has in place of a game, if it is from a set of exercises.
const PRACTICE: &str = "practice";
const CHECK_DIGITS: usize = 8;

/// It is stored as its code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Reply {
    pub pupil: String,
    pub list_name: String,
    pub list_id: String,
    /// `None` for a set of exercises, whose questions count as its words.
    pub game: Option<Game>,
    /// In seconds since 1970.
    pub began: u32,
    pub words: usize,
    pub found_at_first: usize,
    pub found_in_the_end: usize,
    pub hard: Vec<HardWord>,
    /// `None` in a reply of version 1.
    pub run: Option<RunFacts>,
    code: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RunFacts {
    /// Tells this run from any other, under whatever name it is handed in.
    pub id: u32,
    /// Which try this was on the pupil's device, from 1.
    pub try_number: usize,
    /// How many times the name has been corrected.
    pub corrections: usize,
    /// What the list shares with its copies that differ only in their hints.
    pub words_id: String,
}

/// One that was missed, needed a hint or was misspelt, the first time that it was dealt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HardWord {
    pub entry: Entry,
    pub was_missed: bool,
    pub was_hinted: bool,
    pub was_misspelt: bool,
    /// The pupil's first wrong spelling.
    pub spelling: Option<String>,
}

/// A reply that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damaged {
    pub line: usize,
    pub pupil: Option<String>,
}

/// What a reply says of any kind of work.
pub struct Work<'a> {
    pub name: &'a str,
    pub id: String,
    /// What it shares with the copies that belong in the same column of a markbook.
    pub column: String,
    pub game: Option<Game>,
    pub began: u32,
    /// How many words or questions there were, were right at the first go, and were right in the end.
    pub counts: [usize; 3],
    pub try_number: usize,
}

impl Reply {
    /// `earlier_tries` counts this pupil's other runs on the device. The error says why there is no reply yet.
    pub fn of(run: &ListRun, earlier_tries: usize) -> Result<Self, String> {
        let report = run.report().ok_or("Play every word first.")?;
        let list = run.list();
        let progress = run.progress();
        let work = Work {
            name: &list.name,
            id: list.id(),
            column: list.words_id(),
            game: Some(run.game()),
            began: progress.began.unwrap_or_default(),
            counts: [report.lines.len(), report.found_at_first(), report.lines.len() - report.missed()],
            try_number: earlier_tries + progress.owner.tries(),
        };
        let lines = |has_hints: bool| {
            let line = |mark: &Mark| {
                let signs = [(!mark.is_found, 'm'), (mark.hints > 0, 'h'), (mark.was_misspelt(run.game()), 's')];
                let kinds: String = signs.into_iter().filter_map(|(applies, sign)| applies.then_some(sign)).collect();
                let Entry { word, hint } = &list.entries[mark.entry];
                let hint = if has_hints { tidy(hint) } else { String::new() };
                let spelling = mark.spelling.as_deref().unwrap_or_default();
                (!kinds.is_empty()).then(|| format!("\n{kinds}\t{}\t{hint}\t{spelling}", String::from(word.clone())))
            };
            progress.marks.iter().filter(|mark| mark.pass == 0).filter_map(line).collect::<String>()
        };
        let hard = Some(lines(true)).filter(|text| text.len() <= MOST_BYTES_WITH_HINTS).unwrap_or_else(|| lines(false));
        Self::write(work, &progress.owner, &hard)
    }

    /// `hard_words` has a line for each, or is empty.
    pub fn write(work: Work, owner: &Owner, hard_words: &str) -> Result<Self, String> {
        let pupil = owner.name()?;
        let head = [
            clipped(&tidy(work.name), 2 * MAX_NAME_CHARACTERS),
            work.id,
            work.game.map_or(PRACTICE, Game::name).into(),
            work.began.to_string(),
            work.counts.iter().join("\t"),
            owner.id.unwrap_or_default().to_string(),
            work.try_number.to_string(),
            owner.corrections_as(&pupil).to_string(),
            work.column,
        ];
        let text = head.join("\t") + hard_words;
        let packed = [format!("{pupil}\t2\t").into_bytes(), packing::pack(&text)].concat();
        let body = URL_SAFE_NO_PAD.encode(packed) + &check_of(&format!("{pupil}\t2\t{text}"));
        Ok(Self::try_from(format!("{}-{body}", body.len()))?)
    }

    /// The name of its game, or "practice".
    pub fn activity(&self) -> &'static str {
        self.game.map_or(PRACTICE, Game::name)
    }

    /// How many were right at the first go, such as "7 of 10".
    pub fn score(&self) -> String {
        format!("{} of {}", self.found_at_first, self.words)
    }

    /// The same reply always has the same hash, so handing it in twice stores it once.
    pub fn hash(&self) -> String {
        format!("{:016x}", lasting_hash(&self.code))
    }

    /// Returns `None` if the code is damaged or cut short.
    pub fn from_code(code: &str) -> Option<Self> {
        let (_, body) = code.split_once('-')?;
        let (data, check) = body.split_at_checked(body.len().checked_sub(CHECK_DIGITS)?)?;
        let bytes = URL_SAFE_NO_PAD.decode(data).ok()?;
        let [pupil, version, rest] = bytes.splitn(3, |&byte| byte == b'\t').collect::<Vec<&[u8]>>()[..] else {
            return None;
        };
        let text = match version {
            b"1" => String::from_utf8(rest.into()).ok()?,
            b"2" => packing::unpack(rest)?,
            _ => return None,
        };
        let pupil = str::from_utf8(pupil).ok()?;
        if check_of(&format!("{pupil}\t{}\t{text}", char::from(version[0]))) != check {
            return None;
        }
        let mut rows = text.split('\n').map(|line| line.split('\t').collect::<Vec<&str>>());
        let [list_name, list_id, game, began, words, at_first, in_the_end, ref more @ ..] = rows.next()?[..] else {
            return None;
        };
        let run = match *more {
            [] => None,
            [id, try_number, corrections, words_id] => Some(RunFacts {
                id: id.parse().ok()?,
                try_number: try_number.parse().ok()?,
                corrections: corrections.parse().ok()?,
                words_id: words_id.into(),
            }),
            _ => return None,
        };
        let reply = Self {
            pupil: pupil.into(),
            list_name: list_name.into(),
            list_id: list_id.into(),
            game: if game == PRACTICE { None } else { Some(Game::ALL.into_iter().find(|known| known.name() == game)?) },
            began: began.parse().ok()?,
            words: words.parse().ok()?,
            found_at_first: at_first.parse().ok()?,
            found_in_the_end: in_the_end.parse().ok()?,
            hard: rows.map(|row| hard_word(&row)).collect::<Option<_>>()?,
            run,
            code: code.into(),
        };
        (reply.found_at_first <= reply.found_in_the_end && reply.found_in_the_end <= reply.words).then_some(reply)
    }

    /// What follows the `#` of the link that carries it.
    pub fn fragment(&self) -> String {
        format!("/class?{PARAMETER}={}", self.code)
    }
}

fn hard_word(row: &[&str]) -> Option<HardWord> {
    let [kinds, word, hint, ref more @ ..] = *row else { return None };
    Some(HardWord {
        entry: Entry { word: Word::try_from(word.to_string()).ok()?, hint: hint.into() },
        was_missed: kinds.contains('m'),
        was_hinted: kinds.contains('h'),
        was_misspelt: kinds.contains('s'),
        spelling: more.first().filter(|spelling| !spelling.is_empty()).map(ToString::to_string),
    })
}

impl From<Reply> for String {
    fn from(reply: Reply) -> Self {
        reply.code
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

/// Every reply in some messages, as they come out of a chat or a mail program. That may have wrapped a link anywhere.
pub fn find_all(messages: &str) -> Vec<Result<Reply, Damaged>> {
    let is_wrapping = |c: char| c.is_whitespace() || ">=\u{200b}\u{ad}".contains(c);
    let mut joined = String::new();
    let mut line_starts = Vec::new();
    for line in messages.lines() {
        line_starts.push(joined.len());
        joined.extend(line.split(is_wrapping));
    }
    // A mail's source, and a link that a scanner has wrapped, have the signs in codes of their own.
    let is_in_link = |&(at, _): &(usize, &str)| ["?", "%3F", "%3f"].iter().any(|sign| joined[..at].ends_with(sign));
    let reply = |(at, _): (usize, &str)| {
        let rest = &joined[at + PARAMETER.len()..];
        let code = ["3D", "%3D", "%3d"].iter().find_map(|sign| rest.strip_prefix(sign)).unwrap_or(rest);
        code.starts_with(|c: char| c.is_ascii_digit())
            .then(|| read(code, line_starts.partition_point(|&start| start <= at)))
    };
    joined.match_indices(PARAMETER).filter(is_in_link).filter_map(reply).collect()
}

/// The reply whose code `text` starts with, on that `line`. A code says its own length, so other text may follow it.
pub fn read(text: &str, line: usize) -> Result<Reply, Damaged> {
    let mut characters = text.chars();
    let length: String = characters.by_ref().take_while(char::is_ascii_digit).collect();
    let body: String = characters
        .take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c))
        .take(length.parse().unwrap_or(0))
        .collect();
    Reply::from_code(&format!("{length}-{body}")).ok_or_else(|| Damaged { line, pupil: pupil_in(&body) })
}

/// The name comes first, so that it outlives a cut.
fn pupil_in(body: &str) -> Option<String> {
    let start = URL_SAFE_NO_PAD.decode(&body[..body.len() / 4 * 4]).ok()?;
    String::from_utf8_lossy(&start).split_once('\t').map(|(name, _)| clipped(name, MAX_NAME_CHARACTERS))
}
