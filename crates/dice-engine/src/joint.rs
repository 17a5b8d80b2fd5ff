//! Several results of one roll, and results that are words.

use alloc::vec::Vec;
use core::fmt;

use oddsmith_core::{Budget, Error, ErrorKind, Pmf, Probability, Result, Simulation, Tally};

use crate::program::Answer;
use crate::{Expr, Odds, exact, simulate};

/// What one result of a roll came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome<'a> {
    /// A total. A comparison gives 1 or 0.
    Number(i64),
    /// One of the result's texts.
    Text(&'a str),
}

/// The exact odds of all the results of an [`Expr`] together.
///
/// ```
/// use dice_engine::{Expr, Outcome};
///
/// let expr: Expr = "$p = 4d6; hits: $p cs>=5, glitch: $p cs1 > 2".parse()?;
/// let odds = expr.joint_distribution()?;
/// assert_eq!(odds.chance("glitch", 1)?.to_string(), "7/432");
/// assert_eq!(odds.of("hits")?.mean().to_string(), "4/3");
/// let critical_glitch = odds.chance_that(|roll| roll == [0, 1].map(Outcome::Number));
/// assert_eq!(critical_glitch.to_string(), "13/1296");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JointOdds {
    expr: Expr,
    pmf: Pmf<Vec<i64>>,
    truncated: bool,
}

/// How often the results of an [`Expr`] came up together in a simulation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct JointTally {
    expr: Expr,
    tally: Tally<Vec<i64>>,
}

impl Expr {
    /// The exact chance of every combination of its results.
    ///
    /// ```
    /// use dice_engine::Expr;
    ///
    /// let expr: Expr = r#"$r = 2d6+1; if($r <= 6, "miss", $r <= 9, "weak hit", "strong hit")"#.parse()?;
    /// assert_eq!(expr.joint_distribution()?.chance("result", "strong hit")?.to_string(), "5/18");
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`distribution`](Self::distribution), with at most 1,000,000 combinations.
    pub fn joint_distribution(&self) -> Result<JointOdds> {
        self.joint_distribution_within(&mut Budget::default())
    }

    /// [`joint_distribution`](Self::joint_distribution) within a budget.
    ///
    /// # Errors
    /// As [`joint_distribution`](Self::joint_distribution).
    pub fn joint_distribution_within(&self, budget: &mut Budget) -> Result<JointOdds> {
        let (pmf, truncated) = exact::solve_joint(self.program(), self.solving_depth(), budget)?;
        Ok(JointOdds { expr: self.clone(), pmf, truncated })
    }

    /// [`simulate`](Self::simulate), counting all the results together. The first comes up just as
    /// often as it does there.
    ///
    /// # Errors
    /// As [`simulate`](Self::simulate).
    pub fn simulate_joint(&self, trials: u64, seed: u64) -> Result<JointTally> {
        self.simulate_joint_with(Simulation::new(trials, seed))
    }

    /// [`simulate_joint`](Self::simulate_joint) with threads, a budget or a progress callback.
    ///
    /// # Errors
    /// As [`simulate`](Self::simulate).
    pub fn simulate_joint_with(&self, simulation: Simulation<'_>) -> Result<JointTally> {
        let tally = match self.program().results.len() {
            1 => Tally::from_counts(
                self.simulate_with(simulation)?
                    .iter()
                    .map(|(total, count)| (Vec::from([total]), count)),
            )?,
            _ => simulate::run_jointly(self.program(), self.rolling_depth(), simulation)?,
        };
        Ok(JointTally { expr: self.clone(), tally })
    }

    /// The place of a result, and the number that stands for one of its outcomes.
    fn numbered(&self, title: &str, outcome: Outcome<'_>) -> Result<(usize, i64)> {
        let index = self.result_index(title)?;
        let texts = &self.program().results[index].texts;
        let number = match outcome {
            Outcome::Number(number) if texts.is_empty() => number,
            Outcome::Number(_) => {
                return Err(Error::new(
                    ErrorKind::Syntax,
                    "this result is a text, and never a number",
                ));
            }
            Outcome::Text(text) => {
                let position = texts.iter().position(|known| known == text);
                position.ok_or_else(|| {
                    Error::unknown_name("text", text, texts.iter().map(|known| &**known))
                })? as i64
            }
        };
        Ok((index, number))
    }
}

