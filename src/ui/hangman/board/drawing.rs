//! The picture that the misses draw.

use games::hangman::{Drawing, Phrase};
use text::counted;
use yew::prelude::*;

use crate::ui::kit::{direction, radios};

const GALLOWS: [&str; 13] = [
    "M8 112q40-3 84 0",
    "M26 111q-2-50 0-101",
    "M22 11q32-2 62 0",
    "M26 33 47 11",
    "M80 11v15",
    "M80 26a11 11 0 1 0 .1 0",
    "M80 48q1 15 0 29",
    "M80 55 65 69",
    "M80 55l15 14",
    "M80 77 68 98",
    "M80 77l12 21",
    "M76 34v2M84 34v2",
    "M75 43q5-4 10 0",
];

const SNOWMAN: [&str; 13] = [
    "M8 112q26-6 52-1t52-1",
    "M47 76c-16 10-12 35 13 35s29-25 13-35",
    "M51 49c-16 9-10 30 9 30s25-21 9-30",
    "M60 25a13 13 0 1 0 .1 0",
    "M45 26h30",
    "M51 26V10h18v16",
    "M43 61 23 49l-6 1",
    "M77 61l20-12 2-6",
    "M49 50q11 7 22 0l5 14",
    "M60 62v1M60 70v1M60 89v1",
    "M55 34v1M65 34v1",
    "M60 38l10 2-10 2",
    "M54 44q5 4 10 1",
];

/// How near the guesser is to losing: the picture, the phrase and the count, under whose `turn` it is.
pub fn lives_used(drawing: Drawing, phrase: &Phrase, misses: usize, turn: Option<String>) -> Html {
    let lives = phrase.lives();
    html! {
        <div class="lives">
            { picture(drawing, misses, lives) }
            <div>
                if let Some(turn) = turn {
                    <p class="turn">{ turn }</p>
                }
                <p class="phrase" dir={direction(phrase.word().as_str())} translate="no">{ phrase.revealed(misses) }</p>
                <p class="note">{ format!("{misses} of {} used", counted(lives, "miss")) }</p>
            </div>
        </div>
    }
}

/// The strokes are shared out among the lives, so the picture is finished by the last miss whatever their number.
pub fn picture(drawing: Drawing, misses: usize, lives: usize) -> Html {
    let strokes = if drawing == Drawing::Gallows { GALLOWS } else { SNOWMAN };
    let drawn = misses * strokes.len() * 100 / lives.max(1);
    let stroke = |(index, d): (usize, &'static str)| {
        let percent = drawn.saturating_sub(index * 100).min(100);
        html! {
            <path
                {d}
                pathLength="100"
                class={(percent == 0).then_some("undrawn")}
                style={format!("--drawn:{percent}")}
            />
        }
    };
    html! {
        <svg class="sketch drawing" viewBox="0 0 120 120" aria-hidden="true">
            <path class="ghost" d={strokes.concat()} />
            { for strokes.into_iter().enumerate().map(stroke) }
        </svg>
    }
}

pub fn picture_choice(chosen: Drawing, on_choose: Callback<Drawing>) -> Html {
    radios("Picture", [(Drawing::Gallows, "Gallows"), (Drawing::Snowman, "Snowman")], chosen, on_choose)
}
