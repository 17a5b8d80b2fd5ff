//! The fast path of a fight that stays in one position: only the defender's HP tells its ways apart.
//!
//! Take Crunch, again and again, against 331 HP with Leftovers. One scene shows that the hit is the
//! same for 1 to 330 HP. After the roll, one shows that 1 to 310 HP gain 20, and one that 0 has
//! fainted. While each turn starts from the same position, those three serve for every turn, which
//! is then a sum of two rows and a shift. If the ways ever part, as they do at a Sitrus Berry, it
//! gives up, and `branches` plays the fight.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use oddsmith_core::internal::{Row, Whole};

use super::{Ending, Until};
use crate::battle::effects::Slot::{Attacker, Defender};
use crate::battle::effects::{Band, Draw, Luck, Position, Record, Scene, Script};
use crate::{Budget, Move, Result, cost};

/// Whether every turn is one and the same move, with no luck but its roll.
fn applies(script: &Script<'_>) -> bool {
    let used = script.actions[0].used;
    matches!((&script.accuracy, &script.crits), (Luck::Off, Luck::Off))
        && !script.has_partner
        && script.actions.iter().all(|action| action.used == used)
        // These ask which turn it is.
        && !matches!(used.name(), Some(Move::FakeOut | Move::FirstImpression))
}

/// The first half of a turn, for some of the defender's HP.
struct Strike {
    hp: RangeInclusive<i64>,
    /// What each roll adds to it.
    changes: Row,
    /// Without the defender's HP, as all positions here are.
    landed: Position,
}

/// The second half, for some of the HP that the roll leaves.
struct Aftermath {
    hp: RangeInclusive<i64>,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    By(i64),
    To(i64),
    /// With the HP that the attacker ends with.
    Faints(u16),
}

struct Steady<'a> {
    script: &'a Script<'a>,
    record: &'a mut Record,
    budget: &'a mut Budget,
    /// The start of the turn, and what has been found to follow from it.
    position: Position,
    strike: Option<Strike>,
    aftermaths: Vec<Aftermath>,
    next: Option<Position>,
    standing: Row,
    /// The weights of the ways that are over, by the attacker's HP.
    over: Vec<(u16, Whole)>,
    total: Whole,
}

/// `None` if the fight is not steady.
pub(super) fn play(
    script: &Script<'_>,
    start: &Position,
    record: &mut Record,
    until: Until,
    budget: &mut Budget,
) -> Result<Option<Ending>> {
    if !applies(script) || start.is_over() {
        return Ok(None);
    }
    let mut position = *start;
    let standing = Row::constant(position.take_defenders_hp());
    let (strike, aftermaths, next, over) = (None, Vec::new(), None, Vec::new());
    let total = Whole::ONE;
    let mut fight = Steady {
        script,
        record,
        budget,
        position,
        strike,
        aftermaths,
        next,
        standing,
        over,
        total,
    };
    let mut chances = Vec::with_capacity(script.turns.into());
    while until.goes_on(script, &chances) {
        if !fight.play_turn()? {
            return Ok(None);
        }
        let fainted = &fight.total - fight.standing.total();
        chances.push(fainted.chance_in(&fight.total, fight.budget)?);
    }
    let mut attacker_hp = Row::default();
    attacker_hp.add_weight(
        fight.position[Attacker].side.hp.into(),
        fight.standing.total(),
        fight.budget,
    )?;
    for (hp, weight) in &fight.over {
        attacker_hp.add_weight((*hp).into(), weight, fight.budget)?;
    }
    let fainted = &fight.total - fight.standing.total();
    Ok(Some(Ending {
        chances,
        standing: fight.standing,
        fainted,
        attacker_hp: [attacker_hp, Row::default()],
    }))
}

