//! The matches that can be resumed.

use yew::prelude::*;

use crate::{
    app::site,
    browser::{
        clock, scores,
        undo::{self, Loss},
    },
    rules::hangman::Match,
    text::number::counted,
    ui::{
        hangman::rounds::score_line,
        hooks::{use_bookmark, use_focus_rescue, use_other_tabs},
        kit::Button,
    },
};

fn under_way() -> Vec<Match> {
    scores::matches().into_iter().filter(Match::is_under_way).collect()
}

#[derive(PartialEq, Properties)]
pub struct UnfinishedProps {
    /// Called with none if the match is no longer stored.
    pub on_resume: Callback<Option<Match>>,
}

#[component]
pub fn Unfinished(UnfinishedProps { on_resume }: &UnfinishedProps) -> Html {
    let games = use_state(under_way);
    let reload = use_callback(games.setter(), |(), games| games.set(under_way()));
    use_other_tabs(&[scores::MATCH], reload.clone());
    use_bookmark(site::HANGMAN.page.title, (!games.is_empty()).then(|| "/hangman".into()));
    use_focus_rescue();

    let item = |game: &Match| {
        let id = game.id().clone();
        let score = score_line(&game.setup().players, &game.totals());
        let detail = format!("{} played, {}", counted(game.finished().len(), "round"), clock::date_and_time(game.time));
        let resume = on_resume.reform(move |()| scores::resume_match(id.as_str()));
        let loss = Loss::new(format!("Dismissed the match of {score}. Its rounds stay in the records."), game.clone());
        let dismiss = reload.reform(move |()| {
            undo::offer(site::HANGMAN.page.route, &loss);
            scores::dismiss_match(&loss.value);
        });
        html! {
            <li key={game.id().as_str()}>
                <span translate="no">{ &score }<small>{ detail }</small></span>
                <Button label="Resume" name={format!("Resume {score}")} on_press={resume} />
                <Button label="Dismiss" name={format!("Dismiss {score}")} on_press={dismiss} />
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <section class="card">
                <h2>{ "Unfinished matches" }</h2>
                <ul class="items">{ for games.iter().map(item) }</ul>
            </section>
        }
    }
}
