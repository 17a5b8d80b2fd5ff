//! A position that is being played on.

use oddsmith_core::internal::Sort;

use super::Slot::{Attacker, Defender, Partner};
use super::position::{Blow, Phase};
use super::{Band, Draw, Event, Outcome, Position, Record, Scope, Script, Slot};
use crate::battle::hit::{Combatant, Hit};
use crate::battle::state::{Battler, Side, State};
use crate::{Ability, Effect, Item, Move, Result, Species, Type};

pub(crate) struct Scene<'a> {
    pub(super) script: &'a Script<'a>,
    pub(super) record: &'a mut Record,
    pub(crate) position: Position,
    pub(crate) band: Band,
    /// Whether a roll has been settled, so that many scenes may have come to this one's position.
    pub(super) has_rolled: bool,
}

/// What a phase leads to.
pub(super) enum Then {
    Go(Phase),
    Draw(Draw),
}

/// The order of a turn.
impl<'a> Scene<'a> {
    #[inline]
    pub(crate) fn new(
        script: &'a Script<'a>,
        record: &'a mut Record,
        position: Position,
        band: Band,
    ) -> Self {
        Self { script, record, position, band, has_rolled: false }
    }

    /// Plays on to the next draw, which is then to be [settled](Self::settle). It gives none at the
    /// end of a turn, and between hits, where equal positions are to be merged.
    pub(crate) fn advance(&mut self) -> Result<Option<Draw>> {
        loop {
            let then = match self.position.phase {
                Phase::Move(_) | Phase::NextHit if self.has_rolled => {
                    self.has_rolled = false;
                    return Ok(None);
                }
                Phase::Move(user) => Then::Go(self.begin_move(user)?),
                Phase::Aim => self.aim()?,
                Phase::Count => self.count_hits(),
                Phase::NextHit => self.aim_again()?,
                Phase::Luck => self.try_luck()?,
                Phase::Strike => Then::Draw(self.strike(&self.hit())?),
                Phase::AfterHit => Then::Go(self.after_hit()?),
                Phase::AfterMove => Then::Go(self.after_move()?),
                Phase::EndOfTurn => match self.draw_for_end_of_turn() {
                    Some(draw) => Then::Draw(draw),
                    None => return self.end_turn().map(|()| None),
                },
                Phase::Over => return Ok(None),
            };
            match then {
                Then::Go(phase) => self.position.phase = phase,
                Then::Draw(draw) => return Ok(Some(draw)),
            }
        }
    }

    /// Takes in how the last draw came out.
    pub(crate) fn settle(&mut self, outcome: Outcome) -> Result<()> {
        self.position.phase = match outcome {
            Outcome::Accuracy(true) => self.connect()?,
            Outcome::Accuracy(false) => self.miss()?,
            Outcome::Hits(hits) => {
                self.position.play.hits_left = hits;
                Phase::Luck
            }
            Outcome::Critical(lucky) => {
                self.position.play.strike.lucky = lucky;
                Phase::Strike
            }
            Outcome::Damage(damage) => {
                self.has_rolled = true;
                self.land(damage)?;
                Phase::AfterHit
            }
            Outcome::Trap(turns) => {
                if let Some(trap) = &mut self.position.trap {
                    trap.turns = Some(turns);
                }
                Phase::EndOfTurn
            }
            Outcome::Harvest(who, grows) => {
                self.position[who].this_turn.harvest = Some(grows);
                Phase::EndOfTurn
            }
        };
        Ok(())
    }

    /// What follows a user's move.
    pub(super) fn after_move_of(&self, user: Slot) -> Phase {
        match user {
            Attacker if self.script.has_partner => Phase::Move(Partner),
            _ => Phase::EndOfTurn,
        }
    }

    /// Those that stand, fastest first.
    pub(super) fn by_speed(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        let speed = |who| self.stands(who).then(|| self.combatant(who).speed(&self.position.field));
        let mut order = Slot::ALL.map(|who| (core::cmp::Reverse(speed(who)), who));
        order.order();
        order.into_iter().filter(|(speed, _)| speed.0.is_some()).map(|(_, who)| who)
    }
}

/// The words that the effects are written in.
impl<'a> Scene<'a> {
    #[inline]
    pub(super) fn is_battle(&self) -> bool {
        matches!(self.script.scope, Scope::Battle)
    }

    #[inline]
    pub(super) fn generation(&self) -> u8 {
        self.script.rules.generation()
    }

