//! The lines of Showdown's export format, in both layouts.
//!
//! ```text
//! Chomp (Garchomp) (F) @ Life Orb        Chomp (Garchomp) (F)
//! Ability: Rough Skin                    [Rough Skin] @ Life Orb
//! EVs: 252 Atk / 252 Spe                 - Earthquake
//! Jolly Nature                           EVs: 252 Atk / - SpA / 252+ Spe (Jolly)
//! - Earthquake
//! ```

use oddsmith_core::internal::find_name;

use super::draft::{Draft, Fact};
use super::lines::{final_brackets, is_blank, trim};
use super::{spread, syntax};
use crate::{Result, Rules};

#[derive(Clone, Copy)]
enum Label {
    Of(Fact),
    Evs,
    Ivs,
}

const LABELS: [(&str, Label); 19] = [
    ("Ability", Label::Of(Fact::Ability)),
    ("EVs", Label::Evs),
    ("IVs", Label::Ivs),
    ("Level", Label::Of(Fact::Level)),
    ("Tera Type", Label::Of(Fact::TeraType)),
    ("Shiny", Label::Of(Fact::Cosmetic)),
    ("Happiness", Label::Of(Fact::Happiness)),
    ("Friendship", Label::Of(Fact::Happiness)),
    ("Hidden Power", Label::Of(Fact::HiddenPower)),
    ("Dynamax Level", Label::Of(Fact::DynamaxLevel)),
    ("Gigantamax", Label::Of(Fact::Gigantamax)),
    ("Pokeball", Label::Of(Fact::Cosmetic)),
    ("Ball", Label::Of(Fact::Cosmetic)),
    ("Trait", Label::Of(Fact::Ability)),
    ("Nature", Label::Of(Fact::Nature)),
    ("Item", Label::Of(Fact::Item)),
    ("Held Item", Label::Of(Fact::Item)),
    ("Nickname", Label::Of(Fact::Nickname)),
    ("Gender", Label::Of(Fact::Gender)),
];

/// The new layout writes these without `: Yes`.
const BARE_WORDS: [(&str, Fact); 2] = [("Shiny", Fact::Cosmetic), ("Gigantamax", Fact::Gigantamax)];

/// Showdown's two, what word processors make of a dash, and PKHeX's arrows.
const BEFORE_A_MOVE: [char; 10] = ['-', '~', '–', '—', '−', '•', '↑', '←', '↓', '→'];

/// A blank line, a team's heading, a rule of dashes, or the fence that a chat puts around code.
pub(super) fn is_separator(line: &str) -> bool {
    let dashes = line.len() >= 3 && line.bytes().all(|byte| byte == b'-');
    let fence = line.strip_prefix("```").is_some_and(|tag| tag.chars().all(char::is_alphanumeric));
    line.is_empty() || line.starts_with("===") || dashes || fence
}

/// Reads `Nickname (Species) (M) @ Item`, from the right.
pub(super) fn read_first_line(rules: Rules, line: &str) -> Result<Draft> {
    let (rest, item) = match line.rsplit_once('@') {
        Some((rest, item)) if !item.contains(')') => (trim(rest), Some(trim(item))),
        _ => (line, None),
    };
    let (rest, gender) = match final_brackets(rest) {
        Some((rest, gender @ ("M" | "m" | "F" | "f"))) => (rest, Some(gender)),
        _ => (rest, None),
    };
    let (nickname, species) = final_brackets(rest).unwrap_or(("", rest));

    let mut draft = Draft::new(rules, species).map_err(|fault| match is_detail(line) {
        true => fault.with_context("a set starts with its species, and has no blank line inside"),
        false => fault,
    })?;
    draft.give(Fact::Nickname, nickname)?;
    if let Some(gender) = gender {
        draft.give(Fact::Gender, gender)?;
    }
    if let Some(item) = item {
        draft.give(Fact::Item, item)?;
    }
    Ok(draft)
}

fn is_detail(line: &str) -> bool {
    line.starts_with(BEFORE_A_MOVE) || labelled(line).is_some() || nature(line).is_some()
}

/// Reads any line after the first.
pub(super) fn read_line(draft: &mut Draft, line: &str) -> Result<()> {
    if let Some(name) = line.strip_prefix(BEFORE_A_MOVE) {
        return draft.give_move(trim(name));
    }
    if line.starts_with(['[', '@']) {
        return read_ability_and_item(draft, line);
    }
    if let Some((label, value)) = labelled(line) {
        return match label {
            Label::Of(fact) => draft.give(fact, value),
            Label::Evs => spread::read_evs(draft, value),
            Label::Ivs => spread::read_ivs(draft, value),
        };
    }
    if let Some(nature) = nature(line) {
        return draft.give(Fact::Nature, nature);
    }
    match find_name(line, &BARE_WORDS) {
        Some(fact) => draft.give(fact, "Yes"),
        None => Err(syntax(
            "expected a move after `-`, a nature such as `Jolly Nature`, a label such as \
             `Ability:` or `EVs:`, or a blank line before the next Pokémon",
        )),
    }
}

fn labelled(line: &str) -> Option<(Label, &str)> {
    let (label, value) = line.split_once([':', '：'])?;
    Some((find_name(label, &LABELS)?, trim(value)))
}

/// The name in `Jolly Nature`, which a note such as `(+Spe, -SpA)` may follow.
fn nature(line: &str) -> Option<&str> {
    let before_note = line.split(['(', '[', '+']).next()?;
    let (name, word) = trim(before_note).rsplit_once(is_blank)?;
    word.eq_ignore_ascii_case("nature").then(|| trim(name))
}

/// Reads `[Ability] @ Item`, or either half.
fn read_ability_and_item(draft: &mut Draft, line: &str) -> Result<()> {
    let expected = || syntax("expected `[Ability] @ Item`, or one of the two");
    let mut rest = line;
    if let Some(opened) = line.strip_prefix('[') {
        let (ability, after) = opened.split_once(']').ok_or_else(expected)?;
        draft.give(Fact::Ability, trim(ability))?;
        rest = trim(after);
    }
    match rest.strip_prefix('@') {
        Some(item) => draft.give(Fact::Item, trim(item)),
        None if rest.is_empty() => Ok(()),
        None => Err(expected()),
    }
}
