use std::collections::HashMap;

use games::nim::{
    Action, Console, Event, Game, MAX_STONES, Move, Opponent, Options, Question, Rules, SavedSeries, Seat, Series,
    read_answer, read_piles,
    strategy::{after, casual_move, is_lost, perfect_move},
};
use proptest::prelude::*;
use test_support::{assert_says, cases, dice, seeded, text, texts};

fn typed(lines: &[&str]) -> Console {
    let mut console = Console::default();
    lines.iter().for_each(|line| drop(console.enter(line, &mut dice())));
    console
}

/// Whether the player to move wins, by trying every move.
pub fn can_force_a_win(piles: &[u32], rules: Rules, known: &mut HashMap<Vec<u32>, bool>) -> bool {
    if piles.iter().all(|&stones| stones == 0) {
        return !rules.last_wins;
    }
    if !known.contains_key(piles) {
        let mut moves =
            (0..piles.len()).flat_map(|pile| (1..=rules.most(piles[pile])).map(move |take| Move { pile, take }));
        let wins = moves.any(|play| !can_force_a_win(&after(piles, play), rules, known));
        known.insert(piles.to_vec(), wins);
    }
    known[piles]
}

#[test]
fn plays_the_examples() {
    for case in cases("nim", "games") {
        let console = typed(&texts(&case, "lines"));
        let mut lines = console.transcript().lines().iter();
        for phrase in texts(&case, "says") {
            assert!(lines.any(|line| line.text.contains(phrase)), "{case} lacks {phrase}");
        }
    }
}

#[test]
fn reads_a_pile_or_asks_again() {
    for case in cases("nim", "piles") {
        assert_eq!(case["stones"], typed(&[text(&case, "typed")]).game().unwrap().piles()[0]);
    }
    for case in cases("nim", "refused_piles") {
        let mut console = Console::default();
        assert_says(console.enter(text(&case, "typed"), &mut dice()).unwrap_err(), &case);
        assert_eq!(console.question(), Question::Piles);
    }
    for (typed, piles) in [
        ("3,4,5", &[3, 4, 5][..]),
        ("3, 4 5", &[3, 4, 5]),
        ("1,000", &[1000]),
        ("1,500, 2", &[1500, 2]),
        ("100,200, 300", &[100_200, 300]),
        ("1,500", &[1500]),
        ("2,500,000", &[2_500_000]),
        ("10,20,300", &[10, 20, 300]),
        ("[3, 4 and 5].", &[3, 4, 5]),
    ] {
        assert_eq!(read_piles(typed).unwrap(), piles);
    }
    assert!(["", "1 2 3 4 5 6 7", "3,0", "3,x"].iter().all(|typed| read_piles(typed).is_err()));
}

#[test]
fn perfect_equals_exhaustive_search_in_every_variant() {
    let mut dice = dice();
    for (limit, last_wins) in
        [Some(1), Some(2), Some(3), Some(4), Some(7), None].into_iter().flat_map(|l| [(l, false), (l, true)])
    {
        let (rules, mut known) = (Rules { limit, last_wins }, HashMap::new());
        for (count, sizes) in [(1, 60_u32), (2, 18), (3, 10), (4, 6), (5, 5), (6, 4)] {
            for code in 1..sizes.pow(count) {
                let piles: Vec<u32> = (0..count).map(|pile| code / sizes.pow(pile) % sizes).collect();
                let (wins, play) = (can_force_a_win(&piles, rules, &mut known), perfect_move(&piles, rules));
                assert_eq!(is_lost(&piles, rules), !wins, "{piles:?} {rules:?}");
                assert!(if wins { !can_force_a_win(&after(&piles, play), rules, &mut known) } else { play.take == 1 });
                for play in [play, casual_move(&piles, rules, &mut dice)] {
                    assert!((1..=rules.most(piles[play.pile])).contains(&play.take));
                }
            }
        }
    }
}

/// How often each amount from 1 to 4 is taken in 3,000 turns at a pile of 9, where only taking 3 wins.
fn takes_from_nine(mut take: impl FnMut(Rules) -> u32) -> [u32; 4] {
    let mut counts = [0; 4];
    for _ in 0..3000 {
        counts[take(Rules { limit: Some(4), last_wins: false }) as usize - 1] += 1;
    }
    counts
}

/// A third of the moves are perfect, and the rest are spread over all four amounts.
#[track_caller]
fn assert_casual(counts: [u32; 4]) {
    let expected = [500, 500, 1500, 500];
    assert!(counts.iter().zip(expected).all(|(count, expected)| count.abs_diff(expected) < 100), "{counts:?}");
}

#[test]
fn casual_is_perfect_one_move_in_three_and_otherwise_random() {
    let mut dice = dice();
    assert_casual(takes_from_nine(|rules| casual_move(&[9], rules, &mut dice).take));
}

