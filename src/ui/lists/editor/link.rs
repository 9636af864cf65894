//! The link that carries a list to a class.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::lists::start::with_meaning,
    browser::address,
    rules::{
        hangman::Drawing,
        list_run::Game,
        words::{WordList, list::MAX_LINK_CHARACTERS},
    },
    text::number::grouped,
    ui::{
        hangman::board::PictureChoice,
        kit::{Alert, Sharing, radios},
    },
};

/// The game that a link opens, and the picture that hangman then has.
pub type Target = (Game, Drawing);

/// There is none if the list is too long.
pub fn address(list: &WordList, (game, picture): Target, shows_meaning: bool) -> Option<String> {
    let parameters = with_meaning(format!("list={}", list.to_link()?), shows_meaning);
    Some(address::absolute(&game.fragment(&parameters, picture)))
}

#[derive(PartialEq, Properties)]
pub struct ListLinkProps {
    pub link: Option<Rc<String>>,
    pub target: Target,
    pub shows_code: bool,
    pub on_target: Callback<Target>,
}

#[component]
pub fn ListLink(
    &ListLinkProps { ref link, target: (game, picture), shows_code, ref on_target }: &ListLinkProps,
) -> Html {
    let Some(link) = link else {
        let most = grouped(MAX_LINK_CHARACTERS);
        let text = format!(
            "This list is too long for a link, which holds {most} characters. Download it as CSV, and share that."
        );
        return html! { <Alert {text} /> };
    };
    let options = vec![(Game::Scramble, "Scramble"), (Game::Hangman, "Hangman")];
    html! {
        <>
            <div class="row">
                { radios("The link opens", options, game, on_target.reform(move |game| (game, picture))) }
                if game == Game::Hangman {
                    <PictureChoice chosen={picture} on_choose={on_target.reform(move |picture| (game, picture))} />
                }
            </div>
            <Sharing {link} {shows_code} />
        </>
    }
}
