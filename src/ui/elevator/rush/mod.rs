//! Rush hour: the level that the link names, or the puzzle of the day.

mod building;
mod game;
mod speech;
mod stage;
mod state;

use yew::prelude::*;

use self::{
    game::Game,
    stage::{KEYS, Stage},
};
use crate::{
    app::{
        Link, Number,
        parameters::{self, RushLevel},
        site,
    },
    rules::{elevator::rush::LEVELS, stars::Stars},
    ui::{
        hooks::{use_level, use_other_tabs, use_today},
        kit::{Alert, Button, Page, StorageNotices},
    },
};

fn saved_records() -> Vec<Option<Stars>> {
    (0..LEVELS.len()).map(|level| Stage::Level(level).saved_stars()).collect()
}

#[component]
pub fn RushPage(link: &Link) -> Html {
    let records = use_state(saved_records);
    let reload = use_callback(records.setter(), |(), records| records.set(saved_records()));
    use_other_tabs(KEYS, reload);
    let (given, mut problems) = link.read::<parameters::Rush>();
    let is_daily = given.level == Some(RushLevel::Daily);
    let number = if let Some(RushLevel::Numbered(Number(number))) = given.level { Some(number) } else { None };
    let records = (*records).clone();
    let (route, label) = if is_daily { ("/elevator/rush", "Levels") } else { (site::DAILY_RUSH, "Today’s rush") };
    let actions = html! { <a class="button" href={format!("#{route}")}>{ label }</a> };
    html! {
        <Page title={site::RUSH.title} {actions}>
            <StorageNotices prefixes={KEYS} advice="You can play on, but a reload will lose your stars." />
            if is_daily {
                <DailyGame {records} />
            } else {
                <Alert text={problems.pop()} />
                <LevelGame {number} {records} />
            }
        </Page>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct LevelGameProps {
    /// That of the level that the link names.
    number: Option<u32>,
    records: Vec<Option<Stars>>,
}

#[component]
fn LevelGame(LevelGameProps { number, records }: &LevelGameProps) -> Html {
    let level = use_level(site::RUSH.route, *number, records);
    html! { <Game stage={Stage::Level(level)} records={records.clone()} /> }
}

#[derive(PartialEq, Eq, Properties)]
struct DailyGameProps {
    records: Vec<Option<Stars>>,
}

/// Midnight does not take away the puzzle in hand.
#[component]
fn DailyGame(DailyGameProps { records }: &DailyGameProps) -> Html {
    let today = use_today();
    let day = use_state(|| today);
    let turn_to_today = day.setter().to_callback().reform(move |()| today);
    html! {
        <>
            if *day != today {
                <div class="row">
                    <Button label="Play today’s new puzzle" class="primary" on_press={turn_to_today} />
                </div>
            }
            <><Game key={*day} stage={Stage::Day(*day)} records={records.clone()} /></>
        </>
    }
}
