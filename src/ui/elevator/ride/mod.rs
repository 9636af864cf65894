//! The elevator: the car and its panel, the console, and the comparison of schedules.

mod calls;
mod chime;
mod panel;
mod scene;
mod schedules;
mod state;

use yew::prelude::*;

use self::{
    calls::Calls,
    chime::ChimeSwitch,
    panel::Panel,
    scene::Scene,
    schedules::Schedules,
    state::{Action, News, RIDE, State, ride_in},
};
use crate::{
    app::{Link, site},
    browser::{address, device, focus, preferences, tab},
    rules::elevator::{Console, Direction, Mode, Ride},
    teach::lesson::Lesson,
    ui::{
        hooks::{use_interval, use_link, use_offer, use_opening_link, use_save},
        how::HowItWorks,
        kit::{Alert, Button, Page, Related, Switch, Terminal, UndoList},
    },
};

const ROUTE: &str = site::ELEVATOR.page.route;

#[component]
pub fn ElevatorPage(link: &Link) -> Html {
    let state = use_reducer(|| {
        let kept = tab::load(RIDE).unwrap_or_default();
        let is_instant = preferences::instant_travel().unwrap_or_else(device::prefers_reduced_motion);
        match ride_in(link) {
            Some(ride) => State::linked(ride, &kept, is_instant),
            None => State::new(kept, is_instant),
        }
    });
    use_effect_with(link.has(RIDE), |&has_ride| {
        if has_ride {
            // A reload should go on with this ride, and not start it again.
            address::replace("/elevator");
        }
    });
    let console = &state.console;
    let dispatch = state.dispatcher().to_callback();
    let ride = state.ride.clone();
    use_save(state.edits, move || tab::save(RIDE, &*ride));
    use_interval(state.tick_ms, console.car().state(), dispatch.reform(|()| Action::Tick));

    let opening = use_opening_link(link);
    let calls = use_reducer(|| Calls::from_link(&opening));
    use_link(calls.link());
    use_offer(ROUTE, calls.loss.clone());
    use_offer(ROUTE, state.loss.clone());
    let on_undo = use_callback((calls.dispatcher(), state.dispatcher()), |link, (calls, state)| match ride_in(&link) {
        Some(ride) => state.dispatch(Action::Restore(ride)),
        None => calls.dispatch(calls::Change::Restore(link)),
    });

    let command = use_node_ref();
    let is_linked = calls::is_linked(link);
    use_effect_with((is_linked, command.clone()), |(is_linked, command)| {
        if !is_linked {
            focus::invite_commands(command);
        }
    });
    let restart = {
        let command = command.clone();
        dispatch.reform(move |()| {
            focus::invite_commands(&command);
            Action::Restart
        })
    };
    let on_press = use_callback(dispatch.clone(), |floor, dispatch| dispatch.emit(Action::Press(floor)));
    let on_alarm = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::Alarm));
    let on_switch = use_callback(dispatch.clone(), |is_on, dispatch| {
        preferences::set_instant_travel(is_on);
        dispatch.emit(Action::SetInstant(is_on));
    });

    let transcript = use_memo(console.clone(), |console| console.transcript().clone());
    // LOOK's chart starts out heading up.
    let compared = Some(calls.typed.clone()).filter(|typed| is_linked && typed.direction == Direction::Up);
    let lesson = use_callback((state.traced.clone(), compared), |chart: AttrValue, (console, typed)| {
        let compared = typed.as_ref().map(|typed| (typed.start.clone(), typed.calls.to_string()));
        Lesson::elevator(&Ride::of(console), compared, &chart)
    });
    // A link to a step is for "How it works", even if it has calls.
    let takes_focus = is_linked && !link.has("step");
    let has_quit = console.mode() == Mode::Quit;
    let refusal = match state.console_refusal {
        _ if has_quit && !state.typed.is_empty() => Some("You have quit. Press “Start again” to go on.".into()),
        refusal => refusal.map(|refusal| refusal.to_string()),
    };
    let actions = html! {
        <>
            <a class="button" href={format!("#/{}", site::RUSH.route)}>{ site::RUSH.title }</a>
            if !has_quit {
                <Button label="Fire alarm" class="danger" on_press={on_alarm} />
            }
        </>
    };
    html! {
        <Page title={site::ELEVATOR.page.title} {actions}>
            <p class="status ride-status" role="status">{ status(state.news, console) }</p>
            <div class="ride">
                <Scene car={console.car().clone()} floor_ms={state.floor_ms} />
                <div class="stack">
                    if has_quit {
                        <Button label="Start again" class="primary" takes_focus=true on_press={restart} />
                    } else {
                        <Panel car={console.car().clone()} {on_press} />
                    }
                    <Alert text={state.panel_refusal.map(|refusal| refusal.to_string())} />
                </div>
                <div class="stack">
                    <Terminal
                        {transcript}
                        prompt={console.prompt()}
                        typed={state.typed.clone()}
                        {refusal}
                        on_input={dispatch.reform(Action::Type)}
                        on_enter={dispatch.reform(|()| Action::Enter)}
                        field_ref={command}
                    />
                    <div class="row">
                        <Switch label="Instant travel" is_on={state.is_instant} {on_switch} />
                        <ChimeSwitch arrivals={state.arrivals} />
                    </div>
                </div>
            </div>
            <Schedules typed={calls.typed.clone()} {is_linked} {takes_focus} on_change={calls.dispatcher()} />
            <HowItWorks {lesson} />
            <Related program={site::ELEVATOR.page.route} />
            <UndoList<Link> route={ROUTE} {on_undo} />
        </Page>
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
