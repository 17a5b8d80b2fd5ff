//! The everyday question: what does this move do to that Pokémon?

use super::hit::Action;
use super::odds::{self, KnockOut, Uses};
use super::state::State;
use super::{Battler, Damage, Effect, Field, MoveUse, coverage};
use crate::{Budget, Move, Pokemon, Result, Stat};

/// One Pokémon using a move on another, under the rules that both were built for.
///
/// The two Pokémon and the [`Field`] are the whole state at the moment of the hit. Nothing happens
/// on entry or at the end of a turn: [`not_counted`](Self::not_counted) names what that leaves out.
/// Whatever else would change the answer and is not covered is refused.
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
    pub(crate) attacker: Battler<'a>,
    pub(crate) defender: Battler<'a>,
    pub(crate) used: MoveUse,
    pub(crate) field: Field,
}

impl<'a> Attack<'a> {
    /// An attack on an empty field, with a [`Move`] or a [`MoveUse`].
    #[inline]
    pub fn new(attacker: &'a Pokemon, defender: &'a Pokemon, used: impl Into<MoveUse>) -> Self {
        Self::between(attacker, defender, used)
    }

    /// The same between [`Battler`]s, for Protect, Dynamax and the like. Either may be a `&Pokemon`.
    #[inline]
    pub fn between(
        attacker: impl Into<Battler<'a>>,
        defender: impl Into<Battler<'a>>,
        used: impl Into<MoveUse>,
    ) -> Self {
        let (attacker, defender) = (attacker.into(), defender.into());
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
    ///   that is not covered, or to gen 4 a roll above 65535. The guide takes no item, ability or status.
    /// - [`Undefined`](crate::ErrorKind::Undefined): a status move; a move such as Magnitude without
    ///   its power, or Counter without the damage taken;
    ///   Rivalry without the genders; a weight without a species; a gen 1 Defense of 0.
    /// - [`UnknownName`](crate::ErrorKind::UnknownName): a move or type that came after the rules.
    /// - [`OutOfRange`](crate::ErrorKind::OutOfRange): a [`MoveUse`] option that does not fit.
    /// - [`Syntax`](crate::ErrorKind::Syntax): Pokémon of different rules or without types, an ally
    ///   outside a double battle, or Dynamax with Terastallization or a Z-Move.
    pub fn damage(&self) -> Result<Damage> {
        Damage::of(&self.action()?, &self.state())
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
        odds::work_out(&self.action()?, &self.state(), &uses.into(), budget)
    }

    /// What a battle would add, and this attack leaves out: the abilities, items, statuses, weather
    /// and so on that act on entry, in answer to a hit or at the end of a turn. Each comes once, in
    /// order of name. Put their effects into the Pokémon and [`Uses::hp_per_turn`] yourself, or ask a
    /// [`Fight`](crate::Fight), which plays them.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Attack, Effect, Item, Move, Rules, Set};
    ///
    /// let tyranitar = Set::named(Rules::Gen4, "Tyranitar")?.build()?;
    /// let bronzong = Set::named(Rules::Gen4, "Bronzong")?.item(Item::Leftovers).build()?;
    /// let crunch = Attack::new(&tyranitar, &bronzong, Move::Crunch);
    /// assert!(crunch.not_counted().eq([Effect::Item(Item::Leftovers)]));
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    pub fn not_counted(&self) -> impl ExactSizeIterator<Item = Effect> + Clone + use<> {
        coverage::not_counted([&self.attacker, &self.defender], &self.used, &self.field).into_iter()
    }

    #[inline(always)]
    fn action(&self) -> Result<Action<'_>> {
        coverage::admit(&self.attacker, &self.defender, &self.used, &self.field)
    }

    #[inline(always)]
    fn state(&self) -> State {
        State::new(&self.attacker, &self.defender, self.field)
    }
}

/// What it was given.
impl<'a> Attack<'a> {
    /// The attacker.
    pub const fn attacker(&self) -> Battler<'a> {
        self.attacker
    }

    /// The defender.
    pub const fn defender(&self) -> Battler<'a> {
        self.defender
    }

    /// The move, and how it is used.
    pub const fn move_use(&self) -> MoveUse {
        self.used
    }

    /// What [`field`](Self::field) set.
    pub const fn get_field(&self) -> Field {
        self.field
    }
}

/// What planning EVs needs to know.
impl Attack<'_> {
    /// The attacker's stat that the move uses. One that uses none goes by its category.
    pub(crate) fn attacking_stat(&self) -> Result<Stat> {
        let action = self.action()?;
        let hit = action.hit(&self.state(), action.first_strike());
        coverage::check_hit(&hit)?;
        // The stat as it was built, before Power Trick or Wonder Room moved it.
        let stat = if hit.is(Move::BodyPress) { Stat::Def } else { hit.attacking_stat() };
        Ok(match stat {
            Stat::Atk if self.attacker.conditions.power_trick => Stat::Def,
            Stat::Def if self.attacker.conditions.power_trick => Stat::Atk,
            _ => stat,
        })
    }

    /// Whether more HP or more defence, from the `frailest` defender up to this one, can only move
    /// the chance of a knock-out one way. It can be otherwise when the damage so far changes the
    /// damage to come, when the defence picks the category, or when the damage wraps around.
    pub(crate) fn is_monotone(&self, frailest: &Self) -> Result<bool> {
        /// Below this, no critical hit or later stage gets a roll to 65536.
        const FAR_FROM_WRAPPING: u32 = 1 << 11;

        let action = self.action()?;
        let hit = action.hit(&self.state(), action.first_strike());
        let defender = self.defender.pokemon;
        let plain = defender.item().is_none() && defender.ability().is_none();
        // In gen 5 a hit can do 0, and then spends no gem and lowers no stage.
        let may_fizzle = hit.generation == 5
            && (hit.row.self_drop > 0 || matches!(self.damage()?.rolls(), [0, ..]));
        let most = frailest.damage()?;
        let may_wrap = most.first.huge || *most.range().end() >= FAR_FROM_WRAPPING;
        let erratic = hit.follows_defender_hp() || hit.is(Move::ShellSideArm);
        Ok(plain && !(may_fizzle || may_wrap || erratic))
    }
}
