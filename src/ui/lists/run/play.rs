//! A run in play: the current word, and at the end the results.

use std::rc::Rc;

use games::{
    list_run::{self, ListRun, RunProgress},
    scramble::Ruling,
};
use pages::{
    lists::{
        pupils::Arrival,
        run::{Action, State},
        start::Start,
    },
    tiles,
};
use text::{counted, grouped};
use yew::prelude::*;

use super::{
    arrival::arrival,
    options::{options, teams},
    results::Results,
    word::use_dealt_word,
};
use crate::{
    browser::{address, site_files},
    ui::{
        hooks::{use_feed, use_focus_rescue, use_page, use_reform, use_site_file},
        kit::{Button, Disclosure, Icon, UndoList, alert, word_data_notice},
    },
};

#[derive(PartialEq, Properties)]
pub struct RunViewProps {
    pub start: Rc<Start>,
}

#[component]
pub fn RunView(RunViewProps { start }: &RunViewProps) -> Html {
    let (state, on_action) = use_page(|world| State::open(start.clone(), world));
    let on_undo = use_reform(&on_action, |progress: RunProgress| Action::Replace(progress.into()));
    let run = &state.run;
    use_focus_rescue();

    let (valid, on_retry) = use_site_file(site_files::valid_words(), run.wants_valid_words());
    let lacks_valid_words = valid.has_failed();
    use_feed(&on_action, valid, |valid| Action::Play(list_run::Action::ReceiveValidWords(valid)));
    let word = use_dealt_word(&state, lacks_valid_words, &on_action);

    let report = run.report();
    let other_game = use_memo(state.picture, |&picture| start.fragment(start.game.other(), picture));
    let options = options(&state, &other_game, &on_action);
    if state.arrival == Arrival::HandedIn {
        return arrival(&state, &on_action);
    }
    let has_teams = run.totals().len() > 1;
    html! {
        <>
            { alert(start.problem.clone()) }
            <>{ arrival(&state, &on_action) }</>
            if lacks_valid_words && state.tiles.news == Some(tiles::News::Ruled(Ruling::Deferred)) {
                { word_data_notice(false, lacks_valid_words, on_retry) }
            }
            <section class={classes!("card", "stack", "practice", has_teams.then_some("teams"))}>
                if start.is_sent_word {
                    <h2>{ &start.list.name }</h2>
                } else {
                    { heading(run) }
                }
                <>{ word }</>
                if run.left_out() > 0 {
                    <p class="note">
                        { format!("Scramble has left out {} ", counted(run.left_out(), "word")) }
                        { "that cannot be mixed. Hangman plays them all." }
                    </p>
                }
            </section>
            if start.is_sent_word {
                if report.is_some() {
                    <div class="row">
                        <Button
                            label="Send a word"
                            icon={Icon::SEND}
                            class="primary"
                            on_press={|()| address::go("/hangman?send=word")}
                        />
                        <Button
                            label="Play again"
                            icon={Icon::AGAIN}
                            on_press={on_action.reform(|()| Action::Restart)}
                        />
                    </div>
                }
            } else if let Some(report) = report {
                <Results {report} {run} reply={state.reply()} on_action={&on_action} />
                { options }
            } else {
                <Disclosure title="More" starts_open={run.dealt().is_none()}>{ options }</Disclosure>
            }
            if !start.is_sent_word {
                <Disclosure title="Play in teams">{ teams(run, &on_action) }</Disclosure>
            }
            <UndoList<RunProgress> route={state.undo_route()} {on_undo} />
        </>
    }
}

/// The list's name, the place in it, and the points.
fn heading(run: &ListRun) -> Html {
    let (number, count) = run.progress().summary.place;
    let totals = run.totals();
    let figure = |(seat, (name, points)): (usize, &(String, usize))| {
        let is_up = totals.len() > 1 && seat == run.seat() && run.dealt().is_some();
        html! {
            <div aria-current={is_up.then_some("true")}>
                <dt><bdi>{ if totals.len() > 1 { name.as_str() } else { "Points" } }</bdi></dt>
                <dd>{ grouped(*points) }</dd>
            </div>
        }
    };
    html! {
        <div class="row spread">
            if !run.list().name.is_empty() {
                <h2 dir="auto" translate="no">{ &run.list().name }</h2>
            }
            if run.dealt().is_some() {
                <p class="place">
                    <span>{ format!("Word {} of {}", grouped(number), grouped(count)) }</span>
                    { if run.is_practice() { " · practice" } else { "" } }
                </p>
            }
            if let Some((name, _)) = totals.get(run.seat()).filter(|_| totals.len() > 1 && run.report().is_none()) {
                <p class="turn">{ "Turn: " }<bdi>{ name }</bdi></p>
            }
            <dl class="figures">{ for totals.iter().enumerate().map(figure) }</dl>
        </div>
    }
}
