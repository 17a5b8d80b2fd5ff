//! One set of a paste, while its lines are read.

use alloc::{format, string::String};
use core::ops::RangeInclusive;

use super::lines::{is_blank, trim};
use crate::pokemon::set::BEST_IV;
use crate::pokemon::{build, hidden_power};
use crate::{
    Ability, Error, ErrorKind, Gender, Item, Move, PerStat, Pokemon, Result, Rules, Set, Stat,
    Type, dex::name, dex::tables::flag,
};

pub(super) struct Draft {
    set: Set,
    level: Option<u8>,
    ivs: Option<PerStat<u8>>,
    evs: Option<PerStat<u8>>,
}

#[derive(Clone, Copy)]
enum Label {
    Ability,
    Level,
    TeraType,
    Evs,
    Ivs,
    /// No formula reads it.
    Skipped,
}

const LABELS: [(&str, Label); 12] = [
    ("Ability", Label::Ability),
    ("EVs", Label::Evs),
    ("IVs", Label::Ivs),
    ("Level", Label::Level),
    ("Tera Type", Label::TeraType),
    ("Trait", Label::Ability),
    ("Shiny", Label::Skipped),
    ("Happiness", Label::Skipped),
    ("Pokeball", Label::Skipped),
    ("Hidden Power", Label::Skipped),
    ("Dynamax Level", Label::Skipped),
    ("Gigantamax", Label::Skipped),
];

const STATS: [(&str, Stat); 8] = [
    ("HP", Stat::Hp),
    ("Atk", Stat::Atk),
    ("Def", Stat::Def),
    ("SpA", Stat::Spa),
    ("SpD", Stat::Spd),
    ("Spe", Stat::Spe),
    ("SAtk", Stat::Spa),
    ("SDef", Stat::Spd),
];

impl Draft {
    /// Reads `Nickname (Species) (M) @ Item`, from the right.
    pub(super) fn start(rules: Rules, line: &str) -> Result<Self> {
        let (rest, item) = match line.rsplit_once('@') {
            Some((rest, item)) if !item.contains(')') => (trim(rest), Some(trim(item))),
            _ => (line, None),
        };
        let (rest, gender) = match final_brackets(rest) {
            Some((rest, "M" | "m")) => (rest, Some(Gender::Male)),
            Some((rest, "F" | "f")) => (rest, Some(Gender::Female)),
            _ => (rest, None),
        };
        let (nickname, species) = final_brackets(rest).unwrap_or(("", rest));

        let mut set = Set::named(rules, species)?;
        set.gender = gender;
        set.listing_mut().nickname =
            (!nickname.is_empty()).then(|| nickname.replace(NO_BREAK_SPACES, " "));
        // Showdown writes an item even in gen 1.
        let item = item.filter(|_| rules.generation() >= 2);
        set.item = item.map(|item| Item::named(rules, item)).transpose()?;
        Ok(Self { set, level: None, ivs: None, evs: None })
    }

    /// Reads any line after the first.
    pub(super) fn read(&mut self, line: &str) -> Result<()> {
        let rules = self.set.rules;
        if let Some(name) = line.strip_prefix(['-', '~']) {
            self.set.listing_mut().moves.push(Move::named(rules, trim(name))?);
            return build::check_moves(rules, &self.set.listing().moves);
        }
        let labelled = |(label, value)| Some((name::find(label, &LABELS)?, trim(value)));
        if let Some((label, value)) = line.split_once(':').and_then(labelled) {
            return self.read_labelled(label, value);
        }
        match line.rsplit_once(is_blank) {
            Some((nature, word)) if word.eq_ignore_ascii_case("nature") => {
                if rules.generation() <= 2 {
                    return Ok(());
                }
                once("the nature", &mut self.set.nature, trim(nature).parse()?)
            }
            _ => Err(syntax(
                "expected a move after `-`, a nature such as `Jolly Nature`, a label such as \
                 `Ability:` or `EVs:`, or a blank line before the next Pokémon",
            )),
        }
    }

    fn read_labelled(&mut self, label: Label, value: &str) -> Result<()> {
        let rules = self.set.rules;
        match label {
            Label::Ability if rules.generation() >= 3 => {
                once("the ability", &mut self.set.ability, Ability::named(rules, value)?)
            }
            Label::TeraType if rules.generation() >= 9 => {
                once("the Tera type", &mut self.set.tera_type, value.parse()?)
            }
            // Showdown writes the first two under any rules.
            Label::Ability | Label::TeraType | Label::Skipped => Ok(()),
            Label::Level => {
                once("the level", &mut self.level, number("the level", value, 1..=100)?)
            }
            Label::Ivs => {
                let ivs = spread("an IV", value, BEST_IV)?;
                once("the IVs", &mut self.ivs, ivs.map(|iv| iv.unwrap_or(BEST_IV)))
            }
            Label::Evs => {
                let evs = spread("the EVs in a stat", value, build::most_evs(rules))?;
                let evs = evs.map(Option::unwrap_or_default);
                if rules.generation() >= 3 {
                    build::check_evs(rules, evs)?;
                }
                once("the EVs", &mut self.evs, evs)
            }
        }
    }