#[test]
fn the_console_plays_as_the_chosen_opponent() {
    let mut dice = dice();
    let mut openings = |opponent| {
        takes_from_nine(|rules| {
            let mut console = Console::default();
            console
                .act(
                    Action::Start(Game::new(Options { rules, opponent, first: Seat::Rival }, vec![9]).unwrap()),
                    &mut dice,
                )
                .unwrap();
            console.game().unwrap().moves()[0].take
        })
    };
    assert_casual(openings(Opponent::Casual));
    assert_eq!(openings(Opponent::Perfect), [0, 0, 3000, 0]);
}

#[test]
fn the_default_game_keeps_the_core_rule() {
    for stones in (1..200).chain(MAX_STONES - 3..=MAX_STONES) {
        assert_eq!(perfect_move(&[stones], Rules::default()).take, if stones % 3 == 0 { 2 } else { 1 });
    }
}

#[test]
fn minds_the_ending_when_the_last_stone_loses() {
    assert_eq!(after(&[1, 1, 2], perfect_move(&[1, 1, 2], Rules { limit: None, last_wins: false })), [1, 1, 1]);
}

#[test]
fn undo_takes_back_the_answer_and_the_tally() {
    let mut console = typed(&["6", "2", "2"]);
    assert_eq!(console.tally_text(), "You 1, Computer 0");
    console.act(Action::Undo, &mut dice()).unwrap();
    assert_eq!((console.game().unwrap().piles(), console.tally_text().as_str()), (&[3][..], "You 0, Computer 0"));
    console.act(Action::Undo, &mut dice()).unwrap();
    assert!(!console.can_undo());

    let mut console = SavedSeries::of(&console).resume().unwrap();
    console.act(Action::Redo, &mut dice()).unwrap();
    console.act(Action::Redo, &mut dice()).unwrap();
    assert_eq!((console.question(), console.can_redo()), (Question::Again, false));
    assert_eq!(console.tally_text(), "You 1, Computer 0");
}

#[test]
fn the_console_plays_variants() {
    let options =
        Options { rules: Rules { limit: None, last_wins: true }, opponent: Opponent::Perfect, first: Seat::Rival };
    let mut console = Console::default();
    console.act(Action::Start(Game::new(options, vec![3, 4, 5]).unwrap()), &mut dice()).unwrap();
    assert_eq!((console.game().unwrap().piles(), console.can_undo()), (&[1, 4, 5][..], false));
    assert!(["2", "0 1", "4 1", "1 2", "2 0"].iter().all(|line| console.enter(line, &mut dice()).is_err()));
    console.enter("2, 4", &mut dice()).unwrap();
    assert_eq!(console.game().unwrap().piles(), [1, 0, 1]);

    console
        .act(Action::Start(Game::new(Options { opponent: Opponent::Person, ..options }, vec![2]).unwrap()), &mut dice())
        .unwrap();
    console.enter("2", &mut dice()).unwrap();
    assert_eq!(console.tally_text(), "Player 1 0, Player 2 1");
}

#[test]
fn another_opponent_starts_the_game_in_hand_again() {
    let mut series = Series::default();
    let take = Action::Take(Move { pile: 0, take: 1 });
    for action in [Action::SetPiles(vec![9]), take, Action::SetOpponent(Opponent::Casual)] {
        series.act(action, &mut dice()).unwrap();
    }
    let game = series.game().unwrap();
    assert_eq!((game.piles(), game.options().opponent), (&[9][..], Opponent::Casual));
}

fn take(take: u32) -> Move {
    Move { pile: 0, take }
}

#[test]
fn it_answers_for_the_computer_and_refuses_without_costing_the_turn() {
    let mut series = Series::default();
    assert_eq!(series.act(Action::SetPiles(vec![4]), &mut dice()), Ok(vec![Event::Began { piles: vec![4] }]));
    assert!(series.act(Action::Take(take(3)), &mut dice()).is_err());
    assert_eq!(read_answer(" 1 ", &series), Ok(Action::Take(take(1))));
    assert_eq!(
        series.act(Action::Take(take(1)), &mut dice()).unwrap(),
        [
            Event::Took { seat: Seat::You, play: take(1), left: 3 },
            Event::Took { seat: Seat::Rival, play: take(2), left: 1 }
        ]
    );
}

#[test]
fn it_prints_a_button_as_it_would_the_typed_line() {
    let mut console = Console::default();
    for action in [Action::SetPiles(vec![3]), Action::Take(take(2)), Action::Stop] {
        console.act(action, &mut dice()).unwrap();
    }
    assert_eq!(console, typed(&["3", "2", "no"]));
}

fn any_action() -> impl Strategy<Value = Action> {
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
    fn it_resumes_after_any_actions(actions in prop::collection::vec(any_action(), 0..60)) {
        let mut console = Console::default();
        for action in actions {
            console.act(action, &mut dice()).ok();
            let resumed = SavedSeries::of(&console).resume().unwrap();
            prop_assert_eq!(
                (resumed.game(), resumed.tally(), resumed.can_redo()),
                (console.game(), console.tally(), console.can_redo())
            );
        }
    }
}
