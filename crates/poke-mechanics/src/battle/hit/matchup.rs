//! How effective a hit is.

use super::Hit;
use crate::Type::{self, *};
use crate::battle::state::Weather;
use crate::{Ability, Item, Move, Rules};

impl Hit<'_> {
    #[inline]
    pub(super) fn settle_matchup(&mut self) {
        if let Some(kind) = self.kind {
            self.read_chart(kind);
        } else if self.is_stellar_move() && self.defender.tera.is_some() {
            self.doublings = [1, 0];
        }
        if let Some(doublings) = self.strike.opening.and_then(|opening| opening.doublings) {
            self.doublings = [doublings, 0];
        } else if self.meets_tera_shell() && !self.is_resisted() {
            self.doublings = [-1, 0];
        } else if self.is_shielded() {
            self.doublings = [0, 0];
        }
    }

    #[inline]
    fn read_chart(&mut self, kind: Type) {
        let types = self.defender.types();
        if kind == Ground && types.contains(Flying) && self.is_flattened() {
            return;
        }
        let first = self.against(kind, types.first());
        let second = types.second().map_or(Some(0), |second| self.against(kind, second));
        // A later hit is blocked only if the first was.
        self.immune = (first.is_none() || second.is_none()) && self.strike.opening.is_none();
        self.doublings = [first.unwrap_or(0), second.unwrap_or(0)];
    }

    /// Quirk: a Flying type that Iron Ball or Thousand Arrows brings down takes a neutral hit,
    /// whatever its other type.
    fn is_flattened(&self) -> bool {
        let defender = &self.defender;
        let already_down = self.field.gravity || defender.side.smacked_down;
        let by_ball = defender.uses(Item::IronBall) && !already_down && self.generation >= 5;
        by_ball || (self.is(Move::ThousandArrows) && self.is_out_of_reach())
    }

    /// The doublings for one of the defender's types, or `None` for an immunity.
    #[inline]
    fn against(&self, kind: Type, defending: Type) -> Option<i8> {
        let chart = |kind: Type| match kind.halves_against(self.generation, defending) {
            0 => None,
            1 => Some(-1),
            2 => Some(0),
            _ => Some(1),
        };
        let doublings = match chart(kind) {
            _ if defending == Water && self.is(Move::FreezeDry) => 1,
            Some(doublings) => doublings,
            None if self.pierces_immunity(kind, defending) => 0,
            None => return None,
        };
        let as_flying = if self.is(Move::FlyingPress) { chart(Flying)? } else { 0 };
        let sheltered = defending == Flying && self.weather == Some(Weather::StrongWinds);
        Some(if sheltered { (doublings + as_flying).min(0) } else { doublings + as_flying })
    }

    fn pierces_immunity(&self, kind: Type, defending: Type) -> bool {
        let (attacker, defender) = (&self.attacker, &self.defender);
        let scrappy = attacker.has(Ability::Scrappy) || attacker.has(Ability::MindsEye);
        let pierces = match (kind, defending) {
            (Normal | Fighting, Ghost) => scrappy || defender.battler.conditions.foresight,
            (Ground, Flying) => self.defender_is_grounded(),
            (_, Fairy) => self.is(Move::NihilLight),
            _ => false,
        };
        pierces || defender.uses(Item::RingTarget)
    }

    /// Whether the defender is up where Ground moves do not reach.
    pub(super) fn is_out_of_reach(&self) -> bool {
        let defender = &self.defender;
        let flies = defender.types().contains(Flying) && !defender.uses(Item::RingTarget);
        (flies || defender.floats()) && !defender.is_held_down(&self.field)
    }

    /// Whether Tera Shell is up against this hit.
    #[inline]
    pub(crate) fn meets_tera_shell(&self) -> bool {
        let defender = &self.defender;
        defender.has(Ability::TeraShell) && defender.is_at_full_hp() && !self.is(Move::Struggle)
    }

    /// The effectiveness that a first hit fixes for the rest of its use, if any.
    pub(super) fn lasting_doublings(&self) -> Option<i8> {
        // Quirk: in Champions the hits that follow the one that breaks a Disguise are neutral.
        let disguised = self.is_shielded() && self.defender.has(Ability::Disguise);
        let lasts = self.meets_tera_shell() || (disguised && self.action.rules == Rules::Champions);
        lasts.then(|| self.effectiveness())
    }

    /// How often the defender's types double the damage in all.
    #[inline]
    pub(crate) fn effectiveness(&self) -> i8 {
        self.doublings[0] + self.doublings[1]
    }

    #[inline]
    pub(crate) fn is_super_effective(&self) -> bool {
        self.effectiveness() > 0 && !self.immune
    }

    #[inline]
    pub(crate) fn is_resisted(&self) -> bool {
        self.effectiveness() < 0
    }
}
