//! Suggestions for a name that was not found.

use alloc::{format, string::String, vec::Vec};

/// No real name is longer, so a huge input costs no more than this.
const LONGEST_NAME: usize = 48;
/// Up to this many names are listed when none is close.
const SHORT_LIST: usize = 12;

/// A user's text made safe to quote: cut short, with control characters escaped.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for (index, letter) in text.chars().enumerate() {
        match letter {
            _ if index == LONGEST_NAME => return shown + "…",
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

/// The end of an "unknown name" message: a near name, or all of a few, or nothing.
pub(crate) fn advice(name: &str, known: &[&str]) -> String {
    let typed = letters(name);
    let scored = known.iter().map(|name| (edits(&typed, &letters(name)), name));
    match scored.min_by_key(|&(edits, _)| edits) {
        Some((edits, nearest)) if edits <= typed.len().div_ceil(3) => {
            format!("; did you mean `{nearest}`?")
        }
        Some(_) if known.len() <= SHORT_LIST => format!("; expected one of: {}", known.join(", ")),
        _ => String::new(),
    }
}

fn letters(name: &str) -> Vec<char> {
    let kept = name.chars().filter(|letter| letter.is_alphanumeric());
    kept.flat_map(char::to_lowercase).take(LONGEST_NAME).collect()
}

/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
fn edits(a: &[char], b: &[char]) -> usize {
    let mut rows = [[0; LONGEST_NAME + 1]; 3];
    for i in 0..=a.len() {
        rows.rotate_right(1);
        let [row, above, two_above] = &mut rows;
        for j in 0..=b.len() {
            if i == 0 || j == 0 {
                row[j] = i + j;
                continue;
            }
            let replace = above[j - 1] + usize::from(a[i - 1] != b[j - 1]);
            row[j] = replace.min(above[j] + 1).min(row[j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                row[j] = row[j].min(two_above[j - 2] + 1);
            }
        }
    }
    rows[0][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_edits() {
        let pairs =
            [("kitten", "sitting", 3), ("", "abc", 3), ("form", "from", 1), ("A-b", "ab", 0)];
        for (a, b, expected) in pairs {
            assert_eq!(edits(&letters(a), &letters(b)), expected, "{a} {b}");
        }
    }

    #[test]
    fn lists_a_few_names_when_none_is_close() {
        assert_eq!(advice("xyzzy", &["half", "none"]), "; expected one of: half, none");
    }

    #[test]
    fn offers_only_a_near_name_of_many() {
        let many = ["Claydol"; SHORT_LIST + 1];
        assert_eq!(advice("Lando-T", &many), "");
        assert_eq!(advice("Claidol", &many), "; did you mean `Claydol`?");
    }

    #[test]
    fn quotes_neither_escape_codes_nor_whole_essays() {
        assert_eq!(excerpt("a\u{1b}[0m"), "a\\u{1b}[0m");
        assert_eq!(excerpt(&"x".repeat(1000)).chars().count(), LONGEST_NAME + 1);
    }
}
