//! Checks a fight, and brings it to the start of its first turn.

use alloc::borrow::Cow;
use alloc::{format, vec::Vec};

use super::{Fight, Fighter, Setting};
use crate::battle::coverage;
use crate::battle::effects::Slot::{self, Attacker, Defender, Partner};
use crate::battle::effects::{
    Band, Clocks, Luck, Position, Record, Scene, Scope, Script, sent_out,
};
use crate::battle::hit::{Action, MoveUse};
use crate::battle::state::{Field, Side};
use crate::check::in_range;
use crate::dex::tables::flag;
use crate::{Ability, Error, ErrorKind, Move, Result, Rules, Status};

pub(super) const MOST_TURNS: u8 = 10;
const MOST_FIELD_TURNS: u8 = 8;
const MOST_TOXIC_TURNS: u8 = 15;

impl Fight<'_> {
    /// Hands `then` the script, and the position once everyone has come in.
    pub(super) fn enter<T>(
        &self,
        record: &mut Record,
        then: impl FnOnce(&Script<'_>, Position, &mut Record) -> Result<T>,
    ) -> Result<T> {
        let rules = self.defender.battler.pokemon.rules();
        let has_partner = self.partner.is_some();
        let turns = self.checked_turns()?;
        let mut setting = self.setting;
        setting.field.doubles |= has_partner;
        let clocks = setting.check(rules)?;

        let fighters =
            [&self.attacker, self.partner.as_ref().unwrap_or(&self.attacker), &self.defender];
        let side = |who: Slot| self.send_out(fighters[who as usize], who, &setting.field);
        let attacker = side(Attacker)?;
        let partner = if has_partner { side(Partner)? } else { Side { hp: 0, ..attacker } };
        let sides = [attacker, partner, side(Defender)?];

        let moves = self.moves_of_forms(fighters, &sides);
        let mut actions = Vec::with_capacity(moves.len());
        for (place, used) in moves.iter().enumerate() {
            let attacker = &fighters[place % self.attackers().len()].battler;
            let row = coverage::checked_row(used, attacker)?;
            coverage::fight::check_listed(used)?;
            actions.push(Action { rules, attacker, defender: &self.defender.battler, used, row });
        }
        self.check_repeats(&actions)?;
        // What is listed for a turn that is lost does not matter, so that is left to the turn.
        let two_turns =
            |action: &Action<'_>| action.row.flags & (flag::CHARGE | flag::RECHARGE) != 0;
        let truant = [attacker, partner].iter().any(|side| side.ability == Some(Ability::Truant));
        if !truant && !actions.iter().any(two_turns) {
            actions.iter().try_for_each(|it| coverage::fight::check_move(it.used, it.row))?;
        }

        let luck = |counts| if counts { Luck::Tables } else { Luck::Off };
        let script = Script {
            scope: Scope::Battle,
            rules,
            battlers: fighters.map(|fighter| &fighter.battler),
            has_partner,
            actions: &actions,
            turns,
            accuracy: luck(setting.accuracy),
            crits: luck(setting.crits),
        };
        let mut position = Position::new(script.battlers, sides, setting.field).with_clocks(clocks);
        for who in Slot::ALL {
            position[who].toxic_turns = fighters[who as usize].toxic_turns;
        }
        let mut scene = Scene::new(&script, record, position, Band::point());
        scene.enter(setting.hazards, fighters.map(|fighter| fighter.already_in))?;
        let position = scene.position;
        then(&script, position, record)
    }

    /// The number of turns in all.
    fn checked_turns(&self) -> Result<u8> {
        if let Some(turn) = self.uneven_turn {
            return Err(syntax(format!("turn {turn} does not have one move for each attacker")));
        }
        let turns = self.listed_turns.saturating_mul(self.repeat.into());
        Ok(in_range("the number of turns", turns, 1..=MOST_TURNS.into())? as u8)
    }

    fn send_out(&self, fighter: &Fighter<'_>, who: Slot, field: &Field) -> Result<Side> {
        let checked = || {
            let (battler, set) = (&fighter.battler, &fighter.battler.pokemon.set);
            let paired = who != Defender && self.partner.is_some();
            coverage::check_same_rules(battler, &self.defender.battler)?;
            coverage::check_battler(battler, field)?;
            if paired && (set.ally_ability.is_some() || battler.get_ally_abilities().count() > 0) {
                return Err(syntax(
                    "each of two attackers has the other as its ally, and no third",
                ));
            }
            if fighter.no_ability && set.ability.is_some() {
                return Err(syntax("a Pokémon cannot both have an ability and have none"));
            }
            in_range("the turns of `toxic` damage", fighter.toxic_turns, 0..=MOST_TOXIC_TURNS)?;
            if fighter.toxic_turns > 0 && set.status != Some(Status::Toxic) {
                return Err(syntax("turns of `toxic` damage need the status `toxic`"));
            }
            coverage::fight::check_fighter(battler, who != Defender)?;
            let side = sent_out(battler, fighter.no_ability)?;
            if let Some(ability) = side.ability {
                coverage::fight::check_ability(ability, paired)?;
            }
            Ok(side)
        };
        checked().map_err(|error| error.with_context(self.role(who)))
    }

    pub(super) fn role(&self, who: Slot) -> &'static str {
        match who {
            Attacker if self.partner.is_some() => "the first attacker",
            Attacker => "the attacker",
            Partner => "the second attacker",
            Defender => "the defender",
        }
    }

    /// The listed moves, but a Crowned form's Iron Head is its own move.
    fn moves_of_forms(&self, fighters: [&Fighter<'_>; 3], sides: &[Side; 3]) -> Cow<'_, [MoveUse]> {
        let mut moves = Cow::from(&self.moves);
        for (place, used) in self.moves.iter().enumerate() {
            let user = place % self.attackers().len();
            let form = || sides[user].species(&fighters[user].battler).map(|form| form.name());
            let own = match (used.name() == Some(Move::IronHead)).then(form).flatten() {
                Some("Zacian-Crowned") => Move::BehemothBlade,
                Some("Zamazenta-Crowned") => Move::BehemothBash,
                _ => continue,
            };
            moves.to_mut()[place] = used.renamed(own);
        }
        moves
    }

    /// Refuses moves that cannot be used as often as they are listed.
    fn check_repeats(&self, actions: &[Action<'_>]) -> Result<()> {
        let all = actions.iter().cycle().take(actions.len() * usize::from(self.repeat));
        if all.clone().filter(|action| action.used.z_move).count() > 1 {
            return Err(Error::new(ErrorKind::Undefined, "a side has only one Z-Move in a battle"));
        }
        for (action, next) in all.clone().zip(all.skip(self.attackers().len())) {
            if let Some(name) = action.used.name()
                && action.row.flags & flag::CANT_USE_TWICE != 0
                && next.used.name() == Some(name)
            {
                let message = format!("{name} cannot be used on two turns in a row");
                return Err(Error::new(ErrorKind::Undefined, message));
            }
        }
        Ok(())
    }
}

impl Setting {
    pub(super) fn check(&self, rules: Rules) -> Result<Clocks> {
        let field = &self.field;
        coverage::fight::check_setting(rules, field)?;
        coverage::check_field(field, rules)?;
        self.hazards.check(rules)?;
        let screened = field.reflect || field.light_screen || field.aurora_veil;
        Ok(Clocks {
            weather: clock("weather", self.weather_turns, field.weather.is_some())?,
            terrain: clock("terrain", self.terrain_turns, field.terrain.is_some())?,
            screens: clock("screen", self.screen_turns, screened)?,
        })
    }
}

fn clock(what: &str, turns: Option<u8>, is_there: bool) -> Result<u8> {
    match turns {
        None => Ok(0),
        Some(turns) if is_there => {
            in_range(&format!("the turns of the {what}"), turns, 1..=MOST_FIELD_TURNS)
        }
        Some(_) => Err(syntax(format!("a count of turns for the {what} needs a {what}"))),
    }
}

#[cold]
fn syntax(message: impl Into<alloc::string::String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}
