//! A ride as it is saved: its actions, which are replayed on loading.

use serde::{Deserialize, Serialize};

use super::{Action, Console, Floor};

/// In ticks: one to close the doors, and one for each floor.
const LONGEST_TRIP: u32 = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Type(String),
    Press(u8),
    Alarm,
    Ticks(u32),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ride(Vec<Step>);

impl Ride {
    /// All that has been done at a console.
    pub fn of(console: &Console) -> Self {
        let mut ride = Self::default();
        for action in console.history() {
            ride.record(action);
        }
        ride
    }

    pub fn record(&mut self, action: &Action) {
        match (action, self.0.last_mut()) {
            (Action::Tick, Some(Step::Ticks(count))) => *count = count.saturating_add(1),
            (Action::Tick, _) => self.0.push(Step::Ticks(1)),
            (Action::Type(line), _) => self.0.push(Step::Type(line.clone())),
            (Action::Press(floor), _) => self.0.push(Step::Press(floor.number())),
            (Action::Alarm, _) => self.0.push(Step::Alarm),
        }
    }

    /// The ride with the steps that a link lists: a typed line, `*5` for a button, `*f` for the alarm, or `~12` for so
    /// many ticks. If it lists no ticks at all, each trip ends before the next step.
    pub fn of_steps(steps: &[String]) -> Self {
        let step = |text: &String| match text.split_at_checked(1) {
            Some(("*", "f")) => Step::Alarm,
            Some(("*", floor)) if let Ok(floor) = floor.parse::<Floor>() => Step::Press(floor.number()),
            Some(("~", count)) if let Ok(count) = count.parse() => Step::Ticks(count),
            _ => Step::Type(text.clone()),
        };
        let steps: Vec<Step> = steps.iter().map(step).collect();
        if steps.iter().any(|step| matches!(step, Step::Ticks(_))) {
            return Self(steps);
        }
        Self(steps.into_iter().flat_map(|step| [step, Step::Ticks(LONGEST_TRIP)]).collect())
    }

    /// What [`Self::of_steps`] reads.
    pub fn steps(&self) -> Vec<String> {
        let text = |step: &Step| match step {
            // The menu ignores the space.
            Step::Type(line) if line.starts_with(['*', '~']) => format!(" {line}"),
            Step::Type(line) => line.clone(),
            Step::Press(floor) => format!("*{floor}"),
            Step::Alarm => "*f".into(),
            Step::Ticks(count) => format!("~{count}"),
        };
        self.0.iter().map(text).collect()
    }

    /// The console as the ride left it.
    pub fn replay(&self) -> Console {
        let mut console = Console::default();
        for step in &self.0 {
            let (action, times) = match step {
                Step::Type(line) => (Action::Type(line.clone()), 1),
                Step::Press(number) => (Action::Press(Floor::new(*number).unwrap_or(Floor::GROUND)), 1),
                Step::Alarm => (Action::Alarm, 1),
                Step::Ticks(count) => (Action::Tick, *count),
            };
            for _ in 0..times {
                if action == Action::Tick && console.car().is_idle() {
                    break;
                }
                console.act(action.clone());
            }
        }
        console
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.0.iter().all(|step| !matches!(step, Step::Press(number) if Floor::new(*number).is_none()))
    }
}
