// An elevator in a building of 100 floors.
//
// Name: ____________________    Date: ____________

use std::io::stdin;
use std::io::stdout;
use std::process;

// file: main.rs
// project: mod elevator;
// project: mod elevator_driver;
// project: use crate::elevator_driver::ElevatorDriver;
/// Starts the menu.
fn main() {
    ElevatorDriver.run();
}

// file: elevator.rs
/// The car, which starts on floor 1.
pub struct Elevator {
    floor: i32,
}

impl Elevator {
    const TOP_FLOOR: i32 = 100;

    /// Makes a car on floor 1.
    pub(crate) fn new() -> Self {
        Self { floor: 1 }
    }

    /// Asks for a floor, and goes there if it exists.
    pub fn select_floor(&mut self) {
        let target = self.ask_floor(); // step: ask
        self.go_to(target); // step: call_select
    }

    /// Warns of the danger, and goes to floor 1.
    // step: fire_alarm
    pub fn fire_alarm(&mut self) {
        // step: danger
        println!("Danger! You must exit the building now!");
        // step: above
        if self.floor > 1 {
            self.go_to(1); // step: call_down
        }
    } // step: alarmed

    /// Travels to a floor, and names each one that it reaches.
    // step: select_floor
    fn go_to(&mut self, target: i32) {
        // step: outside
        if !(1..=Self::TOP_FLOOR).contains(&target) {
            // step: refuse
            println!("Invalid floor selection - must be between 1 and 100.");
        // step: same
        } else if target == self.floor {
            // step: already
            println!("You are already on floor {}.", self.floor);
        } else {
            // step: going
            let way = if target > self.floor { "up" } else { "down" };
            print!("Going {way}"); // step: going

            // step: travel
            while self.floor != target {
                // step: move
                self.floor += if target > self.floor { 1 } else { -1 };
                print!("..{}", self.floor); // step: move
            }
            println!("..Ding!"); // step: ding
        }
    } // step: selected

    /// Asks for a floor. Anything but digits counts as 0.
    fn ask_floor(&self) -> i32 {
        let typed = ask("Which floor? ");
        if typed.len() <= 9 && typed.chars().all(|c| c.is_ascii_digit()) {
            return typed.parse().unwrap_or(0);
        }
        0
    }
}

/// Shows a prompt, and returns the line that is typed.
pub fn ask(prompt: &str) -> String {
    use std::io::Write;

    print!("{prompt}");
    stdout().flush().ok();
    match stdin().lines().next() {
        Some(Ok(line)) => line.trim().to_string(),
        _ => process::exit(0),
    }
}

// file: elevator_driver.rs
// project: use crate::elevator::Elevator;
// project: use crate::elevator::ask;
/// The menu, which loops until q is typed.
pub struct ElevatorDriver;

impl ElevatorDriver {
    /// Obeys each command.
    pub fn run(&self) {
        let mut elevator = Elevator::new(); // step: start
        let mut command = self.ask_command(); // step: read

        // step: running
        while command != "q" {
            // step: select
            if command == "s" {
                elevator.select_floor();
            // step: fire
            } else if command == "f" {
                elevator.fire_alarm(); // step: call_alarm
            } else {
                println!("Invalid selection."); // step: other
            }
            command = self.ask_command(); // step: next
        }
        println!("Goodbye."); // step: stop
    }

    /// Shows the menu, and returns the answer in small letters.
    fn ask_command(&self) -> String {
        ask("(s)elect a floor, (f)ire alarm, (q)uit: ").to_lowercase()
    }
}
