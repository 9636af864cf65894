//! The core game's outline, and its trace.

use super::{Console, Game, Move, Options, console::Refused, strategy};
use crate::games::{
    number::{counted, grouped},
    text::quoted,
    trace::{Outline, Statement::*, Trace},
};

pub static OUTLINE: Outline = Outline {
    variables: &["stones", "turn", "typed", "remainder", "take", "winner"],
    statements: &[
        Terminal("start", "Start"),
        While("unset", "there is no valid pile", &[InOut("size", "Read a size, or say what is wrong")]),
        While(
            "more",
            "stones remain",
            &[If(
                "yours",
                "it is your turn",
                &[
                    InOut("read", "Read how many you take"),
                    If(
                        "valid",
                        "that is allowed",
                        &[Do("take", "Take them, and pass the turn")],
                        &[InOut("refuse", "Say why not")],
                    ),
                ],
                &[If(
                    "three",
                    "stones mod 3 = 0",
                    &[Do("two", "Take 2, and pass the turn")],
                    &[Do("one", "Take 1, and pass the turn")],
                )],
            )],
        ),
        InOut("winner", "Whoever is to move has won"),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the game so far. With no game, or a variant, it traces the worked example.
pub fn trace(console: &Console) -> Trace {
    if let Some(game) = console.game().filter(|game| game.options() == Options::default() && game.piles().len() == 1) {
        let yours: Vec<Move> = game.moves().iter().step_by(2).copied().collect();
        return replay(game.restarted(), &yours, console);
    }
    let yours = [1, 2, 1, 1].map(|take| Move { pile: 0, take });
    let example = Game::new(Options::default(), vec![10]);
    example.map_or(Trace::new(&OUTLINE), |game| replay(game, &yours, &Console::default())).into_example()
}

fn replay(mut game: Game, yours: &[Move], console: &Console) -> Trace {
    let refused_at = |moves_made| console.refused().iter().filter(move |refused| refused.moves_made == moves_made);
    let mut trace = Trace::new(&OUTLINE);
    trace.step("start", "A game begins.");
    for Refused { line, reason, .. } in refused_at(None) {
        trace.step("unset", "The game needs a pile.").set("typed", line).step("size", reason);
    }
    let stones = game.piles()[0];
    trace.step("unset", "The game needs a pile.").set("typed", &stones).set("stones", &stones).set("turn", &"You");
    trace.step("size", &format!("The pile has {}.", counted(stones, "stone"))).step("unset", "That is a valid pile.");

    let mut yours = yours.iter();
    while game.winner().is_none() && !trace.is_cut {
        for Refused { line, reason, .. } in refused_at(Some(game.moves().len())) {
            your_answer(&mut trace, line);
            trace.step("valid", "It is not allowed.").step("refuse", reason);
        }
        let Some(&play) = yours.next() else {
            trace.step("more", "Stones remain, and the game is waiting for your move.");
            return trace;
        };
        your_answer(&mut trace, &play.take.to_string());
        if game.play(play).is_ok() {
            trace.step("valid", "It is 1 or 2, and no more than are left.");
            show_move(&mut trace, &game, play, "take");
        }
        if game.winner().is_none() {
            computers_turn(&mut trace, &mut game);
        }
    }
    let (name, s) = game.options().subject(game.turn());
    trace.step("more", "No stones remain.").set("winner", &name);
    trace.step("winner", &format!("{name} win{s}, as the other side took the last stone."));
    trace.step("stop", "The game is over.");
    trace
}

fn your_answer(trace: &mut Trace, line: &str) {
    trace.step("more", "There are stones left.").step("yours", "It is your turn.");
    trace.set("typed", &line).step("read", &format!("You answer {}.", quoted(line)));
}

fn computers_turn(trace: &mut Trace, game: &mut Game) {
    let (stones, rules) = (game.piles()[0], game.options().rules);
    let (remainder, play) = (strategy::value(stones, rules), strategy::perfect_move(game.piles(), rules));
    trace
        .step("more", "There are stones left.")
        .step("yours", "It is the computer’s turn.")
        .set("remainder", &remainder);
    trace.step("three", &format!("{} divided by 3 leaves a remainder of {remainder}.", grouped(stones)));
    if game.play(play).is_ok() {
        show_move(trace, game, play, if play.take == 2 { "two" } else { "one" });
    }
}

fn show_move(trace: &mut Trace, game: &Game, play: Move, node: &'static str) {
    let (stones, options) = (game.piles()[0], game.options());
    let (name, s) = options.subject(game.turn().other());
    trace.set("take", &play.take).set("stones", &stones).set("turn", &options.subject(game.turn()).0);
    trace.step(node, &format!("{name} take{s} {}, which leaves {}.", play.take, grouped(stones)));
}
