use chalkbox::games::{
    saved,
    words::{
        Entry, Word, WordList,
        reader::{Choices, ListError, MAX_BYTES, MAX_ENTRIES, Problem, Reading, read, read_with},
        source::Source,
        to_csv,
    },
};
use rand::{Rng, seq::SliceRandom};
use serde_json::{Value, json};
use test_support::{assert_says, cases, dice, file, jumble, mutated, text};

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
        let guessed = read_with(text(&case, "input"), &Choices::default());
        assert_eq!(read_with(text(&case, "input"), &guessed.choices).reading, guessed.reading, "{case}");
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
    let outcome = read_with("<kvtml>\n<e><o>chat</o></e>\n<e><o>chi", &Choices::default());
    assert_eq!((pairs(&outcome.reading), outcome.problem), (json!([["chat", ""]]), Some(Problem::DamagedXml(3))));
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
    let (mut dice, pieces) = (dice(), pieces.split('¦').collect::<Vec<_>>());
    let mut inputs: Vec<String> = (0..20_000).map(|_| jumble(&mut dice, &pieces, 16)).collect();
    for case in cases("words", "entries") {
        inputs
            .extend((0..100).map(|_| String::from_utf8_lossy(&mutated(&mut dice, text(&case, "input"))).into_owned()));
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
fn a_saved_list_opens_with_its_choices_and_one_from_version_1_with_none() {
    let stored = |fixture: &str, key: &str| {
        serde_json::from_str::<Value>(&file(&format!("tests/fixtures/{fixture}"))).unwrap()[key].clone()
    };
    let (first, second) =
        (stored("storage-v1.json", "chalkbox:list:french"), stored("storage-v2-lists.json", "chalkbox:list:czech"));
    let [old, new] = [&first, &second].map(|value| saved::read::<Source>(&value.to_string()).unwrap());
    assert_eq!(
        (old.name.as_str(), pairs(&old.read().reading)),
        ("French", json!([["chat", "cat"], ["été", "summer"]]))
    );
    assert_eq!((new.bytes().unwrap(), pairs(&new.read().reading)), (b"\xe8aj,tea".to_vec(), json!([["tea", "čaj"]])));
    assert_eq!(serde_json::from_str::<Value>(&saved::write(&new)).unwrap(), second);
}

#[test]
fn each_translation_of_kvtml_1_is_a_column() {
    let outcome = read_with("<kvtml><e><o>Hund</o><t>dog</t><t>chien</t></e></kvtml>", &Choices::default());
    assert_eq!(outcome.columns.len(), 3);
}
