//! One set of a paste, while it is read. Each fact is checked as it is given, so that a fault can
//! name its line.

use alloc::{format, string::String};
use core::ops::RangeInclusive;

use oddsmith_core::internal::find_name;

use super::{genes, lines::trim, syntax};
use crate::pokemon::build;
use crate::pokemon::set::{BEST_DYNAMAX_LEVEL, BEST_IV};
use crate::{Ability, Error, Gender, Item, Move, Nature, PerStat, Pokemon, Result, Rules};
use crate::{Set, Species, Stat};

pub(super) struct Draft {
    set: Set,
    level: Option<u8>,
    gigantamax: Option<bool>,
    ivs: Option<PerStat<u8>>,
    evs: Option<PerStat<u8>>,
}

/// What a paste says in one word or number.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    Nickname,
    Gender,
    Item,
    Ability,
    Nature,
    Level,
    Happiness,
    HiddenPower,
    DynamaxLevel,
    Gigantamax,
    TeraType,
    /// No formula reads it.
    Cosmetic,
}

/// The numbers that a paste gives for some of the stats, still as text.
pub(super) type Spread<'a> = PerStat<Option<&'a str>>;

const GENDERS: [(&str, Gender); 6] = [
    ("M", Gender::Male),
    ("Male", Gender::Male),
    ("F", Gender::Female),
    ("Female", Gender::Female),
    ("N", Gender::Genderless),
    ("Genderless", Gender::Genderless),
];
const ANSWERS: [(&str, bool); 4] = [("Yes", true), ("True", true), ("No", false), ("False", false)];

impl Draft {
    pub(super) fn new(rules: Rules, species: &str) -> Result<Self> {
        let set = Set::named(rules, species)?;
        let gigantamax = set.gigantamax.then_some(true);
        Ok(Self { set, level: None, gigantamax, ivs: None, evs: None })
    }

    pub(super) fn species(&self) -> Option<Species> {
        self.set.species
    }

    /// Whether the rules have a place for the fact. Showdown writes most facts under any rules.
    fn counts(&self, fact: Fact) -> bool {
        let rules = self.set.rules;
        match fact {
            Fact::Nickname | Fact::Gender => true,
            Fact::Item | Fact::Happiness | Fact::HiddenPower => rules.generation() >= 2,
            Fact::Ability | Fact::Nature => rules.generation() >= 3,
            Fact::Level => rules != Rules::Champions,
            Fact::DynamaxLevel => matches!(rules, Rules::Gen8 | Rules::Gen9),
            Fact::Gigantamax => self.species().is_some_and(Species::can_gigantamax),
            Fact::TeraType => rules == Rules::Gen9,
            Fact::Cosmetic => false,
        }
    }

    pub(super) fn give(&mut self, fact: Fact, value: &str) -> Result<()> {
        if !self.counts(fact) {
            return Ok(());
        }
        let set = &mut self.set;
        match fact {
            Fact::Nickname => match clean_nickname(value) {
                Some(nickname) => once("the nickname", &mut set.listing_mut().nickname, nickname),
                None => Ok(()),
            },
            Fact::Gender => {
                let gender =
                    find_name(value, &GENDERS).ok_or_else(|| syntax("a gender is M or F"))?;
                once("the gender", &mut set.gender, gender)
            }
            Fact::Item if is_one_of(value, &["No Item", "None"]) => Ok(()),
            Fact::Item => once("the item", &mut set.item, Item::named(set.rules, value)?),
            Fact::Ability if is_one_of(value, &["No Ability", "Select Ability", "None"]) => Ok(()),
            Fact::Ability => {
                let ability = ability(set, value)?;
                once("the ability", &mut set.ability, ability)
            }
            // Showdown has been known to write this.
            Fact::Nature if value == "undefined" => Ok(()),
            Fact::Nature => self.give_nature(value.parse()?),
            Fact::Level => once("the level", &mut self.level, number("the level", value, 1..=100)?),
            Fact::Happiness => {
                once("happiness", &mut set.happiness, number("happiness", value, 0..=255)?)
            }
            Fact::HiddenPower => {
                let kind = build::check_hidden_power(value.parse()?)?;
                once("Hidden Power's type", &mut set.hidden_power_type, kind)
            }
            Fact::DynamaxLevel => {
                let level = number("the Dynamax level", value, 0..=BEST_DYNAMAX_LEVEL)?;
                once("the Dynamax level", &mut set.dynamax_level, level)
            }
            Fact::Gigantamax => {
                let answer = find_name(value, &ANSWERS);
                let answer = answer.ok_or_else(|| syntax("Gigantamax is Yes or No"))?;
                once("Gigantamax", &mut self.gigantamax, answer)
            }
            Fact::TeraType => once("the Tera type", &mut set.tera_type, value.parse()?),
            Fact::Cosmetic => Ok(()),
        }
    }

