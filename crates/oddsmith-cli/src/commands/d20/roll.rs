//! A d20 roll on the command line: as flags, or in words where a command takes several.

use d20_odds::Mode;
use dice_engine::Expr;
use oddsmith_core::Result;
use oddsmith_ops::internal::d20::RollFields;
use oddsmith_ops::internal::{OneOrMany, Parsed};

use crate::commands::Output;
use crate::failure::{Failure, Outcome};

pub(super) const ROLL_IN_WORDS: &str = "A ROLL is a modifier, and after commas any of: advantage, \
disadvantage, best-of-three, reroll-one, min-roll=FACE, bonus-dice=DICE, penalty-dice=DICE.";

#[derive(clap::Args)]
#[command(next_help_heading = "The d20 roll")]
pub(super) struct RollFlags {
    /// Added to the die
    #[arg(long)]
    modifier: Option<i64>,
    /// Keep the higher of two dice; it cancels with --disadvantage
    #[arg(long)]
    advantage: bool,
    /// Keep the lower of two dice
    #[arg(long)]
    disadvantage: bool,
    /// Advantage with three dice (Elven Accuracy)
    #[arg(long, alias = "elven-accuracy")]
    best_of_three: bool,
    #[command(flatten)]
    pub(super) extras: Extras,
}

#[derive(clap::Args)]
pub(super) struct Extras {
    /// Reroll one die that shows 1 (Halfling Lucky)
    #[arg(long, alias = "lucky")]
    pub(super) reroll_one: bool,
    /// Count a lower face as this one (Reliable Talent: 10)
    #[arg(long, value_name = "FACE")]
    pub(super) min_roll: Option<i64>,
    /// Dice added to the total (Bless: 1d4)
    #[arg(long, alias = "bonus", value_name = "DICE", allow_hyphen_values = true)]
    pub(super) bonus_dice: Option<String>,
    /// Dice taken off the total (Bane: 1d4)
    #[arg(long, alias = "penalty", value_name = "DICE", allow_hyphen_values = true)]
    pub(super) penalty_dice: Option<String>,
}

impl RollFlags {
    pub(super) fn modes(&self) -> impl Iterator<Item = Mode> {
        let given = [
            (self.advantage, Mode::Advantage),
            (self.disadvantage, Mode::Disadvantage),
            (self.best_of_three, Mode::BestOfThree),
        ];
        given.into_iter().filter(|&(given, _)| given).map(|(_, mode)| mode)
    }

    pub(super) fn fields(&self) -> Result<RollFields> {
        let mut roll = RollFields::default();
        roll.mode = Some(OneOrMany(self.modes().map(Parsed::new).collect()));
        copy_flags!(self => roll; numbers: modifier;);
        copy_flags!(self.extras => roll;
            numbers: min_roll;
            switches: reroll_one;
            texts: bonus_dice, penalty_dice;
        );
        Ok(roll)
    }

    /// Parses these dice and `others` one by one, so that a fault gets a caret in its own text.
    pub(super) fn check_dice(&self, others: &[Option<&String>], output: &Output) -> Outcome {
        if output.json {
            return Ok(());
        }
        let own = [self.extras.bonus_dice.as_ref(), self.extras.penalty_dice.as_ref()];
        own.iter()
            .chain(others)
            .flatten()
            .try_for_each(|text| text.parse::<Expr>().map(drop).map_err(Failure::within(text)))
    }
}

/// Reads a roll as [`ROLL_IN_WORDS`] describes it.
pub(super) fn roll_in_words(text: &str) -> Result<RollFields, String> {
    let (mut roll, mut words, mut modes) = (RollFields::default(), text.split(','), Vec::new());
    let modifier = words.next().unwrap_or_default().trim().parse();
    roll.modifier = Some(modifier.map_err(|_| "expected a modifier first, as in 5,advantage")?);
    for word in words.map(str::trim) {
        let is_repeated = match word.split_once('=') {
            Some(("min-roll", face)) => {
                let face = face.parse().map_err(|_| "min-roll must be from 1 to 20")?;
                roll.min_roll.replace(face).is_some()
            }
            Some(("bonus-dice", dice)) => roll.bonus_dice.replace(dice.into()).is_some(),
            Some(("penalty-dice", dice)) => roll.penalty_dice.replace(dice.into()).is_some(),
            None if word == "reroll-one" => roll.reroll_one.replace(true).is_some(),
            _ => {
                modes.push(Parsed::new(word.parse::<Mode>().map_err(|_| ROLL_IN_WORDS)?));
                false
            }
        };
        if is_repeated {
            return Err("a word is given twice; join dice with +".into());
        }
    }
    roll.mode = Some(OneOrMany(modes));
    Ok(roll)
}
