use games::{
    elevator::{self, Command, Floor, InvalidFloor, Mode, Refusal, Reply},
    nim::{Action, Console, Event, Move, Seat, Session, Stored, read_answer},
    saved,
};
use proptest::prelude::*;
use test_support::{dice, seeded};

fn take(take: u32) -> Move {
    Move { pile: 0, take }
}

#[test]
fn nim_answers_for_the_computer_and_refuses_without_costing_the_turn() {
    let mut session = Session::default();
    assert_eq!(session.act(Action::SetPiles(vec![4]), &mut dice()), Ok(vec![Event::Began { piles: vec![4] }]));
    assert!(session.act(Action::Take(take(3)), &mut dice()).is_err());
    assert_eq!(read_answer(" 1 ", &session), Ok(Action::Take(take(1))));
    assert_eq!(
        session.act(Action::Take(take(1)), &mut dice()).unwrap(),
        [
            Event::Took { seat: Seat::You, play: take(1), left: 3 },
            Event::Took { seat: Seat::Rival, play: take(2), left: 1 }
        ]
    );
}

#[test]
fn nim_prints_a_button_as_it_would_the_typed_line() {
    let mut console = Console::default();
    for action in [Action::SetPiles(vec![3]), Action::Take(take(2)), Action::Stop] {
        console.act(action, &mut dice()).unwrap();
    }
    assert_eq!(console, crate::nim::typed(&["3", "2", "no"]));
}

fn any_nim_action() -> impl Strategy<Value = Action> {
    let others =
        vec![Action::Undo, Action::Redo, Action::PlayAgain, Action::Stop, Action::PutAside, Action::ResetTally];
    prop_oneof![
        1 => prop::collection::vec(0..6_u32, 0..3).prop_map(Action::SetPiles),
        3 => (0..2_usize, 0..4_u32).prop_map(|(pile, take)| Action::Take(Move { pile, take })),
        1 => prop::sample::select(others),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nim_resumes_after_any_actions(actions in prop::collection::vec(any_nim_action(), 0..60)) {
        let mut console = Console::default();
        for action in actions {
            console.act(action, &mut dice()).ok();
            let resumed = Stored::of(&console).resume().unwrap();
            prop_assert_eq!(
                (resumed.game(), resumed.tally(), resumed.can_redo()),
                (console.game(), console.tally(), console.can_redo())
            );
        }
    }
}

#[test]
fn the_elevator_reads_a_line_by_its_mode_and_returns_to_the_menu_after_a_bad_one() {
    assert_eq!(Command::read("100", Mode::Floor), Command::Select(Floor::TOP));
    assert_eq!(Command::read("100", Mode::Menu), Command::Invalid(Refusal::UnknownCommand));
    let mut session = elevator::Session::default();
    session.act(Command::AskForFloor);
    let reply = session.act(Command::read("q", session.mode()));
    assert_eq!((reply, session.mode()), (Reply::Refused(InvalidFloor.into()), Mode::Menu));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_saved_ride_replays_to_the_same_console(steps in prop::collection::vec(0..12_u8, 0..60)) {
        let (mut console, mut ride) = (elevator::Console::default(), elevator::Ride::default());
        for step in steps {
            let action = match step {
                0 => elevator::Action::Alarm,
                1 | 2 => elevator::Action::Type(["s", "4"][usize::from(step) - 1].into()),
                3..=5 => elevator::Action::Press(Floor::new(step).unwrap()),
                _ if console.car().is_idle() => continue,
                _ => elevator::Action::Tick,
            };
            ride.record(&action);
            console.act(action);
        }
        prop_assert_eq!(saved::read::<elevator::Ride>(&saved::write(&ride)).unwrap().replay(), console);
    }
}
