//! The puzzle in hand, with its answer and its buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    board::Board,
    speech,
    state::{Action, News},
};
use crate::{
    browser::{clock, device, focus},
    games::scramble::{self, Help, Puzzle, Rack, Session, Source, Verdict, daily},
    ui::components::{Alert, Button, Field, Form},
};

/// Enter moves on from a finished word, but not so soon that a double press would hide the result.
const TIME_TO_READ_MS: u64 = 1500;

#[derive(PartialEq, Properties)]
pub struct PuzzleInHandProps {
    pub session: Rc<Session>,
    pub rack: Rack,
    pub news: Option<News>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn PuzzleInHand(PuzzleInHandProps { session, rack, news, on_action }: &PuzzleInHandProps) -> Html {
    let has_ended = session.puzzle().and_then(Puzzle::ending).is_some();
    let is_daily = session.progress().source == Source::Daily;
    let (answer_ref, next_ref) = (use_node_ref(), use_node_ref());
    use_effect_with((answer_ref.clone(), next_ref.clone()), move |(answer, next)| {
        if has_ended { focus::on(next) } else { focus::invite_typing(answer) }
    });

    // After these, typing goes on in the answer.
    let then_type = use_callback((on_action.clone(), answer_ref.clone()), |action, (on_action, answer)| {
        focus::invite_typing(answer);
        on_action.emit(action);
    });
    let on_tap = use_callback(then_type.clone(), |tile, then_type| then_type.emit(Action::Tap(tile)));
    let hint = use_callback(then_type.clone(), |(), then_type| then_type.emit(Action::Play(scramble::Action::Hint)));
    let shuffle =
        use_callback(then_type.clone(), |(), then_type| then_type.emit(Action::Play(scramble::Action::Reshuffle)));
    let next = use_callback(then_type, |(), then_type| then_type.emit(Action::Play(scramble::Action::Next)));
    let quit = use_callback(on_action.clone(), |(), on_action| on_action.emit(Action::Play(scramble::Action::Quit)));

    let ended_at = *use_memo(has_ended, |has_ended| has_ended.then(clock::now));
    let on_submit = {
        let (on_action, next, answer) = (on_action.clone(), next.clone(), answer_ref.clone());
        move |()| match ended_at {
            Some(time) if !is_daily && clock::now() > time + TIME_TO_READ_MS => next.emit(()),
            Some(_) => {}
            None => {
                if !device::has_touch_keyboard() {
                    focus::retype(&answer);
                }
                on_action.emit(Action::Submit);
            }
        }
    };

    let Some(puzzle) = session.puzzle() else { return Html::default() };
    // The status has the definition just after it is asked for.
    let is_in_status = matches!(news, Some(News::Judged(_, Verdict::Helped(Help::Definition))));
    let shows_definition = (has_ended || puzzle.help().contains(&Help::Definition)) && !is_in_status;
    let refusal = if let Some(News::Refused(error)) = news { Some(error.to_string()) } else { None };
    let result = (is_daily && has_ended).then(|| daily::result(puzzle, &clock::date(session.progress().day())));
    html! {
        <>
            <Board puzzle={puzzle.clone()} rack={rack.clone()} {on_tap} />
            <p class="note">{ speech::facts(session, puzzle) }</p>
            if shows_definition {
                <p class="definition" translate="no">{ &puzzle.entry().hint }</p>
            }
            <Form class="row answer" {on_submit}>
                <Field
                    id="answer"
                    label="Your answer"
                    value={rack.typed.clone()}
                    is_invalid={refusal.is_some()}
                    on_input={on_action.reform(Action::Type)}
                    node_ref={answer_ref}
                />
                <Button label="Check" class={(!has_ended).then_some("primary")} is_disabled={has_ended} />
            </Form>
            <Alert text={refusal} />
            <p class="status" role="status">
                <span>
                    { news.as_ref().and_then(|news| speech::status(news, session, puzzle)).unwrap_or_default() }
                </span>
                { " " }
                <span class="spoken">{ if has_ended { String::new() } else { speech::tiles(puzzle) } }</span>
            </p>
            <div class="row">
                <Button label="Hint" is_disabled={has_ended} on_press={hint} />
                <Button label="Shuffle" is_disabled={has_ended} on_press={shuffle} />
                <Button label="Quit" is_disabled={has_ended} on_press={quit} />
                <Button
                    label="Next word"
                    class={has_ended.then_some("primary")}
                    is_single=true
                    node_ref={next_ref}
                    on_press={next}
                />
            </div>
            if let Some(result) = result {
                <p class="result">{ &result }</p>
                <div class="row"><Button label="Copy result" on_press={copier(result, on_action)} /></div>
            }
        </>
    }
}

fn copier(text: String, on_action: &Callback<Action>) -> Callback<()> {
    let on_copied = on_action.reform(Action::Copied);
    Callback::from(move |()| device::copy(&text, on_copied.clone()))
}
