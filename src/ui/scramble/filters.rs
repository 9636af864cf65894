//! The choice of a level and a category, for the dictionary's words in either game.

use games::words::dictionary::{CATEGORIES, Filter, Level};
use yew::prelude::*;

use crate::ui::kit::{radios, select};

const LEVELS: [(Option<Level>, &str); 4] =
    [(None, "Any"), (Some(Level::Easy), "Easy"), (Some(Level::Medium), "Medium"), (Some(Level::Hard), "Hard")];

pub fn filters(filter: &Filter, on_choose: Callback<Filter>) -> Html {
    let level = filter.level;
    let category = CATEGORIES.iter().map(|&(name, _)| name).find(|&name| name == filter.category);
    let categories = [(None, "Any")].into_iter().chain(CATEGORIES.map(|(name, title)| (Some(name), title)));
    let choose = |level, category: Option<&str>| Filter { level, category: category.unwrap_or_default().into() };
    html! {
        <div class="row">
            { radios("Level", LEVELS, level, on_choose.reform(move |level| choose(level, category))) }
            { select("Category", categories, category, on_choose.reform(move |category| choose(level, category))) }
        </div>
    }
}
