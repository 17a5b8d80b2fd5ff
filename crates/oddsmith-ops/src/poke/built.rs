//! Pokémon, moves and fields that a language package builds once.

use oddsmith_core::Result;
use poke_mechanics::{Attack, Battler, Field, MoveUse, Pokemon};

use super::{DamageRequest, FieldFields, MoveField, PokemonFields};
use crate::Context;
use crate::protocol::{Envelope, Replier};
use crate::request::exclude;

/// An attacker or a defender.
#[derive(Clone, Debug)]
pub struct BuiltPokemon {
    fields: PokemonFields,
    pokemon: Pokemon,
}

impl BuiltPokemon {
    /// Reads an object of [`PokemonFields`].
    ///
    /// # Errors
    /// As the op `damage`.
    pub fn read(rules: &str, fields: &str) -> Result<Self> {
        let fields: PokemonFields = Envelope::open(fields)?.read()?;
        let built = Self { pokemon: fields.build(rules.parse()?)?, fields };
        // A fault in its battle conditions is reported now, and not at its first use.
        _ = built.battler()?;
        Ok(built)
    }

    #[inline]
    fn battler(&self) -> Result<Battler<'_>> {
        self.fields.battler(&self.pokemon)
    }
}

/// A move with its options.
#[derive(Clone, Debug)]
pub struct BuiltMove(MoveUse);

impl BuiltMove {
    /// Reads an object of [`MoveFields`](super::MoveFields).
    ///
    /// # Errors
    /// As the op `damage`.
    pub fn read(rules: &str, fields: &str) -> Result<Self> {
        let used = MoveField::Object(Envelope::open(fields)?.read()?);
        used.read(rules.parse()?).map(Self)
    }
}

/// A field of battle.
#[derive(Clone, Debug)]
pub struct BuiltField(Field);

impl BuiltField {
    /// Reads an object of [`FieldFields`].
    ///
    /// # Errors
    /// As the op `damage`.
    pub fn read(fields: &str) -> Result<Self> {
        FieldFields::read(&Some(Envelope::open(fields)?.read()?)).map(Self)
    }
}

/// Who uses which move on whom.
#[derive(Clone, Copy, Debug)]
pub struct Matchup<'a> {
    /// The Pokémon that uses the move.
    pub attacker: &'a BuiltPokemon,
    /// The move.
    pub used: &'a BuiltMove,
    /// The Pokémon that takes it.
    pub defender: &'a BuiltPokemon,
}

impl Matchup<'_> {
    /// The `rolls` of the op `damage`.
    ///
    /// # Errors
    /// As that op.
    #[inline]
    pub fn rolls(self, field: Option<&BuiltField>) -> Result<Vec<u16>> {
        let attack =
            Attack::between(self.attacker.battler()?, self.defender.battler()?, self.used.0);
        let field = field.map_or_else(Field::new, |field| field.0);
        Ok(attack.field(field).damage()?.rolls().to_vec())
    }

    /// Answers a line of `damage` that has only `rules`, `field` and `ko`.
    ///
    /// # Errors
    /// As that op.
    pub fn ask<P: Replier>(
        self,
        line: &str,
        context: &mut Context<'_>,
        replier: P,
    ) -> Result<P::Output> {
        let request: DamageRequest = Envelope::open(line)?.read()?;
        let others = [
            ("attacker", request.attacker.is_some()),
            ("defender", request.defender.is_some()),
            ("move", request.used.is_some()),
            ("raw", request.raw.is_some()),
            ("self_hit", request.self_hit.is_some()),
        ];
        exclude("Pokemon.damage", &others)?;
        let (attacker, defender) = (self.attacker.battler()?, self.defender.battler()?);
        let reply = request.answer_between(attacker, defender, self.used.0, context)?;
        replier.reply::<DamageRequest>(reply, &mut context.budget)
    }
}
