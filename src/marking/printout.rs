//! A whole run as it is pasted: the program's own lines, among those of an IDE, a shell or a crash.

/// How the lines start that are not the program's.
const FRAME_STARTS: [&str; 22] = [
    "build success",
    "build failed",
    "process finished",
    "process exited",
    "process returned",
    "program ended",
    "program finished",
    "press any key",
    "press enter to exit",
    "code execution",
    "finished in",
    "done] exited",
    "running]",
    "running `",
    "finished `",
    "compiling ",
    "info]",
    "restart:",
    "jgrasp",
    "task :",
    "ps c:",
    "c:\\",
];
/// What stands somewhere in such a line.
const FRAME_MARKS: [&str; 7] =
    ["exited with code", "actionable task", "/bin/java", "/bin/python", ".exe ", "$ java", "$ python"];
/// What the first line of a crash has, in Java, Python, Rust and C.
const CRASH_MARKS: [&str; 4] =
    ["Exception in thread", "Traceback (most recent call last)", "' panicked at ", "Segmentation fault"];

pub(crate) struct Printout<'a> {
    /// The program's own lines, up to any crash.
    pub lines: Vec<&'a str>,
    /// From where a crash begins, to the end of that line.
    pub crash: Option<&'a str>,
}

impl<'a> Printout<'a> {
    pub fn of(text: &'a str) -> Self {
        let end = CRASH_MARKS.iter().filter_map(|mark| text.find(mark)).min().unwrap_or(text.len());
        let lines = text[..end].lines().filter(|line| !is_frame(line)).collect();
        Self { lines, crash: text[end..].lines().next() }
    }
}

fn is_frame(line: &str) -> bool {
    let bare = line.trim_start_matches([' ', '\t', '.', '-', '=', '*', '[', '>']).trim_end().to_ascii_lowercase();
    let is_shell_prompt = || bare.split(' ').next().is_some_and(|word| word.contains('@') && word.ends_with('$'));
    bare == "run:"
        || line.trim() == ">>>"
        || FRAME_STARTS.iter().any(|start| bare.starts_with(start))
        || FRAME_MARKS.iter().any(|mark| bare.contains(mark))
        || is_shell_prompt()
}

/// A line's words and numbers in small letters, and each of its marks. An apostrophe only parts two words.
pub(crate) fn tokens(line: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut is_in_word = false;
    for character in line.chars() {
        match tokens.last_mut() {
            Some(word) if is_in_word && character.is_ascii_alphanumeric() => word.push(character.to_ascii_lowercase()),
            _ if character.is_whitespace() || matches!(character, '\'' | '’') => {}
            _ => tokens.push(character.to_ascii_lowercase().into()),
        }
        is_in_word = character.is_ascii_alphanumeric();
    }
    tokens
}

/// Whether `token` is among some `words`, which have spaces between them.
pub(crate) fn is_among(token: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == token)
}

/// What follows the first token that is among `wanted`, if only `fillers` come before it.
pub(crate) fn after<'a>(tokens: &'a [String], fillers: &str, wanted: &str) -> Option<&'a [String]> {
    let at = tokens.iter().position(|token| is_among(token, wanted) || !is_among(token, fillers))?;
    is_among(&tokens[at], wanted).then(|| &tokens[at + 1..])
}

/// The number that comes next, if only `fillers` come before it, and what follows that.
pub(crate) fn number_in<'a>(tokens: &'a [String], fillers: &str) -> Option<(u32, &'a [String])> {
    let at = tokens.iter().position(|token| !is_among(token, fillers))?;
    let spelt = || (0..).zip(["zero", "one", "two", "three"]).find_map(|(n, word)| (tokens[at] == word).then_some(n));
    Some((tokens[at].parse().ok().or_else(spelt)?, &tokens[at + 1..]))
}

/// Whether the sentence that these tokens end in only supposes, as the rules of a game do.
pub(crate) fn is_supposing(before: &[String]) -> bool {
    let mut sentence = before.iter().rev().take(20).take_while(|token| !is_among(token, ". ! ? :"));
    sentence.any(|token| is_among(token, "if when whoever"))
}

/// Whether these tokens end in words such as "the winner is", so that a name after them has won.
pub(crate) fn announces_winner(before: &[String]) -> bool {
    before.iter().rfind(|token| !is_among(token, "the is was : -")).is_some_and(|token| token == "winner")
}
