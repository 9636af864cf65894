//! The form that sets up a match.

use yew::prelude::*;

use super::{Message, drawing, results::score_line};
use crate::{
    browser::{clock, focus, scores, text},
    games::{
        hangman::{
            Computer, Drawing, MAX_PLAYERS, MIN_PLAYERS, Match, PHRASES, Phrase, Players, Setup, SetupError, Skill,
        },
        number::counted,
    },
    ui::components::{Field, Sender, alert, button, card, disclosure, form, note, radios, row, select, submit},
};

const COMPUTER: &str = "Computer";
const DRAWINGS: [Drawing; 2] = [Drawing::Gallows, Drawing::Snowman];
const SKILLS: [Skill; 2] = [Skill::Casual, Skill::Sharp];

pub struct Form {
    names: Vec<String>,
    computer_seat: Option<usize>,
    skill: Skill,
    phrase: String,
    drawing: Drawing,
    error: Option<SetupError>,
    /// The stored matches, from the latest.
    recent: Vec<Match>,
}

#[derive(Clone)]
pub enum Change {
    Name(usize, String),
    AddPlayer,
    RemovePlayer,
    ComputerSeat(usize),
    Skill(usize),
    Preset(usize),
    Phrase(String),
    Drawing(usize),
}

fn player_id(seat: usize) -> String {
    format!("player-{seat}")
}

pub fn focus_player(seat: usize) {
    focus::invite_typing(&player_id(seat));
}

impl Form {
    /// Empty names and the core rules, but the picture of the last match, as a gentle one is chosen for a reason.
    pub fn new() -> Self {
        let recent = scores::matches();
        Self {
            names: vec![String::new(); MIN_PLAYERS],
            computer_seat: None,
            skill: Skill::Casual,
            phrase: PHRASES[0].into(),
            drawing: recent.first().map_or(Drawing::Gallows, |game| game.setup().drawing),
            error: None,
            recent,
        }
    }

    pub fn change(&mut self, change: Change) {
        self.error = None;
        match change {
            Change::Name(seat, name) => self.names.get_mut(seat).into_iter().for_each(|typed| typed.clone_from(&name)),
            Change::AddPlayer | Change::RemovePlayer => {
                let count = if let Change::AddPlayer = change { self.names.len() + 1 } else { self.names.len() - 1 };
                self.names.resize(count.clamp(MIN_PLAYERS, MAX_PLAYERS), String::new());
                self.computer_seat = self.computer_seat.filter(|&seat| seat < self.names.len());
                focus_player(self.names.len() - 1);
            }
            Change::ComputerSeat(index) => self.computer_seat = index.checked_sub(1),
            Change::Skill(index) => self.skill = SKILLS[index],
            Change::Preset(index) => self.phrase = PHRASES[index].into(),
            Change::Phrase(text) => self.phrase = text,
            Change::Drawing(index) => self.drawing = DRAWINGS[index],
        }
    }

    /// The set-up that the form describes. Without one, the form shows why.
    pub fn submit(&mut self) -> Option<Setup> {
        self.setup(self.names.clone(), self.computer_seat, false)
    }

    /// A match for one, in which the computer sets first. The player is the first named here, or else last time.
    pub fn solo(&mut self, own_list: bool) -> Option<Setup> {
        let last_solo = self
            .recent
            .iter()
            .map(Match::setup)
            .find(|setup| setup.computer.is_some_and(|computer| computer.seat == 0));
        let typed = self.names.iter().map(|name| name.trim()).find(|name| !name.is_empty());
        let name = typed.or(last_solo.map(|setup| setup.players.name(1))).unwrap_or("P1");
        self.setup(vec![String::new(), name.into()], Some(0), own_list)
    }

    fn setup(&mut self, mut names: Vec<String>, computer_seat: Option<usize>, own_list: bool) -> Option<Setup> {
        if let Some(name) = computer_seat.and_then(|seat| names.get_mut(seat)).filter(|name| name.trim().is_empty()) {
            *name = COMPUTER.into();
        }
        let computer = computer_seat.map(|seat| Computer { seat, skill: self.skill, own_list });
        let setup = Players::try_from(names.iter().map(|name| text::composed(name)).collect::<Vec<String>>()).and_then(
            |players| Ok(Setup { players, computer, phrase: Phrase::parse(&self.phrase)?, drawing: self.drawing }),
        );
        self.error = setup.as_ref().err().cloned();
        if let Some(seat) = self.seat_at_fault() {
            focus::on(&player_id(seat));
        }
        setup.ok()
    }

