//! The elevator: the car and its panel, the console, and the comparison of schedules.

mod chime;
mod panel;
mod scene;
mod schedules;

use std::rc::Rc;

use games::elevator::{Console, Mode, Ride};
use lessons::Lesson;
use pages::{
    Link,
    elevator::{
        calls::{self, Calls},
        ride::{Action, News, State, ride_in},
    },
    input::{self, InputPage},
};
use site::Route;
use yew::prelude::*;

use self::{chime::ChimeSwitch, panel::Panel, scene::scene, schedules::Schedules};
use crate::{
    browser::focus,
    ui::{
        hooks::{use_interval, use_page, use_reform},
        how::HowItWorks,
        kit::{Button, Disclosure, LinkProps, Page, Terminal, UndoList, alert, how_to_play, switch},
    },
};

#[component]
pub fn ElevatorPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let (calls_page, on_calls) = use_page(|world| InputPage::<Calls>::open(link, world));
    use_interval(state.tick_ms, state.console.car().state(), dispatch.reform(|()| Action::Tick));
    let on_undo =
        use_callback((on_calls.clone(), dispatch.clone()), |link, (on_calls, dispatch)| match ride_in(&link) {
            Some(ride) => dispatch.emit(Action::Restore(ride)),
            None => on_calls.emit(input::Action::Restore(link)),
        });
    let on_change = use_reform(&on_calls, input::Action::Change);
    let on_alarm = use_reform(&dispatch, |()| Action::Alarm);

    let is_linked = calls::is_linked(link);
    // A link to a step is for "How it works", even if it has calls.
    let takes_focus = is_linked && !link.is_to_a_step();
    let calls = &calls_page.input;
    let compared = if is_linked || !calls.is_example() { calls.problem().ok() } else { None };
    let lesson = use_callback((state.traced.clone(), compared), |chart: AttrValue, (console, compared)| {
        Lesson::elevator(&Ride::of(console), compared.as_ref(), &chart)
    });

    let command = use_node_ref();
    use_effect_with((is_linked, command.clone()), |(is_linked, command)| {
        if !is_linked {
            focus::invite_commands(command);
        }
    });
    html! {
        <Page>
            <div class="ride-news">
                <p class="status" role="status">{ status(state.news, &state.console) }</p>
                if state.console.mode() != Mode::Quit {
                    <Button label="Fire alarm" class="danger" on_press={on_alarm} />
                }
            </div>
            <Cabin {state} on_action={dispatch} {command} />
            { how_to_play(Route::Elevator) }
            <Disclosure title="Compare schedules" starts_open={is_linked}>
                <Schedules typed={calls.clone()} problem={calls_page.problem()} {takes_focus} {on_change} />
            </Disclosure>
            <HowItWorks {lesson} />
            <UndoList<Link> {on_undo} />
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct CabinProps {
    state: Rc<State>,
    on_action: Callback<Action>,
    command: NodeRef,
}

/// The car, with its panel and its console.
#[component]
fn Cabin(CabinProps { state, on_action, command }: &CabinProps) -> Html {
    let console = &state.console;
    let on_press = use_reform(on_action, Action::Press);
    let on_switch = use_reform(on_action, Action::SetInstant);
    let transcript = use_memo(console.clone(), |console| console.transcript().clone());
    let restart = {
        let command = command.clone();
        on_action.reform(move |()| {
            focus::invite_commands(&command);
            Action::Restart
        })
    };
    let has_quit = console.mode() == Mode::Quit;
    let refusal = if has_quit && !state.typed.is_empty() {
        Some("You have quit. Press “Start again” to go on.".into())
    } else {
        state.console_refusal.map(|refusal| refusal.to_string())
    };
    html! {
        <div class="ride">
            { scene(console.car(), state.floor_ms) }
            <div class="stack">
                if has_quit {
                    <Button label="Start again" class="primary" takes_focus=true on_press={restart} />
                } else {
                    <Panel car={console.car().clone()} {on_press} />
                }
                { alert(state.panel_refusal.map(|refusal| refusal.to_string())) }
            </div>
            <div class="stack">
                <Terminal
                    {transcript}
                    prompt={console.prompt()}
                    typed={state.typed.clone()}
                    {refusal}
                    on_input={on_action.reform(Action::Type)}
                    on_enter={on_action.reform(|()| Action::Enter)}
                    field_ref={command}
                />
                <div class="row">
                    { switch("Instant travel", state.is_instant, on_switch) }
                    <ChimeSwitch arrivals={state.arrivals} />
                </div>
            </div>
        </div>
    }
}

fn status(news: News, console: &Console) -> String {
    match news {
        News::Welcome => "Press a floor, or use the console.".into(),
        News::Restarted => "The car is back on floor 1.".into(),
        News::BackAtMenu => "Back at the menu. Type s to choose a floor.".into(),
        News::AskedForFloor => console.prompt().into(),
        News::Selected(floor) => format!("Floor {floor} is selected."),
        News::Alarmed => Console::DANGER.into(),
        // After an alarm, the warning matters more than the arrival.
        News::Arrived { floor, follows_alarm: true } => format!("Ding! Floor {floor}. {}", Console::DANGER),
        News::Arrived { floor, .. } => format!("Ding! Floor {floor}."),
        News::Quit => "You have quit.".into(),
    }
}
