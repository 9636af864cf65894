//! The choices of a set-up that most people leave alone.

use games::{
    hangman::{PHRASES, Phrase, Skill},
    words::alphabet::Alphabet,
};
use pages::hangman::setup::{Change, Draft};
use yew::prelude::*;

use crate::ui::{
    hangman::board::PictureChoice,
    kit::{Field, radios, select},
};

const SEATS: [(Option<usize>, &str); 5] = [
    (None, "No"),
    (Some(0), "Yes, as Player 1"),
    (Some(1), "Yes, as Player 2"),
    (Some(2), "Yes, as Player 3"),
    (Some(3), "Yes, as Player 4"),
];

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    pub draft: Draft,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Options(OptionsProps { draft, on_change }: &OptionsProps) -> Html {
    let phrases = [draft.drawing.phrase(), PHRASES[1], PHRASES[2]];
    let presets: Vec<(Option<&str>, &str)> = phrases.map(Some).into_iter().zip(["13", "9", "6"]).collect();
    let choose_preset = |preset: Option<&str>| Change::Phrase(preset.unwrap_or_default().into());
    let phrase = Phrase::parse(&draft.phrase);
    let about_phrase = match &phrase {
        Ok(phrase) => format!("Each of its letters is a life: {} in all.", phrase.lives()),
        Err(error) => error.to_string(),
    };
    let alphabets = Alphabet::ALL.map(|alphabet| (alphabet, AttrValue::from(alphabet.name())));
    html! {
        <>
            <div class="row">
                { radios(
                    "Lives",
                    presets,
                    phrases.into_iter().find(|preset| *preset == draft.phrase),
                    on_change.reform(choose_preset),
                ) }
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
                <PictureChoice chosen={draft.drawing} on_choose={on_change.reform(Change::Drawing)} />
                { radios(
                    "The computer’s level",
                    vec![(Skill::Casual, "Casual"), (Skill::Sharp, "Sharp")],
                    draft.skill,
                    on_change.reform(Change::Skill),
                ) }
                { select(
                    "Does the computer play?",
                    SEATS.map(|(seat, name)| (seat, AttrValue::from(name)))[..=draft.names.len()].to_vec(),
                    draft.computer_seat,
                    on_change.reform(Change::ComputerSeat),
                ) }
                if draft.computer_seat.is_none() {
                    { select("Alphabet", alphabets.to_vec(), draft.alphabet, on_change.reform(Change::Alphabet)) }
                }
            </div>
        </>
    }
}
