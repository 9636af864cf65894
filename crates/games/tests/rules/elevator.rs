use games::{
    Tone,
    elevator::{
        Action, Command, Console, Controller, Direction, Elevator, Floor, InvalidFloor, Mode, Refusal, Reply, Ride,
        State,
        comparison::{Method, Problem},
    },
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};
use test_support::{cases, reloaded, seeded, text, texts};

fn settle(console: &mut Console) {
    while !console.car().is_idle() {
        console.act(Action::Tick);
    }
}

fn typed(lines: &[&str]) -> Console {
    Ride::of_steps(&lines.iter().map(ToString::to_string).collect_vec()).replay()
}

fn floor(number: u8) -> Floor {
    Floor::new(number).unwrap()
}

fn lines(console: &Console) -> Vec<&str> {
    console.transcript().lines().iter().filter(|line| line.tone != Tone::Echo).map(|line| line.text.as_str()).collect()
}

/// A car that is on its way to floor 6, and is passing floor 3.
fn passing_three() -> Console {
    let mut console = Console::default();
    console.act(Action::Press(floor(6)));
    while console.car().floor() != floor(3) {
        console.act(Action::Tick);
    }
    console
}

#[test]
fn writes_the_example_transcripts() {
    for case in cases("elevator", "sessions") {
        assert_eq!(lines(&typed(&texts(&case, "lines"))), texts(&case, "transcript"));
    }
}

#[test]
fn the_panel_and_the_menu_echo_alike() {
    let transcript = typed(&["s", "3", "f"]).transcript().clone();
    assert_eq!(typed(&["*3", "*f"]).transcript(), &transcript);
    assert_eq!(transcript.lines()[1].text, "> 3");
}

#[test]
fn a_call_with_thousands_is_one_call_even_if_it_is_too_high() {
    assert!(Problem::read("4999", "1", Direction::Up, "2,069, 5,012").is_err());
    assert_eq!(Problem::read("199", "1", Direction::Up, "82,170, 43").unwrap().calls, [82, 170, 43]);
}

#[test]
fn serves_what_lies_ahead_then_turns() {
    let mut console = passing_three();
    for number in [2, 3, 5] {
        console.act(Action::Press(floor(number)));
    }
    settle(&mut console);
    assert_eq!(
        lines(&console),
        ["Going up..2..3..4..5..Ding!", "Going up..6..Ding!", "Going down..5..4..3..Ding!", "Going down..2..Ding!"]
    );
}

#[test]
fn the_panel_leaves_the_consoles_question_standing() {
    let mut console = typed(&["s"]);
    console.act(Action::Press(floor(20)));
    assert_eq!(console.act(Action::Type("15".into())), Reply::Selected(floor(15)));
}

#[test]
fn the_alarm_cuts_a_leg_short_and_refuses_calls() {
    let mut console = passing_three();
    console.act(Action::Alarm);
    console.act(Action::Tick);
    assert_eq!(console.act(Action::Press(floor(9))), Reply::Refused(Refusal::Alarm));
    settle(&mut console);
    assert_eq!(lines(&console)[..3], ["Going up..2..3", Console::DANGER, "Going down..2..1..Ding!"]);
    assert_eq!(console.act(Action::Press(floor(9))), Reply::Selected(floor(9)));
}

#[derive(Debug, Clone, Copy)]
enum CarAction {
    Alarm,
    Call(u8),
    Tick,
}

/// Low buildings make calls collide with the car, and the full one makes long legs.
fn car_actions() -> impl Strategy<Value = Vec<CarAction>> {
    select(&[3_u8, 10, 100][..]).prop_flat_map(|top| {
        let action = prop_oneof![
            45 => Just(CarAction::Tick),
            14 => (1..=top).prop_map(CarAction::Call),
            1 => Just(CarAction::Alarm),
        ];
        vec(action, 0..300)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, ..seeded() })]

    #[test]
    fn every_call_is_served_or_cancelled_and_an_alarm_ends_on_floor_one(actions in car_actions()) {
        let (mut car, mut owed, mut is_evacuating) = (Elevator::default(), Vec::new(), false);
        // 400 more ticks are enough for a sweep each way, with a stop on every floor.
        for action in actions.into_iter().chain([CarAction::Tick; 400]) {
            match action {
                CarAction::Alarm => {
                    car.fire_alarm();
                    is_evacuating = car.floor() != Floor::GROUND;
                    owed = Vec::from_iter(is_evacuating.then_some(Floor::GROUND));
                }
                CarAction::Call(number) => {
                    let (call, result) = (floor(number), car.select_floor(floor(number)));
                    prop_assert_eq!(result == Err(Refusal::Alarm), is_evacuating);
                    if result.is_ok() && !owed.contains(&call) {
                        owed.push(call);
                    }
                }
                CarAction::Tick => {
                    let (before, was_open) = (car.floor(), car.state() == State::DoorsOpen);
                    let movement = car.tick();
                    prop_assert_eq!(before.distance(car.floor()), u32::from(movement.is_some()));
                    if let Some(movement) = movement {
                        prop_assert!(!was_open, "it moved with its doors open");
                        prop_assert_eq!(movement.stops, owed.contains(&car.floor()));
                        owed.retain(|&call| call != car.floor());
                        is_evacuating &= !movement.stops;
                    }
                }
            }
            prop_assert_eq!((car.calls(), car.is_alarmed()), (&owed[..], is_evacuating));
        }
        prop_assert!(owed.is_empty() && !is_evacuating && car.is_idle() && car.state() == State::DoorsOpen);
    }
}

