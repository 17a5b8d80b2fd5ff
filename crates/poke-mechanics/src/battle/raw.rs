//! A hit from bare numbers.

use super::{Attack, Damage, KnockOut, MoveUse, Uses};
use crate::check::{in_range, unsupported};
use crate::{Budget, Effectiveness, Error, ErrorKind, Pokemon, Result, Rules, Set, Type, Types};

/// A plain physical hit from bare numbers, through the same pipeline as an [`Attack`].
///
/// ```
/// use poke_mechanics::{Effectiveness, RawAttack, Rules};
///
/// // Level 75, power 65, Attack 123 against Defense 163.
/// let hit = RawAttack::new(Rules::Gen5, 75, 65, 123, 163)
///     .stab(true)
///     .effectiveness(Effectiveness::Quadruple);
/// assert_eq!(hit.damage()?.range(), 168..=196);
/// assert_eq!(hit.max_hp(196).knock_out(1)?.chance().to_string(), "1/16");
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RawAttack {
    rules: Rules,
    level: u8,
    power: u16,
    attack: u16,
    defense: u16,
    effectiveness: Effectiveness,
    stab: bool,
    crit: bool,
    max_hp: Option<u16>,
}

impl RawAttack {
    /// A hit by a Pokémon of level 1 to 100, with a power of 1 to 999. The attack and the defence
    /// are 1 to 9999, but at most 999 in gens 1 and 2.
    pub fn new(rules: Rules, level: impl Into<u8>, power: u16, attack: u16, defense: u16) -> Self {
        let (level, effectiveness) = (level.into(), Effectiveness::Neutral);
        Self {
            rules,
            level,
            power,
            attack,
            defense,
            effectiveness,
            stab: false,
            crit: false,
            max_hp: None,
        }
    }

    /// The effectiveness. Where the rules go type by type, 4 and 1/4 are two steps.
    pub fn effectiveness(mut self, effectiveness: Effectiveness) -> Self {
        self.effectiveness = effectiveness;
        self
    }

    /// Whether the move is of the attacker's type.
    pub fn stab(mut self, stab: bool) -> Self {
        self.stab = stab;
        self
    }

    /// Whether the hit is critical.
    pub fn crit(mut self, critical: bool) -> Self {
        self.crit = critical;
        self
    }

    /// The defender's full HP, 1 to 9999.
    pub fn max_hp(mut self, hp: u16) -> Self {
        self.max_hp = Some(hp);
        self
    }

    /// The damage rolls.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) for a number outside its range, and as
    /// [`Attack::damage`].
    pub fn damage(&self) -> Result<Damage> {
        let mut damage = self.as_attack(|attack| attack.damage())?;
        damage.max_hp = self.max_hp;
        Ok(damage)
    }

    /// The chance that the defender has fainted after each use, from its
    /// [`max_hp`](Self::max_hp).
    ///
    /// # Errors
    /// As [`damage`](Self::damage) and [`Attack::knock_out`]; [`Syntax`](ErrorKind::Syntax) without
    /// the HP; [`Unsupported`](ErrorKind::Unsupported) for a chance that is to come from a table.
    pub fn knock_out(&self, uses: impl Into<Uses>) -> Result<KnockOut> {
        self.knock_out_within(uses, &mut Budget::default())
    }

    /// [`knock_out`](Self::knock_out) under a budget of your own.
    ///
    /// # Errors
    /// As [`knock_out`](Self::knock_out).
    pub fn knock_out_within(&self, uses: impl Into<Uses>, budget: &mut Budget) -> Result<KnockOut> {
        let uses = uses.into();
        if self.max_hp.is_none() {
            return Err(Error::new(
                ErrorKind::Syntax,
                "a knock-out chance needs the defender's HP",
            ));
        }
        if uses.reads_tables() {
            return Err(unsupported("a raw hit has no move to take an `auto` chance from"));
        }
        self.as_attack(|attack| attack.knock_out_within(uses, budget))
    }

    /// Dresses the numbers as a Fighting move between types that every generation treats alike.
    fn as_attack<T>(&self, ask: impl FnOnce(Attack<'_>) -> Result<T>) -> Result<T> {
        use Type::{Fighting, Flying, Ghost, Ice, Poison, Rock, Water};

        let generation = self.rules.generation();
        let stats = 1..=if generation <= 2 { 999 } else { 9999 };
        let stand_in = |types: Types| -> Result<Pokemon> {
            Set::from_stats(self.rules, [1; 6]).level(self.level).types(types).build()
        };
        let mut attacker = stand_in(if self.stab { Fighting } else { Water }.into())?;
        let mut defender = stand_in(match self.effectiveness {
            Effectiveness::Immune => Ghost.into(),
            Effectiveness::Quarter => [Poison, Flying].into(),
            Effectiveness::Half => Poison.into(),
            Effectiveness::Neutral => Water.into(),
            Effectiveness::Double => Rock.into(),
            Effectiveness::Quadruple => [Rock, Ice].into(),
        })?;
        attacker.stats.atk = in_range("the attack", self.attack, stats.clone())?;
        defender.stats.def = in_range("the defence", self.defense, stats)?;
        defender.stats.hp = in_range("the HP", self.max_hp.unwrap_or(1), 1..=9999)?;
        let used = MoveUse::physical(Fighting, self.power).crit(self.crit);
        ask(Attack::new(&attacker, &defender, used))
    }
}

/// What it was given.
impl RawAttack {
    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The attacker's level.
    pub const fn level(&self) -> u8 {
        self.level
    }

    /// The move's power.
    pub const fn power(&self) -> u16 {
        self.power
    }

    /// The attacking stat.
    pub const fn attack(&self) -> u16 {
        self.attack
    }

    /// The defending stat.
    pub const fn defense(&self) -> u16 {
        self.defense
    }

    /// What [`effectiveness`](Self::effectiveness) set.
    pub const fn get_effectiveness(&self) -> Effectiveness {
        self.effectiveness
    }

    /// What [`stab`](Self::stab) set.
    pub const fn get_stab(&self) -> bool {
        self.stab
    }

    /// What [`crit`](Self::crit) set.
    pub const fn get_crit(&self) -> bool {
        self.crit
    }

    /// What [`max_hp`](Self::max_hp) set.
    pub const fn get_max_hp(&self) -> Option<u16> {
        self.max_hp
    }
}
