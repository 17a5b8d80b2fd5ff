//! Multiplying by a polynomial that has few terms, or few changes from one term to the next.
//!
//! A d6 is 1 + z + … + z⁵. Times 1 − z, it is just 1 − z⁶: its *steps*. Multiplying by the steps
//! and then taking running sums gives the same product from two terms, however many sides it has.

use alloc::{vec, vec::Vec};
use core::ops::Range;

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

/// Multiplies by a fair die: each coefficient is the sum of a window. Each limb has a running sum
/// of its own, so carries are settled only as a coefficient is written.
fn slide_window(other: &Weights, powers: Range<usize>, product: &mut Weights) {
    let (zeros, mut sums) = (vec![0; other.width], vec![0u128; product.width]);
    let slots = |delay| {
        let zeros = core::iter::repeat(&zeros[..]);
        zeros.clone().take(delay).chain(other.limbs.chunks_exact(other.width)).chain(zeros)
    };
    let window = slots(0).zip(slots(powers.len()));
    let (width, shared) = (product.width, other.width.min(product.width));
    for (slot, (entering, leaving)) in
        product.limbs.chunks_exact_mut(width).skip(powers.start).zip(window)
    {
        let (mut carry, (low, high)) = (0, slot.split_at_mut(shared));
        for ((limb, sum), (&entering, &leaving)) in
            low.iter_mut().zip(&mut sums).zip(entering.iter().zip(leaving))
        {
            *sum = *sum + u128::from(entering) - u128::from(leaving);
            let wide = *sum + carry;
            (*limb, carry) = (wide as u64, wide >> 64);
        }
        if let Some(limb) = high.first_mut() {
            *limb = carry as u64;
        }
    }
}
