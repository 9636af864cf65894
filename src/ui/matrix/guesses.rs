//! The reader's guesses, as controls that give the text its other readings.

use pages::matrix::rotator::Rotator;
use readers::matrix::{Choices, Commas};
use yew::prelude::*;

use crate::ui::kit::{checkbox, radios};

pub fn guesses(rotator: &Rotator, on_choose: &Callback<Choices>) -> Html {
    let chosen = rotator.chosen;
    let Choices { heading, labels, commas } = rotator.choices;
    let on_heading = on_choose.reform(move |is_on| Choices { heading: Some(is_on), ..chosen });
    let on_labels = on_choose.reform(move |is_on| Choices { labels: Some(is_on), ..chosen });
    let on_commas = on_choose.reform(move |commas| Choices { commas: Some(commas), ..chosen });
    let options = [(Commas::SeparateCells, "Separate cells"), (Commas::MarkThousands, "Mark thousands")];
    html! {
        <div class="guesses">
            if let Some(is_on) = heading {
                { checkbox("First row is a heading", is_on, on_heading) }
            }
            if let Some(is_on) = labels {
                { checkbox("First column is labels", is_on, on_labels) }
            }
            if let Some(chosen) = commas {
                { radios("Commas", options, chosen, on_commas) }
            }
        </div>
    }
}
