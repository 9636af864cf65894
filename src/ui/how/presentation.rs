//! One step, filling the screen.

use std::rc::Rc;

use lessons::{Lesson, Player, PlayerAction};
use yew::prelude::*;

use super::{
    code::{Code, ModelCode},
    controls::{Controls, keys},
    flowchart::Flowchart,
    follower::Follower,
    step::{current_line, pictures, variables},
};
use crate::{
    browser::{focus, screen},
    ui::{
        hooks::use_guard,
        kit::{Button, switch},
    },
};

#[derive(PartialEq, Properties)]
pub struct PresentationProps {
    pub lesson: Rc<Lesson>,
    pub player: Rc<Player>,
    pub program: Option<ModelCode>,
    pub on_action: Callback<PlayerAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Presentation(PresentationProps { lesson, player, program, on_action, on_close }: &PresentationProps) -> Html {
    let dialog = use_node_ref();
    let contents = use_node_ref();
    let wants_code = use_state(|| true);
    let on_leave = on_close.clone();
    use_guard((dialog.clone(), contents.clone()), move |(dialog, contents)| screen::fill(dialog, contents, on_leave));
    // Space is the clicker's, so a switch must not keep the focus once it has been used.
    use_effect_with((player.is_predicting(), *wants_code, contents.clone()), |(_, _, contents)| focus::on(contents));
    // Nor may the slider or a button that has been clicked.
    let onpointerup = {
        let contents = contents.clone();
        move |_| focus::on(&contents)
    };
    let program = program.clone().filter(|_| lesson.code_prefix.is_some());
    html! {
        <dialog
            ref={dialog}
            class="presenting"
            aria-label={format!("{}: how it works", lesson.program.title())}
            onclose={on_close.reform(|_| ())}
        >
            <div ref={contents} class="stepper" tabindex="-1" onkeydown={keys(on_action)} {onpointerup}>
                <Controls {player} takes_focus=false {on_action} />
                <div class="row settings">
                    { switch("Predict", player.is_predicting(), on_action.reform(PlayerAction::SetPredicting)) }
                    if program.is_some() {
                        { switch("Show code", *wants_code, wants_code.setter()) }
                    }
                    <Button label="Close" on_press={on_close} />
                </div>
                <Follower name="Variables">{ pictures(player) }{ variables(player) }</Follower>
                <Flowchart {player} />
                if let Some(program) = program.filter(|_| *wants_code) {
                    <Code {lesson} {player} {program} />
                } else {
                    { current_line(player) }
                }
            </div>
        </dialog>
    }
}
