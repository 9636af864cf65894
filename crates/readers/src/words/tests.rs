//! What the reader asks and reports besides its entries. tests/cases/words.json has the entries.

use super::{
    Choices, Outcome, read_with,
    split::{self, Split},
};

fn read(text: &str) -> Outcome {
    read_with(text, &Choices::default())
}

#[test]
fn it_asks_where_the_signs_disagree_and_an_answer_settles_that() {
    for (text, question) in [
        ("Monday,Montag\napple,Apfel", "Is “Monday,Montag” a heading?"),
        ("front, back\nleft, right", "Is “front, back” a heading?"),
        ("Last week\nNext week", "Is “Last week” a heading?"),
        ("otter\ta swimmer\nwith whiskers", "Is “with whiskers” part of the hint above it?"),
        ("because, friend, people\nschool, water", "Is each word of “because, friend, people” one to play?"),
    ] {
        let doubt = read(text).doubts.into_iter().next().unwrap_or_else(|| panic!("{text}"));
        assert_eq!(doubt.question(), question);
        let [yes, no] = [true, false].map(|is_yes| {
            let mut choices = Choices::default();
            choices.choose(doubt.answer(is_yes));
            read_with(text, &choices)
        });
        assert!(yes.doubts.is_empty() && no.doubts.is_empty() && yes.reading.entries != no.reading.entries, "{text}");
    }
    for text in ["chat, cat\nchien, dog", "Kelime,Anlam\nelma,apple", "word,meaning\nluna,moon", "Hund,dog\nlaufen,run"]
    {
        assert_eq!(read(text).doubts, [], "{text}");
    }
}

#[test]
fn a_numbered_tables_heading_is_ticked_and_ticking_it_drops_nothing() {
    let text = "№\tСлово\tПеревод\n1\tсобака\tdog\n2\tкошка\tcat";
    assert_eq!(read(text).choices.heading, Some(true));
    assert_eq!(read_with(text, &Choices { heading: Some(true), ..Choices::default() }).reading.entries.len(), 2);
}

#[test]
fn a_line_that_is_joined_is_reported() {
    let outcome = read("otter\ta swimmer\nthat has whiskers and a tail\nheron\ta wader");
    assert_eq!(outcome.joined, [(2, "that has whiskers and a tail".into())]);
}

#[test]
fn a_table_splits_by_a_column_and_a_typed_list_by_its_titles() {
    let table = "Week,Word,Meaning\n1,chat,cat\n,été,summer\n2,chien,dog\n2,chat,cat";
    let typed = "Week 1\nchat, cat\nété, summer\n\nWeek 2:\nchien, dog\nchat, cat";
    let lines = "Week 1: chat, été, eau\nWeek 2: chien, chat, thé";
    for (text, by) in [(table, Split::Column(0)), (typed, Split::Title), (lines, Split::Title)] {
        assert_eq!(read(text).splits.iter().map(|offer| offer.0).collect::<Vec<_>>(), [by], "{text}");
        let lists = split::lists(text, &Choices::default(), by);
        let starts = lists.iter().map(|(name, entries)| [name, entries[0].word.as_str(), entries[1].word.as_str()]);
        assert_eq!(starts.collect::<Vec<_>>(), [["Week 1", "chat", "été"], ["Week 2", "chien", "chat"]]);
    }
}
