//! Syntax colours for the model answers. It knows only as much of each language as they use.

use super::listing::Language;

const JAVA: &str = "boolean break catch char class double else false final finally for if import int long new null \
    private public return static this throw throws true try void while";
const PYTHON: &str =
    "False None True and class def elif else except for from if import in is not or raise return self try while";
const RUST: &str = "Self as break const crate else enum false fn for if impl in let loop match mod mut pub return self \
    struct true use while";

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TokenKind {
    Plain,
    Comment,
    Text,
    Number,
    Keyword,
}

/// Cuts each line of `code` into pieces of one colour, such as `[(Keyword, "if"), (Plain, " x")]`.
pub fn coloured(code: &str, language: Language) -> Vec<Vec<(TokenKind, String)>> {
    let mut lines = Vec::new();
    let mut line: Vec<(TokenKind, String)> = Vec::new();
    let mut rest = code;
    while !rest.is_empty() {
        let (kind, length) = first_piece(rest, language);
        for character in rest[..length].chars() {
            match line.last_mut() {
                _ if character == '\n' => lines.push(std::mem::take(&mut line)),
                Some((last, text)) if *last == kind => text.push(character),
                _ => line.push((kind, character.into())),
            }
        }
        rest = &rest[length..];
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// The kind of the first token in `code`, and that token's length in bytes.
fn first_piece(code: &str, language: Language) -> (TokenKind, usize) {
    let keywords = match language {
        Language::Java => JAVA,
        Language::Python => PYTHON,
        Language::Rust => RUST,
    };
    let comments = match language {
        Language::Java | Language::Rust => [("//", "\n"), ("/*", "*/")],
        Language::Python => [("#", "\n"), ("\"\"\"", "\"\"\"")],
    };
    for (opening, closing) in comments {
        if let Some(inside) = code.strip_prefix(opening) {
            return (
                TokenKind::Comment,
                inside.find(closing).map_or(code.len(), |at| opening.len() + at + closing.len()),
            );
        }
    }
    if let Some(length) = quoted_length(code, language) {
        return (TokenKind::Text, length);
    }
    let word = code.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    match word {
        "" => (TokenKind::Plain, code.ceil_char_boundary(1)),
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => (TokenKind::Number, word.len()),
        _ if keywords.split(' ').any(|keyword| keyword == word) => (TokenKind::Keyword, word.len()),
        _ => (TokenKind::Plain, word.len()),
    }
}

fn quoted_length(code: &str, language: Language) -> Option<usize> {
    let quote = code.chars().next().filter(|first| ['"', '\''].contains(first))?;
    let mut characters = code.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == quote {
            let is_lifetime = language == Language::Rust && quote == '\'' && at > 3;
            return (!is_lifetime).then_some(at + 1);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{TokenKind::*, *};

    fn pieces(code: &str, language: Language) -> Vec<(TokenKind, String)> {
        coloured(code, language).concat().into_iter().filter(|piece| piece.0 != Plain).collect()
    }

    #[test]
    fn a_sign_inside_a_text_or_a_comment_starts_nothing() {
        let python = pieces("if n // 2: # \"odd\n  x2 = \"#\\\"\"", Language::Python);
        let expected = [(Keyword, "if"), (Number, "2"), (Comment, "# \"odd"), (Text, "\"#\\\"\"")];
        assert_eq!(python, expected.map(|(kind, text)| (kind, text.into())));
        assert_eq!(pieces("&'static str = 'é'", Language::Rust), [(Text, "'é'".into())]);
    }

    #[test]
    fn a_comment_goes_on_over_its_lines() {
        let lines = coloured("/** One\n\n * two */\n", Language::Java);
        assert_eq!(lines, [vec![(Comment, "/** One".into())], vec![], vec![(Comment, " * two */".into())]]);
    }
}
