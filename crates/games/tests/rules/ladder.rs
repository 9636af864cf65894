use games::{
    Dice,
    nim::{
        self, Move, Opponent, Options, Rules, Seat,
        ladder::{Action, LEVELS, Session},
        offers, strategy,
    },
    saved,
    stars::Stars,
};
use test_support::dice;

/// Whether the player to move wins whatever the other does. It tries every move, and knows no strategy.
fn can_force_a_win(piles: &[u32], rules: Rules, known: &mut std::collections::HashMap<Vec<u32>, bool>) -> bool {
    if piles.iter().all(|&stones| stones == 0) {
        return !rules.last_wins;
    }
    if let Some(&wins) = known.get(piles) {
        return wins;
    }
    let mut moves =
        (0..piles.len()).flat_map(|pile| (1..=rules.most(piles[pile])).map(move |take| Move { pile, take }));
    let wins = moves.any(|play| !can_force_a_win(&strategy::after(piles, play), rules, known));
    known.insert(piles.into(), wins);
    wins
}

fn play_out(session: &mut Session, dice: &mut Dice) {
    while let Some(game) = session.console().game().filter(|game| game.winner().is_none()) {
        session.act(Action::Take(strategy::perfect_move(game.piles(), game.options().rules)), dice);
    }
}

#[test]
fn every_level_can_be_won_whatever_the_computer_does() {
    for level in &LEVELS {
        let (game, options) = (level.game(), level.game().options());
        assert_eq!(nim::Game::new(options, game.piles().into()).as_ref(), Ok(&game));
        let first_wins = can_force_a_win(game.piles(), options.rules, &mut Default::default());
        assert_eq!(first_wins, options.first == Seat::You, "{}", level.title);
        let mut session = Session::new(level, &mut dice());
        play_out(&mut session, &mut dice());
        assert_eq!(session.stars(), Some(Stars::Three), "{}", level.title);
    }
}

#[test]
fn help_costs_a_star_and_the_record_outlives_a_worse_game() {
    let (mut session, mut dice) = (Session::new(&LEVELS[3], &mut dice()), dice());
    let slip = Action::Take(Move { pile: 0, take: 2 });
    for (actions, stars, record) in [
        (vec![slip.clone()], None, None),
        (vec![Action::Hint, Action::Hint], Some(Stars::Two), Some(Stars::Two)),
        (vec![slip.clone(), Action::Undo, Action::Hint], Some(Stars::One), Some(Stars::Two)),
        (vec![Action::Undo], Some(Stars::Three), Some(Stars::Three)),
        (vec![slip], None, Some(Stars::Three)),
    ] {
        [Action::Restart].into_iter().chain(actions).for_each(|action| session.act(action, &mut dice));
        let stored = saved::read(&saved::write(&session.attempt())).unwrap();
        session = Session::new(&LEVELS[3], &mut dice);
        session.act(Action::Resume(stored), &mut dice);
        play_out(&mut session, &mut dice);
        assert_eq!((session.stars(), session.attempt().record()), (stars, record));
    }
}

#[test]
fn the_first_offer_can_be_won_by_the_usual_rules_whoever_starts() {
    for (limit, has_several_piles) in [(Some(2), false), (Some(3), false), (None, true)] {
        for (last_wins, first) in [(false, Seat::You), (true, Seat::You), (false, Seat::Rival), (true, Seat::Rival)] {
            let options = Options { rules: Rules { limit, last_wins }, first, ..Options::default() };
            let first_wins =
                can_force_a_win(offers(options, has_several_piles)[0], options.rules, &mut Default::default());
            assert_eq!(first_wins, first == Seat::You, "{options:?}");
        }
    }
}

#[test]
fn another_opponent_starts_the_game_in_hand_again() {
    let mut session = nim::Session::default();
    let take = nim::Action::Take(Move { pile: 0, take: 1 });
    for action in [nim::Action::SetPiles(vec![9]), take, nim::Action::SetOpponent(Opponent::Casual)] {
        session.act(action, &mut dice()).unwrap();
    }
    let game = session.game().unwrap();
    assert_eq!((game.piles(), game.options().opponent), (&[9][..], Opponent::Casual));
}
