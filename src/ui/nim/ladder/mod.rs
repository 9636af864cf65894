//! Nim's ladder: the level in hand, and the way to the others.

mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::state::State;
use super::{piles::Piles, status::Status};
use crate::{
    app::{Link, Number, parameters, site},
    browser::{device, storage},
    rules::{
        nim::{
            Opponent, Question,
            ladder::{Action, Attempt, LEVELS, Session},
        },
        stars::Stars,
    },
    teach::nim::advice,
    ui::{
        hooks::{level_link, use_bookmark, use_level, use_other_tabs, use_save},
        kit::{Alert, Button, Levels, NextLevel, Page, StorageNotices},
    },
};

const ROUTE: &str = site::LADDER.route;
const KEYS: &[&str] = &["ladder:"];

fn key(level: usize) -> String {
    format!("{}{}", KEYS[0], level + 1)
}

fn saved_records() -> Vec<Option<Stars>> {
    (0..LEVELS.len()).map(|level| storage::load::<Attempt>(&key(level))?.record()).collect()
}

#[component]
pub fn LadderPage(link: &Link) -> Html {
    let records = use_state(saved_records);
    let (given, mut problems) = link.read::<parameters::Ladder>();
    let problem = problems.pop();
    let level = use_level(ROUTE, given.level.map(|Number(number)| number), &records);
    let state = use_reducer(|| State::new(&LEVELS[level], storage::load(&key(level)), device::dice()));
    let session = state.session.clone();
    let on_action = state.dispatcher().to_callback();

    let to_save = session.clone();
    use_save(state.edits, move || storage::save(&key(level), &to_save.attempt()));
    let reload = use_callback((records.setter(), state.dispatcher()), move |(), (records, state)| {
        records.set(saved_records());
        storage::load(&key(level)).into_iter().for_each(|attempt| state.dispatch(Action::Resume(attempt)));
    });
    use_other_tabs(KEYS, reload);
    let is_under_way = session.console().can_undo() && session.stars().is_none();
    use_bookmark(site::LADDER.title, is_under_way.then(|| level_link(ROUTE, level)));

    let current = Some((level, session.attempt().record()));
    let actions = html! { <a class="button" href="#/nim">{ "Free play" }</a> };
    html! {
        <Page title={site::LADDER.title} {actions}>
            <StorageNotices prefixes={KEYS} advice="You can play on, but a reload will lose your stars." />
            <Alert text={problem.filter(|_| state.edits == 0)} />
            <div class="columns wide-first">
                <Rung {level} {session} shows_hint={state.shows_hint} {on_action} />
                <div class="stack">
                    <Levels route={ROUTE} records={(*records).clone()} {current} />
                    <p class="note">{ "A win earns three stars. Using Hint costs one, and so does using Undo." }</p>
                </div>
            </div>
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct RungProps {
    level: usize,
    session: Rc<Session>,
    shows_hint: bool,
    on_action: Callback<Action>,
}

#[component]
fn Rung(&RungProps { level, ref session, shows_hint, ref on_action }: &RungProps) -> Html {
    let console = Rc::new(session.console().clone());
    let stars = session.stars();
    let Some(game) = console.game() else { return Html::default() };
    let is_over = console.question() != Question::Move;
    let options = console.options();
    let is_lost = is_over && stars.is_none();
    let opponent = if options.opponent == Opponent::Casual { "Casual" } else { "Perfect" };
    let press = |action: Action| on_action.reform(move |()| action.clone());
    html! {
        <section class="card stack table">
            <div class="rung">
                <h2>{ format!("Level {}: {}", level + 1, LEVELS[level].title) }</h2>
                <p class="note">{ format!("Opponent: {opponent}. {}", options.rules.describe(game.piles().len())) }</p>
                <p class="idea">{ LEVELS[level].idea }</p>
            </div>
            <Piles game={game.clone()} on_take={on_action.reform(Action::Take)} />
            <Status console={&console} {shows_hint} {stars} />
            <div class="row">
                if stars.is_some() {
                    <NextLevel route={ROUTE} {level} count={LEVELS.len()} />
                }
                if !is_over {
                    <Button label="Hint" on_press={press(Action::Hint)} />
                }
                if console.can_undo() && stars.is_none() {
                    <Button label="Undo" on_press={press(Action::Undo)} />
                }
                if console.can_undo() || console.can_redo() {
                    <Button label="Try again" class={is_lost.then_some("primary")} on_press={press(Action::Restart)} />
                }
            </div>
            if let Some(review) = advice::review(game).filter(|_| is_lost) {
                <p class="note">{ review }</p>
            }
        </section>
    }
}
