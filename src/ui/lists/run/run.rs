//! A run in play: passes on the moves, saves after each, and draws the word or the results.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    gallows::Gallows,
    opening::Start,
    options::Options,
    results::Results,
    state::{Action, State},
    tiles::Tiles,
};
use crate::{
    browser::{address, device, runs, word_data::VALID_WORDS},
    rules::{
        hangman::Phrase,
        list_run::{self, Play, Run, Session},
    },
    teach::lesson::Lesson,
    text::number::grouped,
    ui::{
        hooks::{use_bookmark, use_focus_rescue, use_offer, use_other_tabs, use_save, use_word_data},
        how::HowItWorks,
        kit::{Alert, Button, UndoList},
    },
};

#[derive(PartialEq, Properties)]
pub struct RunViewProps {
    pub start: Rc<Start>,
}

/// The run's state, kept in step with storage, other tabs and the list of valid words.
#[hook]
fn use_run(start: &Rc<Start>) -> UseReducerHandle<State> {
    let state = use_reducer(|| {
        let mut dice = device::dice();
        let run = runs::load(start.game, &start.id).unwrap_or_default();
        State::new(Session::new(start.game, start.list.clone(), run, &mut dice), device::has_touch_keyboard(), dice)
    });
    use_effect_with(start.clone(), |start| {
        runs::forget_idle(start.game);
        runs::keep_list(&start.list);
    });
    let session = state.session.clone();
    let to_save = start.clone();
    use_save(state.edits, move || runs::save(to_save.game, &to_save.id, session.run()));
    let catch_up = use_callback((start.clone(), state.dispatcher()), |(), (start, state)| {
        if let Some(run) = runs::load(start.game, &start.id) {
            state.dispatch(Action::Play(list_run::Action::Resume(run.into())));
        }
    });
    use_other_tabs(runs::KEYS, catch_up);
    // Without that list there are no bonus words, and nothing else is amiss.
    let (valid, _) = use_word_data(&VALID_WORDS, state.session.wants_valid_words());
    use_effect_with((valid, state.dispatcher()), |(valid, state)| {
        state.dispatch(Action::Play(list_run::Action::ReceiveValidWords(valid.clone())));
    });
    state
}

#[component]
pub fn RunView(RunViewProps { start }: &RunViewProps) -> Html {
    let state = use_run(start);
    let picture = use_state_eq(|| start.picture);
    let session = &state.session;
    let on_action = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    // A reload then resumes the run, and the address can be passed on.
    use_effect_with((start.clone(), *picture), |(start, picture)| {
        _ = address::replace(&start.fragment(start.game, *picture))
    });
    let is_under_way = session.run().summary.is_under_way;
    use_bookmark(runs::BOOKMARK, is_under_way.then(|| format!("/{}?run={}", start.game.name(), start.id)));
    use_focus_rescue();
    let undo_route = use_memo((), |()| AttrValue::from(format!("{}:{}", start.game.name(), start.id)));
    use_offer(&undo_route, state.loss.clone());
    let on_replace = use_callback(on_action.clone(), |run: Run, on_action| on_action.emit(Action::Replace(run.into())));

    let phrase = use_memo(*picture, |picture| Phrase::parse(picture.phrase()).ok());
    let live = session.hand().filter(|hand| hand.outcome().is_none()).map(|hand| hand.word());
    // A missed word comes round again, and must not be on show then.
    let traced = state.last_ended.clone().filter(|play| Some(play.word()) != live);
    let lesson = use_callback((traced, phrase.clone(), start.game), |chart: AttrValue, (play, phrase, game)| {
        match (play, &**phrase) {
            (Some(Play::Scramble(puzzle)), _) => Lesson::scramble(Some(puzzle), &chart),
            (Some(Play::Hangman { round, .. }), Some(phrase)) => {
                Lesson::hangman(Some(&(round.clone(), phrase.clone())), &chart)
            }
            _ if *game == list_run::Game::Scramble => Lesson::scramble(None, &chart),
            _ => Lesson::hangman(None, &chart),
        }
    });

    let rack = state.rack.clone();
    let news = state.news.clone();
    let refusal = state.refusal.as_ref().map(|refusal| AttrValue::from(refusal.to_string()));
    let report = session.report();
    let word = match (session.hand().map(|hand| &hand.play), &*phrase) {
        (Some(Play::Scramble(puzzle)), _) => {
            html! {
                <Tiles
                    puzzle={puzzle.clone()}
                    {rack}
                    {news}
                    passed={state.passed.clone()}
                    {refusal}
                    is_last={report.is_some()}
                    on_action={&on_action}
                />
            }
        }
        (Some(Play::Hangman { .. }), Some(phrase)) => html! {
            <Gallows
                key={state.deals}
                {session}
                typed={rack.typed}
                {news}
                {refusal}
                drawing={*picture}
                phrase={phrase.clone()}
                is_sent_word={start.is_sent_word}
                on_action={&on_action}
            />
        },
        _ if report.is_some() => Html::default(),
        _ => html! { <p class="note">{ "This list has no word that can be scrambled. Try it in hangman." }</p> },
    };
    html! {
        <>
            <Alert text={start.problem.clone()} />
            <section class="card stack practice">
                if start.is_sent_word {
                    <h2>{ &start.list.name }</h2>
                } else {
                    { heading(session) }
                }
                <>{ word }</>
            </section>
            if start.is_sent_word {
                <div class="row">
                    <Button
                        label="Send a word"
                        class={report.map(|_| "primary")}
                        on_press={|()| address::go("/hangman?send=word")}
                    />
                </div>
            } else {
                if let Some(report) = report {
                    <Results {report} {session} on_action={&on_action} />
                }
                <Options
                    {start}
                    {session}
                    picture={*picture}
                    on_picture={picture.setter()}
                    on_restart={on_replace.reform(|()| Run::default())}
                    {on_action}
                />
            }
            <HowItWorks {lesson} />
            <UndoList<Run> route={(*undo_route).clone()} on_undo={on_replace} />
        </>
    }
}

/// The list's name, the place in it, and the points.
fn heading(session: &Session) -> Html {
    let (number, count) = session.run().summary.place;
    let totals = session.totals();
    let figure = |(seat, (name, points)): (usize, &(String, usize))| {
        let is_up = totals.len() > 1 && seat == session.seat() && session.hand().is_some();
        html! {
            <div aria-current={is_up.then_some("true")}>
                <dt><bdi>{ if totals.len() > 1 { name.as_str() } else { "Points" } }</bdi></dt>
                <dd>{ grouped(*points) }</dd>
            </div>
        }
    };
    html! {
        <div class="row spread">
            if !session.list().name.is_empty() {
                <h2 dir="auto" translate="no">{ &session.list().name }</h2>
            }
            if session.hand().is_some() {
                <p class="place">
                    <span>{ format!("Word {} of {}", grouped(number), grouped(count)) }</span>
                    { if session.is_practice() { " · practice" } else { "" } }
                </p>
            }
            <dl class="figures">{ for totals.iter().enumerate().map(figure) }</dl>
        </div>
    }
}
