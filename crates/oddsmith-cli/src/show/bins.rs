//! Cuts a wide spread of totals into a screenful of rows.

use oddsmith_core::{Pmf, Probability, Result, Tally};

/// Consecutive inclusive ranges of totals, which hold every total that has a chance.
pub(crate) struct Bins(Vec<(i64, i64)>);

impl Bins {
    /// Enough rows for a d20 and its modifiers, or 8d6, one by one.
    pub(crate) const SCREENFUL: usize = 42;

    /// At most about `most` bins. Where totals must share, each thin tail becomes one bin, and
    /// what lies between is cut evenly.
    pub(crate) fn new(spreads: &[&Pmf], most: usize) -> Result<Self> {
        let mut totals: Vec<i64> = spreads.iter().flat_map(|pmf| pmf.outcomes()).collect();
        totals.sort();
        totals.dedup();
        let (Some(&least), Some(&greatest), true) =
            (totals.first(), totals.last(), totals.len() > most)
        else {
            return Ok(Self(totals.into_iter().map(|total| (total, total)).collect()));
        };
        let tail = Probability::new(1, 2000)?;
        let low =
            i128::from(spreads.iter().map(|pmf| pmf.quantile(&tail)).fold(greatest, i64::min));
        let high = i128::from(
            spreads.iter().map(|pmf| pmf.quantile(&tail.complement())).fold(least, i64::max),
        );
        let mut round_widths =
            (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
        let width =
            round_widths.find(|width| (high - low) / width + 4 <= most as i128).unwrap_or(1 << 64);
        // Ranges end on round numbers, as 1-5 and 6-10 do.
        let ends = ((low - 1).div_euclid(width)..=(high + width - 1).div_euclid(width))
            .map(|step| step * width);
        let ends =
            ends.filter(|&end| end >= least.into() && end < greatest.into()).map(|end| end as i64);
        let starts = [least].into_iter().chain(ends.clone().map(|end| end + 1));
        Ok(Self(starts.zip(ends.chain([greatest])).collect()))
    }

    pub(crate) fn ranges(&self) -> &[(i64, i64)] {
        &self.0
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(
            |(low, high)| if low == high { low.to_string() } else { format!("{low} to {high}") },
        )
    }

    fn index(&self, total: i64) -> usize {
        self.0.partition_point(|&(_, high)| high < total)
    }

    /// The chance of each bin.
    pub(crate) fn chances(&self, pmf: &Pmf) -> Vec<Probability> {
        let mut chances = vec![Probability::ZERO; self.0.len()];
        pmf.map(|&total| self.index(total))
            .iter()
            .for_each(|(index, chance)| chances[index] = chance);
        chances
    }

    /// The count in each bin.
    pub(crate) fn counts(&self, tally: &Tally) -> Vec<u64> {
        let mut counts = vec![0; self.0.len()];
        tally.iter().for_each(|(total, count)| counts[self.index(total)] += count);
        counts
    }
}