    #[inline]
    pub(super) fn battler(&self, who: Slot) -> &'a Battler<'a> {
        self.script.battlers[who as usize]
    }

    #[inline]
    pub(super) fn side(&self, who: Slot) -> &Side {
        &self.position[who].side
    }

    #[inline]
    pub(super) fn side_mut(&mut self, who: Slot) -> &mut Side {
        &mut self.position[who].side
    }

    /// The user of the move that is being carried out.
    #[inline]
    pub(super) fn user(&self) -> Slot {
        self.position.play.user
    }

    #[inline]
    pub(super) fn blow(&self) -> &Blow {
        &self.position.play.blow
    }

    /// The move that is being carried out, as the cause of something.
    pub(super) fn move_effect(&self) -> Effect {
        let listed = self.script.actions[usize::from(self.position.play.action)].used.name();
        // Only a move with a name has effects.
        listed.unwrap_or(Move::Struggle).into()
    }

    /// Its ability, unless the move has switched that off. It answers the hit that it faints to.
    #[inline]
    pub(super) fn ability(&self, who: Slot) -> Option<Ability> {
        let muted = match who {
            Defender => self.blow().mutes_defender,
            _ => self.blow().mutes_user && who == self.user(),
        };
        self.side(who).ability.filter(|_| !muted)
    }

    #[inline]
    pub(super) fn has(&self, who: Slot, ability: Ability) -> bool {
        self.ability(who) == Some(ability)
    }

    /// The first of these that stands and has an ability.
    #[inline]
    pub(super) fn holder(&self, among: &[Slot], ability: Ability) -> Option<Slot> {
        among.iter().copied().find(|&who| self.has(who, ability) && self.stands(who))
    }

    /// Its item, if that works.
    #[inline]
    pub(super) fn item(&self, who: Slot) -> Option<Item> {
        let held = self.side(who).item?;
        (!self.has(who, Ability::Klutz) && !self.position.field.magic_room).then_some(held)
    }

    #[inline]
    pub(super) fn uses(&self, who: Slot, item: Item) -> bool {
        self.side(who).item == Some(item) && self.item(who).is_some()
    }

    pub(super) fn species(&self, who: Slot) -> Option<Species> {
        self.side(who).species(self.battler(who))
    }

    pub(super) fn is_form(&self, who: Slot, name: &str) -> bool {
        self.species(who).is_some_and(|species| species.name() == name)
    }

    pub(super) fn is_terastallized(&self, who: Slot) -> bool {
        self.battler(who).pokemon.terastallized().is_some()
    }

    /// It as a hit would see it, for its types, its stats and whether it is grounded.
    pub(super) fn combatant(&self, who: Slot) -> Combatant<'a> {
        let side = Side { ability: self.ability(who), ..*self.side(who) };
        let mut combatant = Combatant::new(self.battler(who), &side);
        combatant.settle(&self.position.field, self.weather());
        combatant
    }

    pub(super) fn is_of_type(&self, who: Slot, kind: Type) -> bool {
        self.combatant(who).types().contains(kind)
    }

    pub(super) fn is_grounded(&self, who: Slot) -> bool {
        self.combatant(who).is_grounded(&self.position.field)
    }

    /// The state that the user's next hit meets.
    pub(super) fn state(&self) -> State {
        let user = self.user();
        let (mut attacker, mut field) = (*self.side(user), self.position.field);
        if let Some(partner) = user.partner().filter(|_| self.script.has_partner) {
            if self.stands(partner) {
                attacker.ally = self.side(partner).ability;
            } else if self.move_effect() == Move::LastRespects.into() {
                attacker.fainted_allies += 1;
            }
        }
        if user == Partner {
            (field.helping_hand, field.charge) = (false, false);
        }
        State { attacker, defender: *self.side(Defender), field }
    }

    /// The user's next hit. The band narrows to the HP for which it is the same.
    pub(super) fn hit(&self) -> Hit<'a> {
        let play = &self.position.play;
        let hit = self.script.actions[usize::from(play.action)].hit(&self.state(), play.strike);
        if hit.follows_defender_hp() {
            self.exact_hp(Defender);
        } else {
            self.is_at_full_hp(Defender);
        }
        hit
    }

    #[inline]
    pub(super) fn tell(&mut self, event: Event) {
        self.record.tell(event);
    }

    /// Tells of an effect that did something which no other event shows.
    pub(super) fn acted(&mut self, who: Slot, cause: impl Into<Effect>) {
        self.tell(Event::Acted { who, cause: cause.into() });
    }
}
