//! The choices of a set-up that most people leave alone.

use games::{
    hangman::{PHRASES, Phrase, Skill},
    words::Alphabet,
};
use pages::hangman::setup::{Change, Draft};
use yew::prelude::*;

use crate::ui::{
    hangman::board::picture_choice,
    kit::{Field, radios, select},
};

const SEATS: [(Option<usize>, &str); 5] = [
    (None, "No"),
    (Some(0), "Yes, as Player 1"),
    (Some(1), "Yes, as Player 2"),
    (Some(2), "Yes, as Player 3"),
    (Some(3), "Yes, as Player 4"),
];

pub fn options(draft: &Draft, on_change: &Callback<Change>) -> Html {
    let phrases = [draft.drawing.phrase(), PHRASES[1], PHRASES[2]];
    let presets = phrases.map(Some).into_iter().zip(["13", "9", "6"]);
    let choose_preset = |preset: Option<&str>| Change::Phrase(preset.unwrap_or_default().into());
    let phrase = Phrase::parse(&draft.phrase);
    let about_phrase = match &phrase {
        Ok(phrase) => format!("Each of its letters is a life: {} in all.", phrase.lives()),
        Err(error) => error.to_string(),
    };
    let alphabets = Alphabet::ALL.iter().map(|&alphabet| (alphabet, alphabet.name()));
    let skills = [(Skill::Casual, "Casual"), (Skill::Sharp, "Sharp")];
    let seats = SEATS.into_iter().take(draft.names.len() + 1);
    let preset = phrases.into_iter().find(|preset| *preset == draft.phrase);
    let on_seat = on_change.reform(Change::ComputerSeat);
    html! {
        <>
            <div class="row">
                { radios("Lives", presets, preset, on_change.reform(choose_preset)) }
                <Field
                    id="phrase"
                    label="Phrase"
                    value={draft.phrase.clone()}
                    is_invalid={phrase.is_err()}
                    on_input={on_change.reform(Change::Phrase)}
                />
            </div>
            <p class="note">{ about_phrase }</p>
            <div class="row">
                { picture_choice(draft.drawing, on_change.reform(Change::Drawing)) }
                { radios("The computer’s level", skills, draft.skill, on_change.reform(Change::Skill)) }
                { select("Does the computer play?", seats, draft.computer_seat, on_seat) }
                if draft.computer_seat.is_none() {
                    { select("Alphabet", alphabets, draft.alphabet, on_change.reform(Change::Alphabet)) }
                }
            </div>
        </>
    }
}
