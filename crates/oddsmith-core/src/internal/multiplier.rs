//! Multiplying by a polynomial that has few terms, or few changes from one term to the next.
//!
//! A d6 is 1 + z + … + z⁵. Times 1 − z, it is just 1 − z⁶: its *steps*. Multiplying by the steps
//! and then taking running sums gives the same product from two terms, however many sides it has.

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Range;

use super::product::accumulate;
use super::weights::Weights;
use super::{Whole, limbs};
use crate::cost;

/// One signed term of a polynomial.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) power: usize,
    negative: bool,
    pub(crate) size: Whole,
}

impl Term {
    pub(crate) fn new(power: usize, size: Whole) -> Self {
        Self { power, negative: false, size }
    }

    /// The term `a` − `b`, unless that is 0.
    fn difference(power: usize, a: &[u64], b: &[u64]) -> Option<Self> {
        if a == b {
            return None;
        }
        let negative = limbs::compare(a, b).is_lt();
        let (greater, lesser) = if negative { (b, a) } else { (a, b) };
        Some(Self {
            power,
            negative,
            size: Whole::from_limbs(greater) - &Whole::from_limbs(lesser),
        })
    }
}

impl Weights {
    /// Adds the product of `term` and the coefficient `weight` of z^`power`. It wraps at the width,
    /// so a weight may be negative on its way to a final value that fits.
    #[inline]
    pub(crate) fn add_term(&mut self, power: usize, weight: &[u64], term: &Term) {
        let slot = self.slot(power + term.power);
        if term.negative {
            limbs::subtract_product(slot, weight, term.size.limbs());
        } else {
            limbs::add_product(slot, weight, term.size.limbs());
        }
    }
}

/// A polynomial readied for multiplying by: its terms or, if those are much fewer, its steps.
pub(crate) struct Multiplier {
    terms: Vec<Term>,
    stepped: bool,
    degree: usize,
}

impl Multiplier {
    /// From powers in increasing order, with their coefficients.
    pub(crate) fn new<'a>(terms: impl Iterator<Item = (usize, &'a [u64])> + Clone) -> Self {
        let (mut steps, mut count, mut degree) = (Vec::new(), 0, 0);
        let mut before: &[u64] = &[];
        for (power, weight) in terms.clone() {
            if power != degree + 1 {
                steps.extend(Term::difference(degree + 1, &[], before));
                before = &[];
            }
            steps.extend(Term::difference(power, weight, before));
            (count, degree, before) = (count + 1, power, weight);
        }
        steps.extend(Term::difference(degree + 1, &[], before));
        if 2 * (steps.len() + 1) < count || steps.len() == 2 && count > 1 {
            return Self { terms: steps, stepped: true, degree };
        }
        let terms = terms.map(|(power, weight)| Term::new(power, Whole::from_limbs(weight)));
        Self { terms: terms.collect(), stepped: false, degree }
    }

    pub(crate) fn len(&self) -> usize {
        self.terms.len()
    }

    /// The work of multiplying a polynomial of `count` terms over `span` powers.
    pub(crate) fn work(&self, count: u64, span: u64, width: u64) -> u64 {
        let each = self.terms.iter().map(|term| cost::term_work(term.size.words(), width)).sum();
        cost::product([count, each])
            .saturating_add(cost::clearing(span + self.degree as u64, width))
    }

    /// The product, in slots of `width` limbs.
    pub(crate) fn times(&self, other: &Weights, width: usize) -> Weights {
        // Steps reach one power past the product, where they cancel.
        let mut product = Weights::zeros(other.len() + self.degree + 1, width);
        match &self.terms[..] {
            [first, past] if self.stepped && first.size == Whole::ONE => {
                slide_window(other, first.power..past.power, &mut product);
            }
            terms => {
                for (power, weight) in other.terms() {
                    for term in terms {
                        product.add_term(power, weight, term);
                    }
                }
                if self.stepped {
                    product.accumulate();
                }
            }
        }
        product.resize(other.len() + self.degree);
        product
    }
}

/// Multiplies by a fair die: each coefficient is the sum of a window, which is the one before it
/// with one coefficient more and one less.
fn slide_window(other: &Weights, powers: Range<usize>, product: &mut Weights) {
    let mut other = Cow::Borrowed(other);
    if other.width != product.width {
        other.to_mut().set_width(product.width);
    }
    limbs::with_width!(product.width, |width| {
        let slots = &mut product.limbs[powers.start * width..];
        slots[..other.limbs.len()].copy_from_slice(&other.limbs);
        let leaving = slots[powers.len() * width..].chunks_exact_mut(width);
        for (slot, weight) in leaving.zip(other.limbs.chunks_exact(width)) {
            limbs::subtract(slot, weight);
        }
        accumulate(slots, width);
    }, for 1 2 3 4 5 6);
}
