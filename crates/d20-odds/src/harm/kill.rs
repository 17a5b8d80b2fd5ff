//! How long a target lasts.

use alloc::vec::Vec;

use oddsmith_core::internal::in_range;
use oddsmith_core::{Budget, Pmf, Probability, Result};

use crate::exact::check_count;

/// For each of so many rounds, the chance that the rounds up to it have dealt at least `hp`, if
/// each deals `damage` independently. An `hp` that is out of reach costs nothing.
///
/// `damage` is that of a turn or a save, or the [sum](Pmf::plus) of a whole party's.
///
/// ```
/// use d20_odds::{Attack, Dice, Roll, Turn, kill_chances};
///
/// let turn = Turn::new([Attack::new(Roll::new(0), Dice::flat(5))]);
/// let by_round = kill_chances(turn.odds(11)?.damage(), 10, 3)?;
/// assert_eq!(format!("{by_round:?}"), "[0, 1/4, 1/2]");
/// # Ok::<(), d20_odds::Error>(())
/// ```
///
/// # Errors
/// [`OutOfRange`](crate::ErrorKind::OutOfRange) if `hp` or `rounds` is 0;
/// [`Limit`](crate::ErrorKind::Limit) for over 1,000 rounds, or if the default [`Budget`] runs out.
pub fn kill_chances(damage: &Pmf, hp: u32, rounds: u32) -> Result<Vec<Probability>> {
    kill_chances_within(damage, hp, rounds, &mut Budget::default())
}

/// [`kill_chances`] within a budget.
///
/// # Errors
/// As [`kill_chances`].
pub fn kill_chances_within(
    damage: &Pmf,
    hp: u32,
    rounds: u32,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    in_range("hp", hp, 1..=u32::MAX)?;
    check_count("rounds", rounds.into())?;
    damage.reach_chances_within(hp.into(), rounds, budget)
}
