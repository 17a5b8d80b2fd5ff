//! The best order for a bag.
//!
//! The best ball of the moment is not enough, since a Timer Ball gains by waiting. Take gen 5, turn
//! 5, one Timer Ball and one Ultra Ball. The Timer Ball is the better, at 2.2 against 2, and yet it
//! should go last: next turn it is worth 2.5, and the Ultra Ball is still worth 2.
//!
//! So this lists every leftover bag that can arise, throw by throw, and then works backwards: with
//! chance p for a ball and s that the battle goes on after it, a bag is worth P = p + s·P′ and uses
//! E = 1 + s·E′ balls, where P′ and E′ belong to what is left. All the bags of one throw share a
//! denominator, so whole numbers are compared and nothing is reduced.
//!
//! A ball is *steady* once its chance will not change again. Of two steady balls the better always
//! goes first, for swapping them never lowers P and always lowers E. So only the best steady ball is
//! tried, which keeps the leftover bags few.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::cmp::Reverse;

use oddsmith_core::internal::{Sort, Whole, product, product_work};
use oddsmith_core::{Budget, Result};

use super::{Bag, Ball, Catch};
use crate::cost;

/// One throw of the order, whichever ball it will be. Balls go by their place in order of name.
struct Turn {
    /// Each ball's ways to catch, and to fail with the target staying.
    catches: Vec<Whole>,
    goes_on: Vec<Whole>,
    out_of: Whole,
    steady: Vec<bool>,
    /// The size of this and all later denominators together.
    bits_from_here: u64,
}

/// A ball to try from a leftover bag, and the number of the bag that it leaves.
#[derive(Clone, Copy)]
struct Choice {
    bag: u32,
    ball: u8,
    leaves: u32,
}

/// What a leftover bag is worth, over its throw's denominator.
#[derive(Clone, Default)]
struct Worth {
    caught: Whole,
    balls_used: Whole,
}

pub(super) fn find(
    catch: &Catch,
    bag: &Bag,
    size: usize,
    budget: &mut Budget,
) -> Result<Vec<Ball>> {
    let mut kinds: Vec<_> = bag.balls().filter(|&(_, count)| count > 0).collect();
    kinds.order_by_key(|(ball, _)| ball.name());
    let (balls, counts): (Vec<_>, Vec<_>) = kinds.into_iter().unzip();
    let turns = turns(catch, bag, &balls, size, budget)?;
    let mut choices = all_choices(&turns, counts, budget)?;

    let (mut later, mut denominator) = (vec![Worth::default()], Whole::ONE);
    for (turn, choices) in turns.iter().zip(&mut choices).rev() {
        let at_once: Vec<_> = turn.catches.iter().map(|ways| ways * &denominator).collect();
        denominator *= &turn.out_of;
        let mut worths = Vec::new();
        let mut best = Vec::new();
        for rivals in choices.chunk_by(|a, b| a.bag == b.bag) {
            let (choice, worth) = best_of(rivals, turn, &at_once, &later);
            best.push(choice);
            worths.push(Worth { balls_used: worth.balls_used + &denominator, ..worth });
        }
        (later, *choices) = (worths, best);
    }

    let (mut order, mut leftover) = (Vec::new(), 0);
    for best in &choices {
        let Choice { ball, leaves, .. } = best[leftover];
        order.push(balls[usize::from(ball)]);
        leftover = leaves as usize;
    }
    Ok(order)
}

/// The best of one bag's choices, and its worth without the ball that is thrown now.
fn best_of(rivals: &[Choice], turn: &Turn, at_once: &[Whole], later: &[Worth]) -> (Choice, Worth) {
    let worth = |choice: &Choice| {
        let (ball, left) = (usize::from(choice.ball), &later[choice.leaves as usize]);
        Worth {
            caught: &turn.goes_on[ball] * &left.caught + &at_once[ball],
            balls_used: &turn.goes_on[ball] * &left.balls_used,
        }
    };
    let mut best = (rivals[0], worth(&rivals[0]));
    for rival in &rivals[1..] {
        let own = worth(rival);
        if (&own.caught, Reverse(&own.balls_used)) > (&best.1.caught, Reverse(&best.1.balls_used)) {
            best = (*rival, own);
        }
    }
    best
}

