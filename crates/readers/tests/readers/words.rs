use games::words::{Entry, MAX_ENTRIES, Word, WordList};
use rand::{Rng, seq::SliceRandom};
use readers::words::{
    Choice, Choices, ListError, MAX_BYTES, Outcome, Reading, Role, Source, Split, read_with, split_lists, to_csv,
};
use serde_json::{Value, json};
use test_support::{assert_says, cases, dice, entry, jumble, mutated, text};
use text::encoding::Encoding;

fn guessed(text: &str) -> Outcome {
    read_with(text, &Choices::default())
}

fn read(text: &str) -> Result<Reading, ListError> {
    let outcome = guessed(text);
    outcome.problem.map_or(Ok(outcome.reading), Err)
}

fn pairs(reading: &Reading) -> Value {
    reading.entries.iter().map(|entry| json!([entry.word.as_str(), entry.hint])).collect()
}

fn choices(case: &Value) -> Choices {
    serde_json::from_value::<Option<Choices>>(case["choose"].clone()).unwrap().unwrap_or_default()
}

fn numbered_words(count: usize) -> String {
    let word = |n: usize| format!("{n:05}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
    (0..count).map(|n| word(n) + "\n").collect()
}

#[test]
fn every_form_gives_its_entries() {
    let same = json!([["apple", "a red, round fruit"], ["café", "a place to drink"], ["ice cream", "a cold treat"]]);
    let same = cases("words", "same_list").into_iter().map(|input| json!({ "input": input, "entries": same }));
    let misread: Vec<String> = (same.chain(cases("words", "entries")).chain(cases("words", "choices")))
        .map(|case| (read_with(text(&case, "input"), &choices(&case)), case))
        .filter(|(outcome, case)| pairs(&outcome.reading) != case["entries"])
        .map(|(outcome, case)| format!("{} gave {} by {:?}", case["input"], pairs(&outcome.reading), outcome.choices))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn what_is_shown_as_the_guess_is_what_was_used() {
    for case in cases("words", "entries") {
        let outcome = guessed(text(&case, "input"));
        assert_eq!(read_with(text(&case, "input"), &outcome.choices).reading, outcome.reading, "{case}");
    }
}

#[test]
fn says_why_a_line_is_left_out() {
    for case in cases("words", "skipped") {
        let reading = read(text(&case, "input")).unwrap();
        let skipped = reading.skipped.last().unwrap();
        assert_eq!((reading.entries.len(), &case["line"]), (1, &skipped.line.into()), "{case}");
        assert_says(&skipped.reason, &case);
    }
}

#[test]
fn a_kvtml_file_that_is_cut_short_says_so_and_keeps_what_it_has() {
    let outcome = guessed("<kvtml>\n<e><o>chat</o></e>\n<e><o>chi");
    assert_eq!((pairs(&outcome.reading), outcome.problem), (json!([["chat", ""]]), Some(ListError::DamagedXml(3))));
}

#[test]
fn refuses_past_the_limits() {
    assert_eq!(read(&numbered_words(MAX_ENTRIES)).unwrap().entries.len(), MAX_ENTRIES);
    assert_eq!(read(&numbered_words(MAX_ENTRIES + 1)), Err(ListError::TooMany));
    assert_eq!(read(&"cat,".repeat(250_000)), Err(ListError::TooMany));
    assert_eq!(read(&"a".repeat(MAX_BYTES + 1)), Err(ListError::TooLarge));
}

#[test]
fn arbitrary_text_gives_only_entries_that_a_link_and_a_csv_file_can_carry() {
    let pieces = "cat¦é¦word¦hint¦,¦;¦\t¦:¦ - ¦-¦ (¦)¦\"¦\"\"¦'¦\\¦\n¦\r¦ ¦1.¦2¦|¦\u{a0}¦=¦→¦//¦[¦]¦{¦<¦>¦&¦#html:true\n¦<kvtml>¦{{c1::¦}}";
    let mut dice = dice();
    let pieces = pieces.split('¦').collect::<Vec<_>>();
    let mut inputs: Vec<String> = (0..20_000).map(|_| jumble(&mut dice, &pieces, 16)).collect();
    for case in cases("words", "entries") {
        inputs.extend((0..100).map(|_| mutated(&mut dice, text(&case, "input"))));
    }
    let all_choices: Vec<Choices> = cases("words", "choices").iter().map(choices).collect();
    for input in inputs {
        let chosen = if dice.gen_bool(0.7) { &Choices::default() } else { all_choices.choose(&mut dice).unwrap() };
        let list = WordList { name: "Week 1".into(), entries: read_with(&input, chosen).reading.entries };
        assert_eq!(
            read(&to_csv(&list.entries, [",", ";"].choose(&mut dice).unwrap())).unwrap().entries,
            list.entries,
            "{input:?}"
        );
        assert_eq!(WordList::from_link(&list.to_link().unwrap()), Some(list).filter(|list| !list.entries.is_empty()));
    }
}

#[test]
fn a_csv_file_holds_no_formula_and_reads_back_the_same() {
    let entry = |(word, hint): (&str, &str)| Entry { word: Word::parse(word).unwrap(), hint: hint.into() };
    let entries = [("-ing", "=1+1"), ("word", "'=a;@b"), ("ten", "-10"), ("'tis", "\"so\", he said")].map(entry);
    let csv = to_csv(&entries, ",");
    assert!(csv.contains("\"'-ing\",\"'=1+1\"\r\n\"word\",\"''=a;'@b\""), "{csv}");
    assert_eq!(read(&csv).unwrap().entries, entries);
}

#[test]
fn a_list_keeps_its_rule_when_it_is_saved() {
    for accents_count in [false, true] {
        let list = WordList::new(String::new(), &["Iğdır", "שָׁלוֹם", "नमस्ते", "¿cómo estás?"].map(entry), accents_count);
        assert_eq!(Source::of(&list).list(), list);
    }
}

#[test]
fn a_list_keeps_its_files_bytes_until_it_is_edited() {
    let mut list = Source::default();
    for (bytes, encoding) in [(&b"\xe8aj,tea"[..], Encoding::Windows1250), ("čaj,tea".as_bytes(), Encoding::Utf8)] {
        list.set_decoded(bytes, encoding, "čaj,tea".into());
        assert_eq!(list.bytes().as_deref(), Some(bytes));
    }
    list.edit("čaj,a tea".to_string().into());
    assert_eq!(list.bytes(), None);
}

#[test]
fn each_translation_of_kvtml_1_is_a_column() {
    assert_eq!(guessed("<kvtml><e><o>Hund</o><t>dog</t><t>chien</t></e></kvtml>").columns.len(), 3);
}

#[test]
fn one_tap_on_the_grid_corrects_a_role_or_a_row() {
    let corrected = |text: &str, tap: fn(&Outcome) -> Choice| {
        let mut choices = Choices::default();
        choices.choose(tap(&guessed(text)));
        pairs(&read_with(text, &choices).reading)
    };
    let swapped = corrected("chat\tcat\nchien\tdog", |outcome| Choice::Roles(outcome.with_role(0, Role::Hints)));
    assert_eq!(swapped, json!([["cat", "chat"], ["dog", "chien"]]));
    let all = corrected("ant, bee, cow\ndog, elk", |outcome| Choice::Roles(outcome.with_role(1, Role::Words)));
    assert_eq!(all.as_array().unwrap().len(), 5);
    let untitled = corrected("Pets\ncat\ndog", |outcome| Choice::Row(outcome.top_rows[0].key.clone(), false));
    assert_eq!(untitled, json!([["cat", ""], ["dog", ""]]));
    let kept = corrected("Monday,Montag\napple,Apfel", |outcome| Choice::Row(outcome.top_rows[0].key.clone(), true));
    assert_eq!(kept, json!([["Monday", "Montag"], ["apple", "Apfel"]]));
}

#[test]
fn a_reading_looks_wrong_only_where_the_signs_disagree() {
    for text in ["otter\ta swimmer\nwith whiskers", "because, friend, people\nschool, water", "a1\nb2\ncat"] {
        assert!(guessed(text).looks_wrong(), "{text}");
    }
    for text in ["chat, cat\nchien, dog", "Kelime,Anlam\nelma,apple", "Week 1\ncat\ndog"] {
        assert!(!guessed(text).looks_wrong(), "{text}");
    }
}

#[test]
fn a_numbered_tables_heading_is_ticked_and_ticking_it_drops_nothing() {
    let text = "№\tСлово\tПеревод\n1\tсобака\tdog\n2\tкошка\tcat";
    assert_eq!(guessed(text).choices.heading, Some(true));
    assert_eq!(read_with(text, &Choices { heading: Some(true), ..Choices::default() }).reading.entries.len(), 2);
}

#[test]
fn a_line_that_is_joined_is_reported() {
    let outcome = guessed("otter\ta swimmer\nthat has whiskers and a tail\nheron\ta wader");
    assert_eq!(outcome.joined, [(2, "that has whiskers and a tail".into())]);
}

#[test]
fn a_table_splits_by_its_columns_or_their_values_and_a_typed_list_by_its_titles() {
    let table = "Week,Word,Meaning\n1,chat,cat\n,été,summer\n2,chien,dog\n2,chat,cat";
    let typed = "Week 1\nchat, cat\nété, summer\n\nWeek 2:\nchien, dog\nchat, cat";
    let lines = "Week 1: chat, été, eau\nWeek 2: chien, chat, thé";
    let columns = "Week 1\tWeek 2\nchat\tchien\nété\tchat\neau";
    for (text, by) in [(table, Split::Value(0)), (typed, Split::Title), (lines, Split::Title), (columns, Split::Column)]
    {
        assert_eq!(guessed(text).splits[0].0, by, "{text}");
        let lists = split_lists(text, &Choices::default(), by);
        let starts = lists
            .iter()
            .map(|(name, Reading { entries, .. })| [name, entries[0].word.as_str(), entries[1].word.as_str()]);
        assert_eq!(starts.collect::<Vec<_>>(), [["Week 1", "chat", "été"], ["Week 2", "chien", "chat"]]);
    }
}