    fn seat_at_fault(&self) -> Option<usize> {
        if let Some(SetupError::LongName(seat) | SetupError::SameName(seat, _)) = self.error {
            Some(seat)
        } else {
            None
        }
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let change = send.part(Message::Form);
        let names = self.names.iter().enumerate().map(|(seat, name)| {
            let default = if self.computer_seat == Some(seat) { COMPUTER.into() } else { format!("P{}", seat + 1) };
            let on_input = change.with(|(seat, name)| Change::Name(seat, name)).reform(move |name| (seat, name));
            let field = Field::new(&player_id(seat), &format!("Player {}", seat + 1), name, on_input);
            field.placeholder(&default).invalid(self.seat_at_fault() == Some(seat)).html()
        });
        let is_full = self.names.len() == MAX_PLAYERS;
        let remove =
            (self.names.len() > MIN_PLAYERS).then(|| button("Remove last", change.on(Change::RemovePlayer)).html());
        let fields = html! {
            <>
                { drawing::view(self.drawing, 1, 1) }
                <div class="stack">
                    { note("One sets a secret word and another guesses it, taking turns on this device.") }
                    <div class="names">{ for names }</div>
                    { alert(&self.error.as_ref().map(SetupError::to_string).unwrap_or_default()) }
                    { row(vec![
                        submit("Start match").primary().html(),
                        button("Add player", change.on(Change::AddPlayer)).disabled(is_full).html(),
                        remove.unwrap_or_default(),
                    ]) }
                    { row(vec![
                        note("On your own?"),
                        button("Play the computer", send.on(Message::StartSolo)).html(),
                    ]) }
                </div>
            </>
        };
        html! {
            <>
                { form("card setup", send.on(Message::Start), fields) }
                { disclosure("Options", false, form("stack", send.on(Message::Start), self.options(&change))) }
                { self.unfinished(send) }
            </>
        }
    }

    fn options(&self, change: &Sender<Change>) -> Html {
        let seats = &["Nobody", "Seat 1", "Seat 2", "Seat 3", "Seat 4"][..=self.names.len()];
        let preset = PHRASES.iter().position(|phrase| *phrase == self.phrase).unwrap_or(PHRASES.len());
        let lives = Phrase::parse(&self.phrase)
            .map(|phrase| format!("Each of its letters is a life: {} in all.", phrase.lives()));
        let phrase = Field::new("phrase", "Phrase", &self.phrase, change.with(Change::Phrase)).invalid(lives.is_err());
        let (skill, seat) = (self.skill as usize, self.computer_seat.map_or(0, |seat| seat + 1));
        html! {
            <>
                { row(vec![radios("Lives", &["13", "9", "6"], preset, change.with(Change::Preset)), phrase.html()]) }
                { note(&lives.unwrap_or_else(|error| error.to_string())) }
                { row(vec![
                    radios("Picture", &["Gallows", "Snowman"], self.drawing as usize, change.with(Change::Drawing)),
                    radios("The computer’s level", &["Casual", "Sharp"], skill, change.with(Change::Skill)),
                    select("The computer takes", seats, seat, change.with(Change::ComputerSeat)),
                ]) }
            </>
        }
    }

    fn unfinished(&self, send: &Sender<Message>) -> Html {
        let item = |game: &Match| {
            let score = score_line(&game.setup().players, &game.totals());
            let resume =
                button("Resume", send.on(Message::Resume(game.id().as_str().into()))).named(format!("Resume {score}"));
            let detail =
                format!("{} played, {}", counted(game.finished().len(), "round"), clock::date_and_time(game.time));
            html! { <li><span translate="no">{ score }<small>{ detail }</small></span>{ resume.html() }</li> }
        };
        let items: Vec<Html> = self.recent.iter().filter(|game| game.is_under_way()).map(item).collect();
        if items.is_empty() {
            Html::default()
        } else {
            card("Unfinished matches", html! { <ul class="items">{ for items }</ul> })
        }
    }
}
