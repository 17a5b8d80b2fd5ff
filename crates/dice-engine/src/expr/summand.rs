//! An expression taken apart into what it adds up, as the rules for damage need it.

use alloc::{sync::Arc, vec::Vec};

use oddsmith_core::{Budget, Error, ErrorKind, Result};

use super::Expr;
use crate::Odds;
use crate::exact::Part;
use crate::number::Function;
use crate::program::notes::{self, Piece};
use crate::program::{Kind, Modifiers, Node, Program, Sides};

/// One of the things that an [`Expr`] adds up.
///
/// ```
/// use dice_engine::Expr;
///
/// let summands = "(2d6+4)[fire] - 1d4".parse::<Expr>()?.summands()?;
/// let means: Vec<_> = summands.iter().map(|summand| summand.odds().mean().to_string()).collect();
/// assert_eq!(means, ["7", "4", "-5/2"]);
/// assert_eq!((summands[1].has_dice(), summands[1].label()), (false, Some("fire")));
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summand {
    odds: Odds,
    has_dice: bool,
    plain_dice: Option<(u32, u32)>,
    label: Option<Arc<str>>,
    has_inner_label: bool,
}

impl Summand {
    /// Its odds, rounded down and then given its sign.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// Whether there are dice anywhere in it.
    pub fn has_dice(&self) -> bool {
        self.has_dice
    }

    /// Its count and sides, if it is added and is just dice like `2d6`.
    pub fn plain_dice(&self) -> Option<(u32, u32)> {
        self.plain_dice
    }

    /// Its label, or else that of the nearest brackets around it.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Whether a part of it has a label, as in `2*(1d6[fire])`.
    pub fn has_inner_label(&self) -> bool {
        self.has_inner_label
    }
}

impl Expr {
    /// What it adds up, in the order written: it is split at `+` and `-`, through signs, labels,
    /// variables and the brackets that only group a sum.
    ///
    /// # Errors
    /// As [`check_single_total`](Self::check_single_total) and [`distribution`](Self::distribution).
    pub fn summands(&self) -> Result<Vec<Summand>> {
        self.summands_within(&mut Budget::default())
    }

    /// [`summands`](Self::summands) within a budget.
    ///
    /// # Errors
    /// As [`summands`](Self::summands).
    pub fn summands_within(&self, budget: &mut Budget) -> Result<Vec<Summand>> {
        self.check_single_total()?;
        let (program, mut summands) = (self.program(), Vec::new());
        for (node, piece) in pieces(program) {
            let rounded = Part::solve(program, node.terms(), self.solving_depth(), budget)?
                .apply(Function::Floor, budget)?;
            let signed = if piece.place.negative {
                rounded.apply(Function::Negate, budget)?
            } else {
                rounded
            };
            summands.push(Summand {
                odds: signed.rounded(Function::Floor, budget)?,
                has_dice: piece.is_rolled,
                plain_dice: plain_dice(node)
                    .filter(|_| !piece.place.negative && !program.maximized),
                label: piece.place.label.clone(),
                has_inner_label: piece.has_inner_label,
            });
        }
        Ok(summands)
    }

    /// The distribution of the terms that have dice, and the sum of those that have none. Critical
    /// hits need the two apart: `2d6+1d8+4` gives the odds of `2d6+1d8`, and 4. Labels, and brackets
    /// that only group a sum, make no difference.
    ///
    /// # Errors
    /// [`Unsupported`](ErrorKind::Unsupported) if rounding the two apart could change the total, as
    /// in `1d6/2+0.5`; otherwise as [`summands`](Self::summands).
    pub fn split_flat(&self) -> Result<(Odds, i64)> {
        self.split_flat_within(&mut Budget::default())
    }

    /// [`split_flat`](Self::split_flat) within a budget.
    ///
    /// # Errors
    /// As [`split_flat`](Self::split_flat).
    pub fn split_flat_within(&self, budget: &mut Budget) -> Result<(Odds, i64)> {
        self.check_single_total()?;
        let program = self.program();
        let (dice, flat): (Vec<_>, _) =
            program.results[0].node.terms().into_iter().partition(|(_, term)| term.has_dice());
        let mut solve = |terms| Part::solve(program, terms, self.solving_depth(), budget);
        let (no_dice, flat, dice) = (dice.is_empty(), solve(flat)?, solve(dice)?);
        let rounds_alike =
            flat.is_whole() && (dice.is_whole() || program.rounding == Function::Floor);
        if !no_dice && !rounds_alike {
            let message = "the dice and the flat part cannot be rounded apart; put `floor()` around the division";
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        let flat = flat.rounded(program.rounding, budget)?.min();
        Ok((dice.rounded(program.rounding, budget)?, flat))
    }
}

/// The outermost pieces of the first result. Only signs and sums lie above them.
fn pieces(program: &Program) -> Vec<(&Node, &Piece)> {
    let (mut pieces, mut unread) = (Vec::new(), Vec::from([&program.results[0].node]));
    while let Some(node) = unread.pop() {
        match (notes::on(&program.notes.pieces, node.id).last(), &node.kind) {
            (Some(piece), _) => pieces.push((node, piece)),
            (None, Kind::Apply(_, inner)) => unread.push(inner),
            (None, Kind::Chain(first, links)) => {
                unread.extend(links.iter().rev().map(|link| &link.operand));
                unread.push(first);
            }
            (None, _) => {}
        }
    }
    pieces
}

fn plain_dice(node: &Node) -> Option<(u32, u32)> {
    let Kind::Dice(dice) = &node.kind else { return None };
    let (Kind::Number(count), Sides::Fixed(faces)) = (&dice.count.kind, &dice.sides) else {
        return None;
    };
    let is_numbered = faces.lowest == 1 && faces.ranges().len() == 1;
    let is_unmodified = dice.computed.is_none() && dice.modifiers == Modifiers::default();
    (is_numbered && is_unmodified).then_some((count.whole()?.try_into().ok()?, faces.count))
}
