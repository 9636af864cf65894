//! A match in play: the picture, and the controls of the phase that it is in.

use std::rc::Rc;

use games::{
    hangman::{self, MAX_PLAYERS, Match, Phase, Phrase, Round, Setup},
    words::Alphabet,
};
use pages::hangman::table::{Action, Table as State};
use yew::prelude::*;

use super::{
    guessing::{GuessingPhase, hand_over},
    length::{LengthChoice, waiting_for_words},
    results::{RoundOver, match_ended, scores},
    secret::SecretEntry,
    speech,
    words::Words,
};
use crate::{
    browser::{address, focus},
    ui::{
        hangman::{board::lives_used, podium::podium},
        hooks::{use_feed, use_focus_rescue, use_page, use_reform},
        kit::{Button, Cheer, Icon, alert, word_data_notice},
    },
};

#[derive(PartialEq, Properties)]
pub struct TableProps {
    /// The match as it was opened.
    pub game: Rc<Match>,
    pub words: Words,
    /// Called with the last round to have ended.
    pub on_round: Callback<(Round, Phrase)>,
    pub on_rematch: Callback<(Setup, Alphabet)>,
    /// Also called when another tab deletes the match, which must then not be saved back.
    pub on_leave: Callback<()>,
}

/// The match's state, which is given its word data as that comes.
#[hook]
fn use_match(props: &TableProps) -> (Rc<State>, Callback<Action>) {
    let (state, dispatch) = use_page(|world| State::open((*props.game).clone(), world));
    use_feed(&dispatch, props.words.computers.clone(), |words| Action::Play(hangman::Action::ReceiveWords(words)));
    use_feed(&dispatch, props.words.valid.clone(), |words| Action::Play(hangman::Action::ReceiveValidWords(words)));
    use_effect_with((state.is_deleted, props.on_leave.clone()), |(is_deleted, on_leave)| {
        if *is_deleted {
            on_leave.emit(());
        }
    });
    (state, dispatch)
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let (state, on_action) = use_match(props);
    let on_play = use_reform(&on_action, Action::Play);
    let game = state.referee.game();

    let last = game.finished().last().map(|record| &record.round);
    let last_round = last.map(|round| (round.clone(), game.setup().phrase.clone()));
    use_effect_with((last_round, props.on_round.clone()), |(last_round, on_round)| {
        if let Some(round) = last_round {
            on_round.emit(round.clone());
        }
    });

    // The control that takes each phase's input.
    let turn_ref = use_node_ref();
    let can_be_tapped = *game.phase() == Phase::Length;
    use_effect_with((state.phases, turn_ref.clone()), move |(_, turn_ref)| {
        if can_be_tapped { focus::invite_typing(turn_ref) } else { focus::on(turn_ref) }
    });
    use_focus_rescue();
    let retry = {
        let turn_ref = turn_ref.clone();
        props.words.retry.reform(move |()| focus::on(&turn_ref))
    };
    // A click on the picture or the word must not leave the keyboard dead.
    let onclick = matches!(game.phase(), Phase::Secret(_) | Phase::Guessing(_)).then(|| {
        let turn_ref = turn_ref.clone();
        move |_| focus::catch(&turn_ref)
    });

    let end = on_play.reform(|()| hangman::Action::End);
    let misses = match game.phase() {
        Phase::Guessing(open) => open.puzzle.round.misses(),
        Phase::RoundOver => last.map_or(0, Round::misses),
        Phase::Length | Phase::Secret(_) | Phase::HandOver(_) | Phase::Ended => 0,
    };
    let names = game.setup().players.names().iter().map(String::as_str);
    let controls = controls(&state, on_action, on_play, &props.on_rematch, turn_ref);
    html! {
        <>
            { word_data_notice(props.words.computers.has_failed(), props.words.valid.has_failed(), retry) }
            <section class={classes!("card", "match", (*game.phase() == Phase::RoundOver).then_some("over"))} {onclick}>
                if *game.phase() == Phase::Ended {
                    { podium(names.zip(game.totals()).collect(), MAX_PLAYERS) }
                } else {
                    { lives_used(game.setup().drawing, &game.setup().phrase, misses, speech::turn(game)) }
                }
                <div class="stack play">
                    <p class="status" role="status">
                        <span>{ speech::status(&state) }</span>
                        { " " }
                        if let Some((text, is_glad)) = speech::win(game) {
                            <Cheer {text} {is_glad} />
                        }
                        <span class="spoken">{ speech::spelling(game).unwrap_or_default() }</span>
                    </p>
                    <div class="stack">{ controls }</div>
                    { alert(state.guessing.refusal.clone()) }
                </div>
            </section>
            <div class="row">
                if game.can_end() && *game.phase() != Phase::RoundOver {
                    <Button label="End match" quiet={Icon::QUIT} on_press={end} />
                }
                <Button label="New match" quiet={Icon::ADD} on_press={&props.on_leave} />
                <Button label="Play alone" quiet={Icon::PLAY} on_press={|()| address::go("/hangman/alone")} />
                <Button label="Send a word" quiet={Icon::SEND} on_press={|()| address::go("/hangman?send=word")} />
            </div>
            if last.is_some() {
                { scores(&game.setup().players, game.finished()) }
            }
        </>
    }
}

fn controls(
    state: &State,
    on_action: Callback<Action>,
    on_play: Callback<hangman::Action>,
    on_rematch: &Callback<(Setup, Alphabet)>,
    turn_ref: NodeRef,
) -> Html {
    let referee = &state.referee;
    let guessing = state.guessing.clone();
    match referee.game().phase() {
        Phase::Length => html! { <LengthChoice {referee} {guessing} {on_action} {turn_ref} /> },
        Phase::Secret(_) if referee.is_computer_setting() => waiting_for_words(&on_play, turn_ref),
        &Phase::Secret(length) => html! { <SecretEntry {referee} {length} {on_play} {turn_ref} /> },
        Phase::HandOver(open) => hand_over(&open.puzzle.round, &on_play, turn_ref),
        Phase::Guessing(_) => html! { <GuessingPhase {referee} {guessing} {on_action} {turn_ref} /> },
        Phase::RoundOver => html! { <RoundOver {referee} {on_play} {turn_ref} /> },
        Phase::Ended => match_ended(referee.game(), &on_play, on_rematch, turn_ref),
    }
}
