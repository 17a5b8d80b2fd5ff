//! How a move is used over several turns.

use crate::battle::coverage;
use crate::battle::effects::{Luck, Scope, Script, table_accuracy, table_crit_chance};
use crate::battle::hit::Hit;
use crate::check::{in_range, unsupported};
use crate::{Budget, Probability, Result, Rules, cost};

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
/// Where more would matter, the question is [`Unsupported`](crate::ErrorKind::Unsupported): a second use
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
    count: u8,
    accuracy: Option<Chance>,
    crit_chance: Option<Chance>,
    hp_per_turn: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Chance {
    Given(Probability),
    Auto,
}

impl Chance {
    fn given(&self) -> Option<&Probability> {
        match self {
            Self::Given(chance) => Some(chance),
            Self::Auto => None,
        }
    }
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

    /// The number of uses.
    pub const fn count(&self) -> u8 {
        self.count
    }

    /// What [`accuracy`](Self::accuracy) set.
    pub fn get_accuracy(&self) -> Option<&Probability> {
        self.accuracy.as_ref()?.given()
    }

    /// Whether the chance to hit comes from the table.
    pub fn get_auto_accuracy(&self) -> bool {
        self.accuracy == Some(Chance::Auto)
    }

    /// What [`crit_chance`](Self::crit_chance) set.
    pub fn get_crit_chance(&self) -> Option<&Probability> {
        self.crit_chance.as_ref()?.given()
    }

    /// Whether the chance of a critical hit comes from the game's rules.
    pub fn get_auto_crit_chance(&self) -> bool {
        self.crit_chance == Some(Chance::Auto)
    }

    /// What [`hp_per_turn`](Self::hp_per_turn) set.
    pub const fn get_hp_per_turn(&self) -> i16 {
        self.hp_per_turn
    }

    pub(in crate::battle) fn reads_tables(&self) -> bool {
        self.get_auto_accuracy() || self.get_auto_crit_chance()
    }

    fn check(&self, first: &Hit<'_>) -> Result<()> {
        in_range("the number of uses", self.count, 1..=10)?;
        in_range("the HP per turn", self.hp_per_turn, -999..=999)?;
        if first.action.rules == Rules::Guide && (self.crit_chance.is_some() || self.reads_tables())
        {
            return Err(unsupported("the guide gives no numbers for a critical or `auto` chance"));
        }
        coverage::check_knock_out(first, self.count)
    }

    /// The fight that these uses are, once they are checked.
    #[inline]
    pub(super) fn script<'a>(&self, first: &Hit<'a>, budget: &Budget) -> Result<Script<'a>> {
        self.check(first)?;
        let accuracy = match &self.accuracy {
            None => Luck::Off,
            Some(Chance::Given(chance)) => Luck::Given(chance.into()),
            Some(Chance::Auto) => {
                coverage::check_auto_accuracy(first, self.count)?;
                Luck::Given(table_accuracy(first))
            }
        };
        let crits = match &self.crit_chance {
            None => Luck::Off,
            Some(Chance::Given(chance)) => Luck::Given(chance.into()),
            Some(Chance::Auto) => {
                coverage::check_auto_crit_chance(first)?;
                Luck::Given(table_crit_chance(first)?)
            }
        };
        // Huge fractions are refused before any arithmetic is done with them.
        let bits = accuracy.bits() + u64::from(first.most_hits()) * crits.bits();
        let words = u64::from(self.count) * bits / 64;
        budget.afford(words.saturating_pow(2).saturating_mul(cost::REDUCING))?;

        let scope = Scope::Hits { hp_per_turn: self.hp_per_turn };
        Ok(Script { scope, turns: self.count, accuracy, crits, ..Script::of_one_use(first.action) })
    }
}

impl From<u8> for Uses {
    fn from(count: u8) -> Self {
        Self::new(count)
    }
}
