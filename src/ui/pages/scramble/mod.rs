//! Word scramble: deals puzzles, passes on moves, and saves after each.

mod board;
mod speech;
mod view;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::{
    browser::{
        address, clock, device, focus, storage,
        word_data::{self, OWN_SCRAMBLE_LIST},
    },
    games::{
        number::counted,
        scramble::{Move, Progress, Puzzle, Source, Verdict, daily},
        words::{
            Entry, WordList,
            dictionary::{CATEGORIES, Level},
        },
    },
    ui::{
        components::{Sender, copied},
        route::Link,
    },
};

const KEY: &str = "scramble";
const KEYS: &[&str] = &[KEY, OWN_SCRAMBLE_LIST];
const ANSWER: &str = "answer";
const NEXT: &str = "next-word";
/// Enter moves on from a finished word, but not so soon that a double press would hide the result.
const TIME_TO_READ_MS: u64 = 1500;
const SOURCES: [Source; 3] = [Source::Dictionary, Source::Daily, Source::Own];
const LEVELS: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];

pub struct Page {
    progress: Progress,
    own_list: Option<WordList>,
    typed: String,
    /// The tiles that were tapped, so that of two alike the right one is used up.
    tapped: Vec<usize>,
    /// Guesses that wait for the list of valid words.
    waiting: Vec<String>,
    ended_at: u64,
    status: String,
    refusal: String,
    link_problem: &'static str,
    explains: bool,
    _other_tabs: EventListener,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Tap(usize),
    Play(Play),
    CopyResult,
    Copied(bool),
    Retry,
    Reload,
    ToggleExplanation,
}

/// Something that may change the saved progress.
#[derive(Clone)]
pub enum Play {
    Submit,
    Hint,
    Quit,
    Next,
    Reshuffle,
    Source(usize),
    Level(usize),
    Category(usize),
    WordDataSettled,
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let send = Sender::new(context);
        let mut page = Self {
            progress: storage::load(KEY).unwrap_or_default(),
            own_list: storage::load(OWN_SCRAMBLE_LIST),
            typed: String::new(),
            tapped: Vec::new(),
            waiting: Vec::new(),
            ended_at: 0,
            status: String::new(),
            refusal: String::new(),
            link_problem: "",
            explains: false,
            _other_tabs: storage::watch(&[KEY], send.on(Message::Reload)),
        };
        page.follow(context.props());
        page.progress.set_day(clock::today());
        fetch_word_data(&send);
        page.play(Play::WordDataSettled);
        page.invite_move();
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Type(text) => self.typed = text,
            Message::Tap(tile) => {
                if let Some(puzzle) = self.progress.puzzle() {
                    board::tap(puzzle, tile, &mut self.typed, &mut self.tapped);
                    focus::invite_typing(ANSWER);
                }
            }
            Message::Play(play) => self.play(play),
            Message::CopyResult => device::copy(&self.daily_result().unwrap_or_default(), send.with(Message::Copied)),
            Message::Copied(succeeded) => self.status = copied(succeeded).into(),
            Message::Retry => {
                fetch_word_data(&send);
                focus::rescue(super::TITLE);
            }
            Message::Reload => {
                let Some(mut progress) = storage::load::<Progress>(KEY) else { return true };
                // The score and the puzzles are shared, but each tab stays with the words that it chose.
                progress.source = self.progress.source;
                if progress.puzzle().map(Puzzle::entry) != self.progress.puzzle().map(Puzzle::entry) {
                    self.clear_table();
                }
                (self.progress, self.own_list) = (progress, storage::load(OWN_SCRAMBLE_LIST));
                self.play(Play::WordDataSettled);
            }
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(&Sender::new(context))
    }
}

fn fetch_word_data(send: &Sender<Message>) {
    word_data::fetch_dictionary(send.on(Message::Play(Play::WordDataSettled)));
    word_data::fetch_valid_words(send.on(Message::Play(Play::WordDataSettled)));
}

impl Page {
    /// Starts on the list that a link carries, or that the lists page has just left.
    fn follow(&mut self, link: &Link) {
        match link.get("list").map(WordList::from_link) {
            Some(Some(list)) => {
                storage::save(OWN_SCRAMBLE_LIST, &list);
                self.own_list = Some(list);
            }
            Some(None) => return self.link_problem = "The word list in this link is damaged or cut short.",
            None if link.get("play") == Some("own") && self.own_list.is_some() => {}
            None if link.get("play").is_some() => return self.link_problem = "This link names no list that is here.",
            None => return,
        }
        self.progress.start_own_list();
        // A reload should resume the list, and not start it again.
        address::replace("/scramble");
    }

