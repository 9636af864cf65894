use std::collections::HashSet;

use games::{
    Stars,
    elevator::{
        Elevator, Floor,
        rush::{Action, Attempt, LEVELS, Level, Puzzle, Rider, RushGame, Trip, best_route, daily, look_route},
    },
    streak,
};
use rand::Rng;
use test_support::dice;

/// Moves every possible car one floor at a time, stopping or not, until one has delivered everyone. It shares no
/// code with the search, and makes none of its assumptions.
fn fewest_floors_by_brute_force(puzzle: &Puzzle) -> usize {
    let seats = puzzle.seats.unwrap_or(usize::MAX);
    let everyone: Vec<(u8, u8)> = puzzle.riders.iter().map(|rider| (rider.from, rider.to)).collect();
    let mut cars = HashSet::from([(puzzle.start, everyone, Vec::<u8>::new())]);
    for floors in 1.. {
        for (floor, mut waiting, mut aboard) in std::mem::take(&mut cars) {
            for next in [floor - 1, floor + 1].into_iter().filter(|next| (1..=puzzle.top).contains(next)) {
                let before = (waiting.clone(), aboard.clone());
                aboard.retain(|&to| to != next);
                while let Some(at) = waiting.iter().position(|rider| rider.0 == next).filter(|_| aboard.len() < seats) {
                    aboard.push(waiting.remove(at).1);
                }
                if waiting.is_empty() && aboard.is_empty() {
                    return floors;
                }
                aboard.sort();
                cars.insert((next, waiting, aboard));
                (waiting, aboard) = before;
                cars.insert((next, waiting.clone(), aboard.clone()));
            }
        }
    }
    unreachable!()
}

fn random_puzzles() -> impl Iterator<Item = Puzzle> {
    let mut dice = dice();
    (0..300).map(move |_| {
        let top = dice.gen_range(3..=7);
        let (start, count, seats) = (dice.gen_range(1..=top), dice.gen_range(1..=5), dice.gen_range(0..4));
        let riders = std::iter::repeat_with(|| Rider { from: dice.gen_range(1..=top), to: dice.gen_range(1..=top) });
        let riders = riders.filter(|rider| rider.from != start && rider.from != rider.to).take(count).collect();
        Puzzle { top, start, seats: Some(seats).filter(|&seats| seats > 0), riders }
    })
}

#[test]
fn the_best_route_is_as_short_as_brute_force_finds() {
    for puzzle in LEVELS.iter().map(Level::puzzle).chain((20_800..20_830).map(daily)).chain(random_puzzles()) {
        let (best, look) = (best_route(&puzzle), look_route(&puzzle));
        assert!(Trip::after(&puzzle, &best).is_done() && Trip::after(&puzzle, &look).is_done(), "{puzzle:?}");
        assert_eq!(puzzle.length_of(&best), fewest_floors_by_brute_force(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn look_stops_where_the_real_car_does() {
    let floor = |number| Floor::new(number).unwrap();
    for puzzle in random_puzzles().filter(|puzzle| puzzle.seats.is_none()) {
        let (mut car, mut waiting, mut stops) = (Elevator::at(floor(puzzle.start)), puzzle.riders.clone(), Vec::new());
        waiting.iter().for_each(|rider| car.select_floor(floor(rider.from)).unwrap());
        while !car.is_idle() {
            let Some(stop) = car.tick().filter(|movement| movement.stops) else { continue };
            stops.push(stop.reached.number());
            for rider in waiting.extract_if(.., |rider| floor(rider.from) == stop.reached) {
                car.select_floor(floor(rider.to)).unwrap();
            }
        }
        assert_eq!(look_route(&puzzle), stops, "{puzzle:?}");
    }
}

/// Stored routes and shared results depend on these.
#[test]
fn the_levels_and_the_days_keep_their_puzzles() {
    let scores = |puzzle| {
        let game = RushGame::new(puzzle);
        (game.best_floors(), game.look_floors())
    };
    assert_eq!(
        LEVELS.each_ref().map(|level| scores(level.puzzle())),
        [
            (6, 6),
            (7, 10),
            (7, 11),
            (11, 14),
            (9, 13),
            (10, 14),
            (6, 9),
            (12, 16),
            (18, 23),
            (13, 21),
            (21, 27),
            (24, 33)
        ]
    );
    assert_eq!([-1, 0, 20_812].map(|day| scores(daily(day))), [(16, 19), (19, 23), (19, 25)]);
    let year: Vec<Puzzle> = (20_812..21_177).map(daily).collect();
    assert_eq!(year.iter().map(|puzzle| format!("{puzzle:?}")).collect::<HashSet<_>>().len(), 365);
    assert!(year.into_iter().map(scores).all(|(best, look)| best + 3 <= look));
}

#[test]
fn stars_go_by_look_and_the_best_and_the_record_is_kept() {
    let mut game = RushGame::new(LEVELS[2].puzzle());
    for (stops, stars, record) in [
        (&[5, 4, 3, 1, 5][..], Some(Stars::One), (11, Stars::One)),
        (&[1, 5, 3, 4], Some(Stars::Two), (8, Stars::Two)),
        (&[1, 5], None, (8, Stars::Two)),
        (&[1, 5, 4, 3], Some(Stars::Three), (7, Stars::Three)),
        (&[1, 5, 3, 4], Some(Stars::Two), (7, Stars::Three)),
    ] {
        game.act(Action::Restart);
        stops.iter().for_each(|&floor| game.act(Action::Stop(floor)));
        assert_eq!((game.stars(), game.attempt().record()), (stars, Some(record)), "{stops:?}");
    }
    game.act(Action::Undo);
    assert_eq!((game.floors(), game.stars()), (7, None));
}

#[test]
fn a_stop_that_helps_nobody_is_not_made_even_from_storage() {
    let stored: Attempt = serde_json::from_str(r#"{"stops":[0,3,1,1,200,5],"record":null}"#).unwrap();
    let mut game = RushGame::new(LEVELS[2].puzzle());
    game.act(Action::Resume(stored));
    assert_eq!(game.attempt().stops(), [1, 5]);
}

#[test]
fn a_streak_of_days_ends_at_a_gap_or_a_loss_but_waits_for_today() {
    for (days, count) in [("++-++", 2), ("+++ ", 3), ("++ +", 1), ("+++-", 0), ("++  ", 0), (" ", 0)] {
        let outcome =
            |day: i32| days.as_bytes().get(day as usize).filter(|&&mark| mark != b' ').map(|&mark| mark == b'+');
        assert_eq!(streak::of_days(days.len() as i32 - 1, outcome), count, "{days:?}");
    }
}
