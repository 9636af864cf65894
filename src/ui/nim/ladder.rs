//! Nim's ladder: the level in hand, and the way to the others.

use std::rc::Rc;

use games::nim::{
    Opponent, Question,
    ladder::{Action, LEVELS, Session},
};
use lessons::nim::advice;
use pages::{nim::ladder::State, page::PageState};
use site::Route;
use yew::prelude::*;

use super::{piles::Piles, status::Status};
use crate::ui::{
    hooks::use_page,
    kit::{Alert, Button, Icon, Levels, LinkProps, NextLevel, Page, StorageNotices},
};

const ROUTE: &str = Route::Ladder.path();

#[component]
pub fn LadderPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, on_action) = use_page(|world| State::open(link, world));
    let level = state.level;
    let current = Some((level, state.session.attempt().record()));
    html! {
        <Page title={Route::Ladder.title()}>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose your stars." />
            <Alert text={state.link_problem.clone()} />
            <div class="columns wide-first">
                <Rung {level} session={&state.session} shows_hint={state.shows_hint} {on_action} />
                <div class="stack">
                    <Levels route={ROUTE} records={state.records.clone()} {current} />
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
                    <Button label="Hint" quiet={Icon::Hint} on_press={press(Action::Hint)} />
                }
                if console.can_undo() && stars.is_none() {
                    <Button label="Undo" quiet={Icon::Undo} on_press={press(Action::Undo)} />
                }
                if console.can_undo() || console.can_redo() {
                    <Button
                        label="Try again"
                        quiet={Icon::Again}
                        class={is_lost.then_some("primary")}
                        on_press={press(Action::Restart)}
                    />
                }
            </div>
            if let Some(review) = advice::review(game).filter(|_| is_lost) {
                <p class="note">{ review }</p>
            }
        </section>
    }
}