impl Answer {
    pub(crate) fn outcome(&self, number: i64) -> Outcome<'_> {
        let text = usize::try_from(number).ok().and_then(|number| self.texts.get(number));
        text.map_or(Outcome::Number(number), |text| Outcome::Text(text))
    }
}

impl JointOdds {
    /// The expression, which has the [`titles`](Expr::titles).
    pub fn expr(&self) -> &Expr {
        &self.expr
    }

    /// Each combination that can come up, with its chance. They are in order of the first result,
    /// then the second, and so on; a result's texts are in the order written.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Vec<Outcome<'_>>, Probability)> + ExactSizeIterator {
        self.pmf.iter().map(|(numbers, chance)| (self.expr.outcomes(&numbers).collect(), chance))
    }

    /// The chance that the result with this title comes to a number or a text.
    ///
    /// # Errors
    /// [`UnknownName`](ErrorKind::UnknownName) if there is no such title, or the result has no such
    /// text; [`Syntax`](ErrorKind::Syntax) for a number, if the result is a text.
    pub fn chance<'a>(&self, title: &str, outcome: impl Into<Outcome<'a>>) -> Result<Probability> {
        let (index, number) = self.expr.numbered(title, outcome.into())?;
        Ok(self.pmf.chance_that(|numbers| numbers[index] == number))
    }

    /// The chance that the results meet a condition.
    pub fn chance_that(&self, mut condition: impl FnMut(&[Outcome<'_>]) -> bool) -> Probability {
        self.pmf.chance_that(|numbers| condition(&self.expr.outcomes(numbers).collect::<Vec<_>>()))
    }

    /// The odds of the result with this title. Its texts are numbered from 0 in the order written.
    ///
    /// # Errors
    /// [`UnknownName`](ErrorKind::UnknownName) if there is no such title.
    pub fn of(&self, title: &str) -> Result<Odds> {
        self.expr.result_index(title).map(|index| self.nth(index))
    }

    /// The odds of the first result, which [`Expr::distribution`] gives.
    pub fn first(&self) -> Odds {
        self.nth(0)
    }

    fn nth(&self, index: usize) -> Odds {
        Odds { pmf: self.pmf.map(|numbers| numbers[index]), truncated: self.truncated }
    }

    /// The same odds with each text as its number.
    pub fn numbered(&self) -> &Pmf<Vec<i64>> {
        &self.pmf
    }

    /// As [`Odds::is_truncated`].
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }
}

impl JointTally {
    /// The expression, which has the [`titles`](Expr::titles).
    pub fn expr(&self) -> &Expr {
        &self.expr
    }

    /// Each combination that came up, with its count, in the order of [`JointOdds::iter`].
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Vec<Outcome<'_>>, u64)> + ExactSizeIterator {
        self.tally.iter().map(|(numbers, count)| (self.expr.outcomes(&numbers).collect(), count))
    }

    /// How often the result with this title came to a number or a text.
    ///
    /// # Errors
    /// As [`JointOdds::chance`].
    pub fn count<'a>(&self, title: &str, outcome: impl Into<Outcome<'a>>) -> Result<u64> {
        let (index, number) = self.expr.numbered(title, outcome.into())?;
        Ok(self.nth(index).count(number))
    }

    /// The counts of the result with this title. Its texts are numbered from 0 in the order written.
    ///
    /// # Errors
    /// As [`JointOdds::of`].
    pub fn of(&self, title: &str) -> Result<Tally> {
        self.expr.result_index(title).map(|index| self.nth(index))
    }

    /// The counts of the first result, which [`Expr::simulate`] gives.
    pub fn first(&self) -> Tally {
        self.nth(0)
    }

    fn nth(&self, index: usize) -> Tally {
        let counts = self.tally.iter().map(|(numbers, count)| (numbers[index], count));
        Tally::from_counts(counts).expect("the trials are those of a tally")
    }

    /// The same counts with each text as its number.
    pub fn numbered(&self) -> &Tally<Vec<i64>> {
        &self.tally
    }
}

impl From<i64> for Outcome<'_> {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl<'a> From<&'a str> for Outcome<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.pad(text),
        }
    }
}
