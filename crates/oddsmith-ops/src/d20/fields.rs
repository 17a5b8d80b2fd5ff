//! The fields that the d20 ops share: rolls, damage, defences and hit points.

use d20_odds::{CritRule, Damage, Defenses, Dice, Mode, OnSuccess, Roll, kill_chances_within};
use dice_engine::Expr;
use oddsmith_core::{Budget, Pmf, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::request::{Given, syntax};
use crate::values::{Entries, Exact, NameOr, OneOrMany, Parsed, names};

names!(listed: Mode, CritRule, OnSuccess);

/// One d20 roll.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RollFields {
    /// Added to the die.
    pub modifier: Option<i32>,
    /// `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source.
    pub mode: Option<OneOrMany<Parsed<Mode>>>,
    /// Rerolls one die that shows 1, as Halfling Lucky does.
    pub reroll_one: Option<bool>,
    /// A lower face counts as this one.
    #[schemars(range(min = 1, max = 20))]
    pub min_roll: Option<u8>,
    /// Dice added to the total, such as Bless's `1d4`.
    pub bonus_dice: Option<String>,
    /// Dice taken off the total, such as Bane's `1d4`.
    pub penalty_dice: Option<String>,
}

/// A dice string, or an object of them by damage type.
pub type DamageField = NameOr<Entries<String>>;

/// What the target takes less or more of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DefenseFields {
    /// It takes half of these.
    pub resistant: Option<DamageTypes>,
    /// It takes double of these.
    pub vulnerable: Option<DamageTypes>,
    /// It takes none of these types.
    pub immune: Option<Vec<String>>,
}

/// Some types of damage.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum DamageTypes {
    /// Every type, or none.
    All(bool),
    /// These types.
    Listed(Vec<String>),
}

/// Asks for the chance to kill.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct KillFields {
    /// The target's hit points. They ask for `kill`.
    #[schemars(range(min = 1, max = i32::MAX))]
    pub hp: Option<i32>,
    /// For how many rounds to give `kill`. The default is 1.
    #[schemars(range(min = 1, max = 1000))]
    pub rounds: Option<i32>,
}

/// Works out the dice strings of one request.
pub(super) struct DiceReader<'b> {
    pub(super) budget: &'b mut Budget,
    /// Whether the default explosion depth has cut some chain short.
    pub(super) truncated: bool,
}

/// Whether a critical hit can repeat some damage, so that its dice must be told from its number.
#[derive(Clone, Copy)]
pub(super) enum Crits {
    Repeat,
    Never,
}

impl<'b> DiceReader<'b> {
    pub(super) fn new(budget: &'b mut Budget) -> Self {
        Self { budget, truncated: false }
    }

    pub(super) fn damage(
        &mut self,
        field: &DamageField,
        name: &str,
        crits: Crits,
    ) -> Result<Damage> {
        let types = match field {
            NameOr::Name(text) => return Ok(self.dice(text, name, crits)?.into()),
            NameOr::Object(Entries(types)) => types,
        };
        let mut damage = Damage::default();
        for (kind, text) in types {
            damage = damage + self.dice(text, name, crits)?.of_type(kind);
        }
        Ok(damage)
    }

    pub(super) fn optional_damage(
        &mut self,
        field: &Option<DamageField>,
        name: &str,
        crits: Crits,
    ) -> Result<Option<Damage>> {
        field.as_ref().map(|field| self.damage(field, name, crits)).transpose()
    }

    pub(super) fn added(&mut self, field: &Option<String>, name: &str) -> Result<Option<Dice>> {
        field.as_ref().map(|text| self.dice(text, name, Crits::Never)).transpose()
    }

    fn dice(&mut self, text: &str, name: &str, crits: Crits) -> Result<Dice> {
        self.solve(text, crits).map_err(|error| error.with_context(format_args!("`{name}`")))
    }

    fn solve(&mut self, text: &str, crits: Crits) -> Result<Dice> {
        let expr: Expr = text.parse()?;
        expr.check_single_total()?;
        let (dice, flat) = match crits {
            Crits::Repeat => expr.split_flat_within(self.budget)?,
            Crits::Never => (expr.distribution_within(self.budget)?, 0),
        };
        self.truncated |= dice.is_truncated();
        Ok(Dice::from((dice, flat)))
    }
}

impl RollFields {
    pub(super) fn read(&self, dice: &mut DiceReader<'_>) -> Result<Roll> {
        let mut roll = self.modifier.map(Roll::new).unwrap_or_default();
        for source in self.mode.iter().flat_map(|sources| &sources.0) {
            roll = roll.mode(source.get()?);
        }
        Ok(roll
            .given(self.reroll_one, Roll::reroll_one)
            .given(self.min_roll, Roll::min_roll)
            .given(dice.added(&self.bonus_dice, "bonus_dice")?, Roll::bonus_dice)
            .given(dice.added(&self.penalty_dice, "penalty_dice")?, Roll::penalty_dice))
    }
}

impl DamageTypes {
    /// Adds a defence to `defenses`, with its setters for one type and for all.
    pub(super) fn add(
        field: &Option<Self>,
        defenses: Defenses,
        to_one: fn(Defenses, &str) -> Defenses,
        to_all: fn(Defenses, bool) -> Defenses,
    ) -> Defenses {
        match field {
            None => defenses,
            Some(Self::All(all)) => to_all(defenses, *all),
            Some(Self::Listed(types)) => types.iter().map(String::as_str).fold(defenses, to_one),
        }
    }
}

impl DefenseFields {
    pub(super) fn read(&self) -> Defenses {
        use Defenses as D;
        let mut all = self.immune.iter().flatten().map(String::as_str).fold(D::new(), D::immune);
        all = DamageTypes::add(&self.resistant, all, D::resistant, D::resistant_to_all);
        DamageTypes::add(&self.vulnerable, all, D::vulnerable, D::vulnerable_to_all)
    }
}

impl KillFields {
    /// Refuses a wrong `hp` or `rounds` before any work is done: without damage, this is free.
    pub(super) fn check(&self) -> Result<()> {
        self.chances(&Pmf::constant(0), &mut Budget::default()).map(drop)
    }

    pub(super) fn chances(&self, damage: &Pmf, budget: &mut Budget) -> Result<Option<Vec<Exact>>> {
        let (hp, rounds) = match (self.hp, self.rounds) {
            (None, None) => return Ok(None),
            (None, Some(_)) => return Err(syntax("`rounds` needs `hp`")),
            (Some(hp), rounds) => (count("hp", hp)?, count("rounds", rounds.unwrap_or(1))?),
        };
        Ok(Some(kill_chances_within(damage, hp, rounds, budget)?.into_iter().map(Exact).collect()))
    }
}

/// Every integer of a d20 request fits 32 signed bits, also where the library takes more.
pub(super) fn count(field: &str, number: i32) -> Result<u32> {
    u32::try_from(number).map_err(|_| {
        oddsmith_core::Error::out_of_range(&format!("`{field}`"), number, 1..=i32::MAX)
    })
}

/// Reads each entry of a list. An error says which of them is at fault.
pub(super) fn each<F, T>(
    entries: &[F],
    noun: &str,
    mut read: impl FnMut(&F) -> Result<T>,
) -> Result<Vec<T>> {
    let read = |(entry, number): (&F, usize)| match read(entry) {
        Err(error) if entries.len() > 1 => Err(error.with_context(format_args!("{noun} {number}"))),
        outcome => outcome,
    };
    entries.iter().zip(1..).map(read).collect()
}
