//! Word practice: a run through an own list in either game, or one word from a friend.

mod arrival;
mod options;
mod play;
mod results;
mod word;

use std::rc::Rc;

use games::list_run::Game;
use pages::{Fixed, lists::start::Start, store::list_runs};
use site::Route;
use yew::prelude::*;

use self::play::RunView;
use super::under_way::ListsUnderWay;
use crate::ui::{
    hooks::use_page,
    kit::{LinkProps, Page, StorageNotices, alert},
};

#[component]
pub fn RunPage(LinkProps { link }: &LinkProps) -> Html {
    let game = if link.route() == Route::HangmanList { Game::Hangman } else { Game::Scramble };
    let (opening, _) = use_page(|world| (Fixed(Start::of(link, game, &world.store).map(Rc::new)), Vec::new()));
    html! {
        <Page>
            <StorageNotices
                prefixes={list_runs::PREFIXES}
                advice="You can play on, but a reload will start the list again."
            />
            {
                match &opening.0 {
                    Ok(start) => html! { <RunView {start} /> },
                    Err(problem) => html! {
                        <>
                            { alert(*problem) }
                            <div class="row"><a class="link" href="#/words">{ "Your lists" }</a></div>
                            <ListsUnderWay {game} />
                        </>
                    },
                }
            }
        </Page>
    }
}
