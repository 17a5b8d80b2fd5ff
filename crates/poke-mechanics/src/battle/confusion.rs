//! A confused Pokémon hitting itself.

use super::state::State;
use super::{Battler, Damage, Field, MoveUse, coverage, era};
use crate::check::unsupported;
use crate::{Pmf, Pokemon, Result, Rules, Type};

/// A whole spell of confusion, as the GVN guide gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confusion {
    hits: Pmf,
    damage: Pmf,
}

impl Confusion {
    /// The number of times that it hits itself, 0 to 4.
    pub fn hits(&self) -> &Pmf {
        &self.hits
    }

    /// The total damage of those hits, not capped at its HP.
    pub fn damage(&self) -> &Pmf {
        &self.damage
    }
}

impl Pokemon {
    /// The damage of hitting itself once in confusion: a typeless physical hit of power 40.
    ///
    /// Stages always count. Burn counts in gens 1 to 4, and its own ability and item in gens 3 and
    /// 4. Of the field only Wonder Room counts, and in gens 1 and 2 Reflect: in gen 2 its own, in
    /// gen 1 its foe's.
    ///
    /// # Errors
    /// As [`Attack::damage`](crate::Attack::damage).
    pub fn self_hit(&self, field: Field) -> Result<Damage> {
        Battler::new(self).self_hit(field)
    }

    /// Confusion over its whole length, under [`Rules::Guide`]. It lasts 1 to 4 turns, which we read
    /// as equally likely, and on each the Pokémon hits itself with chance 1/2.
    ///
    /// ```
    /// use poke_mechanics::{Rules, Set, Type};
    ///
    /// let mew = Set::from_base_stats(Rules::Guide, [100; 6]).types(Type::Psychic).build()?;
    /// let confusion = mew.confusion()?;
    /// assert_eq!(confusion.hits().at_least(1).to_string(), "49/64");
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) under any other rules, and as
    /// [`self_hit`](Self::self_hit).
    pub fn confusion(&self) -> Result<Confusion> {
        Battler::new(self).confusion()
    }
}

impl Battler<'_> {
    /// [`Pokemon::self_hit`], with Power Trick and Dynamax's HP.
    ///
    /// # Errors
    /// As [`Attack::damage`](crate::Attack::damage).
    pub fn self_hit(&self, field: Field) -> Result<Damage> {
        const POWER: u16 = 40;

        let generation = self.pokemon.rules().generation();
        let used = MoveUse::physical(Type::Normal, POWER);
        let action = coverage::admit(self, self, &used, &field)?;
        let bare =
            Field::new().reflect(field.reflect && generation <= 2).wonder_room(field.wonder_room);
        let mut state = State::new(self, self, bare);
        if generation >= 5 {
            state.attacker.ability = None;
        }
        let hit = action.hit(&state, action.first_strike());
        if generation <= 4 {
            coverage::check_hit(&hit)?;
        }
        Ok(Damage::single(era::self_hit(&hit)?, self.max_hp()))
    }

    /// [`Pokemon::confusion`].
    ///
    /// # Errors
    /// As [`Pokemon::confusion`]. The guide has nothing that a battler adds but its HP.
    pub fn confusion(&self) -> Result<Confusion> {
        if self.pokemon.rules() != Rules::Guide {
            return Err(unsupported("the length of confusion is covered only for the guide"));
        }
        let one_hit = self.self_hit(Field::new())?;
        let one_hit = Pmf::from_weights(one_hit.rolls().iter().map(|&roll| (i64::from(roll), 1)))?;
        let one_turn = Pmf::uniform(0..=1)?;
        let hits = Pmf::uniform(1..=4)?.and_then(|&turns| one_turn.repeat(turns as u32))?;
        let damage = hits.and_then(|&hits| one_hit.repeat(hits as u32))?;
        Ok(Confusion { hits, damage })
    }
}
