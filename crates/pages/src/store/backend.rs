//! What the store needs of localStorage and sessionStorage. The tests give it a map instead.

pub trait Backend {
    fn is_blocked(&self) -> bool;

    fn get(&self, key: &str) -> Option<String>;

    fn contains(&self, key: &str) -> bool;

    /// Returns whether it fitted.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);

    /// Gives `visit` each key that starts with `prefix`, and its text, in no particular order.
    fn visit(&self, prefix: &str, visit: &mut dyn FnMut(&str, &str));
}
