//! Draws each phase of a match.

use yew::prelude::*;

use super::{
    drawing, keys, results,
    table::{FOCUS, Message, Move, Table},
};
use crate::{
    browser::{focus, word_data},
    games::{
        hangman::{Live, Phase, Round, Skill, computer},
        number::counted,
        words::{Glyph, MAX_LETTERS, MIN_LETTERS},
    },
    ui::components::{
        Field, Sender, alert, button, form, note, row, spelled_status, submit, word_data_notice, word_parts,
    },
};

impl Table {
    pub fn view(&self, send: &Sender<Message>, on_rematch: Callback<()>) -> Html {
        let (game, play) = (&self.game, send.part(Message::Move));
        let (setter, guesser) = game.turn();
        let last = game.finished().last().map(|record| &record.round);
        let (name, round, controls) = match game.phase() {
            Phase::Length => ("length", None, self.length(send)),
            Phase::Secret(_) if game.computer_at(setter).is_some() => ("waiting", None, self.waiting(&play)),
            &Phase::Secret(length) => {
                ("secret", None, self.secret.view(length, game.computer_at(guesser).is_none(), send))
            }
            Phase::HandOver(live) => ("hand-over", None, self.hand_over(live, &play)),
            Phase::Guessing(live) => ("guessing", Some(&live.round), self.guessing(live, send)),
            Phase::RoundOver => ("over", last, self.round_over(last, &play)),
            Phase::Ended => ("ended", last, self.ended(on_rematch)),
        };
        let (phrase, misses) = (&game.setup().phrase, round.map_or(0, Round::misses));
        // A click on the picture or the word must not leave the keyboard dead.
        let onclick = matches!(name, "secret" | "guessing").then_some(|_| focus::rescue(FOCUS));
        let revealed = phrase.revealed(misses);
        let to_come = phrase
            .word()
            .capitals()
            .chars()
            .skip(revealed.chars().count())
            .map(|c| if c == ' ' { c } else { '_' })
            .collect::<String>();
        html! {
            <>
                { word_data_notice(self.needs_dictionary(), send.on(Message::Retry)) }
                <section class={classes!("card", "match", name)} {onclick}>
                    <div class="fate">
                        { drawing::view(game.setup().drawing, misses, phrase.lives()) }
                        <p class="phrase" translate="no">
                            <b>{ revealed }</b>
                            <span aria-hidden="true">{ to_come }</span>
                        </p>
                        { note(&format!("{misses} of {} used", counted(phrase.lives(), "miss"))) }
                    </div>
                    <div class="stack play">
                        { spelled_status(&self.status, &self.spelling()) }
                        { for [html! { <div key={name} class="stack">{ controls }</div> }] }
                        { alert(&self.refusal) }
                    </div>
                </section>
                { results::tables(game) }
            </>
        }
    }

    /// The pattern so far, which a screen reader hears after each guess.
    fn spelling(&self) -> String {
        let Phase::Guessing(live) = self.game.phase() else { return String::new() };
        let pattern = live.round.pattern();
        pattern.iter().map(|glyph| glyph.as_ref().map_or("blank", |glyph| &glyph.shown)).collect::<Vec<_>>().join(", ")
    }

    fn length(&self, send: &Sender<Message>) -> Html {
        let play = send.part(Message::Move);
        let is_computers = self.game.computer_at(self.game.turn().0).is_some();
        let lengths = if is_computers { computer::lengths(&self.computers_words) } else { (3..=12).collect() };
        let range = lengths.first().zip(lengths.last()).filter(|_| is_computers);
        let (&least, &most) = range.unwrap_or((&MIN_LETTERS, &MAX_LETTERS));
        let field = Field::new(FOCUS, "Word length", &self.typed, send.with(Message::Type)).number(least, most);
        let choice = |length: usize| {
            button(&length.to_string(), play.on(Move::AskLength(length))).named(counted(length, "letter")).html()
        };
        html! {
            <>
                <div class="lengths">{ for lengths.iter().copied().map(choice) }</div>
                { form("row", play.on(Move::AskTypedLength), html! {
                    <>{ field.invalid(!self.refusal.is_empty()).html() }{ submit("Ask for it").primary().html() }</>
                }) }
            </>
        }
    }

