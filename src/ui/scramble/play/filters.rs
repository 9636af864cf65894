//! The choice of a level and a category.

use yew::prelude::*;

use crate::{
    rules::{
        scramble::{Action, Filter},
        words::dictionary::{CATEGORIES, Level},
    },
    ui::kit::{Disclosure, radios, select},
};

const LEVELS: [(Option<Level>, &str); 4] =
    [(None, "Any"), (Some(Level::Easy), "Easy"), (Some(Level::Medium), "Medium"), (Some(Level::Hard), "Hard")];

#[derive(PartialEq, Properties)]
pub struct FiltersProps {
    pub filter: Filter,
    pub has_streak_at_stake: bool,
    pub on_play: Callback<Action>,
}

#[component]
pub fn Filters(FiltersProps { filter, has_streak_at_stake, on_play }: &FiltersProps) -> Html {
    let level = filter.level;
    let category = CATEGORIES.iter().map(|&(name, _)| name).find(|&name| name == filter.category);
    let categories: Vec<_> = [(None, AttrValue::from("Any"))]
        .into_iter()
        .chain(CATEGORIES.map(|(name, title)| (Some(name), title.into())))
        .collect();
    let choose =
        |level, category: Option<&str>| Action::Filter(Filter { level, category: category.unwrap_or_default().into() });
    html! {
        <Disclosure title="Level and category">
            <div class="row">
                { radios("Level", LEVELS.to_vec(), level, on_play.reform(move |level| choose(level, category))) }
                { select("Category", categories, category, on_play.reform(move |category| choose(level, category))) }
            </div>
            if *has_streak_at_stake {
                <p class="note">{ "Changing these now ends your streak. To keep it, solve this word first." }</p>
            }
        </Disclosure>
    }
}
