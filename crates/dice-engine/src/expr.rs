use alloc::sync::Arc;
use core::{fmt, hash, str::FromStr};

use oddsmith_core::{Budget, Error, RandomSource, Result, Simulation, Tally};

use crate::roll::{Random, Roller, Script};
use crate::simulate::{self, Setup};
use crate::syntax::{Parsed, parse};
use crate::{Dialect, Odds, Roll, exact, limits};

/// A parsed dice expression, which can be rolled, simulated and solved. Cloning it is cheap.
///
/// It prints as it was typed, but on one line and with control characters replaced, and that text
/// parses to an equal expression. Two are equal if that text, the dialect and the depth are.
///
/// ```
/// use dice_engine::{Expr, Seeded};
///
/// let fireball: Expr = "8d6[fire]".parse()?;
/// let roll = fireball.roll(&mut Seeded::new(7))?;
/// assert_eq!(fireball.replay(roll.faces())?, roll);
/// assert_eq!(fireball.distribution()?.mean().to_string(), "28");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone)]
pub struct Expr {
    pub(crate) parsed: Arc<Parsed>,
    pub(crate) explode_depth: Option<u32>,
    setup: Setup,
}

impl Expr {
    /// The [`explode_depth`](Self::explode_depth) of rolls and simulations, unless one is set.
    pub const ROLLING_DEPTH: u32 = 100;
    /// The [`explode_depth`](Self::explode_depth) of exact odds, unless one is set.
    pub const SOLVING_DEPTH: u32 = 9;
    /// Goes up in a release that changes the counts that a seed gives in [`simulate`](Self::simulate).
    pub const SIMULATION_ALGORITHM: u32 = 2;

    /// Reads a text in a dialect. For the standard one, `text.parse()` does the same.
    ///
    /// # Errors
    /// An error with a [`span`](Error::span) if the text is malformed, names an unknown function,
    /// uses what is not covered, passes a limit, or could never end.
    pub fn parse(text: &str, dialect: Dialect) -> Result<Self> {
        Ok(Self::new(Arc::new(parse(text, dialect)?), None))
    }

    fn new(parsed: Arc<Parsed>, explode_depth: Option<u32>) -> Self {
        let setup = Setup::new(&parsed.program, explode_depth.unwrap_or(Self::ROLLING_DEPTH));
        Self { parsed, explode_depth, setup }
    }

    /// Lets each die gain at most so many by exploding; 0 turns explosions off.
    /// Left alone, it is 9 for exact odds and 100 for rolls and simulations.
    ///
    /// # Errors
    /// [`Limit`](crate::ErrorKind::Limit) above 1,000.
    pub fn explode_depth(self, depth: u32) -> Result<Self> {
        if depth > limits::DEEPEST_EXPLOSION {
            return Err(limits::exceeded("`explode_depth`", limits::DEEPEST_EXPLOSION, "use less"));
        }
        Ok(Self::new(self.parsed, Some(depth)))
    }

    pub(crate) fn rolling_depth(&self) -> u32 {
        self.explode_depth.unwrap_or(Self::ROLLING_DEPTH)
    }

    pub(crate) fn solving_depth(&self) -> u32 {
        self.explode_depth.unwrap_or(Self::SOLVING_DEPTH)
    }

    /// The dialect that it was written in.
    pub fn dialect(&self) -> Dialect {
        self.parsed.dialect
    }

    /// The comment at its end, without the `#`.
    pub fn comment(&self) -> Option<&str> {
        let comment = self.parsed.text[self.parsed.notation_end..].trim_start();
        Some(comment.strip_prefix('#').unwrap_or(comment).trim_start())
            .filter(|text| !text.is_empty())
    }

