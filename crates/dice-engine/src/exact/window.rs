//! What a run of keeps and drops by rank comes to.

use crate::program::Pass;

/// The stretch of the sorted dice that is left: `7d6dh1kh4` has 1 above, takes 4 and has 2 below.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) above: u32,
    pub(super) take: u32,
    pub(super) below: u32,
}

impl Pass {
    /// Whether it keeps or drops so many dice from one end.
    pub(crate) fn is_rank(&self) -> bool {
        matches!(self, Pass::Pick { selector, .. } if selector.end().is_some())
    }
}

impl Window {
    /// Passes other than ranks are left out.
    pub(super) fn new(dice: u32, passes: &[Pass]) -> Self {
        let mut window = Self { above: 0, take: dice, below: 0 };
        for pass in passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            let Some(end) = selector.end() else { continue };
            let picked = end.count.min(window.take);
            let lost = if *keep { window.take - picked } else { picked };
            window.take -= lost;
            if end.high == *keep {
                window.below += lost;
            } else {
                window.above += lost;
            }
        }
        window
    }

    pub(super) fn touches_an_end(self) -> bool {
        self.above == 0 || self.below == 0
    }
}
