//! `games::nim` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::{
    Dice,
    nim::{
        self, Console, Game, Move, MoveError, Opponent, Options, PileError, Question, Refusal, Rules, Seat, Stored,
        Tally, explain, strategy, teaching,
    },
    number::NumberError,
    saved::Saved,
    trace::{Outline, Trace},
    transcript::Transcript,
};

use super::{Serde, Value};

const _: usize = nim::MAX_PILES;
const _: u32 = nim::MAX_STONES;
const _: fn(&str) -> Result<Option<u32>, NumberError> = nim::read_limit;
const _: fn(&str) -> Result<Vec<u32>, PileError> = nim::read_piles;

const _: &Outline = &explain::OUTLINE;
const _: fn(&Console) -> Trace = explain::trace;

const _: fn(u32, Rules) -> u32 = strategy::value;
const _: fn(&[u32], Rules) -> u32 = strategy::nim_sum;
const _: fn(&[u32], Rules) -> bool = strategy::is_endgame;
const _: fn(&[u32], Rules) -> bool = strategy::is_lost;
const _: fn(&[u32], Move) -> Vec<u32> = strategy::after;
const _: fn(&[u32], Rules) -> Option<Move> = strategy::winning_move;
const _: fn(&[u32], Rules) -> Move = strategy::perfect_move;
const _: fn(&[u32], Rules, &mut Dice) -> Move = strategy::casual_move;

const _: fn(Move, usize) -> String = teaching::describe_move;
const _: fn(&[u32]) -> String = teaching::describe_piles;
const _: fn(&Game) -> String = teaching::hint;
const _: fn(&Game) -> Option<String> = teaching::review;

variants! { Question = Piles, Move, Again, Nothing }
fields! { Tally = against_computer: [u32; 2], between_people: [u32; 2] }
fields! { Move = pile: usize, take: u32 }
variants! { MoveError = NotANumber(NumberError), NeedsPile, NoSuchPile(usize), TooFew, OverLimit(u32), NotEnough(u32) }
variants! { Opponent = Perfect, Casual, Person }

const _: fn(&Console) -> Options = Console::options;
const _: fn(&Console) -> Option<&Game> = Console::game;
const _: fn(&Console) -> bool = Console::has_several_piles;
const _: fn(&Console) -> &Transcript = Console::transcript;
const _: fn(&Console) -> Question = Console::question;
const _: fn(&Console) -> String = Console::prompt;
const _: fn(&Console) -> Tally = Console::tally;
const _: fn(&Console) -> String = Console::tally_text;
const _: fn(&mut Console) = Console::reset_tally;
const _: fn(&mut Console, &str, &mut Dice) -> Result<(), Refusal> = Console::enter;
const _: fn(&mut Console, Move, &mut Dice) -> Result<(), Refusal> = Console::take;
const _: fn(&mut Console, Game, &mut Dice) = Console::start;
const _: fn(&mut Console) = Console::close_game;
const _: fn(&mut Console) = Console::use_core_rules;
const _: fn(&Console) -> bool = Console::can_undo;
const _: fn(&Console) -> bool = Console::can_redo;
const _: fn(&mut Console) = Console::undo;
const _: fn(&mut Console) = Console::redo;

variants! { Refusal = Piles(PileError), Move(MoveError) }
const _: fn(PileError) -> Refusal = From::from;
const _: fn(MoveError) -> Refusal = From::from;

const _: fn(&Console) -> Stored = Stored::of;
const _: fn(&Stored) -> Option<Console> = Stored::resume;

const _: fn(Options, Vec<u32>) -> Result<Game, PileError> = Game::new;
const _: fn(&Game) -> Options = Game::options;
const _: fn(&Game) -> &[u32] = Game::start;
const _: fn(&Game) -> &[u32] = Game::piles;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&Game) -> Game = Game::restarted;
const _: fn(&Game, usize) -> Seat = Game::mover;
const _: fn(&Game) -> Seat = Game::turn;
const _: fn(&Game) -> Option<Seat> = Game::winner;
const _: fn(&Game, &str) -> Result<Move, MoveError> = Game::read_move;
const _: fn(&mut Game, Move) -> Result<(), MoveError> = Game::play;
const _: fn(&mut Game) -> Option<Move> = Game::undo;

variants! { Seat = You, Rival }
const _: fn(Seat) -> Seat = Seat::other;

fields! { Options = rules: Rules, opponent: Opponent, first: Seat }
const _: fn(Options, Seat) -> (&'static str, &'static str) = Options::subject;
const _: fn(Options, Seat) -> bool = Options::is_computer;

variants! { PileError = Size(NumberError), Count }
const _: fn(NumberError) -> PileError = From::from;

fields! { Rules = limit: Option<u32>, last_wins: bool }
const _: fn(Rules, u32) -> u32 = Rules::most;
const _: fn(Rules, usize) -> String = Rules::describe;

implements! { Game: Value }
implements! { Question: Value + Copy }
implements! { Tally, Seat, Opponent, Options, Rules: Value + Copy + Default + Serde }
implements! { Move: Value + Copy + Serde }
implements! { Console: Value + Default }
implements! { Refusal, MoveError, PileError: Value + Error }
implements! { Stored: Value + Saved }
