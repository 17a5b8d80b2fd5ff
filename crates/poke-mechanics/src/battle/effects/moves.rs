//! A move, from its choice to its first hit.

use super::Slot::{Attacker, Defender, Partner};
use super::position::{Blow, MoveResult, Phase, Play};
use super::scene::Then;
use super::{Draw, Event, Luck, Scene, Slot};
use crate::Ability::*;
use crate::Move::{self, *};
use crate::battle::coverage::{self, fight::uncovered};
use crate::battle::hit::{Action, Hit, Strike};
use crate::battle::state::{State, Weather};
use crate::dex::tables::flag;
use crate::{Category, Effect, Item, Result, Rules, Stat, Type};

/// The bit of a move's type among those whose Stellar boost is spent.
pub(super) fn stellar_bit(kind: Option<Type>) -> u32 {
    kind.map_or(0, |kind| 1 << kind as u32)
}

const fn is_fusion(name: Move) -> bool {
    matches!(name, FusionBolt | FusionFlare)
}

const fn is_pledge(name: Move) -> bool {
    matches!(name, FirePledge | GrassPledge | WaterPledge)
}

/// Beginning.
impl Scene<'_> {
    pub(super) fn begin_move(&mut self, user: Slot) -> Result<Phase> {
        if !self.is_battle() {
            self.position.play.strike = self.script.actions[0].first_strike();
            return Ok(Phase::Aim);
        }
        if user == Attacker {
            self.tell(Event::Turn { number: self.position.turn + 1 });
        }
        if !self.stands(user) || !self.stands(Defender) || self.loses_turn(user) {
            return Ok(self.after_move_of(user));
        }
        if let Some(earlier) = self.position[user].uncovered_after {
            return Err(uncovered(format_args!("a move after its user's {earlier}")));
        }
        let charged = self.position[user].charging.take();
        let number = charged.unwrap_or(self.script.listed(self.position.turn, user));
        let action = &self.script.actions[usize::from(number)];
        coverage::fight::check_move(action.used, action.row)?;
        let strike = self.first_strike(user, number);
        self.position.play = Play { user, action: number, strike, ..Play::default() };
        self.tell(Event::Used { who: user, used: *action.used });

        let name = action.used.name().filter(|_| !action.used.z_move);
        let flags = if name.is_some() { action.row.flags } else { 0 };
        let damages = action.row.category != Category::Status;
        if flags & flag::GRAVITY != 0 && self.position.field.gravity {
            return match name {
                Some(Splash) => Ok(Phase::AfterMove),
                _ => Err(uncovered(format_args!("{} under Gravity", self.move_effect()))),
            };
        }
        if damages && self.has(user, StanceChange) {
            self.become_form(user, "Aegislash-Blade", StanceChange)?;
        }
        if flags & flag::CHARGE != 0 && charged.is_none() && self.charges(user)? {
            return Ok(Phase::AfterMove);
        }
        if matches!(name, Some(FakeOut | FirstImpression)) && self.position.turn > 0 {
            self.note_first_strike(&self.hit(), true)?;
            self.tell(Event::Failed);
            return Ok(Phase::AfterMove);
        }
        self.follow_type_of_move(user);
        if let Some(name) = name {
            self.join_or_lead(user, name)?;
        }
        if damages { Ok(Phase::Aim) } else { self.use_status_move(user, action) }
    }

    fn loses_turn(&mut self, user: Slot) -> bool {
        let truant = self.has(user, Truant);
        let member = &mut self.position[user];
        let (recharges, loafs) = (member.recharging, member.loafs);
        member.loafs = truant && !(recharges || loafs);
        if !(recharges || loafs) {
            return false;
        }
        (member.recharging, member.streak) = (false, None);
        member.stumbled = !recharges && self.script.lists_tantrum();
        if !recharges {
            self.acted(user, Truant);
        }
        self.tell(Event::Waited { who: user });
        true
    }

    /// With what the fight so far adds to the caller's description of the move.
    fn first_strike(&self, user: Slot, number: u8) -> Strike {
        let action = &self.script.actions[usize::from(number)];
        let (member, mut strike) = (&self.position[user], action.first_strike());
        strike.charged = true;
        strike.streak = self.streak_of(user, number);
        strike.doubled |= match action.used.name() {
            Some(Assurance) => self.position[Defender].this_turn.hurt,
            Some(LashOut) => member.this_turn.lowered,
            Some(StompingTantrum | TemperFlare) => member.stumbled,
            Some(Round) => self.position.lead == Some(Round),
            _ => false,
        };
        strike
    }

    /// The turns in a row, just before this one, on which the user hit with the same move.
    pub(super) fn streak_of(&self, user: Slot, number: u8) -> u8 {
        let Some((last, turns)) = self.position[user].streak else { return 0 };
        let [last, now] = [last, number].map(|n| self.script.actions[usize::from(n)].used);
        let same = match now.name() {
            Some(_) => (last.name(), last.z_move) == (now.name(), now.z_move),
            None => last == now,
        };
        if same { turns } else { 0 }
    }

    /// The first turn of a two-turn move. Gives whether the user has to wait for the second.
    fn charges(&mut self, user: Slot) -> Result<bool> {
        let (cause, hit) = (self.move_effect(), self.hit());
        coverage::fight::check_two_turn_move(&hit)?;
        match hit.name {
            Some(MeteorBeam | ElectroShot) => self.change(user, Stat::Spa, 1, cause)?,
            Some(SkullBash) => self.change(user, Stat::Def, 1, cause)?,
            _ => {}
        }
        let by_weather = match hit.name {
            Some(SolarBeam | SolarBlade) => hit.during(Weather::Sun),
            Some(ElectroShot) => hit.during(Weather::Rain),
            _ => false,
        };
        if by_weather {
            if let Some(weather) = self.weather() {
                self.acted(user, weather);
            }
            return Ok(false);
        }
        if self.uses(user, Item::PowerHerb) {
            self.spend_item(user);
            return Ok(false);
        }
        self.position[user].charging = Some(self.position.play.action);
        self.position.play.result = MoveResult::Worked;
        self.position.play.blow.kind = hit.kind;
        self.tell(Event::Waited { who: user });
        Ok(true)
    }

    /// The two-turn move that it is in the middle of.
    pub(super) fn charging(&self, who: Slot) -> Option<Move> {
        self.script.actions[usize::from(self.position[who].charging?)].used.name()
    }

    /// Protean, Libero and the Stellar boost, which all go by the move's type.
    fn follow_type_of_move(&mut self, user: Slot) {
        let spent = self.position[user].stellar_spent;
        if spent != 0 {
            self.position.play.strike.stellar_spent |= spent & stellar_bit(self.hit().kind) != 0;
        }
        let Some(ability @ (Protean | Libero)) = self.ability(user) else { return };
        let types = self.hit().attacker.side.types;
        if types != self.side(user).types {
            self.side_mut(user).types = types;
            self.side_mut(user).protean_spent = self.generation() >= 9;
            self.acted(user, ability);
        }
    }

    /// Moves that combine with the partner's.
    fn join_or_lead(&mut self, user: Slot, name: Move) -> Result<()> {
        if !(name == Round || is_fusion(name) || is_pledge(name)) || !self.script.has_partner {
            return Ok(());
        }
        match self.position.lead {
            Some(lead) if is_fusion(lead) && is_fusion(name) => {
                Err(uncovered("a second Fusion move in one turn"))
            }
            Some(lead) if is_pledge(lead) && is_pledge(name) => {
                Err(uncovered("a second Pledge move in one turn"))
            }
            _ => {
                self.position.lead = (user != Partner).then_some(name);
                Ok(())
            }
        }
    }

    fn use_status_move(&mut self, user: Slot, action: &Action<'_>) -> Result<Phase> {
        let (cause, mut stages) = (self.move_effect(), action.row.effects().own_stages);
        self.position.play.blow.flags = action.row.flags;
        let worked = match action.used.name() {
            Some(Splash) => true,
            Some(BellyDrum) => self.drum(user, cause)?,
            name => {
                if name == Some(Growth) && self.generation() >= 5 && self.hit().during(Weather::Sun)
                {
                    stages.stats = stages.stats.map(|stage| 2 * stage);
                }
                self.change_stages(user, stages, user, cause)?
            }
        };
        if worked {
            self.position.play.result = MoveResult::Worked;
        } else {
            self.tell(Event::Failed);
        }
        Ok(Phase::AfterMove)
    }

    fn drum(&mut self, user: Slot, cause: Effect) -> Result<bool> {
        let cost = self.share(user, 2);
        if self.hp_at_most(user, cost) || self.side(user).stages.atk == 6 {
            return Ok(false);
        }
        self.pay(user, cost, cause);
        self.change(user, Stat::Atk, 12, cause).map(|()| true)
    }
}

