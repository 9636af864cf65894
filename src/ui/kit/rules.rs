//! How to play each game, for anyone who asks.

use site::Route;
use yew::prelude::*;

use super::Disclosure;

pub fn how_to_play(route: Route) -> Html {
    let rules = match route {
        Route::Hangman => "Find the hidden word by trying letters. Each wrong one adds to the picture, and 13 lose.",
        Route::Scramble => "Type or tap the letters in the right order. Each scores a point, and a hint costs one.",
        Route::Daily => "Everyone gets the same five words. Find three or more on their day to keep your streak.",
        Route::Nim => "Take turns with the computer to take one stone or two. Whoever takes the last one loses.",
        Route::Ladder => "Tap the stones to take. A win earns three stars. Using Hint costs one, and so does Undo.",
        Route::Elevator => "Press a floor to go there, or type s and then a floor. The fire alarm sends the car to 1.",
        Route::Rush => {
            "Tap a floor to stop there. Take everyone to their floor, and travel as few floors as you can. \
            Finish for one star, beat the machine for two, and match the best possible for three."
        }
        _ => return Html::default(),
    };
    html! { <Disclosure title="How to play"><p>{ rules }</p></Disclosure> }
}