    /// Its labels in the order written: `fire` and `cold` for `2d6[fire] + 1d4[cold]`.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.parsed.labels.iter().map(|label| &**label)
    }

    /// Rolls it, and keeps every die. With [`Seeded`](crate::Seeded), the roll is the same on every
    /// platform and in every release.
    ///
    /// # Errors
    /// The source's error, or one that the dice bring about: a division by zero, a negative count,
    /// or a limit passed.
    pub fn roll(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Roll> {
        self.roll_within(source, &mut Budget::default())
    }

    /// [`roll`](Self::roll) within a budget. A die costs about 300 units.
    ///
    /// # Errors
    /// As [`roll`](Self::roll).
    pub fn roll_within(
        &self,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<Roll> {
        Roll::new(self, Random(source), budget)
    }

    /// The total of a [`roll`](Self::roll), from the same draws. It allocates nothing unless a term
    /// with modifiers has over 24 dice, or a group over 4 members.
    ///
    /// # Errors
    /// As [`roll`](Self::roll).
    #[inline]
    pub fn roll_total(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<i64> {
        Roller::new(Random(source), self.rolling_depth(), &mut Budget::default())
            .total(&self.parsed.program)
    }

    /// The roll that draws exactly these faces, in the order of [`Roll::faces`].
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) if there are too few or too many, or a die
    /// lacks one; otherwise as [`roll`](Self::roll).
    pub fn replay(&self, faces: impl IntoIterator<Item = i64>) -> Result<Roll> {
        self.replay_within(faces, &mut Budget::default())
    }

    /// [`replay`](Self::replay) within a budget.
    ///
    /// # Errors
    /// As [`replay`](Self::replay).
    pub fn replay_within(
        &self,
        faces: impl IntoIterator<Item = i64>,
        budget: &mut Budget,
    ) -> Result<Roll> {
        let mut script = Script::new(faces.into_iter());
        let roll = Roll::new(self, &mut script, budget)?;
        script.finish().map(|()| roll)
    }

    /// The exact chance of every total.
    ///
    /// # Errors
    /// Any error that a roll has a chance of meeting; [`Limit`](crate::ErrorKind::Limit) if the
    /// default [`Budget`] runs out or there are over 1,000,000 values.
    pub fn distribution(&self) -> Result<Odds> {
        self.distribution_within(&mut Budget::default())
    }

    /// [`distribution`](Self::distribution) within a budget.
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution).
    pub fn distribution_within(&self, budget: &mut Budget) -> Result<Odds> {
        exact::solve(&self.parsed.program, self.solving_depth(), budget)
    }

    /// The distribution of the terms that have dice, and the sum of those that have none. Critical
    /// hits need the two apart: `2d6+1d8+4` gives the odds of `2d6+1d8`, and 4. Labels, and brackets
    /// that only group a sum, make no difference.
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) if rounding the two apart could change the
    /// total, as in `1d6/2+0.5`; otherwise as [`distribution`](Self::distribution).
    pub fn split_flat(&self) -> Result<(Odds, i64)> {
        self.split_flat_within(&mut Budget::default())
    }

    /// [`split_flat`](Self::split_flat) within a budget.
    ///
    /// # Errors
    /// As [`split_flat`](Self::split_flat).
    pub fn split_flat_within(&self, budget: &mut Budget) -> Result<(Odds, i64)> {
        exact::solve_apart(&self.parsed.program, self.solving_depth(), budget)
    }

    /// Rolls it many times, in batches, and counts the totals. One seed gives the same counts on
    /// any processor. It really rolls, so it is a check on the exact distribution.
    ///
    /// # Errors
    /// As [`Simulation::run`], and the error of a roll that fails.
    #[inline]
    pub fn simulate(&self, trials: u64, seed: u64) -> Result<Tally> {
        self.simulate_with(Simulation::new(trials, seed))
    }

    /// [`simulate`](Self::simulate) with threads, a budget or a progress callback.
    ///
    /// # Errors
    /// As [`simulate`](Self::simulate).
    #[inline]
    pub fn simulate_with(&self, simulation: Simulation<'_>) -> Result<Tally> {
        simulate::run(&self.parsed.program, &self.setup, simulation)
    }

    fn identity(&self) -> (&str, Dialect, Option<u32>) {
        (&self.parsed.text, self.dialect(), self.explode_depth)
    }
}

/// Reads the standard dialect.
impl FromStr for Expr {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Dialect::Standard)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.parsed.text)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, dialect, explode_depth) = self.identity();
        f.debug_tuple("Expr").field(&text).field(&dialect).field(&explode_depth).finish()
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Expr {}

impl hash::Hash for Expr {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Samples totals, as [`Expr::roll_total`] does.
#[cfg(feature = "rand-010")]
impl rand::distr::Distribution<Result<i64>> for Expr {
    fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Result<i64> {
        self.roll_total(rng)
    }
}
