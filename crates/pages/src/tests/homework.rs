//! A list's way to a pupil, and the result's way back. Teams and sent words are runs too.

use std::rc::Rc;

use games::{
    list_run::{
        self, AnyPuzzle, Game,
        reply::{Damaged, Reply, find_all},
    },
    scramble::Play,
    words::WordList,
};
use readers::words::{Choices, read_with};

use super::{
    lists::open_run,
    tab::{Page, Tab},
};
use crate::{
    class::{self, Class, Filter, News},
    guessing,
    home::Home,
    lists::{
        editor::{self, Editor},
        run::{Action, State},
        under_way::{self, Runs},
    },
    runner::Host,
    store::saved_lists,
    tiles::Input,
};

const WEEK: &str = "chat, cat\nchien, dog\nlune, moon\nsoleil, sun\nmer, sea";

fn code(text: &str) -> String {
    WordList::new("Week 3".into(), &read_with(text, &Choices::default()).reading.entries, false).to_link().unwrap()
}

pub fn open(tab: &Tab, game: Game, more: &str) -> Page<State> {
    open_run(&tab.at(&format!("/{}?list={}{more}", game.name(), code(WEEK))), game)
}

/// Finds each word that is left, but for those that are `missed`.
pub fn finish(page: &mut Page<State>, missed: &[&str], helped: &[&str]) {
    while page.state.run.report().is_none() {
        let puzzle = page.state.run.dealt().unwrap().puzzle.clone();
        let word = puzzle.word().as_str();
        let is_missed = missed.contains(&word);
        // A move of the other game does nothing, so both are made.
        if helped.contains(&word) {
            page.act(Action::Tiles(Input::Hint));
            page.act(Action::Guess(guessing::Input::Hint));
        }
        page.act(match puzzle {
            _ if is_missed || puzzle.is_found().is_some() => Action::Play(list_run::Action::Next),
            AnyPuzzle::Scramble(_) => Action::Play(list_run::Action::Scramble(Play::Answer(word.into()))),
            AnyPuzzle::Hangman(_) => Action::Guess(guessing::Input::Stroke(word.into())),
        });
    }
}

pub fn hand_in(page: &mut Page<State>, name: &str) -> Result<Reply, String> {
    page.act(Action::Play(list_run::Action::SetPupil(name.into())));
    page.act(Action::Play(list_run::Action::HandIn));
    page.state.reply()
}

pub fn message(reply: &Reply) -> String {
    format!("https://example.org/#{}", reply.fragment())
}

fn link(page: &mut Page<State>, pupil: &str) -> String {
    message(&hand_in(page, pupil).unwrap())
}

pub fn handed_in(pupil: &str, missed: &[&str], helped: &[&str]) -> String {
    let mut page = open(&Tab::at_time(pupil.bytes().map(u64::from).sum()), Game::Scramble, "");
    finish(&mut page, missed, helped);
    link(&mut page, pupil)
}

pub fn paste(page: &mut Page<Class>, messages: &[&str]) {
    page.act(class::Action::Paste(Rc::new(messages.join("\n"))));
}

pub fn open_class(tab: &Tab) -> Page<Class> {
    tab.open(|link, world| Class::open(link, world))
}

#[test]
fn a_meaning_that_is_shown_costs_nothing_and_stays_shown_from_home() {
    let tab = Tab::new();
    let mut page = open(&tab, Game::Scramble, "&meaning=shown");
    page.act(Action::Tiles(Input::Hint));
    assert_eq!(page.state.tiles.rack.typed.len(), 1, "the first hint is a letter");
    let bookmark = tab.open(|_, world| Home::open(world)).state.bookmarks[0].clone();
    assert!(open_run(&tab.at(&bookmark.fragment), Game::Scramble).state.run.progress().shows_meaning);
    assert!(tab.fragment().ends_with("&meaning=shown"));

    let mut page = open(&tab, Game::Hangman, "&meaning=shown");
    finish(&mut page, &[], &["chat"]);
    assert_eq!(hand_in(&mut page, "Ana").unwrap().hard, []);
}