impl Steady<'_> {
    /// Gives whether the fight is still steady.
    fn play_turn(&mut self) -> Result<bool> {
        let Some((low, high)) = self.standing.bounds() else { return Ok(true) };
        if !self.strike.as_ref().is_some_and(|strike| strike.hp.contains(&low)) {
            self.find_strike(low)?;
        }
        let Some(strike) = self.strike.as_ref().filter(|it| it.hp.contains(&high)) else {
            return Ok(false);
        };
        let mut rest = self.standing.plus(&strike.changes, self.budget)?;
        self.total *= strike.changes.total();
        self.over.iter_mut().for_each(|(_, weight)| *weight *= strike.changes.total());
        rest.clamp(0, u16::MAX.into());

        self.standing = Row::default();
        while let Some((low, _)) = rest.bounds() {
            let Some((high, change)) = self.aftermath(low)? else { return Ok(false) };
            let higher = rest.split_off(high + 1);
            self.apply(change, core::mem::replace(&mut rest, higher))?;
        }
        if let Some(next) = self.next.as_ref().filter(|&next| *next != self.position) {
            (self.position, self.strike) = (*next, None);
        }
        Ok(true)
    }

    fn apply(&mut self, change: Change, mut part: Row) -> Result<()> {
        match change {
            Change::By(shift) if self.standing.is_empty() => {
                part.shift(shift)?;
                self.standing = part;
            }
            Change::By(shift) => self.standing.add(&part, shift, &Whole::ONE, self.budget)?,
            Change::To(hp) => self.standing.add_weight(hp, part.total(), self.budget)?,
            Change::Faints(attacker_hp) => self.over.push((attacker_hp, part.total().clone())),
        }
        Ok(())
    }

    /// Plays from the start of the turn to the roll.
    fn find_strike(&mut self, hp: i64) -> Result<()> {
        (self.strike, self.next) = (None, None);
        self.aftermaths.clear();
        self.budget.spend(cost::SCENE)?;
        let mut scene = Scene::new(self.script, self.record, self.position, Band::widest());
        scene.position[Defender].side.hp = hp as u16;
        let Some(Draw::Roll { rolls, times: 1, only_hp: true }) = scene.advance()? else {
            return Ok(());
        };
        scene.settle_any_roll();
        if scene.position.take_defenders_hp() == hp && !scene.band.is_pinned() {
            // No HP survives a roll above its maximum.
            let fatal = i64::from(scene.position[Defender].max_hp);
            let changes = rolls.as_slice().iter().map(|&roll| (-fatal.min(roll.into()), 1));
            let changes = Row::from_ways(changes, self.budget)?;
            self.strike =
                Some(Strike { hp: scene.band.around(hp), changes, landed: scene.position });
        }
        Ok(())
    }

    /// Plays from the roll to the end of the turn. Gives the highest HP that fares as this one does.
    fn aftermath(&mut self, hp: i64) -> Result<Option<(i64, Change)>> {
        if let Some(known) = self.aftermaths.iter().find(|known| known.hp.contains(&hp)) {
            return Ok(Some((*known.hp.end(), known.change)));
        }
        let Some(strike) = &self.strike else { return Ok(None) };
        self.budget.spend(cost::SCENE)?;
        let mut scene = Scene::new(self.script, self.record, strike.landed, Band::widest());
        scene.position[Defender].side.hp = hp as u16;
        if scene.advance()?.is_some() {
            return Ok(None);
        }
        let (left, end) = (scene.position.take_defenders_hp(), &mut scene.position);
        end.turn = 0;
        let change = match &self.next {
            _ if end.is_over() => Change::Faints(end[Attacker].side.hp),
            Some(next) if next != end => return Ok(None),
            _ if scene.band.is_pinned() => Change::To(left),
            _ => Change::By(left - hp),
        };
        if !end.is_over() {
            self.next = Some(*end);
        }
        let band = scene.band.around(hp);
        let highest = *band.end();
        self.aftermaths.push(Aftermath { hp: band, change });
        Ok(Some((highest, change)))
    }
}
