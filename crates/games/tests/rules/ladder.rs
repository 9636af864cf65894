use games::{
    Dice, Stars,
    nim::{
        self, Move, Seat,
        ladder::{Action, Attempt, LEVELS, LadderGame},
        strategy,
    },
};
use test_support::{dice, reloaded};

use crate::nim::can_force_a_win;

fn play_out(ladder: &mut LadderGame, dice: &mut Dice) {
    while let Some(game) = ladder.console().game().filter(|game| game.winner().is_none()) {
        ladder.act(Action::Take(strategy::perfect_move(game.piles(), game.options().rules)), dice);
    }
}

#[test]
fn every_level_can_be_won_whatever_the_computer_does() {
    for level in &LEVELS {
        let (game, options) = (level.game(), level.game().options());
        assert_eq!(nim::Game::new(options, game.piles().into()).as_ref(), Ok(&game));
        let first_wins = can_force_a_win(game.piles(), options.rules, &mut Default::default());
        assert_eq!(first_wins, options.first == Seat::You, "{}", level.title);
        let mut ladder = LadderGame::new(level, &mut dice());
        play_out(&mut ladder, &mut dice());
        assert_eq!(ladder.stars(), Some(Stars::Three), "{}", level.title);
    }
}

#[test]
fn help_costs_a_star_and_the_record_outlives_a_worse_game() {
    let (mut ladder, mut dice) = (LadderGame::new(&LEVELS[3], &mut dice()), dice());
    let slip = Action::Take(Move { pile: 0, take: 2 });
    for (actions, stars, record) in [
        (vec![slip.clone()], None, None),
        (vec![Action::Hint, Action::Hint], Some(Stars::Two), Some(Stars::Two)),
        (vec![slip.clone(), Action::Undo, Action::Hint], Some(Stars::One), Some(Stars::Two)),
        (vec![Action::Undo], Some(Stars::Three), Some(Stars::Three)),
        (vec![slip], None, Some(Stars::Three)),
    ] {
        [Action::Restart].into_iter().chain(actions).for_each(|action| ladder.act(action, &mut dice));
        let stored = reloaded(&ladder.attempt(), Attempt::obeys_rules);
        ladder = LadderGame::new(&LEVELS[3], &mut dice);
        ladder.act(Action::Resume(stored), &mut dice);
        play_out(&mut ladder, &mut dice);
        assert_eq!((ladder.stars(), ladder.attempt().record()), (stars, record));
    }
}