#[test]
fn a_reply_is_found_however_a_chat_or_a_mail_has_treated_it() {
    let link = handed_in("Zoë", &["chien"], &["lune"]);
    let wrapped =
        |gap: &str| link.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(gap);
    let reply = find_all(&link).remove(0).unwrap();
    for text in [
        format!("[29/12/2026, 17:04] Zoë: Zoë did Week 3: 4 of 5. {link}thanks"),
        format!("Please reply = soon. See <{link}>."),
        wrapped("\r\n> "),
        link.replace("reply=", "rep\r\n> ly="),
        wrapped("=\r\n").replace("reply=", "reply=3D"),
        format!("https://scanner.example/?url={}&data=05", link.replace('=', "%3D").replace('#', "%23")),
    ] {
        assert_eq!(find_all(&text), [Ok(reply.clone())], "{text}");
    }
}

#[test]
fn a_class_counts_each_reply_once_names_a_damaged_one_and_makes_a_list_of_hard_words() {
    let ana = handed_in("Ana", &["chien"], &["lune"]);
    let ben = handed_in("Ben", &["chien", "mer"], &[]);
    let cut = handed_in("Cy", &[], &[]);
    let tab = Tab::new();
    let mut page = open_class(&tab);
    paste(&mut page, &[&ana, &cut[..cut.len() - 20], &ben, &ana]);
    let damaged = vec![Damaged { line: 2, pupil: Some("Cy".into()) }];
    assert!(page.state.news == Some(News::Read { new: 2, known: 1, damaged }));

    let mut page = open_class(&tab.at(ana.split_once('#').unwrap().1));
    assert_eq!((page.state.tries.len(), tab.fragment()), (2, "/class".into()));
    let hard = page.state.hard_words();
    let hard: Vec<_> = hard.iter().map(|word| (word.entry.word.as_str(), word.missed, word.helped)).collect();
    assert_eq!(hard, [("chien", 2, 0), ("mer", 1, 0), ("lune", 0, 1)]);
    page.act(class::Action::MakeList);
    let list = saved_lists::all(&tab.store).remove(0).list.list();
    assert_eq!((list.name.as_str(), list.entries[0].hint.as_str()), ("Hard words: Week 3", "dog"));

    page.act(class::Action::Filter(Filter { pupil_key: Some("ben".into()), list: None }));
    page.act(class::Action::Delete(None));
    assert_eq!(page.state.shown().count(), 1);
    page.act(class::Action::Restore(tab.undo("class", "Undo")));
    assert_eq!(page.state.shown().count(), 2);
}

#[test]
fn practice_belongs_to_the_same_try_and_starting_again_is_a_later_one() {
    let tab = Tab::new();
    let mut pupil = open(&tab, Game::Scramble, "");
    finish(&mut pupil, &["chat"], &[]);
    let first = link(&mut pupil, "Ana");
    let mut pupil = open(&tab.reloaded(), Game::Scramble, "");
    assert_eq!(message(&pupil.state.reply().unwrap()), first);
    pupil.act(Action::Play(list_run::Action::PractiseMissed));
    finish(&mut pupil, &[], &[]);
    let practised = link(&mut pupil, "Ana");
    pupil.act(Action::Restart);
    finish(&mut pupil, &[], &[]);

    let mut page = open_class(&Tab::new());
    paste(&mut page, &[&link(&mut pupil, "ANA"), &practised, &first]);
    let tries = page.state.tries.iter().map(|one| (one.number, one.reply.found_at_first, one.reply.found_in_the_end));
    assert_eq!(tries.collect::<Vec<_>>(), [(1, 4, 5), (2, 5, 5)]);
}

#[test]
fn a_reply_has_every_missed_word_however_many() {
    let words = ('a'..='o').flat_map(|first| ('a'..='j').map(move |last| format!("{first}x{last}, a meaning\n")));
    let tab = Tab::new().at(&format!("/scramble?list={}", code(&words.collect::<String>())));
    let mut page = open_run(&tab, Game::Scramble);
    while page.state.run.report().is_none() {
        page.act(Action::Play(list_run::Action::Next));
    }
    assert_eq!(find_all(&link(&mut page, "Ana")).remove(0).unwrap().hard.len(), 150);
}

