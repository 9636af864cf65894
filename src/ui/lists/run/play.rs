//! A run in play: the word in hand, and at the end the results.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Phrase},
    list_run,
    list_run::{Game, Play, Run, Session},
};
use lessons::lesson::Lesson;
use pages::{
    lists::{
        run::{Action, State},
        start::Start,
    },
    tiles::Input,
};
use text::number::{counted, grouped};
use yew::prelude::*;

use super::{gallows::Gallows, options::Options, results::Results};
use crate::{
    browser::{address, site_files},
    ui::{
        hooks::{use_focus_rescue, use_page, use_reform, use_site_file},
        how::HowItWorks,
        kit::{Alert, Button, Disclosure, Icon, UndoList},
        scramble::board::{PuzzleInHand, worth},
    },
};

#[derive(PartialEq, Properties)]
pub struct RunViewProps {
    pub start: Rc<Start>,
}

#[component]
pub fn RunView(RunViewProps { start }: &RunViewProps) -> Html {
    let (state, on_action) = use_page(|world| State::open(start.clone(), world));
    let on_tiles = use_reform(&on_action, Action::Tiles);
    let on_undo = use_reform(&on_action, |run: Run| Action::Replace(run.into()));
    let session = &state.session;
    use_focus_rescue();

    // Without that list there are no bonus words, and nothing else is amiss.
    let (valid, _) = use_site_file(site_files::valid_words(), session.wants_valid_words());
    use_effect_with((valid, on_action.clone()), |(valid, on_action)| {
        on_action.emit(Action::Play(list_run::Action::ReceiveValidWords(valid.clone())));
    });

    let live = session.hand().filter(|hand| hand.outcome().is_none()).map(|hand| hand.word());
    // A missed word comes round again, and must not be on show then.
    let traced = state.last_ended.clone().filter(|play| Some(play.word()) != live);
    let lesson = use_callback((traced, state.picture, start.game), |chart: AttrValue, (play, picture, game)| {
        lesson_of(*game, play.as_ref(), *picture, &chart)
    });
    let report = session.report();
    let options = html! {
        <Options {start} {session} picture={state.picture} saved_as={state.saved_as.clone()} on_action={&on_action} />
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
                <>{ word(&state, report.is_some(), on_tiles, &on_action) }</>
                if session.left_out() > 0 {
                    <p class="note">
                        { format!("Scramble has left out {} ", counted(session.left_out(), "word")) }
                        { "that cannot be mixed. Hangman plays them all." }
                    </p>
                }
            </section>
            if start.is_sent_word {
                if report.is_some() {
                    <div class="row">
                        <Button
                            label="Send a word"
                            icon={Icon::Send}
                            class="primary"
                            on_press={|()| address::go("/hangman?send=word")}
                        />
                        <Button
                            label="Play again"
                            icon={Icon::Again}
                            on_press={on_action.reform(|()| Action::Restart)}
                        />
                    </div>
                }
            } else if let Some(report) = report {
                <Results {report} {session} pupil={state.pupil.clone()} on_action={&on_action} />
                { options }
            } else {
                <Disclosure title="More" starts_open={session.hand().is_none()}>{ options }</Disclosure>
            }
            <HowItWorks {lesson} />
            <UndoList<Run> route={state.undo_route()} {on_undo} />
        </>
    }
}

fn lesson_of(game: Game, last_ended: Option<&Play>, picture: Drawing, chart: &str) -> Lesson {
    match (last_ended, Phrase::parse(picture.phrase())) {
        (Some(Play::Scramble(puzzle)), _) => Lesson::scramble(Some(puzzle), chart),
        (Some(Play::Hangman { round, .. }), Ok(phrase)) => Lesson::hangman(Some(&(round.clone(), phrase)), chart),
        _ if game == Game::Scramble => Lesson::scramble(None, chart),
        _ => Lesson::hangman(None, chart),
    }
}

/// The word in hand, in whichever game this is.
fn word(state: &State, is_last: bool, on_input: Callback<Input>, on_action: &Callback<Action>) -> Html {
    let session = &state.session;
    let (number, count) = session.run().summary.place;
    let has_next = number < count;
    match session.hand().map(|hand| &hand.play) {
        Some(Play::Scramble(puzzle)) => {
            let mut facts = worth(puzzle);
            if puzzle.entry().word.rule().accents_count {
                facts.push("Accents count".into());
            }
            let tiles = state.tiles.clone();
            let hand = session.hand().filter(|_| session.run().shows_meaning);
            let meaning = hand.map(|hand| session.list().entries[hand.entry].blanked_hint());
            html! {
                <div class="stack puzzle">
                    <PuzzleInHand
                        puzzle={puzzle.clone()}
                        {tiles}
                        facts={facts.join(" · ")}
                        {meaning}
                        {is_last}
                        {has_next}
                        {on_input}
                    />
                </div>
            }
        }
        Some(Play::Hangman { .. }) => html! {
            <Gallows
                key={state.deals}
                session={&state.session}
                typed={state.typed.clone()}
                news={state.news.clone()}
                refusal={state.refusal.clone()}
                drawing={state.picture}
                {has_next}
                {on_action}
            />
        },
        None => Html::default(),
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
