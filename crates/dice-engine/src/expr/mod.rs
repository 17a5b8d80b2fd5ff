mod compiled;
mod summand;

use alloc::{boxed::Box, format, sync::Arc};
use core::{fmt, hash, str::FromStr};

use oddsmith_core::{Budget, Error, RandomSource, Result, Simulation, Tally};
use once_cell::race::OnceBox;

use crate::program::roller::{Random, Roller, Script};
use crate::program::{Program, Sum};
use crate::simulate::{self, Setup};
use crate::syntax::{self, Edition};
use crate::{Dialect, Formula, Mode, Odds, Rewrite, Roll, cost, exact, limits, roll};
pub(crate) use compiled::Compiled;
pub use summand::Summand;

/// A parsed dice expression, which can be rolled, simulated and solved. Cloning it is cheap.
///
/// It prints as it was typed, but on one line and with control characters replaced, and that text
/// parses to the same notation. Two are equal if that text, the dialect, the depth, the variables
/// and the rewrite are. For notation with variables, start from a [`Formula`].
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
pub struct Expr(Arc<Parts>);

struct Parts {
    text: Box<str>,
    dialect: Dialect,
    explode_depth: Option<u32>,
    /// The quick way to roll it, if it is just a sum of dice.
    sum: Option<Sum>,
    /// A text that was read straight into a sum is compiled only if more is asked than to roll it.
    compiled: OnceBox<Compiled>,
    setup: OnceBox<Setup>,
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
    /// uses what is not covered or any variable, passes a limit, or could never end.
    pub fn parse(text: &str, dialect: Dialect) -> Result<Self> {
        let Some(sum) = syntax::sum(text, dialect) else {
            return Formula::parse(text, dialect)?.bind(&());
        };
        let (text, sum, compiled, setup) = (text.into(), Some(sum), OnceBox::new(), OnceBox::new());
        Ok(Self(Arc::new(Parts { text, dialect, explode_depth: None, sum, compiled, setup })))
    }

    pub(crate) fn new(compiled: Compiled, explode_depth: Option<u32>) -> Self {
        let input = &compiled.input;
        let text = match (input.in_message, input.mode) {
            (false, _) => input.source.tidy.as_str().into(),
            (true, None) => input.source.text(input.span).into(),
            // No rewrite does what Avrae's word does, so the text keeps it, as its first such word.
            (true, Some(mode)) => {
                let word = if mode == Mode::Advantage { "adv" } else { "dis" };
                let text = input.source.text(input.span);
                match input.source.mode_word(input.span) {
                    None => format!("{text} {word}").into(),
                    Some(_) => format!("{word} {text}").into(),
                }
            }
        };
        let (dialect, sum, setup) = (input.dialect, Sum::of(&compiled.program), OnceBox::new());
        let compiled = OnceBox::with_value(Box::new(compiled));
        Self(Arc::new(Parts { text, dialect, explode_depth, sum, compiled, setup }))
    }

    #[inline]
    pub(crate) fn compiled(&self) -> &Compiled {
        self.0.compiled.get_or_init(|| {
            let formula = Formula::parse(&self.0.text, self.0.dialect);
            Box::new(
                formula.and_then(|formula| formula.compile(&())).expect("a sum is sound notation"),
            )
        })
    }

    #[inline]
    pub(crate) fn program(&self) -> &Program {
        &self.compiled().program
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    /// The edition that it was read in, if another would have read it otherwise.
    pub(crate) fn edition(&self) -> Option<Edition> {
        self.0.compiled.get()?.input.edition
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
        Ok(Self::new(self.compiled().clone(), Some(depth)))
    }

    /// What [`explode_depth`](Self::explode_depth) was given.
    pub fn get_explode_depth(&self) -> Option<u32> {
        self.0.explode_depth
    }

    pub(crate) fn rolling_depth(&self) -> u32 {
        self.0.explode_depth.unwrap_or(Self::ROLLING_DEPTH)
    }

    pub(crate) fn solving_depth(&self) -> u32 {
        self.0.explode_depth.unwrap_or(Self::SOLVING_DEPTH)
    }

    /// The dialect that it was written in.
    pub fn dialect(&self) -> Dialect {
        self.0.dialect
    }

    /// Rolls it, and keeps every die. With [`Seeded`](crate::Seeded), the roll is the same on every
    /// platform and in every release.
    ///
    /// # Errors
    /// The source's error, or one that the dice bring about: a division by zero, a negative count,
    /// or a limit passed.
    #[inline]
    pub fn roll(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Roll> {
        match &self.0.sum {
            Some(sum) => Roll::of_sum(self, sum, source),
            None => self.roll_within(source, &mut Budget::default()),
        }
    }

    /// [`roll`](Self::roll) within a budget. A die costs about 350 units.
    ///
    /// # Errors
    /// As [`roll`](Self::roll).
    pub fn roll_within(
        &self,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<Roll> {
        let Some(sum) = &self.0.sum else { return Roll::new(self, &mut Random(source), budget) };
        budget.spend(cost::NODE + u64::from(sum.dice) * (cost::DIE + cost::DIE_IN_PASS))?;
        budget.spend_on_bytes(u64::from(sum.dice) * cost::RECORDED_DIE_BYTES)?;
        Roll::of_sum(self, sum, source)
    }

    /// The total of a [`roll`](Self::roll), from the same draws. It allocates nothing unless a term
    /// with modifiers has over 24 dice, a group has over 4 members, or there are names, pools or
    /// computed amounts.
    ///
    /// # Errors
    /// As [`roll`](Self::roll).
    #[inline]
    pub fn roll_total(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<i64> {
        match &self.0.sum {
            Some(sum) => Ok(roll::sum::total(sum, self.rolling_depth(), source, |_| {})?.0),
            None => Roller::new(&mut Random(source), self.rolling_depth(), &mut Budget::default())
                .total(self.program()),
        }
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

    /// The exact chance of every total. Of several results it takes the first, and a text by its
    /// number; [`joint_distribution`](Self::joint_distribution) has them all.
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
        exact::solve(self.program(), self.solving_depth(), budget)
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
        let program = self.program();
        if program.results.len() > 1 {
            return self.simulate_joint_with(simulation).map(|joint| joint.first());
        }
        let setup =
            self.0.setup.get_or_init(|| Box::new(Setup::new(program, self.rolling_depth())));
        simulate::run(program, setup, simulation)
    }

    fn identity(&self) -> (&str, Dialect, Option<u32>, Rewrite, Option<Edition>) {
        (self.text(), self.dialect(), self.0.explode_depth, self.get_rewrite(), self.edition())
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
        f.pad(self.text())
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, dialect, explode_depth, rewrite, _) = self.identity();
        let mut tuple = f.debug_tuple("Expr");
        tuple.field(&text).field(&dialect).field(&explode_depth);
        if rewrite != Rewrite::new() {
            tuple.field(&rewrite);
        }
        for variable in self.variables() {
            tuple.field(&variable);
        }
        tuple.finish()
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.variables().eq(other.variables())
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
