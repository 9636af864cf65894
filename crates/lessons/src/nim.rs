//! The outline of a series of Nim games by the usual rules, and its trace.

use games::{
    Dice,
    nim::{Event, Question, Refusal, Seat, Series, read_answer, script},
};
use text::{counted, grouped, number::plain_integer, quoted};

use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{Picture, Trace, as_the_code_reads},
};

/// The most stones that are drawn.
const STONES_SHOWN: u32 = 27;
pub const EXAMPLE: [&str; 6] = ["10", "1", "2", "1", "1", "no"];

pub static OUTLINE: Outline = Outline {
    variables: &["stones", "turn", "typed", "take", "winner", "again"],
    statements: &[
        Terminal("start", "Start"),
        Do("begin", "again = y"),
        While(
            "playing",
            "again is y or yes",
            &[
                While("unset", "there is no valid pile", &[InOut("size", "Read a size, or refuse it")]),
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
                InOut("ask", "again = answer to “Play again?”"),
            ],
        ),
        InOut("tally", "Show the tally"),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the games that these typed answers play, or the worked example if there are no answers.
pub fn trace(answers: &[String]) -> Trace {
    if answers.is_empty() {
        return trace(&EXAMPLE.map(String::from)).into_example();
    }
    let mut narrator = Narrator { trace: Trace::new(&OUTLINE), series: Series::default() };
    narrator.trace.set("stones", 0).set("turn", "You").set("take", 0).draw(vec![picture(0, 0)]);
    narrator.trace.step("start", "A series of games begins.").set("again", "y");
    narrator.trace.step("begin", "The first game is played without asking.");
    narrator.begin_game();
    for line in answers {
        narrator.answer(line);
    }
    match narrator.series.question() {
        Question::Piles => narrator.trace.step("size", "The game is waiting for a number of stones."),
        Question::Move => narrator.trace.step("read", "The game is waiting for your move."),
        Question::Again => narrator.trace.step("ask", "The game is waiting for your answer."),
        Question::Nothing => &mut narrator.trace,
    };
    narrator.trace
}

/// Plays each answer, and adds steps to the trace until the game asks its next question.
struct Narrator {
    trace: Trace,
    series: Series,
}

impl Narrator {
    fn answer(&mut self, line: &str) {
        let question = self.series.question();
        if question == Question::Nothing || self.trace.is_cut {
            return;
        }
        // The perfect opponent never rolls the dice, so any seed will do.
        let result = read_answer(line, &self.series).and_then(|action| self.series.act(action, &mut Dice::new(0, 0)));
        // The page takes `1,500` and `+1`, but the code beside these steps wants plain digits.
        let line = &plain_integer(line.trim()).filter(|_| result.is_ok()).unwrap_or(line.into());
        self.trace.set("typed", line.trim());
        match (question, result) {
            (Question::Again, _) => self.answer_again(line),
            (_, Err(reason)) => self.refuse(question, line, &reason),
            (_, Ok(events)) => {
                for event in &events {
                    self.tell(event, line);
                }
            }
        }
        if self.series.question() == Question::Move {
            self.trace.step("more", "There are stones left.").step("yours", "It is your turn.");
        }
    }

    fn begin_game(&mut self) {
        self.trace.step("playing", "It is, so a game begins.").set("turn", "You").set("winner", "");
        self.trace.step("unset", "The game needs a pile.");
    }

    fn refuse(&mut self, question: Question, line: &str, reason: &Refusal) {
        if question == Question::Piles {
            self.trace.step("size", &reason.to_string()).step("unset", "The game still needs a pile.");
        } else {
            self.trace.set("take", as_the_code_reads(line, 10));
            self.trace.step("read", &format!("You answer {}.", quoted(line)));
            self.trace.step("valid", "It is not allowed.").step("refuse", &reason.to_string());
        }
    }

    fn answer_again(&mut self, line: &str) {
        self.trace.set("again", line.trim().to_lowercase()).step("ask", &format!("You answer {}.", quoted(line)));
        if self.series.question() == Question::Piles {
            return self.begin_game();
        }
        self.trace.step("playing", "It is neither, so the series ends.");
        self.trace
            .step("tally", &format!("In this series, the tally is {}.", script::tally(&self.series)))
            .step("stop", "The series is over.");
    }

    fn tell(&mut self, event: &Event, line: &str) {
        let subject = |seat: Seat| self.series.options().subject(seat);
        match *event {
            Event::Began { ref piles } => {
                self.trace.set("stones", piles[0]).set("turn", "You").draw(vec![picture(piles[0], 0)]);
                self.trace.step("size", &format!("The pile has {}.", counted(piles[0], "stone")));
                self.trace.step("unset", "There is one now.");
            }
            Event::Took { seat, play, left } => {
                let before = left + play.take;
                let node = if seat == Seat::You {
                    self.trace.set("take", play.take).step("read", &format!("You answer {}.", quoted(line)));
                    self.trace.step("valid", "It is 1 or 2, and no more than are left.");
                    "take"
                } else {
                    self.trace.step("more", "There are stones left.").step("yours", "It is the computer’s turn.");
                    self.trace.step(
                        "three",
                        &format!("{} divided by 3 leaves a remainder of {}.", grouped(before), before % 3),
                    );
                    if play.take == 2 { "two" } else { "one" }
                };
                let (name, s) = subject(seat);
                self.trace.set("take", play.take).set("stones", left).set("turn", subject(seat.other()).0);
                self.trace.draw(vec![picture(left, play.take)]);
                self.trace.step(node, &format!("{name} take{s} {}, which leaves {}.", play.take, grouped(left)));
                self.trace.draw(vec![picture(left, 0)]);
            }
            Event::Won(seat) => {
                let (name, s) = subject(seat);
                self.trace.step("more", "No stones remain.").set("winner", name);
                self.trace.step("winner", &format!("{name} win{s}, as the other side took the last stone."));
            }
            Event::Undone { .. } | Event::PutAside | Event::SeriesEnded => {}
        }
    }
}

/// The stones in columns of three, so that the remainder shows. Those just taken are hollow, and marked.
fn picture(left: u32, taken: u32) -> Picture {
    let hidden = (left + taken).saturating_sub(STONES_SHOWN).next_multiple_of(3);
    let stones = (hidden..left + taken).map(|at| if at < left { "●" } else { "○" }.to_string());
    let marked = (left - hidden..left + taken - hidden).map(|at| at as usize).collect();
    Picture {
        caption: if hidden > 0 { "The top of the pile" } else { "Stones" },
        columns: 3,
        cells: stones.collect(),
        marked,
    }
}