/// Reaching the defender.
impl Scene<'_> {
    pub(super) fn aim(&mut self) -> Result<Then> {
        let hit = self.hit();
        if self.is_battle() {
            coverage::check_hit(&hit)?;
            coverage::fight::check_hit(&hit)?;
            self.spare_partner(&hit)?;
            self.note_first_strike(&hit, false)?;
        }
        let blocked = self.script.rules != Rules::Guide && hit.is_blocked();
        // Quirk: to gen 4 a move can miss before an ability would have taken it.
        let aims_first = self.generation() <= 4 && hit.ability_blocks();
        let chance = if blocked && !aims_first { None } else { self.accuracy(&hit)? };
        let is_plain = !hit.is_multi_hit() && matches!(self.script.crits, Luck::Off);
        if !blocked && chance.is_none() && is_plain {
            self.position.play.hits_left = 1;
            return self.strike(&hit).map(Then::Draw);
        }
        self.position.play.blow = Blow::of(&hit);
        Ok(match chance {
            Some(chance) => Then::Draw(Draw::Accuracy(chance)),
            None => Then::Go(self.connect_with(&hit)?),
        })
    }

    /// The move, or a later hit of it, has not missed.
    pub(super) fn connect(&mut self) -> Result<Phase> {
        match self.position.play.result {
            MoveResult::Hit => Ok(Phase::Luck),
            _ => self.connect_with(&self.hit()),
        }
    }

    fn connect_with(&mut self, hit: &Hit<'_>) -> Result<Phase> {
        if self.script.rules == Rules::Guide || !hit.is_blocked() {
            self.position.play.hits_left = 1;
            return Ok(if hit.is_multi_hit() { Phase::Count } else { Phase::Luck });
        }
        self.position.play.blow.shielded = false;
        if self.is_battle() {
            self.credit(hit)?;
            self.tell(Event::Failed);
            if hit.is_absorbed() {
                self.absorb()?;
            }
            self.position.play.damped = hit.fails();
        }
        Ok(Phase::AfterMove)
    }

    pub(super) fn miss(&mut self) -> Result<Phase> {
        self.position.play.blow.shielded = false;
        self.tell(Event::Missed);
        let first_hit = self.position.play.result != MoveResult::Hit;
        if self.is_battle() && first_hit && self.uses(self.user(), Item::BlunderPolicy) {
            return Err(uncovered(Item::BlunderPolicy));
        }
        Ok(Phase::AfterMove)
    }

    /// What the defender gains from a move that its ability blocks.
    fn absorb(&mut self) -> Result<()> {
        let Some(ability) = self.ability(Defender) else { return Ok(()) };
        match ability {
            WaterAbsorb | VoltAbsorb | DrySkin | EarthEater => {
                self.heal_by_part(Defender, 4, ability);
                Ok(())
            }
            StormDrain | LightningRod => self.change(Defender, Stat::Spa, 1, ability),
            MotorDrive => self.change(Defender, Stat::Spe, 1, ability),
            SapSipper | WindRider => self.change(Defender, Stat::Atk, 1, ability),
            WellBakedBody => self.change(Defender, Stat::Def, 2, ability),
            _ => Ok(()),
        }
    }

    /// Refuses a move that would reach the user's partner.
    fn spare_partner(&self, hit: &Hit<'_>) -> Result<()> {
        let Some(partner) = self.user().partner().filter(|&it| self.stands(it)) else {
            return Ok(());
        };
        let action = Action { defender: self.battler(partner), ..*hit.action };
        let state = State { defender: *self.side(partner), ..self.state() };
        coverage::fight::check_partner(&action.hit(&state, hit.strike))
    }
}
