//! A scrambled word on the screen, from the dictionary or a list alike: the answer in the making, and the last news.

use games::{
    scramble::{Play, Puzzle, Rack, Ruling},
    words::Word,
};

pub enum Input {
    Type(String),
    Tap(usize),
    Submit,
    Hint,
    Shuffle,
    Quit,
}

/// The last thing worth saying about the puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    NewWord {
        /// The open word that was passed over for it.
        passed: Option<Word>,
    },
    Ruled(Ruling),
    /// The answer was right but for its accents.
    NearMiss,
    /// The answer was wrong, where the tiles are hidden.
    Misspelt,
    Refused(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tiles {
    pub rack: Rack,
    pub news: Option<News>,
}

impl Tiles {
    pub(crate) fn of(puzzle: Option<&Puzzle>, news: Option<News>) -> Self {
        Self { rack: puzzle.map(Rack::of).unwrap_or_default(), news }
    }

    /// The play that an input makes. Typing and tapping make none, and nor does a near miss or a refused answer.
    pub(crate) fn take(&mut self, input: Input, puzzle: &Puzzle) -> Option<Play> {
        match input {
            _ if puzzle.ending().is_some() => {}
            Input::Type(text) => self.rack.typed = text,
            Input::Tap(tile) => self.rack.tap(tile, puzzle),
            Input::Submit if puzzle.entry().word.differs_only_in_accents(self.rack.answer(puzzle)) => {
                self.news = Some(News::NearMiss);
            }
            Input::Submit => match puzzle.read_guess(self.rack.answer(puzzle)) {
                Ok(answer) => return Some(Play::Answer(answer)),
                Err(error) => self.news = Some(News::Refused(error.to_string())),
            },
            Input::Hint => return Some(Play::Hint),
            Input::Shuffle => {
                self.rack.forget_taps();
                self.news = None;
                return Some(Play::Shuffle);
            }
            Input::Quit => return Some(Play::Quit),
        }
        None
    }

    /// On a touch screen, a wrong answer cannot be typed over, so it is cleared.
    pub(crate) fn follow(&mut self, ruling: Ruling, puzzle: Option<&Puzzle>, has_touch_keyboard: bool) {
        if let (&Ruling::Judged(_, verdict), Some(puzzle)) = (&ruling, puzzle) {
            self.rack.follow(verdict, puzzle, has_touch_keyboard);
        }
        self.news = Some(News::Ruled(ruling));
    }
}

/// The word of a puzzle that is still open, which "Next word" would pass over.
pub(crate) fn open_word(puzzle: Option<&Puzzle>) -> Option<Word> {
    puzzle.filter(|puzzle| puzzle.ending().is_none()).map(|puzzle| puzzle.entry().word.clone())
}
