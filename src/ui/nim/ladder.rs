//! Nim's ladder: the current level, and the way to the others.

use games::{
    Stars,
    nim::{
        Opponent, Question,
        ladder::{Action, LEVELS},
    },
};
use lessons::nim_review;
use pages::{PageState, nim::ladder::State};
use site::Route;
use text::counted;
use yew::prelude::*;

use super::{piles::piles, status::status};
use crate::ui::{
    hooks::use_page,
    kit::{Button, Icon, LinkProps, Page, StorageNotices, alert, how_to_play, level_links, next_level},
};

const ROUTE: Route = Route::Ladder;

#[component]
pub fn LadderPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, on_action) = use_page(|world| State::open(link, world));
    let level = state.level;
    let current = Some((level, state.ladder.attempt().record()));
    html! {
        <Page>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose your stars." />
            { alert(state.link_problem.clone()) }
            <div class="columns wide-first">
                { rung(&state, &on_action) }
                <div class="stack">{ level_links(ROUTE, &state.records, current) }</div>
            </div>
            { how_to_play(Route::Ladder) }
        </Page>
    }
}

fn rung(&State { level, ref ladder, shows_hint, .. }: &State, on_action: &Callback<Action>) -> Html {
    let console = ladder.console();
    let stars = ladder.stars();
    let Some(game) = console.game() else { return Html::default() };
    let is_over = console.question() != Question::Move;
    let options = console.options();
    let at_stake = ladder.stars_at_stake();
    let is_lost = is_over && stars.is_none();
    let opponent = if options.opponent == Opponent::Casual { "Casual" } else { "Perfect" };
    let press = |action: Action| on_action.reform(move |()| action.clone());
    html! {
        <section class="card stack table">
            <div class="rung">
                <h2>{ format!("Level {}: {}", level + 1, LEVELS[level].title) }</h2>
                <p class="note">{ format!("Opponent: {opponent}. {}", options.rules.describe(game.piles().len())) }</p>
                if shows_hint {
                    <p class="idea">{ LEVELS[level].idea }</p>
                }
            </div>
            { piles(game, &on_action.reform(Action::Take)) }
            { status(console, shows_hint, stars) }
            <div class="row">
                if stars.is_some() {
                    { next_level(ROUTE, level, LEVELS.len()) }
                }
                if !is_over {
                    <Button label="Hint" quiet={Icon::HINT} on_press={press(Action::Hint)} />
                }
                if console.can_undo() && stars.is_none() {
                    <Button label="Undo" quiet={Icon::UNDO} on_press={press(Action::Undo)} />
                }
                if console.can_undo() || console.can_redo() || at_stake < Stars::Three {
                    <Button
                        label="Try again"
                        quiet={Icon::AGAIN}
                        class={is_lost.then_some("primary")}
                        on_press={press(Action::Restart)}
                    />
                }
            </div>
            if !is_over && at_stake < Stars::Three {
                <p class="note">
                    { format!("A win now earns {}. Try again for three.", counted(at_stake.count(), "star")) }
                </p>
            }
            if let Some(review) = nim_review(game).filter(|_| is_lost) {
                <p class="note">{ review }</p>
            }
        </section>
    }
}
