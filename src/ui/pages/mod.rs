//! One module for each route.

pub mod elevator;
pub mod hangman;
pub mod home;
pub mod matrix;
pub mod nim;
pub mod records;
pub mod rle;
pub mod scramble;
pub mod words;

use yew::prelude::*;

use crate::browser::focus::TITLE;

/// A page's heading, with its links and buttons beside it.
fn heading(title: &'static str, actions: Vec<Html>) -> Html {
    html! { <div class="heading"><h1 id={TITLE} tabindex="-1">{ title }</h1>{ for actions }</div> }
}
