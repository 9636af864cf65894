//! A match's set-up as it is being filled in, which the tab keeps.

use games::{
    hangman::{Computer, Drawing, MAX_PLAYERS, MIN_PLAYERS, Match, Phrase, Players, Setup, SetupError, Skill},
    words::Alphabet,
};
use serde::{Deserialize, Serialize};
use text::{case, tidy};

use crate::{
    Effect, Effects, PageState, World, preferences,
    store::{Key, Saved, matches},
};

static DRAFT: Key<Draft> = Key::in_tab("match-draft");
pub const COMPUTER: &str = "Computer";

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub names: Vec<String>,
    pub computer_seat: Option<usize>,
    pub skill: Skill,
    pub phrase: String,
    pub drawing: Drawing,
    #[serde(default)]
    pub alphabet: Alphabet,
    /// Why it was last refused, until it is changed.
    #[serde(skip)]
    pub error: Option<SetupError>,
}

impl Saved for Draft {
    fn is_valid(&self) -> bool {
        (MIN_PLAYERS..=MAX_PLAYERS).contains(&self.names.len()) && self.computer_seat < Some(self.names.len())
    }
}

pub enum Change {
    Name(usize, String),
    AddPlayer,
    RemovePlayer,
    ComputerSeat(Option<usize>),
    Skill(Skill),
    Phrase(String),
    Drawing(Drawing),
    Alphabet(Alphabet),
    Refuse(SetupError),
    /// A match has been started from it.
    Use,
}

impl Draft {
    pub fn open(world: &World) -> (Self, Effects<Change>) {
        let store = &world.store;
        let draft = DRAFT.load(store).unwrap_or_else(|| Self::new(&matches::all(store), preferences::picture(store)));
        (draft, Vec::new())
    }

    /// The last players and the core rules. The `picture` stays too, as a gentle one is chosen for a reason.
    fn new(recent: &[Match], picture: Option<Drawing>) -> Self {
        let drawing = picture.or(recent.first().map(|game| game.setup().drawing)).unwrap_or_default();
        let mut names = recent.first().map(|game| typed_names(game.setup())).unwrap_or_default();
        names.resize(names.len().max(MIN_PLAYERS), String::new());
        Self {
            names,
            computer_seat: None,
            skill: Skill::Casual,
            phrase: drawing.phrase().into(),
            drawing,
            alphabet: recent.first().map(Match::alphabet).unwrap_or_default(),
            error: None,
        }
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        self.seated(self.names.clone(), self.computer_seat).map_err(|error| match error {
            // A blank field has nothing to put right. The fault is with the one that took its name.
            SetupError::SameName(seat, name) if self.names[seat].trim().is_empty() => {
                let typed_in = self.names.iter().position(|other| case::is_same(&tidy(other), &name));
                SetupError::SameName(typed_in.unwrap_or(seat), name)
            }
            other => other,
        })
    }

    /// A match for one, in which the computer sets first. The player is the first named here.
    pub fn solo(&self) -> Result<Setup, SetupError> {
        let field = self.names.iter().position(|name| !name.trim().is_empty());
        let name = field.map_or("P1", |field| &self.names[field]);
        self.seated(vec![String::new(), name.into()], Some(0)).map_err(|error| match error {
            SetupError::LongName(_) => SetupError::LongName(field.unwrap_or(0)),
            SetupError::SameName(_, name) => SetupError::SameName(field.unwrap_or(0), name),
            other => other,
        })
    }

    fn seated(&self, mut names: Vec<String>, computer_seat: Option<usize>) -> Result<Setup, SetupError> {
        if let Some(name) = computer_seat.and_then(|seat| names.get_mut(seat)).filter(|name| name.trim().is_empty()) {
            *name = COMPUTER.into();
        }
        Ok(Setup {
            players: Players::try_from(names)?,
            computer: computer_seat.map(|seat| Computer { seat, skill: self.skill, own_list: false }),
            phrase: Phrase::parse(&self.phrase)?,
            drawing: self.drawing,
        })
    }

    fn set_player_count(&mut self, count: usize) {
        self.names.resize(count.clamp(MIN_PLAYERS, MAX_PLAYERS), String::new());
        self.computer_seat = self.computer_seat.filter(|&seat| seat < self.names.len());
    }
}

/// The people in a match, as the form had them. One who gave no name has none.
fn typed_names(setup: &Setup) -> Vec<String> {
    let computer_seat = setup.computer.map(|computer| computer.seat);
    let people = setup.players.names().iter().enumerate().filter(|&(seat, _)| Some(seat) != computer_seat);
    let is_stand_in = |name: &str| (1..=MAX_PLAYERS).any(|number| name == format!("P{number}"));
    people.map(|(_, name)| if is_stand_in(name) { String::new() } else { name.clone() }).collect()
}

/// The seat whose name an error is about.
pub fn seat_at_fault(error: &SetupError) -> Option<usize> {
    if let SetupError::LongName(seat) | SetupError::SameName(seat, _) = *error { Some(seat) } else { None }
}

impl PageState for Draft {
    type Action = Change;

    fn update(&mut self, change: Change, _: &mut World) -> Effects<Change> {
        self.error = None;
        match change {
            Change::Name(seat, name) => {
                if let Some(typed) = self.names.get_mut(seat) {
                    *typed = name;
                }
            }
            Change::AddPlayer => self.set_player_count(self.names.len() + 1),
            Change::RemovePlayer => self.set_player_count(self.names.len() - 1),
            Change::ComputerSeat(seat) => self.computer_seat = seat,
            Change::Skill(skill) => self.skill = skill,
            Change::Phrase(text) => self.phrase = text,
            Change::Drawing(drawing) => {
                if self.phrase == self.drawing.phrase() {
                    self.phrase = drawing.phrase().into();
                }
                self.drawing = drawing;
                return vec![preferences::remember_picture(drawing), Effect::Store(vec![DRAFT.save(self)])];
            }
            Change::Alphabet(alphabet) => self.alphabet = alphabet,
            Change::Refuse(error) => self.error = Some(error),
            Change::Use => return vec![Effect::Store(vec![DRAFT.remove()])],
        }
        vec![Effect::Store(vec![DRAFT.save(self)])]
    }
}
