use alloc::vec::Vec;
use core::fmt;

use oddsmith_core::{Fraction, Probability, Result};

use super::Handful;
use crate::limits;

const MOST_FACES: u32 = 10_000;
const FULL_BAR: i32 = 20;

/// How often each face of one die came up, beside how often it should.
///
/// It prints as a table with bars. Each percentage is rounded on its own to one decimal, halves
/// up, so they need not add up to 100.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FaceReport(Vec<FaceRow>);

/// One face of a [`FaceReport`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FaceRow {
    face: u32,
    count: u64,
    observed: Fraction,
    theoretical: Probability,
    bar: Fraction,
}

impl FaceReport {
    /// Rolls one die in each trial, with all counts starting from 0.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for 0 sides or trials;
    /// [`Limit`](crate::ErrorKind::Limit) for over 10,000 sides, or trials beyond the default budget.
    pub fn simulate(sides: u32, trials: u64, seed: u64) -> Result<Self> {
        if sides > MOST_FACES {
            return Err(limits::exceeded(
                "the faces in a report",
                MOST_FACES,
                "simulate an `Expr` instead",
            ));
        }
        let tally = Handful::new(1, sides)?.to_expr()?.simulate(trials, seed)?;
        let largest = tally.iter().map(|(_, count)| count).max().unwrap_or(1);
        let row = |face: u32| {
            let (count, observed) = (tally.count(face.into()), tally.share(face.into()));
            let (theoretical, bar) =
                (Probability::new(1, sides.into())?, Fraction::new(count.into(), largest.into())?);
            Ok(FaceRow { face, count, observed, theoretical, bar })
        };
        (1..=sides).map(row).collect::<Result<_>>().map(Self)
    }

    /// Every face in order, even one that never came up.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &FaceRow> + ExactSizeIterator {
        self.0.iter()
    }
}

impl FaceRow {
    /// The face.
    pub fn face(&self) -> u32 {
        self.face
    }

    /// How often it came up.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Its count over the trials.
    pub fn observed(&self) -> &Fraction {
        &self.observed
    }

    /// Its chance.
    pub fn theoretical(&self) -> &Probability {
        &self.theoretical
    }

    /// Its count over the largest count, so every most frequent face has a bar of 1.
    pub fn bar(&self) -> &Fraction {
        &self.bar
    }
}

impl fmt::Display for FaceReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:>5} {:>10} {:>8} {:>8}", "face", "count", "observed", "theory")?;
        for FaceRow { face, count, observed, theoretical, bar } in self.rows() {
            let bar =
                "█".repeat((bar * Fraction::from(FULL_BAR)).floor().to_i64().unwrap_or(0) as usize);
            let (observed, theory) = (observed.percent(1), theoretical.percent(1));
            writeln!(
                f,
                "{face:>5} {count:>10} {observed:>8} {theory:>8}{}{bar}",
                if bar.is_empty() { "" } else { " " }
            )?;
        }
        Ok(())
    }
}
