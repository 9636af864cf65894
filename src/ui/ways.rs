//! The pages Learn and Teach.

use site::{
    Program,
    ways::{Target, Way},
};
use yew::prelude::*;

use super::kit::{Page, drawing, sketch};

pub fn ways_page(lead: &'static str, ways: &[Way]) -> Html {
    html! { <Page><p class="note">{ lead }</p><ul class="ways">{ for ways.iter().map(way) }</ul></Page> }
}

fn way(Way { title, sentence, drawing: paths, target }: &Way) -> Html {
    let heading = match target {
        Target::One(fragment) => html! { <a href={format!("#{}", fragment())}>{ *title }</a> },
        Target::ForEach(_) => html! { { *title } },
    };
    html! {
        <li>
            { drawing(*paths) }
            <h2>{ heading }</h2>
            <p>{ *sentence }</p>
            if let Target::ForEach(fragment) = target {
                <div class="each" role="group" aria-label={*title}>
                    for program in Program::ALL {
                        <a class={program.name()} href={format!("#{}", fragment(*program))}>
                            { sketch(*program) }{ program.title() }
                        </a>
                    }
                </div>
            }
        </li>
    }
}
