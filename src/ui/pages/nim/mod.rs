//! Nim: the stones and the console, which drive one game.

mod lesson;
mod options;
mod piles;

use gloo::events::EventListener;
use yew::prelude::*;

use super::heading;
use crate::{
    browser::{address, device, focus, storage},
    games::{
        nim::{Console, Move, Question, Stored, explain, teaching},
        transcript::Tone,
    },
    ui::{
        components::{COMMAND, Sender, Terminal, alert, button, how_it_works, note, row, status, storage_notices},
        route::Link,
    },
};

const KEY: &str = "nim";

pub struct Page {
    console: Console,
    terminal: Terminal,
    status: String,
    link_problem: String,
    options: options::Form,
    explains: bool,
    _other_tabs: EventListener,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Play(Play),
    Hint,
    Options(options::Change),
    Reload,
    ToggleExplanation,
}

/// Something that changes the game or the tally.
#[derive(Clone)]
pub enum Play {
    Enter,
    /// A button that stands for a typed answer.
    Answer(&'static str),
    Take(Move),
    Undo,
    Redo,
    NewGame,
    StartVariant,
    CoreRules,
    ResetTally,
}

fn saved_console() -> Console {
    storage::load(KEY).as_ref().and_then(Stored::resume).unwrap_or_default()
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let (mut console, mut link_problem) = (saved_console(), String::new());
        match options::linked_game(context.props()) {
            Some(Ok(game)) => {
                console.start(game, &mut device::dice());
                storage::save(KEY, &Stored::of(&console));
                // A reload should resume this game, and not start it again.
                address::replace("/nim");
            }
            Some(Err(problem)) => link_problem = problem,
            None => {}
        }
        focus::invite_typing(COMMAND);
        Terminal::scroll();
        Self {
            status: news(&console, None),
            options: options::Form::of(&console),
            console,
            terminal: Terminal::default(),
            link_problem,
            explains: false,
            _other_tabs: storage::watch(&[KEY], Sender::new(context).on(Message::Reload)),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Type(text) => self.terminal.typed = text,
            Message::Play(play) => self.play(play),
            Message::Hint => self.status = self.console.game().map(teaching::hint).unwrap_or_default(),
            Message::Options(change) => self.options.change(change),
            Message::Reload => {
                self.console = saved_console();
                self.status = news(&self.console, None);
            }
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, console) = (Sender::new(context), &self.console);
        let play = send.part(Message::Play);
        let piles = console.game().map_or(1, |game| game.piles().len());
        let awaits_move = console.question() == Question::Move;
        let trace = self.explains.then(|| explain::trace(console));
        html! {
            <>
                { heading("Nim", vec![html! { <p class="tally">{ format!("Tally: {}", console.tally_text()) }</p> }]) }
                { storage_notices(
                    &[KEY],
                    "You can play on, but a reload will lose the game.",
                    send.on(Message::Reload),
                ) }
                { alert(&self.link_problem) }
                <div class="columns wide-first">
                    <section class="card stack table">
                        { note(&console.options().rules.describe(piles)) }
                        { piles::view(console, &play) }
                        { status(&self.status) }
                        { note(&console.game().and_then(teaching::review).unwrap_or_default()) }
                        { self.answers(&play) }
                        if console.game().is_some() {
                            { row(vec![
                                button("Hint", send.on(Message::Hint)).disabled(!awaits_move).html(),
                                button("Undo", play.on(Play::Undo)).disabled(!console.can_undo()).html(),
                                button("Redo", play.on(Play::Redo)).disabled(!console.can_redo()).html(),
                                button("New game", play.on(Play::NewGame)).html(),
                            ]) }
                        }
                    </section>
                    { self.terminal.view(
                        console.transcript(),
                        &console.prompt(),
                        send.with(Message::Type),
                        play.on(Play::Enter),
                    ) }
                </div>
                { lesson::view(console) }
                { self.options.view(&send) }
                { how_it_works(
                    trace,
                    "as the chart needs a game by the core rules",
                    send.on(Message::ToggleExplanation),
                ) }
            </>
        }
    }
}

impl Page {
    fn play(&mut self, play: Play) {
        let (console, dice) = (&mut self.console, &mut device::dice());
        let (last_line, question) = (console.transcript().lines().last().map(|line| line.number), console.question());
        (self.link_problem, self.terminal.refusal) = Default::default();
        let reason = |result: Result<(), _>| result.err().as_ref().map(ToString::to_string);
        match play {
            Play::Enter => self.terminal.settle(reason(console.enter(&self.terminal.typed, dice))),
            Play::Answer(line) => self.terminal.refusal = reason(console.enter(line, dice)).unwrap_or_default(),
            Play::Take(stones) => self.terminal.refusal = reason(console.take(stones, dice)).unwrap_or_default(),
            Play::Undo => console.undo(),
            Play::Redo => console.redo(),
            Play::NewGame => console.close_game(),
            Play::CoreRules => {
                console.use_core_rules();
                self.options = options::Form::of(console);
            }
            Play::ResetTally => console.reset_tally(),
            Play::StartVariant => {
                let Some(game) = self.options.submit() else { return };
                console.start(game, dice);
                focus::on(super::TITLE);
                focus::invite_typing(COMMAND);
            }
        }
        if console.question() != question {
            focus::invite_typing(COMMAND);
        }
        focus::rescue(super::TITLE);
        Terminal::scroll();
        self.status = news(console, last_line);
        storage::save(KEY, &Stored::of(console));
    }

    /// Buttons for the questions that are not about a move.
    fn answers(&self, play: &Sender<Play>) -> Html {
        let answer = |text: &str, line: &'static str| button(text, play.on(Play::Answer(line)));
        match self.console.question() {
            Question::Move => Html::default(),
            Question::Again => row(vec![answer("Play again", "yes").primary().html(), answer("Stop", "no").html()]),
            Question::Piles | Question::Nothing if self.console.has_several_piles() => row(["3, 4, 5", "1, 3, 5, 7"]
                .map(|piles| answer(&format!("Piles of {piles}"), piles).primary().html())
                .into()),
            Question::Piles | Question::Nothing => row(["10", "15", "21"]
                .map(|stones| answer(&format!("{stones} stones"), stones).primary().html())
                .into()),
        }
    }
}

/// The last things to have happened since line `after`, or with none, the question in hand.
fn news(console: &Console, after: Option<usize>) -> String {
    let lines =
        console.transcript().lines().iter().filter(|line| Some(line.number) > after && line.tone == Tone::Plain);
    let lines: Vec<&str> = lines.map(|line| line.text.as_str()).collect();
    if lines.is_empty() { console.prompt() } else { lines[lines.len().saturating_sub(3)..].join(" ") }
}
