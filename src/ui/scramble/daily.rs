//! The words of the day, and a calendar of the others.

use games::scramble::Day;
use pages::{
    PageState,
    daily::{self, Action, Calendar, Daily},
};
use site::{Route, home::DAILY_RUSH};
use yew::prelude::*;

use super::board::{ScrambleBoard, worth};
use crate::{
    browser::clock,
    ui::{
        hooks::{use_feed, use_page, use_reform, use_today, use_word_data},
        kit::{
            DailyResult, LinkProps, Page, StorageNotices, alert, figures, how_to_play, link_to_page, table_head,
            word_data_notice,
        },
    },
};

const DAYS_SHOWN: i32 = 28;
/// 1970-01-01 was a Thursday.
const DAYS_AFTER_MONDAY: i32 = 3;

#[component]
pub fn DailyPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| Daily::open(link, world));
    let on_input = use_reform(&dispatch, Action::Input);
    let on_next = use_reform(&dispatch, |()| Action::Next);
    let today = use_today();
    use_feed(&dispatch, today, Action::SetToday);
    let (dictionary, valid, on_retry) = use_word_data(state.day.is_none(), state.day.is_some());
    use_feed(&dispatch, dictionary.clone(), Action::ReceiveDictionary);
    use_feed(&dispatch, valid.clone(), Action::ReceiveValidWords);
    let date = clock::date(state.date);
    let board = |day: &Day| {
        let (number, count) = day.place();
        let is_late = day.is_late || (day.moves() == 0 && state.date < today);
        let mut facts = vec![date.clone()];
        facts.extend(is_late.then(|| "A past day, so not for the streak".into()));
        facts.extend(worth(day.puzzle()));
        html! {
            <>
                <div class="row spread">
                    <p class="place">{ format!("Word {number} of {count}") }</p>
                    { figures(&[("Found", day.found()), ("Days", state.streak())]) }
                </div>
                <ScrambleBoard
                    puzzle={day.puzzle().clone()}
                    tiles={state.tiles.clone()}
                    facts={facts.join(" · ")}
                    lacks_valid_words={valid.has_failed()}
                    is_last={number == count}
                    on_input={&on_input}
                    on_next={(number < count).then(|| on_next.clone())}
                />
                if day.is_won().is_some() {
                    <DailyResult
                        result={day.result(&date)}
                        streak={if is_late { 0 } else { state.streak() }}
                        fragment={Route::Daily.fragment()}
                    >
                        <a class="button primary" href={format!("#{DAILY_RUSH}")}>{ "Today’s rush" }</a>
                    </DailyResult>
                }
            </>
        }
    };
    let is_pending = state.day.is_none() && dictionary.is_pending();
    html! {
        <Page>
            <StorageNotices prefixes={Daily::WATCHED} advice="You can play on, but a reload will lose the day." />
            { alert(state.link_problem.clone()) }
            { word_data_notice(dictionary.has_failed(), valid.has_failed(), on_retry) }
            <section class={classes!("card", "stack", "puzzle", is_pending.then_some("awaited"))}>
                if let Some(day) = &state.day {
                    { board(day) }
                } else if is_pending {
                    <p class="note" aria-busy="true">{ "Fetching the words…" }</p>
                }
            </section>
            { calendar(&state.calendar, state.date, today) }
            { how_to_play(Route::Daily) }
        </Page>
    }
}

/// The four weeks that have the date on show, counting back from this week.
fn calendar(calendar: &Calendar, shown: i32, today: i32) -> Html {
    let sunday = today + 6 - (today + DAYS_AFTER_MONDAY).rem_euclid(7);
    let first = sunday + 1 - DAYS_SHOWN * (1 + (sunday - shown).max(0) / DAYS_SHOWN);
    let cell = |date: i32| {
        let written = clock::date(date);
        let (sign, outcome) = match calendar.0.get(&date).map(Day::is_won) {
            Some(Some(true)) => ("✓", "won"),
            Some(Some(false)) => ("✗", "lost"),
            Some(None) => ("…", "begun"),
            None => ("", "not played"),
        };
        let number = written[8..].trim_start_matches('0').to_string();
        html! {
            <td>
                if date <= today {
                    <a
                        href={format!("#{}", daily::fragment(date))}
                        title={format!("{written}, {outcome}")}
                        aria-current={(date == shown).then_some("date")}
                    >
                        { number }<b>{ sign }</b>
                    </a>
                }
            </td>
        }
    };
    let week = |monday: i32| html! { <tr>{ for (monday..monday + 7).map(cell) }</tr> };
    html! {
        <div class="calendar">
            <table>
                <caption>{ "Your days" }</caption>
                { table_head(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) }
                <tbody>{ for (first..first + DAYS_SHOWN).step_by(7).map(week) }</tbody>
            </table>
            <div class="row spread">
                { (first > 0).then(|| link_to_page(&daily::fragment(first - 1), "Earlier days")) }
                { (shown != today).then(|| link_to_page(&Route::Daily.fragment(), "Today’s words")) }
            </div>
        </div>
    }
}
