//! The everyday question: what does this move do to that Pokémon?

use super::hit::{Hit, Moment};
use super::knock_out::{self, KnockOut, Uses};
use super::setup::Setup;
use super::{Damage, Field, MoveUse, moves};
use crate::{Budget, Pokemon, Result, Stat};

/// One Pokémon using a move on another, under the rules that both were built for.
///
/// The two Pokémon and the [`Field`] are the whole state at the moment of the hit. Whatever would
/// change the answer and is not covered is refused, never left out.
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Attack, Item, Move, Nature, Rules, Set, Stat};
///
/// let tyranitar = Set::named(Rules::Gen4, "Tyranitar")?
///     .nature(Nature::Adamant)
///     .ev(Stat::Atk, 252)
///     .item(Item::ChoiceBand)
///     .build()?;
/// let bronzong = Set::named(Rules::Gen4, "Bronzong")?.ev(Stat::Hp, 252).build()?;
///
/// let crunch = Attack::new(&tyranitar, &bronzong, Move::Crunch);
/// assert_eq!(crunch.damage()?.range(), 195..=229);
/// assert_eq!(crunch.knock_out(2)?.to_string(), "195-229 (57.6 - 67.7%) -- guaranteed 2HKO");
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Attack<'a> {
    pub(crate) attacker: &'a Pokemon,
    pub(crate) defender: &'a Pokemon,
    pub(crate) used: MoveUse,
    pub(crate) field: Field,
}

impl<'a> Attack<'a> {
    /// An attack on an empty field, with a [`Move`](crate::Move) or a [`MoveUse`].
    #[inline]
    pub fn new(attacker: &'a Pokemon, defender: &'a Pokemon, used: impl Into<MoveUse>) -> Self {
        Self { attacker, defender, used: used.into(), field: Field::new() }
    }

    /// The field.
    #[inline]
    pub fn field(mut self, field: Field) -> Self {
        self.field = field;
        self
    }

    /// The damage rolls of one use. It does not allocate.
    ///
    /// # Errors
    /// - [`Unsupported`](crate::ErrorKind::Unsupported): something that the rules lack, an effect
    ///   that is not covered, or a roll above 65535. The guide takes no item, ability or status.
    /// - [`Undefined`](crate::ErrorKind::Undefined): a status move; a move such as Magnitude without
    ///   its power; Rivalry without the genders; a weight without a species; a gen 1 Defense of 0.
    /// - [`UnknownName`](crate::ErrorKind::UnknownName): a move or type that came after the rules.
    /// - [`OutOfRange`](crate::ErrorKind::OutOfRange): a [`MoveUse`] option that does not fit.
    /// - [`Syntax`](crate::ErrorKind::Syntax): Pokémon of different rules or without types, or an
    ///   ally outside a double battle.
    pub fn damage(&self) -> Result<Damage> {
        Setup::new(self)?.damage()
    }

    /// The exact chance that the defender has fainted after each use, from its current HP. Give a
    /// number of uses from 1 to 10, or [`Uses`] with accuracy, critical hits or residual damage.
    ///
    /// # Errors
    /// As [`damage`](Self::damage) and as [`Uses`] says, and [`Limit`](crate::ErrorKind::Limit) if
    /// the default [`Budget`] runs out, which takes fractions of hundreds of digits.
    pub fn knock_out(&self, uses: impl Into<Uses>) -> Result<KnockOut> {
        self.knock_out_within(uses, &mut Budget::default())
    }

    /// [`knock_out`](Self::knock_out) under a budget of your own.
    ///
    /// # Errors
    /// As [`knock_out`](Self::knock_out).
    pub fn knock_out_within(&self, uses: impl Into<Uses>, budget: &mut Budget) -> Result<KnockOut> {
        knock_out::work_out(&Setup::new(self)?, &uses.into(), budget)
    }
}

/// What planning EVs needs to know.
impl Attack<'_> {
    /// The attacker's stat that the move uses. One that uses none goes by its category.
    pub(crate) fn attacking_stat(&self) -> Result<Stat> {
        let setup = Setup::new(self)?;
        Ok(Hit::new(&setup, &Moment::start(&setup)).attack_source().1)
    }

    /// Whether more HP or more defence than this defender's, or less, can only move the chance of
    /// a knock-out one way. It can be otherwise when the damage so far changes the damage to come.
    pub(crate) fn is_monotone(&self) -> Result<bool> {
        let setup = Setup::new(self)?;
        let plain = self.defender.item().is_none() && self.defender.ability().is_none();
        // In gen 5 a hit can do 0, and then spends no gem and lowers no stage.
        let may_fizzle = setup.rules.generation() == 5
            && (setup.self_drop() > 0 || matches!(setup.damage()?.rolls(), [0, ..]));
        Ok(plain && !may_fizzle && !setup.name.is_some_and(moves::follows_defender_hp))
    }
}
