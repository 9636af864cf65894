//! Shortens a growing output, which would otherwise fill the table of variables at every step.

/// The last 30 characters, after "…" if there are more.
pub fn tail(output: &[char]) -> String {
    let hidden = output.len().saturating_sub(30);
    let shown = String::from_iter(&output[hidden..]);
    if hidden > 0 { format!("…{shown}") } else { shown }
}