    /// Each line was checked as it was read, so that a fault could name it.
    pub(super) fn finish(self) -> Result<Pokemon> {
        let Self { mut set, level, ivs, evs } = self;
        set.level = level.unwrap_or(set.level);
        let ivs = ivs.or_else(|| hidden_power_ivs(&set));
        if set.rules.generation() >= 3 {
            return Set { ivs, evs, ..set }.build();
        }
        for stat in [Stat::Hp, Stat::Atk, Stat::Def, Stat::Spa, Stat::Spe] {
            if let Some(ivs) = ivs.filter(|_| stat != Stat::Hp) {
                set = set.dv(stat, ivs[stat] / 2);
            }
            if let Some(evs) = evs {
                set = set.stat_exp(stat, u16::from(evs[stat]).pow(2));
            }
        }
        set.build()
    }
}

const NO_BREAK_SPACES: [char; 3] = ['\u{A0}', '\u{2007}', '\u{202F}'];

/// `a (b)` as `a` and `b`.
fn final_brackets(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((trim(before), trim(inside)))
}

/// Keeps a value, unless a different one was given before.
fn once<T: PartialEq>(what: &str, slot: &mut Option<T>, value: T) -> Result<()> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(syntax(format!("{what} cannot be given twice with different values")));
    }
    *slot = Some(value);
    Ok(())
}

/// Reads `252 Atk / 4 SpD`.
fn spread(what: &str, text: &str, most: u8) -> Result<PerStat<Option<u8>>> {
    let mut values = PerStat::splat(None);
    for part in text.split('/').map(trim) {
        let (digits, name) = part.split_at(part.find(char::is_alphabetic).unwrap_or(part.len()));
        let Some(&(name, stat)) = STATS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
        else {
            return Err(syntax(
                "expected parts such as `4 Atk` between slashes, for HP, Atk, Def, SpA, SpD or Spe",
            ));
        };
        once(name, &mut values[stat], number(what, trim(digits), 0..=most)?)?;
    }
    Ok(values)
}

fn number(what: &str, text: &str, range: RangeInclusive<u8>) -> Result<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(syntax(format!("{what} must be a whole number")));
    }
    let shown = if text.len() > 20 { "so long a number" } else { text };
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| Error::out_of_range(what, shown, range))
}

/// The IVs that Showdown gives a set for its first typed Hidden Power.
fn hidden_power_ivs(set: &Set) -> Option<PerStat<u8>> {
    use {Stat::*, Type::*};

    let typed = set.listing().moves.iter().filter(|&&known| known != Move::HiddenPower);
    let mut rows = typed.filter_map(|known| known.row(set.rules).ok());
    let kind = rows.find(|row| row.flags & flag::HIDDEN_POWER != 0)?.kind;
    match set.rules.generation() {
        2 => {
            let index = hidden_power::TYPES.iter().position(|&listed| listed == kind)? as u8;
            let (atk, def) = (2 * (12 + index / 4), 2 * (12 + index % 4));
            return Some(PerStat { atk, def, ..PerStat::splat(BEST_IV) });
        }
        3..=6 => {}
        // At level 100, Hyper Training hides the IVs behind the type.
        7 if set.level < 100 => {}
        _ => return None,
    }
    let even: &[Stat] = match kind {
        Bug => &[Atk, Def, Spd],
        Dragon => &[Atk],
        Electric => &[Spa],
        Fighting => &[Def, Spa, Spd, Spe],
        Fire => &[Atk, Spa, Spe],
        Flying => &[Hp, Atk, Def, Spa, Spd],
        Ghost => &[Def, Spd],
        Grass => &[Atk, Spa],
        Ground => &[Spa, Spd],
        Ice => &[Atk, Def],
        Poison => &[Def, Spa, Spd],
        Psychic => &[Atk, Spe],
        Rock => &[Def, Spd, Spe],
        Steel => &[Spd],
        Water => &[Atk, Def, Spa],
        _ => &[],
    };
    Some(PerStat::from_fn(|stat| BEST_IV - u8::from(even.contains(&stat))))
}

fn syntax(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}
