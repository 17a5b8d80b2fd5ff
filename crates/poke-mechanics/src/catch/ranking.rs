//! Many throws side by side: every ball, or every HP.

use alloc::vec::Vec;

use oddsmith_core::internal::Sort;
use oddsmith_core::{ErrorKind, Probability, Result};

use super::{Ball, Catch, Throw, needed};

/// Every ball of a ruleset against one target, from [`Catch::rank_balls`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BallRanking {
    ranked: Vec<(Ball, Throw)>,
    undecided: Vec<Ball>,
    undefined: Vec<Ball>,
}

impl Catch {
    /// Ranks all the balls of the rules.
    ///
    /// ```
    /// use poke_mechanics::{Ball, Catch, Rules};
    ///
    /// let in_a_cave = Catch::new(Rules::Gen4, 45).max_hp(90).dark(true).turn(3).rank_balls()?;
    /// let best: Vec<_> = in_a_cave.ranked().map(|(ball, _)| ball).take(3).collect();
    /// assert_eq!(best, [Ball::Master, Ball::Park, Ball::Dusk]);
    /// assert!(in_a_cave.undecided().any(|ball| ball == Ball::Nest)); // no level was given
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`throw`](Self::throw) that do not depend on the ball.
    pub fn rank_balls(&self) -> Result<BallRanking> {
        self.check()?;
        let mut balls: Vec<_> =
            Ball::ALL.iter().filter(|ball| ball.exists_in(self.rules)).collect();
        balls.order_by_key(|ball| ball.name());
        let mut ranking = BallRanking::default();
        for &ball in balls {
            match self.throw_checked(ball) {
                Ok(throw) => ranking.ranked.push((ball, throw)),
                Err(error) if error.kind() == ErrorKind::Syntax => ranking.undecided.push(ball),
                Err(_) => ranking.undefined.push(ball),
            }
        }
        ranking.ranked.sort_by_cached_key(|(_, throw)| core::cmp::Reverse(throw.chance()));
        Ok(ranking)
    }

    /// The chance of this ball at each HP from 1 to the target's greatest, in that order. An HP at
    /// which the game has no answer is left out.
    ///
    /// # Errors
    /// Those of [`throw`](Self::throw); [`Undefined`](ErrorKind::Undefined) only if no HP has an
    /// answer.
    pub fn chances_by_hp(&self, ball: Ball) -> Result<Vec<(u16, Probability)>> {
        self.check()?;
        // Whatever fails at 1 HP fails at every HP.
        self.hp(1).throw(ball)?;
        let at = |hp| Some((hp, self.hp(hp).throw_checked(ball).ok()?.chance()));
        Ok((1..=needed("max_hp", self.max_hp)?).filter_map(at).collect())
    }
}

impl BallRanking {
    /// The balls that the facts decide: the likeliest to catch first, and ties by name.
    pub fn ranked(&self) -> impl DoubleEndedIterator<Item = (Ball, Throw)> + ExactSizeIterator {
        self.ranked.iter().copied()
    }

    /// The balls that need a fact which was not given, by name.
    pub fn undecided(&self) -> impl DoubleEndedIterator<Item = Ball> + ExactSizeIterator {
        self.undecided.iter().copied()
    }

    /// The balls on which the game would hang or divide by zero, by name.
    pub fn undefined(&self) -> impl DoubleEndedIterator<Item = Ball> + ExactSizeIterator {
        self.undefined.iter().copied()
    }
}
