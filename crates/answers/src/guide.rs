//! An assignment's methods, in a good order to write them. Each file of assets/guides has a paragraph for each:
//!
//! ```text
//! askPile
//! Tests: 13
//! Use `askNumber` to ask how many stones there are.
//!     "10" gives 10
//! ```
//!
//! The second line may be left out, or be `Passes: 7 8`, `Passes: all` or `Extra`. Names are spelt as in Java.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guide {
    pub methods: Vec<Method>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Method {
    /// It is given only where two classes have methods of one name.
    pub class: Option<String>,
    pub name: String,
    pub checks: Checks,
    /// What it must do. The names in it stand between backticks.
    pub task: String,
    pub example: String,
}

/// What the usual test cases, by their numbers, say of a method.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Checks {
    /// These test it, but cannot pass until later methods work too.
    Tests(Vec<usize>),
    /// These pass once it and the methods before it work.
    Passes(Vec<usize>),
    PassesAll,
    /// The assignment does not ask for it.
    Extra,
}

impl Guide {
    /// Returns `None` for any other text, such as a server's error page.
    pub fn read(text: &str) -> Option<Self> {
        let methods = text.replace('\r', "").trim_end().split("\n\n").map(Method::read).collect::<Option<_>>()?;
        Some(Self { methods })
    }

    /// The method that a case tests most closely, or else the one that ties the program together.
    pub fn method_for_case(&self, number: usize) -> Option<&Method> {
        let tests_it = |method: &&Method| match &method.checks {
            Checks::Tests(cases) | Checks::Passes(cases) => cases.contains(&number),
            _ => false,
        };
        let last = self.methods.iter().find(|method| method.checks == Checks::PassesAll);
        self.methods.iter().find(tests_it).or(last)
    }
}

impl Method {
    fn read(paragraph: &str) -> Option<Self> {
        let mut lines = paragraph.lines().peekable();
        let title = lines.next()?;
        let (class, name) = title.split_once('.').map_or((None, title), |(class, name)| (Some(class.into()), name));
        let checks = lines.next_if(|line| Checks::read(line).is_some()).and_then(Checks::read);
        let task = lines.next()?.into();
        let example = lines.map(|line| line.strip_prefix("    ")).collect::<Option<Vec<&str>>>()?.join("\n");
        let checks = checks.unwrap_or(Checks::Tests(Vec::new()));
        name.chars().all(char::is_alphabetic).then(|| Self { class, name: name.into(), checks, task, example })
    }
}

impl Checks {
    fn read(line: &str) -> Option<Self> {
        let numbers = |text: &str| text.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>();
        match line.split_once(": ") {
            Some(("Passes", "all")) => Some(Self::PassesAll),
            Some(("Passes", cases)) => numbers(cases).map(Self::Passes),
            Some(("Tests", cases)) => numbers(cases).map(Self::Tests),
            _ => (line == "Extra").then_some(Self::Extra),
        }
    }
}
