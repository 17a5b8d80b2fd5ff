//! The op `fight`.

use oddsmith_core::{Budget, Result, Seeded};
use poke_mechanics::{Effect, Fight, FightOdds, MoveUse, Pokemon, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FieldFields, FightFieldFields, FighterFields, MoveField};
use crate::Context;
use crate::request::{Given, Request, syntax};
use crate::values::{Chances, Exact, NameOr, Parsed, Seed, Text};

/// The exact chance to knock out as a battle goes: from the moment that the Pokémon are sent out,
/// with hazards, abilities, items, weather and the end of each turn.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FightRequest {
    /// The ruleset, `gen1` to `gen9`.
    pub rules: Parsed<Rules>,
    /// One Pokémon, or two, which makes it a double battle.
    pub attackers: Vec<FighterFields>,
    /// The Pokémon that takes their moves. It does not act.
    pub defender: FighterFields,
    /// Each turn is a list of one move for each attacker. `Splash` passes a turn.
    pub turns: Vec<Vec<MoveField>>,
    /// How many times `turns` is played, for 1 to 10 turns in all. The default is 1.
    #[schemars(range(min = 1, max = 10))]
    pub repeat: Option<u8>,
    /// The field of battle.
    pub field: Option<FightFieldFields>,
    /// Moves can miss.
    pub accuracy: Option<bool>,
    /// Hits can be critical by luck.
    pub crits: Option<bool>,
    /// Also plays the fight once from this seed, for `log`.
    pub seed: Option<Seed>,
}

/// The odds of a fight.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FightReply {
    /// For each turn, the chance that the defender has fainted by its end.
    pub ko: Vec<Exact>,
    /// The first hit of the first damaging move that is carried out, if it neither misses nor is
    /// critical by luck: its damage for each random factor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<u16>>,
    /// The least and the most damage of that move, over all its hits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<(u32, u32)>,
    /// The defender's HP when the fight ends.
    pub hp: Chances,
    /// The defender's greatest HP as the first turn starts.
    pub max_hp: u16,
    /// Each attacker's HP when the fight ends.
    pub attacker_hp: Vec<Chances>,
    /// The chance that each attacker has fainted by then.
    pub attacker_ko: Vec<Exact>,
    /// What changed a hit or the state with a chance above 0, sorted.
    pub effects: Vec<Text<Effect>>,
    /// The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`.
    pub verdict: String,
    /// A line for people. Its wording may change.
    pub summary: Text<FightOdds>,
    /// With `seed`: the lines of one play, for people. Their wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<String>>,
}

impl Request for FightRequest {
    const OP: &'static str = "fight";
    type Reply = FightReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<FightReply> {
        let rules = self.rules.get()?;
        let attackers = build_each(&self.attackers, "attackers", |it| it.build(rules))?;
        let defender = self.defender.build(rules).map_err(|it| it.with_context("defender"))?;
        let fight = self.fight(rules, &attackers, &defender)?;
        let mut reply = FightReply::new(fight.odds_within(&mut context.budget)?);
        if let Some(seed) = &self.seed {
            let played = fight.play(&mut Seeded::new(seed.get()?))?;
            reply.log = Some(played.to_string().lines().map(String::from).collect());
        }
        Ok(reply)
    }

    fn pay_to_write(reply: &FightReply, budget: &mut Budget) -> Result<()> {
        reply.attacker_hp.iter().chain([&reply.hp]).try_for_each(|hp| hp.pay_to_write(budget))
    }
}

impl FightRequest {
    fn fight<'a>(
        &self,
        rules: Rules,
        attackers: &'a [Pokemon],
        defender: &'a Pokemon,
    ) -> Result<Fight<'a>> {
        let attackers = fighters(&self.attackers, attackers)?;
        let mut fight = Fight::together(attackers, self.defender.fighter(defender)?)?;
        for turn in &self.turns {
            let moves: Result<Vec<_>> = turn.iter().map(|used| read_move(used, rules)).collect();
            fight = fight.turn_of(moves?);
        }
        if let Some(field) = &self.field {
            fight = fight
                .field(FieldFields::read(&Some(field.field.clone()))?)
                .hazards(field.hazards())
                .weather_turns(field.weather_turns)
                .terrain_turns(field.terrain_turns)
                .screen_turns(field.screen_turns);
        }
        Ok(fight
            .given(self.repeat, Fight::repeat)
            .given(self.accuracy, Fight::accuracy)
            .given(self.crits, Fight::crits))
    }
}

fn read_move(used: &MoveField, rules: Rules) -> Result<MoveUse> {
    match used {
        // The library cannot tell a streak of 0 from none.
        NameOr::Object(fields) if fields.streak.is_some() => {
            Err(syntax("a move in a fight takes no `streak`: the fight counts it"))
        }
        _ => used.read(rules),
    }
}

/// An error says which of the list it is about.
pub(super) fn build_each(
    list: &[FighterFields],
    name: &str,
    build: impl Fn(&FighterFields) -> Result<Pokemon>,
) -> Result<Vec<Pokemon>> {
    let built = list.iter().map(build).enumerate();
    built.map(|(at, it)| it.map_err(|it| it.with_context(format_args!("{name}[{at}]")))).collect()
}

pub(super) fn fighters<'a>(
    list: &[FighterFields],
    built: &'a [Pokemon],
) -> Result<Vec<poke_mechanics::Fighter<'a>>> {
    list.iter().zip(built).map(|(fields, pokemon)| fields.fighter(pokemon)).collect()
}

impl FightReply {
    fn new(odds: FightOdds) -> Self {
        let verdict = odds.verdict().to_string();
        Self {
            ko: odds.chances().map(Exact).collect(),
            rolls: odds.rolls().map(<[u16]>::to_vec),
            range: odds.range().map(|range| range.into_inner()),
            hp: Chances(odds.hp()),
            max_hp: odds.max_hp(),
            attacker_hp: odds.attacker_hp().map(Chances).collect(),
            attacker_ko: odds.attacker_chances().map(Exact).collect(),
            effects: odds.effects().map(Text).collect(),
            verdict,
            summary: Text(odds),
            log: None,
        }
    }
}
