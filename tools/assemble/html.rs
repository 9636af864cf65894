//! Adds to index.html, whether or not it has been minified.

pub fn insert_after(page: &str, mark: &str, addition: &str) -> Result<String, String> {
    let (before, after) = page.split_once(mark).ok_or(format!("index.html has no {mark}"))?;
    Ok([before, mark, addition, after].concat())
}

/// Adds to the head before everything but its charset.
pub fn first_in_head(page: &str, addition: &str) -> Result<String, String> {
    let charset = page.find("<meta charset").and_then(|start| page[start..].split_inclusive('>').next());
    insert_after(page, charset.ok_or("index.html has no charset")?, addition)
}
