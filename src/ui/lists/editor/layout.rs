//! The reader's guesses, as controls that change them. Only those that apply to the text are there.

use readers::words::{Choice, EntryEnd, HintColumn, Outcome, Separator, WordColumn};
use strum::VariantArray;
use text::encoding::Encoding;
use yew::prelude::*;

use crate::ui::kit::{Field, checkbox, select};

const SEPARATORS: [(Separator, &str); 13] = [
    (Separator::None, "None"),
    (Separator::Tab, "Tab"),
    (Separator::Comma, "Comma"),
    (Separator::Semicolon, "Semicolon"),
    (Separator::Colon, "Colon"),
    (Separator::Dash, "Dash"),
    (Separator::Equals, "Equals sign"),
    (Separator::Bar, "Bar"),
    (Separator::Space, "Space"),
    (Separator::NewLine, "New line"),
    (Separator::Brackets, "Brackets"),
    (Separator::Numbers, "Numbers"),
    (Separator::Mixed, "Each line’s own"),
];
const ENTRY_ENDS: [(EntryEnd, &str); 3] =
    [(EntryEnd::NewLine, "New line"), (EntryEnd::EmptyLine, "Empty line"), (EntryEnd::Semicolon, "Semicolon")];

/// `encoding` is the file's, for as long as the text has not been edited.
pub fn layout(
    outcome: &Outcome,
    encoding: Option<Encoding>,
    on_choose: Callback<Choice>,
    on_encoding: Callback<Encoding>,
) -> Html {
    let choices = &outcome.choices;
    let columns = || (0..).zip(&outcome.columns).map(|(at, name)| (at, format!("{}: {name}", at + 1)));
    let words =
        columns().map(|(at, name)| (WordColumn::At(at), name)).chain([(WordColumn::Every, "Every column".into())]);
    let hints = columns().map(|(at, name)| (HintColumn::At(at), name)).chain([(HintColumn::None, "None".into())]);
    let encodings = Encoding::VARIANTS.iter().map(|&encoding| (encoding, encoding.label_and_title().1));
    html! {
        <>
            if let Some(chosen) = encoding {
                { select("Encoding", encodings, chosen, on_encoding) }
                if chosen.is_legacy() {
                    <p class="note">
                        { "The file does not say which encoding it has. If letters look wrong, try another." }
                    </p>
                }
            }
            if let Some(chosen) = &choices.separator {
                { separator(chosen, &on_choose.reform(Choice::Separator)) }
            }
            if let Some(chosen) = &choices.entry_end {
                { entry_end(chosen, &on_choose.reform(Choice::EntryEnd)) }
            }
            if let Some(chosen) = choices.word {
                { select("Word column", words, chosen, on_choose.reform(Choice::Word)) }
            }
            if let Some(chosen) = choices.hint {
                { select("Hint column", hints, chosen, on_choose.reform(Choice::Hint)) }
            }
            if let Some(is_on) = choices.heading {
                { checkbox("First row is a heading", is_on, on_choose.reform(Choice::Heading)) }
            }
            if let Some(is_on) = choices.moves_tags {
                { checkbox("A tag in brackets is a hint", is_on, on_choose.reform(Choice::MovesTags)) }
            }
            if let Some(is_on) = choices.continues_hints {
                { checkbox("A line on its own continues the hint", is_on, on_choose.reform(Choice::ContinuesHints)) }
            }
        </>
    }
}

fn separator(chosen: &Separator, on_choose: &Callback<Separator>) -> Html {
    let own = if let Separator::Other(mark) = chosen { Some(mark.clone()) } else { None };
    let options = SEPARATORS.into_iter().chain([(Separator::Other(own.clone().unwrap_or_default()), "Other")]);
    html! {
        <>
            { select("Separator", options, chosen.clone(), on_choose.clone()) }
            if let Some(value) = own {
                <Field
                    id="hint-mark"
                    label="Mark before each hint"
                    {value}
                    on_input={on_choose.reform(Separator::Other)}
                />
            }
        </>
    }
}

fn entry_end(chosen: &EntryEnd, on_choose: &Callback<EntryEnd>) -> Html {
    let own = if let EntryEnd::Other(mark) = chosen { Some(mark.clone()) } else { None };
    let options = ENTRY_ENDS.into_iter().chain([(EntryEnd::Other(own.clone().unwrap_or_default()), "Other")]);
    html! {
        <>
            { select("Between entries", options, chosen.clone(), on_choose.clone()) }
            if let Some(value) = own {
                <Field
                    id="entry-mark"
                    label="Mark after each entry"
                    {value}
                    on_input={on_choose.reform(EntryEnd::Other)}
                />
            }
        </>
    }
}
