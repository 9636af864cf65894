//! A scrambled word on the screen, from the dictionary or from a list alike: the answer in the making, and its news.

use games::{
    scramble::{Move, Puzzle, Rack, Verdict},
    words::Word,
};

pub const NEAR_MISS: &str = "Nearly! Only the accents are wrong.";

/// What a player can do there.
pub enum Input {
    Type(String),
    Tap(usize),
    Submit,
    Hint,
    Shuffle,
    Quit,
    Next,
}

/// What that asks of the game.
pub enum Request {
    Answer(String),
    Hint,
    Shuffle,
    Quit,
    Next,
}

/// The last thing worth saying about the puzzle in hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    NewWord {
        /// The open word that was passed over for it.
        passed: Option<Word>,
    },
    Judged(Move, Verdict),
    /// An answer waits for the list of valid words.
    Deferred,
    NearMiss,
    Refused(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tiles {
    pub rack: Rack,
    pub news: Option<News>,
}

impl Tiles {
    pub fn of(puzzle: Option<&Puzzle>, news: Option<News>) -> Self {
        Self { rack: puzzle.map(Rack::of).unwrap_or_default(), news }
    }

    /// Typing and tapping ask nothing.
    pub fn take(&mut self, input: Input, puzzle: &Puzzle) -> Option<Request> {
        match input {
            Input::Type(text) => {
                self.rack.typed = text;
                None
            }
            Input::Tap(tile) => {
                self.rack.tap(tile, puzzle);
                None
            }
            Input::Submit => Some(Request::Answer(self.rack.answer(puzzle).into())),
            Input::Hint => Some(Request::Hint),
            Input::Shuffle => {
                self.rack.forget_taps();
                self.news = None;
                Some(Request::Shuffle)
            }
            Input::Quit => Some(Request::Quit),
            Input::Next => Some(Request::Next),
        }
    }

    /// On a touch screen, a wrong answer cannot be typed over, so it is cleared.
    pub fn judged(&mut self, play: Move, verdict: Verdict, puzzle: Option<&Puzzle>, has_touch_keyboard: bool) {
        if let Some(puzzle) = puzzle {
            self.rack.follow(verdict, puzzle, has_touch_keyboard);
        }
        self.news = Some(News::Judged(play, verdict));
    }
}
