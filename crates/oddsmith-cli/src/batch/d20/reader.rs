//! The fields that the d20 ops share: rolls, damage and defenses.

use std::collections::BTreeSet;

use d20_odds::{Damage, Defenses, Dice, Roll};
use dice_engine::Expr;
use oddsmith_core::{Budget, Error, Result};

use crate::batch::fields::{FromJson, Within};
use crate::batch::{Fields, Json, Reply, syntax};

/// Works out the dice strings of one request.
pub(crate) struct Reader<'b> {
    pub(crate) budget: &'b mut Budget,
    /// Whether the default explosion depth has cut some chain short.
    pub(crate) truncated: bool,
}

impl<'b> Reader<'b> {
    pub(crate) fn new(budget: &'b mut Budget) -> Self {
        Self { budget, truncated: false }
    }

    /// Adds the key that warns of dice that were cut short.
    pub(super) fn finish(self, reply: &mut Reply<'_>) -> Result<()> {
        reply.put_some("truncated", self.truncated.then_some(true));
        Ok(())
    }

    /// All the roll fields.
    pub(crate) fn roll(&mut self, fields: &mut Fields<'_>) -> Result<Roll> {
        let roll = Roll::new(fields.optional("modifier")?.unwrap_or(0));
        let sources = match fields.optional::<&Json>("mode")? {
            None => Vec::new(),
            Some(Json::Text(name)) => vec![&**name],
            Some(list @ Json::List(_)) => Vec::from_json(list, "mode")?,
            Some(other) => return Err(other.mistyped("mode", "a name or a list of names")),
        };
        let roll =
            sources.iter().try_fold(roll, |roll, name| name.parse().map(|m| roll.mode(m)))?;
        self.options(fields, roll)
    }

    /// The roll fields other than `modifier` and `mode`.
    pub(super) fn options(&mut self, fields: &mut Fields<'_>, roll: Roll) -> Result<Roll> {
        let min_roll = fields.optional::<Within<u8, 1, 20>>("min_roll")?;
        Ok(roll
            .reroll_one(fields.flag("reroll_one")?)
            .min_roll(min_roll.map_or(1, |face| face.0))
            .bonus_dice(self.added(fields, "bonus_dice")?)
            .penalty_dice(self.added(fields, "penalty_dice")?))
    }

    fn added<'a>(&mut self, fields: &mut Fields<'a>, name: &'a str) -> Result<Dice> {
        fields.optional(name)?.map_or(Ok(Dice::flat(0)), |text| self.dice(text, name, false))
    }

    /// A string, or an object from type name to string. `can_crit` says whether the dice must be
    /// told from the flat number.
    pub(super) fn damage<'a>(
        &mut self,
        fields: &mut Fields<'a>,
        name: &'a str,
        can_crit: bool,
    ) -> Result<Option<Damage>> {
        let types = match fields.optional::<&Json>(name)? {
            None => return Ok(None),
            Some(Json::Text(text)) => return Ok(Some(self.dice(text, name, can_crit)?.into())),
            Some(Json::Object(types)) => types,
            Some(other) => {
                return Err(other.mistyped(name, "a dice string, or an object of them by type"));
            }
        };
        let (mut damage, mut seen) = (Damage::default(), BTreeSet::new());
        for (kind, text) in types {
            if !seen.insert(kind) {
                return Err(syntax(format!("`{name}` repeats a type; join its dice with `+`")));
            }
            damage =
                damage + self.dice(<&str>::from_json(text, name)?, name, can_crit)?.of_type(kind);
        }
        Ok(Some(damage))
    }

    fn dice(&mut self, text: &str, name: &str, split: bool) -> Result<Dice> {
        let mut read = || {
            let expr: Expr = text.parse()?;
            let (dice, flat) = match split {
                true => expr.split_flat_within(self.budget)?,
                false => (expr.distribution_within(self.budget)?, 0),
            };
            self.truncated |= dice.is_truncated();
            Ok(Dice::from((dice, flat)))
        };
        read().map_err(|error: Error| error.with_context(format_args!("`{name}`")))
    }
}

/// `resistant`, `vulnerable` and `immune`.
pub(super) fn defenses(fields: &mut Fields<'_>) -> Result<Defenses> {
    let mut cover = |name| match fields.optional::<&Json>(name)? {
        None => Ok((false, Vec::new())),
        Some(Json::Bool(all)) => Ok((*all, Vec::new())),
        Some(list @ Json::List(_)) => Ok((false, Vec::from_json(list, name)?)),
        Some(other) => Err(other.mistyped(name, "true, false or a list of damage types")),
    };
    let (resistant, vulnerable) = (cover("resistant")?, cover("vulnerable")?);
    let immune = fields.optional::<Vec<&str>>("immune")?.unwrap_or_default();
    let all = Defenses::new().resistant_to_all(resistant.0).vulnerable_to_all(vulnerable.0);
    let defenses = resistant.1.into_iter().fold(all, Defenses::resistant);
    let defenses = vulnerable.1.into_iter().fold(defenses, Defenses::vulnerable);
    Ok(immune.into_iter().fold(defenses, Defenses::immune))
}

/// A list of objects. An error says which of them is at fault.
pub(super) fn each<'a, T>(
    fields: &mut Fields<'a>,
    name: &'a str,
    mut read: impl FnMut(&mut Fields<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let items = fields.required::<Vec<&Json>>(name)?.into_iter().enumerate();
    let read = |(index, item): (usize, &'a Json<'a>)| {
        if !matches!(item, Json::Object(_)) {
            return Err(item.mistyped(&format!("{name}[{index}]"), "an object"));
        }
        let item = item.fields("the entry", &mut read);
        item.map_err(|error| error.with_context(format_args!("{name}[{index}]")))
    };
    items.map(read).collect()
}
