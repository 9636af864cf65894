//! Word practice: a run through an own list in either game, or one word from a friend.

mod gallows;
mod options;
mod play;
mod results;

use std::rc::Rc;

use games::list_run::Game;
use pages::{lists::start::Start, store::list_runs};
use site::Route;
use yew::prelude::*;

use self::play::RunView;
use super::under_way::ListsUnderWay;
use crate::{
    browser::web_storage,
    ui::kit::{Alert, LinkProps, Page, StorageNotices},
};

#[component]
pub fn RunPage(LinkProps { link }: &LinkProps) -> Html {
    let route = link.route();
    let game = if route == Route::HangmanList { Game::Hangman } else { Game::Scramble };
    let opening = use_memo((), |()| Start::of(link, game, &web_storage::store()).map(Rc::new));
    html! {
        <Page title={route.title()}>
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