#[test]
fn compares_the_schedules() {
    for case in cases("elevator", "schedules") {
        let method = Method::ALL.into_iter().find(|method| case["policy"] == method.name()).unwrap();
        let problem = Problem::read("100", &case["start"].to_string(), Direction::Up, text(&case, "calls"));
        let journey = problem.unwrap().journey(method);
        assert_eq!(journey.describe(), text(&case, "stops"));
        assert_eq!(case["travelled"], journey.travelled());
        assert_eq!(case["mean_wait"], journey.mean_wait().unwrap());
    }
}

#[test]
fn reads_calls_as_people_write_them() {
    let calls = |typed: &str| Problem::read("100", "1", Direction::Up, typed).unwrap().calls.to_vec();
    assert_eq!(["10, 22, 6, and 38.", "{45, 21}", "(5,100);"].map(calls), [&[10, 22, 6, 38][..], &[45, 21], &[5, 100]]);
    assert_eq!(calls(&"5 ".repeat(1000)).len(), 1000);
}

const TEXTBOOK: &str = "98, 183, 37, 122, 14, 124, 65, 67";

#[test]
fn works_the_textbooks_example_both_ways() {
    for (direction, totals) in
        [(Direction::Up, [640, 236, 299, 331, 382, 322]), (Direction::Down, [640, 236, 208, 236, 386, 326])]
    {
        let problem = Problem::read("199", "53", direction, TEXTBOOK).unwrap();
        assert_eq!(Method::ALL.map(|method| problem.journey(method).travelled()), totals);
    }
    let stops = |calls, method| Problem::read("199", "53", Direction::Up, calls).unwrap().journey(method).describe();
    assert_eq!(stops(TEXTBOOK, Method::CircularScan), "65, 67, 98, 122, 124, 183, (199), (0), 14, 37");
    assert_eq!(stops("0 199 53 53", Method::CircularScan), "53, 199, 0");
    assert_eq!(stops("60", Method::Scan), "60");
}

#[test]
fn names_what_is_out_of_range() {
    for (top, start, calls, says) in [
        ("100", "53", TEXTBOOK, "Call 2: “183” is too large: the most is 100. That is the top floor"),
        ("10000", "0", "1", "Top floor: “10000” is too large"),
        ("9", "-1", "1", "Start floor"),
        ("9", "0", " ", "at least one call"),
        ("9", "0", &"1 ".repeat(1001), "limit of 1,000"),
    ] {
        let refusal = Problem::read(top, start, Direction::Up, calls).unwrap_err().to_string();
        assert!(refusal.contains(says), "{refusal}");
    }
}

#[test]
fn the_elevator_reads_a_line_by_its_mode_and_returns_to_the_menu_after_a_bad_one() {
    assert_eq!(Command::read("100", Mode::Floor), Command::Select(Floor::TOP));
    assert_eq!(Command::read("100", Mode::Menu), Command::Invalid(Refusal::UnknownCommand));
    let mut controller = Controller::default();
    controller.act(Command::AskForFloor);
    let reply = controller.act(Command::read("q", controller.mode()));
    assert_eq!((reply, controller.mode()), (Reply::Refused(InvalidFloor.into()), Mode::Menu));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_method_serves_each_call_once_and_look_is_what_the_car_does(
        start in 1..=100_u8,
        mut calls in vec(1..=100_u8, 1..20),
    ) {
        let floors: Vec<Floor> = calls.iter().map(|&call| floor(call)).collect();
        let problem = Problem::read("100", &start.to_string(), Direction::Up, &floors.iter().join(", ")).unwrap();
        calls.sort_unstable();
        for method in Method::ALL {
            let mut served: Vec<u8> = problem.journey(method).calls().map(|visit| visit.position as u8).collect();
            served.sort_unstable();
            prop_assert_eq!(&served, &calls);
        }
        let mut car = Elevator::at(floor(start));
        let mut stops: Vec<Floor> = floors.iter().copied().filter(|&call| car.select_floor(call).is_err()).collect();
        stops.dedup();
        while !car.is_idle() {
            stops.extend(car.tick().filter(|movement| movement.stops).map(|movement| movement.reached));
        }
        prop_assert_eq!(problem.journey(Method::Look).describe(), stops.iter().join(", "));
    }

    #[test]
    fn a_saved_ride_replays_to_the_same_console(steps in prop::collection::vec(0..12_u8, 0..60)) {
        let (mut console, mut ride) = (Console::default(), Ride::default());
        for step in steps {
            let action = match step {
                0 => Action::Alarm,
                1 | 2 => Action::Type(["s", "4"][usize::from(step) - 1].into()),
                3..=5 => Action::Press(Floor::new(step).unwrap()),
                _ if console.car().is_idle() => continue,
                _ => Action::Tick,
            };
            ride.record(&action);
            console.act(action);
        }
        prop_assert_eq!(reloaded(&ride, Ride::obeys_rules).replay(), console);
    }
}
