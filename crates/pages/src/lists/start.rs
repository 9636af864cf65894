//! What a link to a run asks for: a list that it carries or names, or one word from a friend.

use std::rc::Rc;

use games::{hangman::Drawing, list_run::Game, words::WordList};

use crate::{
    Keyword, Link,
    parameters::{self, Showing},
    preferences,
    store::{Store, keys::PLAYED_LISTS, list_runs},
};

const NO_LIST: &str = "This link names no list that is here.";

#[derive(PartialEq)]
pub struct Start {
    pub game: Game,
    pub list: Rc<WordList>,
    pub id: String,
    /// Whether it is one word from a friend, rather than a list.
    pub is_sent_word: bool,
    pub picture: Drawing,
    pub options: Options,
    /// What was wrong with a part of the link that the run can do without.
    pub problem: Option<String>,
}

impl Start {
    /// The error says what is wrong with the link.
    pub fn of(link: &Link, game: Game, store: &Store) -> Result<Self, &'static str> {
        let (given, mut problems) = link.read::<parameters::ListRun>();
        let word = given.word.as_deref().filter(|_| game == Game::Hangman);
        let mut list = match (word, &given.list, &given.run, given.play.as_deref()) {
            (Some(code), ..) => WordList::from_link(code).ok_or("The word in this link is damaged or cut short.")?,
            (_, Some(code), ..) => {
                WordList::from_link(code).ok_or("The word list in this link is damaged or cut short.")?
            }
            (_, _, Some(id), _) => PLAYED_LISTS.with(id).load(store).ok_or(NO_LIST)?,
            (_, _, _, Some("own")) => list_runs::handed_list(store, game).ok_or(NO_LIST)?,
            _ => return Err(NO_LIST),
        };
        let is_sent_word = list.entries.len() == 1 && (word.is_some() || list.name == list_runs::SENT_WORD);
        if is_sent_word {
            list.name = list_runs::SENT_WORD.into();
        }
        let id = list.id();
        let stored = given.run.as_ref().and_then(|_| list_runs::key(game, &id).load(store)).unwrap_or_default();
        let options = Options {
            shows_meaning: given.meaning.map_or(stored.shows_meaning, |Keyword(meaning)| meaning == Showing::Shown),
            hides_tiles: given.tiles.map_or(stored.hides_tiles, |Keyword(tiles)| tiles == Showing::Hidden),
        };
        Ok(Self {
            game,
            id,
            options,
            is_sent_word,
            list: list.into(),
            picture: given.picture.map_or_else(|| preferences::gentle_picture(store), |Keyword(picture)| picture),
            problem: problems.pop(),
        })
    }

    /// What follows the `#` of a link to this list in a game. One that is too long for that is named by its id.
    pub fn fragment(&self, game: Game, picture: Drawing) -> String {
        let name = if self.is_sent_word { "word" } else { "list" };
        let list = self.list.to_link().map_or_else(|| format!("run={}", self.id), |code| format!("{name}={code}"));
        game.fragment(&self.options.after(list, game), picture)
    }
}

/// How the teacher has chosen that a list is played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    pub shows_meaning: bool,
    pub hides_tiles: bool,
}

impl Options {
    /// A link's `parameters`, and then those for these options.
    pub fn after(self, parameters: String, game: Game) -> String {
        let meaning = if self.shows_meaning { "&meaning=shown" } else { "" };
        parameters + meaning + if self.hides_tiles && game == Game::Scramble { "&tiles=hidden" } else { "" }
    }
}
