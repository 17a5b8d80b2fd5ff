//! A routine's damage, which is read term by term, and whose labels are types.

use d20_odds::{Damage, Dice};
use dice_engine::{Expr, Summand};
use oddsmith_core::{Error, ErrorKind, Result};

use crate::d20::DamageField;
use crate::d20::fields::DiceReader;
use crate::values::{Entries, NameOr};

impl DiceReader<'_> {
    pub(super) fn typed_damage(&mut self, field: &DamageField, name: &str) -> Result<Damage> {
        let damage = match field {
            NameOr::Name(text) => self.terms(text),
            NameOr::Object(Entries(types)) => {
                let read = types.iter().map(|(key, text)| Ok((key.as_str(), self.terms(text)?)));
                read.collect::<Result<Vec<_>>>().map(Damage::by_type)
            }
        };
        damage.map_err(|error| error.with_context(format_args!("`{name}`")))
    }

    pub(super) fn optional_typed(
        &mut self,
        field: &Option<DamageField>,
        name: &str,
    ) -> Result<Option<Damage>> {
        field.as_ref().map(|field| self.typed_damage(field, name)).transpose()
    }

    fn terms(&mut self, text: &str) -> Result<Damage> {
        let summands = text.parse::<Expr>()?.summands_within(self.budget)?;
        let mut terms = Vec::new();
        for summand in &summands {
            terms.push((self.term(summand)?, summand.label()));
        }
        Ok(Damage::from_terms(terms))
    }

    fn term(&mut self, summand: &Summand) -> Result<Dice> {
        if summand.has_inner_label() {
            let message = "a label inside a term cannot be its type; put it after the whole term, \
                           as in (2*1d6)[fire]";
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        self.truncated |= summand.odds().is_truncated();
        Ok(match summand.plain_dice() {
            Some((count, sides)) => Dice::new(count, sides),
            None if summand.has_dice() => Dice::from((summand.odds().clone(), 0)),
            None => Dice::flat(summand.odds().min()),
        })
    }
}