fn turns(
    catch: &Catch,
    bag: &Bag,
    balls: &[Ball],
    size: usize,
    budget: &mut Budget,
) -> Result<Vec<Turn>> {
    budget.spend(product([size as u64, balls.len() as u64, cost::THROW]))?;
    let mut chances = Vec::new();
    for thrown in 0..size {
        let facts = bag.after(thrown, catch);
        let ways = |&ball| Ok(facts.throw_checked(ball)?.checks.ways());
        chances.push(balls.iter().map(ways).collect::<Result<Vec<_>>>()?);
    }

    let (stays, all) = bag.stays();
    // A ball's total is the same on every turn.
    let common = chances[0].iter().fold(Whole::ONE, |lcm, own| lcm.lcm(&own.out_of.into()));
    let scales: Vec<_> = chances[0].iter().map(|own| &common / &own.out_of.into()).collect();
    let out_of = &common * &all;
    let mut steady = vec![true; balls.len()];
    let mut turns = Vec::new();
    for (later, now) in chances.iter().rev().enumerate() {
        let (mut catches, mut goes_on) = (Vec::new(), Vec::new());
        for (ball, own) in now.iter().enumerate() {
            steady[ball] &= *own == chances[size - 1][ball];
            catches.push(&scales[ball] * &own.ways.into() * &all);
            goes_on.push(&scales[ball] * &(own.out_of - own.ways).into() * &stays);
        }
        let bits_from_here = (later as u64 + 1) * out_of.bits();
        let (out_of, steady) = (out_of.clone(), steady.clone());
        turns.push(Turn { catches, goes_on, out_of, steady, bits_from_here });
    }
    turns.reverse();
    Ok(turns)
}

/// For each throw, the choices of every bag that can be left by then, bag by bag and in order of
/// name. It also pays for weighing them, so that too large a table is refused before that starts.
fn all_choices(turns: &[Turn], counts: Vec<u32>, budget: &mut Budget) -> Result<Vec<Vec<Choice>>> {
    let (mut bags, mut all, mut most_bytes) = (vec![counts], Vec::new(), 0);
    for turn in turns {
        let words = turn.bits_from_here.div_ceil(64);
        let one_product = product_work(words, turn.out_of.words());
        budget.spend(product([turn.catches.len() as u64 + 1, one_product]))?;
        // Two throws' bags are held at once, each with two weights.
        let bytes = product([2, bags.len() as u64, cost::BAG_BYTES + 16 * words]);
        budget.spend_on_bytes(bytes.saturating_sub(most_bytes))?;
        most_bytes = most_bytes.max(bytes);

        let (mut choices, mut numbers) = (Vec::new(), BTreeMap::new());
        for (bag, counts) in bags.iter().enumerate() {
            for ball in worth_trying(turn, counts) {
                budget.spend(cost::BAG_VISIT + 2 * one_product)?;
                budget.spend_on_bytes(cost::BAG_CHOICE_BYTES)?;
                let mut left = counts.clone();
                left[ball] -= 1;
                let next_number = numbers.len() as u32;
                let leaves = *numbers.entry(left).or_insert(next_number);
                choices.push(Choice { bag: bag as u32, ball: ball as u8, leaves });
            }
        }
        bags = vec![Vec::new(); numbers.len()];
        for (counts, number) in numbers {
            bags[number as usize] = counts;
        }
        all.push(choices);
    }
    Ok(all)
}

/// Every ball that is not yet steady, and the best steady one, which of equals is the first.
fn worth_trying(turn: &Turn, counts: &[u32]) -> impl Iterator<Item = usize> {
    let in_bag = (0..counts.len()).filter(move |&ball| counts[ball] > 0);
    let steady = in_bag.clone().filter(|&ball| turn.steady[ball]);
    let best_steady = steady.min_by_key(|&ball| Reverse(&turn.catches[ball]));
    in_bag.filter(move |&ball| !turn.steady[ball] || Some(ball) == best_steady)
}
