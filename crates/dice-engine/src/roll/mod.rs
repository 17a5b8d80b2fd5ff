//! Single rolls. A [`Roll`] keeps every face that was drawn. What became of each follows from
//! those, so its breakdown is worked out when it is first asked for, by playing them back.

mod breakdown;
mod line;
pub(crate) mod sum;

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, hash};

use oddsmith_core::{Budget, RandomSource, Result};
use once_cell::race::OnceBox;
use smallvec::SmallVec;

use crate::program::roller::{FaceSource, Record, Roller};
use crate::program::{Faces, Sum};
use crate::{Expr, Outcome};
pub use breakdown::{Comparison, Constant, Term};

/// Few rolls have more faces than fit without an allocation.
type Drawn = SmallVec<[i64; 12]>;

/// One roll of an [`Expr`]: its total, and every die that was drawn.
///
/// It prints as one line of plain text. For any other layout, walk its [`terms`](Self::terms):
///
/// ```
/// use dice_engine::Expr;
///
/// let roll = "4d6kh3".parse::<Expr>()?.replay([5, 3, 1, 6])?;
/// assert_eq!(roll.to_string(), "4d6kh3 (5 + 3 + 6, dropped 1) = 14");
///
/// let markdown: Vec<String> = roll
///     .terms()
///     .flat_map(|term| term.dice())
///     .map(|die| if die.is_kept() { die.value().to_string() } else { format!("~~{}~~", die.value()) })
///     .collect();
/// assert_eq!(markdown.join(" "), "5 3 ~~1~~ 6");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone)]
pub struct Roll {
    expr: Expr,
    total: i64,
    faces: Drawn,
    truncated: bool,
    record: OnceBox<Record>,
}

impl Roll {
    pub(crate) fn new(
        expr: &Expr,
        source: &mut impl FaceSource,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut faces = Drawn::new();
        let (total, truncated) = {
            let mut source = Noting { source, faces: &mut faces };
            let mut roller = Roller::new(&mut source, expr.rolling_depth(), budget);
            roller.keeps_faces = true;
            (roller.total(expr.program())?, roller.truncated)
        };
        Ok(Self { expr: expr.clone(), total, faces, truncated, record: OnceBox::new() })
    }

    #[inline]
    pub(crate) fn of_sum(
        expr: &Expr,
        sum: &Sum,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self> {
        let mut faces = Drawn::with_capacity(sum.dice as usize);
        let (total, truncated) =
            sum::total(sum, expr.rolling_depth(), source, |face| faces.push(face.into()))?;
        Ok(Self { expr: expr.clone(), total, faces, truncated, record: OnceBox::new() })
    }

    /// The roll has paid for this already.
    fn record(&self) -> &Record {
        self.record.get_or_init(|| {
            let (mut record, mut results, mut budget) =
                (Box::<Record>::default(), Vec::new(), Budget::unlimited());
            let dice = {
                let mut source = Playback(self.faces.iter());
                let mut roller = Roller::new(&mut source, self.expr.rolling_depth(), &mut budget);
                roller.record = Some(&mut record);
                let replayed = roller.results(self.expr.program(), |result| results.push(result));
                replayed.expect("the same faces give the same roll");
                roller.dice.into_vec()
            };
            (record.dice, record.results) = (dice, results);
            record
        })
    }

    /// The result. If there are several it is the first, and if that is a text, its number.
    #[inline]
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Each result, in the order of [`Expr::titles`].
    ///
    /// ```
    /// use dice_engine::{Expr, Outcome};
    ///
    /// let expr: Expr = r#"$r = 2d6; sum: $r, move: if($r >= 10, "hit", "miss")"#.parse()?;
    /// let roll = expr.replay([4, 6])?;
    /// assert!(roll.outcomes().eq([Outcome::Number(10), Outcome::Text("hit")]));
    /// assert_eq!(roll.outcome("move")?, Outcome::Text("hit"));
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = Outcome<'_>> + ExactSizeIterator {
        self.expr.outcomes(&self.record().results)
    }

    /// The result with this title, in any letter case.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if none has it.
    pub fn outcome(&self, title: &str) -> Result<Outcome<'_>> {
        let index = self.expr.result_index(title)?;
        Ok(self.expr.program().results[index].outcome(self.record().results[index]))
    }

    /// The expression that was rolled.
    pub fn expr(&self) -> &Expr {
        &self.expr
    }

    /// Every face in the order drawn. [`Expr::replay`] makes the same roll from them.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.faces.iter().copied()
    }

    /// Whether [`Expr::explode_depth`] stopped a die that would have exploded again.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }
}

/// Keeps the faces of another source.
struct Noting<'a, S> {
    source: &'a mut S,
    faces: &'a mut Drawn,
}

impl<S: FaceSource> FaceSource for Noting<'_, S> {
    #[inline]
    fn face(&mut self, faces: &Faces) -> Result<i64> {
        self.source.face(faces).inspect(|&face| self.faces.push(face))
    }
}

/// The faces of an earlier roll of the same program, which need no check.
struct Playback<'a>(core::slice::Iter<'a, i64>);

impl FaceSource for Playback<'_> {
    fn face(&mut self, faces: &Faces) -> Result<i64> {
        Ok(self.0.next().copied().unwrap_or(faces.lowest))
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Roll")
            .field("expr", &self.expr)
            .field("total", &self.total)
            .field("faces", &self.faces)
            .finish()
    }
}

/// All else follows from the expression and the faces.
impl PartialEq for Roll {
    fn eq(&self, other: &Self) -> bool {
        (&self.expr, &self.faces) == (&other.expr, &other.faces)
    }
}

impl Eq for Roll {}

impl hash::Hash for Roll {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        (&self.expr, &self.faces).hash(state);
    }
}
