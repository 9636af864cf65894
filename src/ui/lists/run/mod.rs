//! Word practice: a run through an own list in either game, or one word from a friend.

mod gallows;
mod options;
mod play;
mod results;

use std::rc::Rc;

use yew::prelude::*;

use self::play::RunView;
use super::under_way::ListsUnderWay;
use crate::{
    app::{Link, lists::start::Start, site},
    browser::web_storage,
    rules::list_run::Game,
    store::list_runs,
    ui::kit::{Alert, Page, StorageNotices},
};

#[component]
pub fn RunPage(link: &Link) -> Html {
    let is_hangman = link.route == site::HANGMAN_RUN.route;
    let (game, page) =
        if is_hangman { (Game::Hangman, &site::HANGMAN_RUN) } else { (Game::Scramble, &site::SCRAMBLE_RUN) };
    let opening = use_memo((), |()| Start::of(link, game, &web_storage::store()).map(Rc::new));
    html! {
        <Page title={page.title}>
            <StorageNotices
                prefixes={list_runs::KEYS}
                advice="You can play on, but a reload will start the list again."
            />
            {
                match &*opening {
                    Ok(start) => html! { <RunView {start} /> },
                    Err(problem) => html! {
                        <>
                            <Alert text={*problem} />
                            <div class="row"><a class="link" href="#/words">{ "Your lists" }</a></div>
                            <ListsUnderWay {game} />
                        </>
                    },
                }
            }
        </Page>
    }
}