    fn waiting(&self, play: &Sender<Move>) -> Html {
        row(vec![
            note("The computer is waiting for its words."),
            button("Back", play.on(Move::ChangeLength)).id(FOCUS).html(),
        ])
    }

    fn hand_over(&self, live: &Live, play: &Sender<Move>) -> Html {
        html! {
            <>
                // The focus rests here rather than on the button, so that a second Enter starts nothing.
                <div id={FOCUS} tabindex="-1">{ word(&live.round.pattern(), &live.round.pattern()) }</div>
                { row(vec![button("Start guessing", play.on(Move::StartGuessing)).primary().html()]) }
            </>
        }
    }

    fn guessing(&self, live: &Live, send: &Sender<Message>) -> Html {
        let (play, computer) = (send.part(Message::Move), self.game.computer_at(self.game.turn().1));
        let aside = match (computer, word_data::valid_words()) {
            (Some(computer), Some(words)) if computer.skill == Skill::Sharp => note(&format!(
                "Sharp knows {} that can still fit.",
                counted(computer::candidates(&live.round.clue(), &words).len(), "word")
            )),
            (Some(_), _) => Html::default(),
            (None, _) => {
                let field = Field::new("whole-word", "Guess the whole word", &self.typed, send.with(Message::Type));
                let is_refused = !self.refusal.is_empty() && !self.typed.is_empty();
                let offers_hint = !live.hint.is_empty() && !live.hint_shown;
                form(
                    "row whole",
                    play.on(Move::GuessTypedWord),
                    html! {
                        <>
                            { field.placeholder("The whole word?").invalid(is_refused).html() }
                            { submit("Guess").html() }
                            if offers_hint { { button("Hint", play.on(Move::ShowHint)).html() } }
                        </>
                    },
                )
            }
        };
        html! {
            <>
                { word(&live.round.pattern(), &live.round.pattern()) }
                <p class="definition" aria-live="polite" translate="no">
                    { if live.hint_shown { live.hint.as_str() } else { "" } }
                </p>
                { keys::guessing(&live.round, computer.is_some(), send) }
                { aside }
            </>
        }
    }

    fn round_over(&self, round: Option<&Round>, play: &Sender<Move>) -> Html {
        let whole =
            round.map(|round| word(&round.word().glyphs().into_iter().map(Some).collect::<Vec<_>>(), &round.pattern()));
        let sharp = self
            .sharp_misses
            .map(|misses| format!("Sharp would have needed {} for this word.", counted(misses, "miss")));
        html! {
            <>
                // As at the hand-over, one key too many must not clear the result.
                <div id={FOCUS} tabindex="-1">{ whole.unwrap_or_default() }</div>
                { note(&sharp.unwrap_or_default()) }
                { row(vec![
                    button("Next round", play.on(Move::NextRound)).primary().html(),
                    button("End match", play.on(Move::End)).html(),
                ]) }
                if self.game.is_mid_lap() {
                    { note("This lap is not finished, so ending now leaves the turns uneven.") }
                }
            </>
        }
    }

    fn ended(&self, on_rematch: Callback<()>) -> Html {
        html! {
            <>
                if self.game.is_mid_lap() { { note("The match ended in mid-lap, so the turns were uneven.") } }
                { row(vec![button("Rematch", on_rematch).primary().id(FOCUS).html()]) }
            </>
        }
    }
}

/// A word with an asterisk for each hidden letter. What is `shown` but was not `found` is marked.
fn word(shown: &[Option<Glyph>], found: &[Option<Glyph>]) -> Html {
    let slots = word_parts(shown, &mut |place| match (&shown[place], &found[place]) {
        (None, _) => html! { <span class="slot hidden">{ "*" }</span> },
        (Some(glyph), found) => {
            html! { <span class={if found.is_some() { "slot" } else { "slot given" }}>{ &glyph.shown }</span> }
        }
    });
    html! {
        <div class="word" style={format!("--letters:{}", shown.len())} aria-hidden="true" translate="no">
            { slots }
        </div>
    }
}
