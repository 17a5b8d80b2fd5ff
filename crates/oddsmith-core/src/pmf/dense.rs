//! Big weights side by side in one buffer, so that the inner loops never allocate.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use num_bigint::{BigInt, BigUint, Sign};

use crate::fraction::gcd::{from_limbs, trimmed};

/// The coefficients of a polynomial, each `width` limbs wide. Arithmetic wraps at that width, so
/// a coefficient may be negative on its way to a final value that fits.
pub(crate) struct Dense {
    pub(crate) width: usize,
    pub(crate) limbs: Vec<u64>,
}

/// One signed term of a sparse polynomial.
pub(crate) struct Term {
    pub(crate) power: usize,
    pub(crate) negative: bool,
    pub(crate) limbs: Vec<u64>,
}

impl Term {
    pub(crate) fn new(power: usize, weight: &BigUint) -> Self {
        Self { power, negative: false, limbs: weight.to_u64_digits() }
    }
}

impl Dense {
    pub(crate) fn zeros(len: usize, width: usize) -> Self {
        Self { width, limbs: vec![0; len * width] }
    }

    pub(crate) fn len(&self) -> usize {
        self.limbs.len() / self.width
    }

    pub(crate) fn slot(&mut self, power: usize) -> &mut [u64] {
        &mut self.limbs[power * self.width..][..self.width]
    }

    pub(crate) fn add(&mut self, power: usize, weight: &BigUint) {
        add_multiple(self.slot(power), &weight.to_u64_digits(), 1);
    }

    /// Adds the product of `term` and the coefficient `limbs` of z^`power`.
    #[inline]
    pub(crate) fn add_product(&mut self, power: usize, limbs: &[u64], term: &Term) {
        let slot = self.slot(power + term.power);
        let (long, short) = if limbs.len() < term.limbs.len() {
            (&*term.limbs, limbs)
        } else {
            (limbs, &*term.limbs)
        };
        for (shift, &factor) in short.iter().enumerate().take(slot.len()) {
            match term.negative {
                false => add_multiple(&mut slot[shift..], long, factor),
                true => subtract_multiple(&mut slot[shift..], long, factor),
            }
        }
    }

    /// Divides by 1 − z, which undoes [`steps`].
    pub(crate) fn accumulate(&mut self) {
        let mut slots = self.limbs.chunks_exact_mut(self.width);
        let Some(mut before) = slots.next() else { return };
        for slot in slots {
            add_multiple(slot, before, 1);
            before = slot;
        }
    }

    /// The powers whose coefficients are not 0, with those coefficients' limbs.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.terms_up_to(self.len())
    }

    pub(crate) fn terms_up_to(&self, power: usize) -> impl Iterator<Item = (usize, &[u64])> {
        let slots = self.limbs.chunks_exact(self.width).take(power + 1).map(trimmed);
        slots.enumerate().filter(|(_, limbs)| !limbs.is_empty())
    }

    pub(crate) fn weights(&self) -> impl Iterator<Item = (usize, BigUint)> {
        self.terms().map(|(power, limbs)| (power, from_limbs(limbs)))
    }
}

#[inline]
pub(crate) fn add_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut carry = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = u128::from(limb) * u128::from(factor) + u128::from(*sum) + u128::from(carry);
        (*sum, carry) = (wide as u64, (wide >> 64) as u64);
    }
    for sum in high {
        let overflow;
        (*sum, overflow) = sum.overflowing_add(carry);
        if !overflow {
            break;
        }
        carry = 1;
    }
}

#[inline]
pub(crate) fn subtract_multiple(sum: &mut [u64], limbs: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(limbs.len().min(sum.len()));
    let mut borrow = 0;
    for (sum, &limb) in low.iter_mut().zip(limbs) {
        let wide = u128::from(limb) * u128::from(factor) + u128::from(borrow);
        let overflow;
        (*sum, overflow) = sum.overflowing_sub(wide as u64);
        borrow = (wide >> 64) as u64 + u64::from(overflow);
    }
    for sum in high {
        let overflow;
        (*sum, overflow) = sum.overflowing_sub(borrow);
        if !overflow {
            break;
        }
        borrow = 1;
    }
}

/// A sparse polynomial: powers in increasing order, without zero coefficients.
pub(crate) type Sparse = Vec<(usize, BigInt)>;

/// The polynomial times 1 − z. A run of equal weights, such as a fair die, leaves two terms.
pub(crate) fn steps(terms: &[(usize, BigInt)]) -> Sparse {
    let mut steps: Sparse = Vec::new();
    for (power, weight) in terms {
        match steps.last_mut() {
            Some((last, sum)) if last == power => {
                *sum += weight;
                if *sum == BigInt::ZERO {
                    steps.pop();
                }
            }
            _ => steps.push((*power, weight.clone())),
        }
        steps.push((power + 1, -weight));
    }
    steps
}

/// A polynomial readied for multiplying by: its terms or, if those are much fewer, its steps.
pub(crate) struct Multiplier {
    terms: Vec<Term>,
    stepped: bool,
    pub(crate) degree: usize,
}

impl Multiplier {
    pub(crate) fn new(terms: &[(usize, BigInt)]) -> Self {
        let degree = terms.last().map_or(0, |&(power, _)| power);
        let steps = steps(terms);
        let stepped = 2 * (steps.len() + 1) < terms.len() || steps.len() == 2 && terms.len() > 1;
        let term = |(power, weight): &(usize, BigInt)| Term {
            power: *power,
            negative: weight.sign() == Sign::Minus,
            limbs: weight.magnitude().to_u64_digits(),
        };
        Self {
            terms: if stepped { &steps } else { terms }.iter().map(term).collect(),
            stepped,
            degree,
        }
    }

    /// The work of multiplying a polynomial of `count` terms over `span` powers.
    pub(crate) fn work(&self, count: u64, span: u64, limbs: u64) -> u64 {
        let per_term: u64 = self.terms.iter().map(|t| 3 + t.limbs.len() as u64 * (2 + limbs)).sum();
        let clearing = (span + self.degree as u64).saturating_mul(2 + limbs);
        count.saturating_mul(per_term).saturating_add(clearing)
    }

    /// The product, in slots of `width` limbs.
    pub(crate) fn times(&self, other: &Dense, width: usize) -> Dense {
        // Steps reach one power past the product, where they cancel.
        let mut product = Dense::zeros(other.len() + self.degree + 1, width);
        match &self.terms[..] {
            [first, past] if self.stepped && first.limbs == [1] => {
                slide_window(other, first.power..past.power, &mut product);
            }
            terms => {
                for (power, limbs) in other.terms() {
                    terms.iter().for_each(|term| product.add_product(power, limbs, term));
                }
                if self.stepped {
                    product.accumulate();
                }
            }
        }
        product.limbs.truncate((other.len() + self.degree) * width);
        product
    }
}

/// Multiplies by a fair die: each coefficient is the sum of a window. Each limb has a running sum
/// of its own, so carries are settled only as a coefficient is written.
fn slide_window(other: &Dense, powers: Range<usize>, product: &mut Dense) {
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
