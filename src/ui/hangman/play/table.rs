//! A match in play: passes on the moves, saves after each, and draws the phase that it is in.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    guessing::{Guessing, HandOver},
    length::{LengthChoice, WaitingForWords},
    results::{MatchEnded, RoundOver, Scores},
    secret::SecretEntry,
    speech,
    state::{Action, State},
    words::Words,
};
use crate::{
    app::site,
    browser::{clock, device, focus, scores},
    rules::{
        hangman::{self, Match, Phase, Phrase, Round, Setup},
        words::alphabet::Alphabet,
    },
    ui::{
        hangman::board::Fate,
        hooks::{use_bookmark, use_focus_rescue, use_other_tabs, use_save, use_timeout},
        kit::{Alert, Button, Cheer, WordDataNotice},
    },
};

const THINKING_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    /// The match as it was opened.
    pub game: Rc<Match>,
    pub words: Words,
    /// Called with the last round to have ended.
    pub on_round: Callback<(Round, Phrase)>,
    pub on_rematch: Callback<(Setup, Alphabet)>,
    /// Called when another tab deletes the match, which must then not be saved back.
    pub on_deleted: Callback<()>,
}

/// The match's state, kept in step with storage and the word data, and the callback for the players' actions.
#[hook]
fn use_match(props: &TableProps) -> (UseReducerHandle<State>, Callback<Action>) {
    let state = use_reducer(|| State::new((*props.game).clone(), device::dice()));
    let dispatch = use_callback(state.dispatcher(), |action, state| state.dispatch((action, clock::now())));

    let session = state.session.clone();
    use_save(state.edits, move || {
        scores::save_match(session.game());
        scores::set_shown_match(Some(session.game().id()));
    });

    use_bookmark(site::HANGMAN.page.title, state.session.game().is_under_way().then(|| "/hangman".into()));

    // It returns whether the match is still stored.
    let catch_up = use_callback((props.game.clone(), dispatch.clone()), |(), (game, dispatch)| {
        let stored = scores::load_match(game.id().as_str());
        stored.map(|stored| dispatch.emit(Action::Play(hangman::Action::CatchUp(stored.into())))).is_some()
    });
    let on_change = use_callback((catch_up.clone(), props.on_deleted.clone()), |(), (catch_up, on_deleted)| {
        if !catch_up.emit(()) {
            on_deleted.emit(());
        }
    });
    use_other_tabs(scores::KEYS, on_change);

    let words = (props.words.computers.clone(), props.words.valid.clone(), dispatch.clone());
    use_effect_with(words, |(computers, valid, dispatch)| {
        dispatch.emit(Action::Play(hangman::Action::ReceiveWords(computers.clone())));
        dispatch.emit(Action::Play(hangman::Action::ReceiveValidWords(valid.clone())));
    });

    let on_action = use_callback((catch_up, dispatch), |action, (catch_up, dispatch)| {
        // A tab that was asleep may have missed the news of a move in another.
        if !matches!(action, Action::Type(_) | Action::Play(hangman::Action::Type(_))) {
            catch_up.emit(());
        }
        dispatch.emit(action);
    });
    let pause =
        state.session.is_computers_guess().then(|| if device::prefers_reduced_motion() { 0 } else { THINKING_MS });
    use_timeout(pause, state.session.clone(), on_action.reform(|()| Action::Play(hangman::Action::LetComputerGuess)));
    (state, on_action)
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let (state, on_action) = use_match(props);
    let on_play = use_callback(on_action.clone(), |action, on_action| on_action.emit(Action::Play(action)));
    let session = &state.session;
    let game = state.session.game();

    let last = game.finished().last().map(|record| &record.round);
    let last_round = last.map(|round| (round.clone(), game.setup().phrase.clone()));
    use_effect_with((last_round, props.on_round.clone()), |(last_round, on_round)| {
        last_round.iter().for_each(|round| on_round.emit(round.clone()));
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
        move |_| {
            if focus::holder().is_none() {
                focus::on(&turn_ref);
            }
        }
    });

    let typed = state.typed.clone();
    let is_refused = state.refusal.is_some();
    let end = on_play.reform(|()| hangman::Action::End);
    let (round, controls) = match game.phase() {
        Phase::Length => (None, html! { <LengthChoice {session} {typed} {is_refused} {on_action} {turn_ref} /> }),
        Phase::Secret(_) if session.is_computer_setting() => (None, html! { <WaitingForWords {on_play} {turn_ref} /> }),
        &Phase::Secret(length) => (None, html! { <SecretEntry {session} {length} {on_play} {turn_ref} /> }),
        Phase::HandOver(live) => (None, html! { <HandOver round={live.round.clone()} {on_play} {turn_ref} /> }),
        Phase::Guessing(live) => {
            (Some(&live.round), html! { <Guessing {session} {typed} {is_refused} {on_action} {turn_ref} /> })
        }
        Phase::RoundOver => (last, html! { <RoundOver {session} {on_play} {turn_ref} /> }),
        Phase::Ended => (last, html! { <MatchEnded {session} {on_play} on_rematch={&props.on_rematch} {turn_ref} /> }),
    };
    html! {
        <>
            <WordDataNotice
                lacks_dictionary={props.words.computers.has_failed()}
                lacks_valid_words={props.words.valid.has_failed()}
                on_retry={retry}
            />
            <section class={classes!("card", "match", (*game.phase() == Phase::RoundOver).then_some("over"))} {onclick}>
                <Fate
                    drawing={game.setup().drawing}
                    phrase={game.setup().phrase.clone()}
                    misses={round.map_or(0, Round::misses)}
                    turn={speech::turn(game)}
                />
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
                    <Alert text={state.refusal.as_ref().map(speech::refusal)} />
                    if game.can_end() && *game.phase() != Phase::RoundOver {
                        <div class="row"><Button label="End match" class="quiet" on_press={end} /></div>
                    }
                </div>
            </section>
            if last.is_some() {
                <Scores players={game.setup().players.clone()} rounds={game.finished().to_vec()} />
            }
        </>
    }
}
