use chalkbox::games::elevator::{
    Action, Console, Elevator, Floor, Refusal, Reply, State,
    schedule::{CallsError, Policy, read_calls, write_calls},
};
use rand::Rng;

use crate::support::{cases, dice, text, texts};

pub fn typed(lines: &[&str]) -> Console {
    let mut console = Console::default();
    for line in lines {
        console.act(Action::Type(line.to_string()));
        console.settle();
    }
    console
}

fn floor(number: u8) -> Floor {
    Floor::new(number).unwrap()
}

fn lines(console: &Console) -> Vec<&str> {
    console.transcript().lines().iter().map(|line| line.text.as_str()).collect()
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
fn serves_what_lies_ahead_then_turns() {
    let mut console = passing_three();
    for number in [2, 3, 5] {
        console.act(Action::Press(floor(number)));
    }
    console.settle();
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
    console.settle();
    assert_eq!(lines(&console)[..3], ["Going up..2..3", Console::DANGER, "Going down..2..1..Ding!"]);
    assert_eq!(console.act(Action::Press(floor(9))), Reply::Selected(floor(9)));
}

#[test]
fn every_call_is_served_or_cancelled_and_an_alarm_ends_on_floor_one() {
    let mut dice = dice();
    for _ in 0..500 {
        let (mut car, mut owed, mut is_evacuating) = (Elevator::default(), Vec::new(), false);
        let top = [3, 10, 100][dice.gen_range(0..3)];
        // The last 400 ticks are enough for a sweep each way, with a stop on every floor.
        for step in 0..700 {
            match if step < 300 { dice.gen_range(0..60) } else { 59 } {
                0 => {
                    car.fire_alarm();
                    owed.clear();
                    is_evacuating = car.floor() != Floor::GROUND;
                }
                1..15 => {
                    let call = floor(dice.gen_range(1..=top));
                    let result = car.select_floor(call);
                    assert_eq!(result == Err(Refusal::Alarm), is_evacuating);
                    owed.extend(result.map(|()| call));
                }
                _ => {
                    let (before, was_open) = (car.floor(), car.state() == State::DoorsOpen);
                    let movement = car.tick();
                    assert_eq!(before.distance(car.floor()), u32::from(movement.is_some()));
                    assert!(!(was_open && movement.is_some()), "it moved with its doors open");
                    if movement.is_some_and(|movement| movement.stops) {
                        assert!(if is_evacuating { car.floor() == Floor::GROUND } else { owed.contains(&car.floor()) });
                        owed.retain(|&call| call != car.floor());
                        is_evacuating = false;
                    }
                }
            }
            assert!((1..=100).contains(&car.floor().number()));
        }
        assert!(owed.is_empty() && !is_evacuating && car.is_idle() && car.state() == State::DoorsOpen);
    }
}

#[test]
fn compares_the_schedules() {
    for case in cases("elevator", "schedules") {
        let policy = Policy::ALL.into_iter().find(|policy| case["policy"] == policy.name()).unwrap();
        let schedule =
            policy.schedule(floor(case["start"].as_u64().unwrap() as u8), &read_calls(text(&case, "calls")).unwrap());
        assert_eq!(write_calls(&schedule.stops()), text(&case, "stops"));
        assert_eq!(case["travelled"], schedule.travelled());
        assert_eq!(case["mean_wait"], schedule.mean_wait().unwrap());
    }
}

#[test]
fn names_a_bad_call() {
    assert_eq!(read_calls("5, 101, 7"), Err(CallsError::NotAFloor { position: 2, text: "101".into() }));
    assert_eq!(read_calls(&"5 ".repeat(1000)).unwrap().len(), 1000);
    assert_eq!(read_calls(&"5 ".repeat(1001)), Err(CallsError::TooMany));
}
