//! Catching. A [`Catch`] holds the facts, each era's module turns them into the checks that a
//! ball must pass, and a [`Throw`] answers from those checks. A [`CatchPlan`] follows a [`Bag`]
//! of throws from turn to turn.

mod bag;
mod ball;
mod best_order;
mod bonus;
mod checks;
mod facts;
mod gen1;
mod gen2;
mod gen3_4;
mod gen5_on;
mod getters;
mod guide;
mod plan;
mod range;
mod ranking;
mod throw;
mod wild_hp;

pub use bag::Bag;
pub use ball::Ball;
pub use checks::Thrown;
pub use facts::{Catch, Encounter};
pub use plan::CatchPlan;
pub use range::CatchRange;
pub use ranking::BallRanking;
pub use throw::Throw;
pub use wild_hp::{HpBar, WildHp};

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

use crate::check::{in_range, not_champions, not_in, option_not_in};
use crate::{Rules, Status};

/// No ball's multiplier changes after this turn.
const LAST_TURN_THAT_COUNTS: u16 = 31;

impl Catch {
    /// The odds of throwing this ball. It does not allocate.
    ///
    /// # Errors
    /// - [`OutOfRange`](ErrorKind::OutOfRange) for a number outside its range.
    /// - [`UnknownName`](ErrorKind::UnknownName) for a ball, game or type that the rules lack.
    /// - [`Unsupported`](ErrorKind::Unsupported) for an option of another generation.
    /// - [`Syntax`](ErrorKind::Syntax) if the formula reads a fact that was not given.
    /// - [`Undefined`](ErrorKind::Undefined) where the game hangs or divides by zero.
    // Inlined so that in a sweep the checks of facts that do not change fold away.
    #[inline(always)]
    pub fn throw(&self, ball: Ball) -> Result<Throw> {
        self.check_ball(ball)?;
        self.check()?;
        self.throw_checked(ball)
    }

    /// Whether this ball would have another chance on some later turn. If so, the figures of a
    /// [`Throw`] for several balls hold the turn still, and a [`plan`](Self::plan) does not.
    ///
    /// ```
    /// use poke_mechanics::{Ball, Catch, Rules};
    ///
    /// let target = Catch::new(Rules::Gen4, 45).max_hp(100);
    /// assert!(target.changes_with_turn(Ball::Quick)?);
    /// assert!(!target.turn(2).changes_with_turn(Ball::Quick)?);
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`throw`](Self::throw).
    pub fn changes_with_turn(&self, ball: Ball) -> Result<bool> {
        let now = self.throw(ball)?.checks.ways();
        if ball.counts_turns() {
            for turn in self.turn + 1..=LAST_TURN_THAT_COUNTS {
                if self.turn(turn).throw_checked(ball)?.checks.ways() != now {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn check_ball(&self, ball: Ball) -> Result<()> {
        if !ball.exists_in(self.rules) {
            not_champions(self.rules, "catching")?;
            return Err(not_in(self.rules, "ball", ball));
        }
        Ok(())
    }

    #[inline(always)]
    fn throw_checked(&self, ball: Ball) -> Result<Throw> {
        match (ball, self.rules) {
            (Ball::Master, _) | (Ball::Park, Rules::Guide | Rules::Gen4) => Ok(Throw::ALWAYS),
            (_, Rules::Guide) => guide::throw(self, ball),
            (_, Rules::Gen1) => gen1::throw(self, ball),
            (_, Rules::Gen2) => gen2::throw(self, ball),
            (_, Rules::Gen3 | Rules::Gen4) => gen3_4::throw(self, ball),
            _ => gen5_on::throw(self, ball),
        }
    }

    #[inline(always)]
    fn check(&self) -> Result<()> {
        in_range("catch_rate", self.catch_rate, 1..=255)?;
        let max_hp = in_range("max_hp", self.max_hp.unwrap_or(999), 1..=999)?;
        in_range("hp", self.hp.unwrap_or(1), 1..=max_hp)?;
        in_range("level", self.level.unwrap_or(1), 1..=100)?;
        in_range("user_level", self.user_level.unwrap_or(1), 1..=100)?;
        in_range("turn", self.turn, 1..=9999)?;
        in_range("weight_hg", self.weight_hg.unwrap_or(1), 1..=9999)?;
        in_range("base_speed", self.base_speed.unwrap_or(1), 1..=255)?;
        in_range("dex_caught", self.dex_caught, 0..=9999)?;
        in_range("badges", self.badges, 0..=8)?;
        if let Some(types) = self.types {
            types.check(self.rules)?;
        }
        if self.options != facts::GenerationOptions::NONE {
            self.check_options()?;
        }
        if self.rules.generation() >= 8 {
            not_champions(self.rules, "catching")?;
            self.target_level()?;
        }
        Ok(())
    }

    /// The options that only some generations have.
    fn check_options(&self) -> Result<()> {
        use Rules::{Gen3, Gen4, Gen5, Gen6, Gen7, Gen8, Gen9};
        let Self { rules, options, .. } = *self;
        if let Some(game) = options.game {
            game.check(rules)?;
        }
        let by_rules: [(_, _, &[_]); 5] = [
            ("safari_factor", options.safari_factor.is_some(), &[Gen3]),
            ("safari_stage", options.safari_stage.is_some(), &[Gen4]),
            ("capture_power", options.capture_power.is_some(), &[Gen5, Gen6, Gen7, Gen9]),
            ("catching_charm", options.catching_charm.is_some(), &[Gen8, Gen9]),
            ("off_guard", options.off_guard.is_some(), &[Gen9]),
        ];
        for (option, given, having) in by_rules {
            if given && !having.contains(&rules) {
                return Err(option_not_in(rules, option));
            }
        }
        in_range("safari_factor", options.safari_factor.unwrap_or(0), 0..=20)?;
        in_range("safari_stage", options.safari_stage.unwrap_or(0), -6..=6)?;
        in_range("capture_power", options.capture_power.unwrap_or(0), 0..=3).map(drop)
    }

    /// The target's greatest and present HP.
    #[inline]
    fn health(&self) -> Result<(u32, u32)> {
        let max_hp = needed("max_hp", self.max_hp)?;
        Ok((max_hp.into(), self.hp.unwrap_or(max_hp).into()))
    }

    #[inline]
    fn target_level(&self) -> Result<u32> {
        needed("level", self.level).map(u32::from)
    }

    #[inline]
    fn own_level(&self) -> Result<u32> {
        needed("user_level", self.user_level).map(u32::from)
    }

    /// One of three values: for sleep or freezing, for another status, and for none.
    #[inline]
    fn by_status<T>(&self, major: T, minor: T, none: T) -> T {
        match self.status {
            Some(Status::Sleep | Status::Freeze) => major,
            Some(_) => minor,
            None => none,
        }
    }
}

/// A fact that the formula is about to read.
#[inline]
fn needed<T>(name: &str, fact: Option<T>) -> Result<T> {
    #[cold]
    fn missing(name: &str) -> Error {
        Error::new(ErrorKind::Syntax, format!("the formula for this throw needs `{name}`"))
    }
    fact.ok_or_else(|| missing(name))
}
