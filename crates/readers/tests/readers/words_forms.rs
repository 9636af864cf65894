//! Writes random entries in every form that the word reader knows, and checks that they read back the same.

use games::Dice;
use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};
use readers::words::{Choices, read_with};
use test_support::{DICTIONARY, dice, one_of};

type Pairs<'a> = [(&'a str, &'a str)];

/// Each could be taken for a heading, a separator or a bullet, were it not in its place.
const AWKWARD: [(&str, &str); 8] = [
    ("anglais", "English"),
    ("front", "back"),
    ("word", "meaning"),
    ("ice cream", "cold, sweet; soft"),
    ("well-known", "famous - or infamous"),
    ("don't", "\"do not\", for short"),
    ("noon", "12:00"),
    ("été", "summer & <sun>"),
];
const TITLES: [&str; 4] =
    ["Spelling Test\n", "Spelling List - Week 3\n\n", "Name: ______\nWeek 3 words:\n", "Unit 2\n"];
const HEADINGS: [[&str; 2]; 5] =
    [["Word", "Hint"], ["term", "definition"], ["French word", "English meaning"], ["FR", "EN"], ["Front", "Back"]];

fn lines(pairs: &Pairs, line: impl Fn(usize, &str, &str) -> String) -> String {
    (1..).zip(pairs).map(|(number, (word, hint))| line(number, word, hint)).collect()
}

fn csv(cells: &[&str], separator: &str) -> String {
    let cell = |cell: &&str| match cell.contains('"') || cell.contains(separator) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_string(),
    };
    cells.iter().map(cell).join(separator) + "\n"
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn title(dice: &mut Dice) -> String {
    if dice.gen_bool(0.4) { one_of(dice, &TITLES).into() } else { String::new() }
}

fn typed(dice: &mut Dice, pairs: &Pairs) -> String {
    let separator = one_of(dice, &[", ", ": ", " - ", " – ", " = ", "\t", "\t\t", " -> ", "/////", "; "]);
    let marker = one_of(dice, &["", "", "#. ", "#) ", "#.\t", "- ", "• "]);
    let end = one_of(dice, &["\n", "\n\n"]);
    title(dice)
        + &lines(pairs, |number, word, hint| {
            [&marker.replace('#', &number.to_string()), word, separator, hint, end].concat()
        })
}

fn spreadsheet(dice: &mut Dice, pairs: &Pairs) -> String {
    let separator = one_of(dice, &[",", ";", "\t"]);
    let [word_name, hint_name] = *HEADINGS.choose(dice).unwrap();
    let has_heading = dice.gen_bool(0.6);
    let from = dice.gen_range(0..2);
    let to = dice.gen_range(3..5);
    let heading =
        if has_heading { csv(&["No", word_name, hint_name, "Topic"][from..to], separator) } else { String::new() };
    title(dice)
        + &heading
        + &lines(pairs, |number, word, hint| csv(&[&number.to_string(), word, hint, "pets"][from..to], separator))
}

fn anki(dice: &mut Dice, pairs: &Pairs) -> String {
    let (name, separator) =
        *[("tab", "\t"), ("Comma", ","), (";", ";"), ("pipe", "|"), ("Space", " ")].choose(dice).unwrap();
    let header = format!("#separator:{name}\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n");
    header
        + &lines(pairs, |_, word, hint| {
            csv(&["ab:Kq", "Pets", &format!("<b>{word}</b>[sound:a.mp3]"), &escaped(hint), "tag"], separator)
        })
}

fn quizlet(dice: &mut Dice, pairs: &Pairs) -> String {
    let separator = one_of(dice, &["\t", "///", "=>"]);
    let end = one_of(dice, &["\n", ";", "###", "\n\n"]);
    let is_safe = !pairs.iter().any(|(_, hint)| hint.contains(end));
    lines(pairs, |_, word, hint| [word, separator, hint, if is_safe { end } else { "\n" }].concat())
}

fn kvtml(dice: &mut Dice, pairs: &Pairs) -> String {
    let (open, close) =
        *[("<comment>", "</comment>"), ("</translation><translation id='1'><text>", "</text>")].choose(dice).unwrap();
    let entries = lines(pairs, |id, word, hint| {
        format!(
            "<entry id='{id}'>\n<translation id='0'><text>{word}</text>{open}{}{close}</translation></entry>\n",
            escaped(hint)
        )
    });
    format!("<?xml version='1.0'?>\n<kvtml version='2.0'><entries>{entries}</entries></kvtml>")
}

fn source_code(_: &mut Dice, pairs: &Pairs) -> String {
    format!("words = {{\n{}}}\n", lines(pairs, |_, word, hint| format!("  {word:?}: {hint:?},\n")))
}

#[test]
fn entries_in_any_form_come_back_the_same() {
    let mut dice = dice();
    let mut misread = Vec::new();
    let all = DICTIONARY.iter().map(|listing| (listing.entry.word.as_str(), listing.entry.hint.as_str()));
    let mut ordinary: Vec<(&str, &str)> =
        all.filter(|(word, _)| AWKWARD.iter().all(|other| other.0 != *word)).collect();
    for _ in 0..10_000 {
        let plain = dice.gen_range(2..6);
        let awkward = dice.gen_range(0..3);
        let mut pairs: Vec<(&str, &str)> = ordinary.partial_shuffle(&mut dice, plain).0.to_vec();
        pairs.extend_from_slice(AWKWARD.to_vec().partial_shuffle(&mut dice, awkward).0);
        // In the first row, some of them would have two readings.
        pairs[1..].shuffle(&mut dice);
        let text = [typed, typed, spreadsheet, spreadsheet, anki, quizlet, kvtml, source_code]
            .choose(&mut dice)
            .unwrap()(&mut dice, &pairs);
        let text = one_of(&mut dice, &["", "\u{feff}"]).to_string()
            + &text.replace('\n', one_of(&mut dice, &["\n", "\r\n", "\r"]));
        let entries = read_with(&text, &Choices::default()).reading.entries;
        if !entries.iter().map(|entry| (entry.word.as_str(), entry.hint.as_str())).eq(pairs.iter().copied()) {
            misread.push(format!("{text:?} gave {entries:?}"));
        }
    }
    assert!(misread.is_empty(), "{} cases, such as\n{}", misread.len(), misread[..misread.len().min(12)].join("\n"));
}
