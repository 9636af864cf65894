//! What a link to a run asks for: a list that it carries or names, or one word from a friend.

use std::rc::Rc;

use games::{hangman::Drawing, list_run::Game, words::WordList};

use crate::{
    Keyword, Link,
    parameters::{self, Meaning},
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
    pub shows_meaning: bool,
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
        let shows_meaning = match given.meaning {
            Some(Keyword(meaning)) => meaning == Meaning::Shown,
            None => given.run.is_some() && list_runs::key(game, &id).load(store).is_some_and(|run| run.shows_meaning),
        };
        Ok(Self {
            game,
            id,
            shows_meaning,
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
        game.fragment(&with_meaning(list, self.shows_meaning), picture)
    }
}

pub fn with_meaning(parameters: String, is_shown: bool) -> String {
    if is_shown { parameters + "&meaning=shown" } else { parameters }
}