    fn play(&mut self, play: Play) {
        let before = self.progress.clone();
        if !matches!(play, Play::WordDataSettled) {
            (self.refusal, self.link_problem) = Default::default();
        }
        match play {
            Play::Submit => self.submit(),
            Play::Hint => self.make(Move::Hint),
            Play::Quit => self.make(Move::Quit),
            Play::Next => self.next(),
            Play::Reshuffle => {
                self.progress.reshuffle(&mut device::dice());
                self.tapped.clear();
                self.status.clear();
            }
            Play::Source(index) => {
                self.progress.source = SOURCES[index];
                self.progress.set_day(clock::today());
                self.clear_table();
            }
            Play::Level(index) => self.progress.filter.level = LEVELS[index],
            Play::Category(index) => {
                self.progress.filter.category = index.checked_sub(1).map_or("", |index| CATEGORIES[index].0).into();
            }
            Play::WordDataSettled => self.judge_waiting(),
        }
        if matches!(play, Play::Hint | Play::Reshuffle) {
            focus::invite_typing(ANSWER);
        }
        if self.progress.filter != before.filter {
            self.progress.source = Source::Dictionary;
            self.progress.discard();
            self.clear_table();
        }
        if self.progress.puzzle().is_none() {
            self.deal();
            if before.puzzle().is_none() && self.progress.source == before.source {
                self.invite_move();
            }
        }
        if self.progress != before {
            storage::save(KEY, &self.progress);
        }
    }

    fn clear_table(&mut self) {
        (self.typed, self.tapped, self.waiting, self.status, self.refusal) = Default::default();
    }

    fn invite_move(&self) {
        match self.progress.puzzle().map(Puzzle::ending) {
            Some(None) => focus::invite_typing(ANSWER),
            Some(Some(_)) => focus::on(NEXT),
            None => {}
        }
    }

    fn deal(&mut self) {
        let (dice, dictionary) = (&mut device::dice(), word_data::dictionary());
        match (self.progress.source, &self.own_list, &dictionary) {
            (Source::Own, Some(list), _) => self.progress.deal(&list.entries.iter().collect::<Vec<&Entry>>(), dice),
            (Source::Daily, _, Some(dictionary)) => self.progress.deal_daily(dictionary),
            (Source::Dictionary, _, Some(dictionary)) => {
                self.progress.deal(&self.progress.filter.pool(dictionary), dice)
            }
            _ => {}
        }
    }

    fn next(&mut self) {
        if self.progress.source == Source::Daily {
            self.progress.source = Source::Dictionary;
        } else {
            // Passing over a word is the same as quitting it.
            self.progress.play(Move::Quit);
        }
        if self.progress.puzzle().is_none_or(|puzzle| puzzle.ending().is_some()) {
            self.progress.discard();
            self.deal();
        }
        self.clear_table();
        self.status = self
            .progress
            .puzzle()
            .map(|puzzle| format!("A new word has {}.", counted(puzzle.entry().word.letter_count(), "letter")))
            .unwrap_or_default();
        self.invite_move();
    }

    fn submit(&mut self) {
        let Some(puzzle) = self.progress.puzzle() else { return };
        if puzzle.ending().is_some() {
            if clock::now() > self.ended_at + TIME_TO_READ_MS && self.progress.source != Source::Daily {
                self.next();
            }
            return;
        }
        match puzzle.read_guess(&self.typed) {
            Err(error) => (self.refusal, self.status) = (error.to_string(), String::new()),
            Ok(guess) if puzzle.is_answer(&guess) => return self.make(Move::Guess(guess)),
            Ok(guess) => {
                self.waiting.push(guess);
                self.judge_waiting();
            }
        }
        if !device::has_touch_keyboard() {
            focus::retype(ANSWER);
        }
    }

    fn judge_waiting(&mut self) {
        match word_data::valid_words() {
            _ if self.waiting.is_empty() => {}
            Some(words) => {
                for guess in std::mem::take(&mut self.waiting) {
                    self.make(if words.contains(&guess) { Move::RealWord(guess) } else { Move::Guess(guess) });
                }
            }
            None if word_data::valid_words_failed() => {
                self.status =
                    "That is not the word. Whether it earns a bonus will be judged once the list loads.".into();
            }
            None => self.status = "Checking that word…".into(),
        }
    }

    fn make(&mut self, play: Move) {
        let word = if let Move::RealWord(word) = &play { word.to_ascii_uppercase() } else { String::new() };
        let (Some(verdict), Some(puzzle)) = (self.progress.play(play), self.progress.puzzle()) else { return };
        self.status = speech::verdict(verdict, puzzle, &word);
        match verdict {
            Verdict::Ended(_) => (self.waiting, self.ended_at) = (Vec::new(), clock::now()),
            Verdict::OtherWord { .. } | Verdict::Wrong if device::has_touch_keyboard() => self.typed.clear(),
            _ => {}
        }
    }

    fn daily_result(&self) -> Option<String> {
        let puzzle =
            self.progress.puzzle().filter(|puzzle| self.progress.source == Source::Daily && puzzle.ending().is_some());
        Some(daily::result(puzzle?, &clock::date(self.progress.day())))
    }
}
