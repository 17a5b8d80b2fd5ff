//! Division whose result is only wanted rounded, which needs no fractions: `1d100/1d100`, or
//! `floor(8d6/2 + 1)`.

use oddsmith_core::{Budget, Result};

use super::Solver;
use super::values::{Values, pairs};
use crate::number::{Function, Operator};
use crate::program::{Kind, Link, Node};

/// The chain's first operand, its links before the last, and the last, if that divides.
fn as_quotient(node: &Node) -> Option<(&Node, &[Link], &Link)> {
    let Kind::Chain(first, links) = &node.kind else { return None };
    let (last, before) = links.split_last()?;
    (last.operator == Operator::Divide).then_some((first, before, last))
}

impl Solver {
    /// The values of a plain node under a function.
    pub(super) fn applied(
        &self,
        function: Function,
        node: &Node,
        budget: &mut Budget,
    ) -> Result<Values> {
        if !function.is_rounding() || !matches!(node.kind, Kind::Chain(..)) || !node.divides() {
            return self.values(node, budget)?.apply(function, budget);
        }
        let mut terms = node.terms();
        // These three round a sum with a whole number as they round it without.
        let ignores_wholes = matches!(function, Function::Floor | Function::Ceil | Function::Round);
        let place = terms.iter().position(|(_, term)| as_quotient(term).is_some());
        let Some((subtracted, (first, before, division))) = place
            .filter(|_| ignores_wholes || terms.len() == 1)
            .map(|place| terms.remove(place))
            .and_then(|(subtracted, term)| Some((subtracted, as_quotient(term)?)))
        else {
            return self.values(node, budget)?.apply(function, budget);
        };

        let mut dividend = self.chain(first, before, budget)?;
        if subtracted {
            dividend = dividend.apply(Function::Negate, budget)?;
        }
        let (divisor, rest) = (self.values(&division.operand, budget)?, self.sum(terms, budget)?);
        let blame = |error| division.span.blame(error);
        if let (Values::Whole(a), Values::Whole(b), Values::Whole(_)) = (&dividend, &divisor, &rest)
            && dividend.divides_plainly_by(&divisor)
        {
            let quotients =
                pairs(a, b, |a, b| function.of_quotient(a, b), budget).map_err(blame)?;
            return Values::Whole(quotients).operate(Operator::Add, rest, budget);
        }
        let quotients = dividend.operate(Operator::Divide, divisor, budget).map_err(blame)?;
        quotients.operate(Operator::Add, rest, budget)?.apply(function, budget)
    }
}

impl Node {
    /// Whether it is a chain that ends in a division, or a sum that may hold one. It is a quick
    /// look that spares the everyday sums a list of their terms.
    fn divides(&self) -> bool {
        match &self.kind {
            Kind::Chain(first, links) => {
                first.divides()
                    || links
                        .iter()
                        .any(|link| link.operator == Operator::Divide || link.operand.divides())
            }
            Kind::Apply(Function::Negate, inner) => inner.divides(),
            _ => false,
        }
    }
}

impl Function {
    /// `a / b` under a rounding function. `b` is not 0, and `a` is not the least `i64`.
    pub(crate) fn of_quotient(self, a: i64, b: i64) -> i64 {
        let (quotient, rest) = (a / b, a % b);
        if rest == 0 {
            return quotient;
        }
        let negative = (rest < 0) != (b < 0);
        let (twice, whole) = (2 * rest.unsigned_abs(), b.unsigned_abs());
        let away_from_zero = match self {
            Self::Floor => negative,
            Self::Ceil => !negative,
            Self::Round => twice > whole || twice == whole && !negative,
            Self::AwayFromZero => true,
            _ => false,
        };
        match (away_from_zero, negative) {
            (false, _) => quotient,
            (true, false) => quotient + 1,
            (true, true) => quotient - 1,
        }
    }
}
