//! The mistakes that beginners make. Each is a small wrong program, so its output can be compared with a student's.

/// A mistake that beginners make, in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub name: &'static str,
    /// What to change.
    pub advice: &'static str,
}

/// A program with one mistake in it.
pub struct Flawed<Program> {
    pub name: &'static str,
    pub advice: &'static str,
    pub program: Program,
}

impl<Program> Flawed<Program> {
    pub fn mistake(&self) -> Mistake {
        Mistake { name: self.name, advice: self.advice }
    }
}

/// What each of the `flawed` programs prints, given how to `run` one.
pub fn outputs<Program>(flawed: &[Flawed<Program>], run: impl Fn(&Program) -> String) -> Vec<(Mistake, String)> {
    flawed.iter().map(|flawed| (flawed.mistake(), run(&flawed.program))).collect()
}

/// The first of `inputs` for which the suspected programs all give different `answers`. Returns `None` if there are
/// fewer than two programs.
pub fn distinguishing_input<Input, Answer: PartialEq>(
    inputs: impl IntoIterator<Item = Input>,
    answers: impl Fn(&Input) -> Vec<Answer>,
) -> Option<Input> {
    inputs.into_iter().find(|input| {
        let answers = answers(input);
        answers.len() > 1 && (0..answers.len()).all(|index| !answers[..index].contains(&answers[index]))
    })
}
