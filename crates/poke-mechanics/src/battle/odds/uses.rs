//! How a move is used over several turns, and the chances that come from the tables.

use crate::battle::coverage;
use crate::battle::hit::{Hit, is_one_hit};
use crate::check::{in_range, unsupported};
use crate::{Ability, Error, ErrorKind, Item, Probability, Result, Rules};

/// Up to ten uses of a move in a row. A plain number converts.
///
/// By default every use hits, and is critical only if the [`MoveUse`](crate::MoveUse) says so. Each
/// hit is worked out afresh from the state that it meets, and only these carry over:
///
/// - the defender's HP, with False Swipe, Sturdy and Focus Sash;
/// - its resist berry and Sitrus Berry, and an item lost to Knock Off;
/// - what answers a hit: Stamina, Weak Armor, Sand Spit, a broken Disguise and their like;
/// - the attacker's gem, and the stages that a move such as Overheat costs.
///
/// Where more would matter, the question is [`Unsupported`](ErrorKind::Unsupported): a second use
/// of Fling or Rollout, Focus Band, or a table's accuracy under Sand Veil, for instance.
///
/// ```
/// use poke_mechanics::{Probability, RawAttack, Rules, Uses};
///
/// let hit = RawAttack::new(Rules::Gen9, 100, 100, 300, 200).max_hp(200);
/// let twice = Uses::new(2).accuracy(Probability::new(9, 10)?);
/// assert_eq!(hit.knock_out(twice)?.chance().to_string(), "81/100");
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Uses {
    pub(super) count: u8,
    accuracy: Option<Chance>,
    crit_chance: Option<Chance>,
    pub(super) hp_per_turn: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Chance {
    Given(Probability),
    Auto,
}

impl Uses {
    /// So many uses, 1 to 10.
    pub const fn new(count: u8) -> Self {
        Self { count, accuracy: None, crit_chance: None, hp_per_turn: 0 }
    }

    /// The chance to hit, drawn once for each use.
    pub fn accuracy(mut self, chance: Probability) -> Self {
        self.accuracy = Some(Chance::Given(chance));
        self
    }

    /// Takes the chance to hit from the move's table. Not in the guide.
    pub fn auto_accuracy(mut self) -> Self {
        self.accuracy = Some(Chance::Auto);
        self
    }

    /// The chance of a critical hit, drawn for each hit, or in gen 1 for each use. Not in the guide.
    pub fn crit_chance(mut self, chance: Probability) -> Self {
        self.crit_chance = Some(Chance::Given(chance));
        self
    }

    /// Takes the chance of a critical hit from the game's rules, with Super Luck, Scope Lens and
    /// Razor Claw. Not in the guide.
    pub fn auto_crit_chance(mut self) -> Self {
        self.crit_chance = Some(Chance::Auto);
        self
    }

    /// HP, −999 to 999, that a surviving defender gains after each use, hit or miss. This is the
    /// only end-of-turn effect: Leftovers, sand and poison count only through it.
    pub fn hp_per_turn(mut self, hp: i16) -> Self {
        self.hp_per_turn = hp;
        self
    }

    pub(in crate::battle) fn reads_tables(&self) -> bool {
        [&self.accuracy, &self.crit_chance].contains(&&Some(Chance::Auto))
    }

    pub(super) fn check(&self, first: &Hit<'_>) -> Result<()> {
        in_range("the number of uses", self.count, 1..=10)?;
        in_range("the HP per turn", self.hp_per_turn, -999..=999)?;
        if first.action.rules == Rules::Guide && (self.crit_chance.is_some() || self.reads_tables())
        {
            return Err(unsupported("the guide gives no numbers for a critical or `auto` chance"));
        }
        coverage::check_knock_out(first, self.count)
    }

    pub(super) fn hit_chance(&self, hit: &Hit<'_>) -> Result<Probability> {
        match &self.accuracy {
            None => Ok(Probability::ONE),
            Some(Chance::Given(chance)) => Ok(chance.clone()),
            Some(Chance::Auto) => table_accuracy(hit),
        }
    }

    pub(super) fn lucky_chance(&self, hit: &Hit<'_>) -> Result<Probability> {
        match &self.crit_chance {
            None => Ok(Probability::ZERO),
            Some(Chance::Given(chance)) => Ok(chance.clone()),
            Some(Chance::Auto) => table_crit_chance(hit),
        }
    }
}

impl From<u8> for Uses {
    fn from(count: u8) -> Self {
        Self::new(count)
    }
}

fn table_accuracy(hit: &Hit<'_>) -> Result<Probability> {
    coverage::check_auto_accuracy(hit)?;
    if hit.name.is_some_and(is_one_hit) {
        return Probability::new(hit.one_hit_accuracy().into(), 100);
    }
    match (hit.generation, u128::from(hit.row.accuracy)) {
        (_, 0) | (2, 100) => Ok(Probability::ONE),
        // Quirk: so even a gen 1 move of 100% misses once in 256.
        (..=2, percent) => Probability::new(percent * 255 / 100, 256),
        (_, percent) => Probability::new(percent, 100),
    }
}

fn table_crit_chance(hit: &Hit<'_>) -> Result<Probability> {
    let (attacker, move_stage) = (&hit.attacker, hit.row.crit_stage);
    coverage::check_auto_crit_chance(hit)?;
    if hit.generation == 1 {
        let unknown =
            || Error::new(ErrorKind::Undefined, "gen 1's critical chance needs base stats");
        let half_speed =
            u128::from(attacker.battler.pokemon.base_stats().ok_or_else(unknown)?.spe / 2);
        let chances = if move_stage > 0 { (8 * half_speed).min(255) } else { half_speed };
        return Probability::new(chances, 256);
    }
    let sharp_item = attacker.uses(Item::ScopeLens) || attacker.uses(Item::RazorClaw);
    let stage = move_stage + u8::from(attacker.has(Ability::SuperLuck)) + u8::from(sharp_item);
    let (chances, out_of) = match hit.generation {
        2 => [(17, 256), (1, 8), (1, 4), (85, 256), (1, 2)],
        3..=5 => [(1, 16), (1, 8), (1, 4), (1, 3), (1, 2)],
        6 => [(1, 16), (1, 8), (1, 2), (1, 1), (1, 1)],
        _ => [(1, 24), (1, 8), (1, 2), (1, 1), (1, 1)],
    }[usize::from(stage.min(4))];
    Probability::new(chances, out_of)
}