    pub(super) fn give_nature(&mut self, nature: Nature) -> Result<()> {
        if !self.counts(Fact::Nature) {
            return Ok(());
        }
        once("the nature", &mut self.set.nature, nature)
    }

    /// An empty place among the four is skipped.
    pub(super) fn give_move(&mut self, name: &str) -> Result<()> {
        if is_one_of(name, &["", "No Move", "None"]) {
            return Ok(());
        }
        let rules = self.set.rules;
        self.set.listing_mut().moves.push(Move::named(rules, name)?);
        build::check_moves(rules, &self.set.listing().moves)
    }

    pub(super) fn give_ivs(&mut self, ivs: Spread<'_>) -> Result<()> {
        if self.set.rules == Rules::Champions {
            return Ok(());
        }
        once("the IVs", &mut self.ivs, numbers("an IV", ivs, BEST_IV, BEST_IV)?)
    }

    pub(super) fn give_evs(&mut self, evs: Spread<'_>) -> Result<()> {
        let rules = self.set.rules;
        if rules == Rules::Champions {
            let points = numbers("the stat points in a stat", evs, 0, build::MOST_STAT_POINTS)?;
            let points = build::check_stat_points(points)?;
            return once("the stat points", &mut self.set.stat_points, points);
        }
        let evs = numbers("the EVs in a stat", evs, 0, build::most_evs(rules))?;
        if rules.generation() >= 3 {
            build::check_evs(rules, evs)?;
        }
        once("the EVs", &mut self.evs, evs)
    }

    pub(super) fn finish(self) -> Result<Pokemon> {
        let Self { mut set, level, gigantamax, ivs, evs } = self;
        set.level = level.unwrap_or(set.level);
        set.gigantamax = gigantamax == Some(true);
        let ivs = ivs.or_else(|| genes::hidden_power_ivs(&set));
        if set.rules.generation() <= 2 {
            return genes::on_game_boy(set, ivs, evs).build();
        }
        Set { ivs, evs, ..set }.build()
    }
}

/// The games show both abilities of Calyrex's riders as `As One`.
fn ability(set: &Set, name: &str) -> Result<Ability> {
    let on_spectrier = set.species.is_some_and(|species| species.name() == "Calyrex-Shadow");
    let name = match is_one_of(name, &["As One"]) {
        true if on_spectrier => Ability::AsOneSpectrier.name(),
        true => Ability::AsOneGlastrier.name(),
        false => name,
    };
    Ability::named(set.rules, name)
}

/// On one line and with ordinary spaces, unless nothing is left.
fn clean_nickname(nickname: &str) -> Option<String> {
    let spaced = nickname.replace(['\u{A0}', '\u{2007}', '\u{202F}', '\n', '\r'], " ");
    Some(String::from(trim(&spaced))).filter(|nickname| !nickname.is_empty())
}

fn is_one_of(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| find_name(text, &[(name, ())]).is_some())
}

/// Keeps a value, unless a different one was given before.
pub(super) fn once<T: PartialEq>(what: &str, slot: &mut Option<T>, value: T) -> Result<()> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(syntax(format!("{what} cannot be given twice with different values")));
    }
    *slot = Some(value);
    Ok(())
}

fn numbers(what: &str, spread: Spread<'_>, left_out: u8, most: u8) -> Result<PerStat<u8>> {
    let mut values = PerStat::splat(left_out);
    for &stat in Stat::ALL {
        if let Some(text) = spread[stat] {
            values[stat] = number(what, text, 0..=most)?;
        }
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
