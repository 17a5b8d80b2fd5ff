//! The balls of a plan, and what happens between throws.

use alloc::{format, vec::Vec};

use oddsmith_core::internal::Whole;
use oddsmith_core::{Error, ErrorKind, Probability, Result};

use super::{Ball, Catch, LAST_TURN_THAT_COUNTS};
use crate::check::in_range;

const MOST_BALLS: u32 = 999;

/// Balls to throw, one on each turn, for [`Catch::plan`]: 1 to 999 in all.
///
/// ```
/// use poke_mechanics::{Bag, Ball, Catch, Rules};
///
/// // Thirty Safari Balls at a Chansey that may run after each.
/// let chansey = Catch::new(Rules::Gen3, 30).max_hp(170);
/// let bag = Bag::in_order([(Ball::Safari, 30)]).flee("0.45".parse()?);
/// assert_eq!(chansey.plan(&bag)?.chance().percent(2).to_string(), "10.28%");
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Bag {
    balls: Vec<(Ball, u32)>,
    in_order: bool,
    status_turns: Option<u32>,
    flee: Probability,
}

impl Bag {
    /// So many of each ball, to be thrown in whichever order is best. Each is named at most once.
    pub fn new(counts: impl IntoIterator<Item = (Ball, u32)>) -> Self {
        let balls = counts.into_iter().collect();
        Self { balls, in_order: false, status_turns: None, flee: Probability::ZERO }
    }

    /// Runs of balls, to be thrown in this order.
    pub fn in_order(runs: impl IntoIterator<Item = (Ball, u32)>) -> Self {
        Self { in_order: true, ..Self::new(runs) }
    }

    /// The target's status holds for so many throws, 0 to 999, and is gone after them. Left out, it
    /// lasts.
    pub fn status_turns(mut self, throws: u32) -> Self {
        self.status_turns = Some(throws);
        self
    }

    /// The chance that the target leaves after each failed throw, the last included. Left out, it
    /// stays.
    pub fn flee(mut self, chance: Probability) -> Self {
        self.flee = chance;
        self
    }

    /// The balls and their counts, as given.
    pub fn balls(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Ball, u32)> + ExactSizeIterator + Clone {
        self.balls.iter().copied()
    }

    /// Whether the order is given, and not to be found.
    pub const fn is_in_order(&self) -> bool {
        self.in_order
    }

    /// What [`status_turns`](Self::status_turns) set.
    pub const fn get_status_turns(&self) -> Option<u32> {
        self.status_turns
    }

    /// What [`flee`](Self::flee) set.
    pub const fn get_flee(&self) -> &Probability {
        &self.flee
    }

    /// Checks the bag, and lists its balls one by one.
    pub(super) fn unpack(&self, catch: &Catch) -> Result<Vec<Ball>> {
        in_range("status_turns", self.status_turns.unwrap_or(0), 0..=MOST_BALLS)?;
        let mut total = 0;
        for (place, (ball, count)) in self.balls().enumerate() {
            catch.check_ball(ball)?;
            total += u64::from(in_range("the count of a ball", count, 0..=MOST_BALLS)?);
            if !self.in_order && self.balls().take(place).any(|(earlier, _)| earlier == ball) {
                return Err(Error::new(ErrorKind::Syntax, format!("the bag names `{ball}` twice")));
            }
        }
        in_range("the number of balls", total, 1..=MOST_BALLS.into())?;
        Ok(self.balls().flat_map(|(ball, count)| (0..count).map(move |_| ball)).collect())
    }

    /// The facts as they are after so many throws. Throws that are alike get equal facts.
    pub(super) fn after(&self, throws: usize, catch: &Catch) -> Catch {
        let turn = catch.turn.saturating_add(throws as u16).min(LAST_TURN_THAT_COUNTS);
        let worn_off = self.status_turns.is_some_and(|turns| throws as u32 >= turns);
        catch.turn(turn).status(catch.status.filter(|_| !worn_off))
    }

    /// The chance that the target stays after a failed throw, as ways and their total.
    pub(super) fn stays(&self) -> (Whole, Whole) {
        Whole::parts_of(self.flee.complement().as_fraction())
    }
}
