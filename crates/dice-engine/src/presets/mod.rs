//! The pieces of a simple dice roller: a choice of dice, a short history, and a fairness report.
//!
//! ```
//! use dice_engine::presets::{FaceReport, Handful, History, TrialCount};
//!
//! let mut history = History::new();
//! history.push(Handful::default().modifier(3).replay([2, 5])?);
//! assert_eq!(history.to_string(), "2D6+3 (2 + 5) = 10\n");
//!
//! let trials: TrialCount = "50000".parse()?;
//! assert!(trials.was_clamped());
//! let report = FaceReport::simulate(6, trials.get(), 1)?;
//! assert_eq!(report.rows().map(|row| row.count()).sum::<u64>(), 10_000);
//! # Ok::<(), dice_engine::Error>(())
//! ```

mod handful;
mod history;
mod report;
mod trial_count;

pub use handful::{Handful, HandfulRoll};
pub use history::History;
pub use report::{FaceReport, FaceRow};
pub use trial_count::TrialCount;