#[test]
fn teams_get_equal_turns_and_a_result_that_practice_leaves_alone() {
    let tab = Tab::new();
    let mut page = open(&tab, Game::Hangman, "");
    let teams = vec!["Reds".to_string(), "Blues".into()];
    page.act(Action::Guess(guessing::Input::Quit));
    page.act(Action::SetPlayers(teams.clone()));
    assert_eq!(page.state.run.progress().summary.place, (1, 4));
    page.act(Action::Guess(guessing::Input::Quit));
    finish(&mut page, &[], &[]);
    let standing = page.state.run.report().unwrap().standing().unwrap();
    assert!(standing.starts_with("The winner is Blues!"), "{standing}");

    page.act(Action::Play(list_run::Action::PractiseMissed));
    finish(&mut page, &[], &[]);
    assert!(page.state.run.report().unwrap().to_text("").contains(&standing));
    page.act(Action::Restart);
    assert_eq!(page.state.run.typed_players(), teams);
}

#[test]
fn a_sent_word_ends_leaves_nothing_and_can_be_played_again() {
    let link = format!("/hangman?word={}", code("chat"));
    let tab = Tab::new().at(&link);
    let mut page = open_run(&tab, Game::Hangman);
    page.act(Action::Guess(guessing::Input::Stroke("a".into())));
    let bookmark = tab.open(|_, world| Home::open(world)).state.bookmarks[0].clone();
    let mut page = open_run(&tab.at(&bookmark.fragment), Game::Hangman);
    assert!(page.state.start.is_sent_word);

    page.act(Action::Guess(guessing::Input::Quit));
    assert!(tab.local.values().is_empty());
    page.act(Action::Replace(Box::new(tab.undo(&page.state.undo_route(), "Undo"))));
    assert!(page.state.run.progress().summary.is_under_way);
    finish(&mut page, &[], &[]);
    let is_found = |tab: Tab| open_run(&tab.at(&link), Game::Hangman).state.run.dealt().unwrap().puzzle.is_found();
    assert_eq!([tab.reloaded(), tab.another()].map(is_found), [Some(true), None]);
}

#[test]
fn lists_that_were_only_opened_leave_one_copy_and_a_begun_one_can_be_dismissed() {
    let tab = Tab::new();
    for last in 'a'..='t' {
        open_run(&tab.at(&format!("/scramble?list={}", code(&format!("chat\nwor{last}")))), Game::Scramble);
    }
    assert_eq!(tab.local.values().len(), 2);

    open(&tab, Game::Scramble, "").act(Action::Tiles(Input::Hint));
    let stored = tab.local.values();
    let mut runs = tab.open(|_, world| Runs::open(Game::Scramble, world));
    runs.act(under_way::Action::Dismiss(runs.state.listed[0].clone()));
    assert!(tab.local.values().is_empty() && tab.open(|_, world| Home::open(world)).state.bookmarks.is_empty());
    runs.act(under_way::Action::Restore(tab.undo("scramble:runs", "Undo")));
    assert_eq!(tab.local.values(), stored);
}

#[test]
fn a_list_that_is_pasted_over_another_loses_its_name_and_lists_sort_by_their_numbers() {
    let mut page = Tab::new().open(|link, world| Editor::open(link, world));
    for (week, text) in [(10, "cat\ndog"), (2, "red\nblue"), (1, "one\ntwo")] {
        page.act(editor::Action::Edit(Rc::new(text.into())));
        assert_eq!(page.state.name(), "");
        page.act(editor::Action::Rename(format!("Week {week}")));
        page.act(editor::Action::Save);
    }
    let names = page.state.stored.saved.iter().map(|saved| saved.list.name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["Week 1", "Week 2", "Week 10"]);
}

#[test]
fn a_hint_has_a_limit() {
    let entries = read_with(&format!("cat, {}", "a".repeat(900_000)), &Choices::default()).reading.entries;
    assert_eq!(entries[0].hint.chars().count(), 2001);
}
