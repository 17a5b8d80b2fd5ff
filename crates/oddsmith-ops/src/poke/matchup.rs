//! The op `matchup`.

use oddsmith_core::{Error, ErrorKind, Result};
use poke_mechanics::{FightOdds, First, Matchup, Move, Pairing, Pokemon, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fight::{build_each, fighters};
use super::{FieldFields, FightFieldFields, FighterFields};
use crate::Context;
use crate::request::{Given, Request};
use crate::values::{Exact, Parsed, Text};

/// Each attacker's best move against each defender, by one fight for each damaging move it knows.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchupRequest {
    /// The ruleset, `gen1` to `gen9`.
    pub rules: Parsed<Rules>,
    /// Pokémon with their `moves`, as the op `team` gives them.
    pub attackers: Vec<FighterFields>,
    /// The Pokémon that they meet, one at a time.
    pub defenders: Vec<FighterFields>,
    /// The most turns that a move is given to knock out in. The default is 4.
    #[schemars(range(min = 1, max = 10))]
    pub turns: Option<u8>,
    /// The field of battle.
    pub field: Option<FightFieldFields>,
    /// Moves can miss.
    pub accuracy: Option<bool>,
    /// Hits can be critical by luck.
    pub crits: Option<bool>,
}

/// The grid of two teams.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchupReply {
    /// The first attacker against each defender, then the second, and so on.
    pub pairings: Vec<MatchupPairing>,
}

/// One attacker against one defender.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchupPairing {
    /// Its place in `attackers`, from 0.
    pub attacker: usize,
    /// Its place in `defenders`, from 0.
    pub defender: usize,
    /// The move that can knock out soonest; of those the likeliest to, then the strongest. Left
    /// out, with the five keys after it, if the attacker knows no damaging move that is covered.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub best: Option<Text<Move>>,
    /// The least and the most damage of its first use, unless the fight ends before that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<(u32, u32)>,
    /// The defender's greatest HP.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
    /// The chance that the defender has fainted by each turn, up to the first that is above 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ko: Option<Vec<Exact>>,
    /// The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    /// A line for people. Its wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Text<FightOdds>>,
    /// Who moves first once both are in: `a`, the attacker with that move; `b`, the defender with
    /// a move of priority 0; or `tie`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Text<First>>,
    /// The exact chance that the attacker moves first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a_first: Option<Exact>,
    /// What has no answer.
    pub refused: Vec<MatchupRefusal>,
}

/// A part of a pairing that has no answer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchupRefusal {
    /// The move whose fight is refused. Left out if it is the order of the turn that is.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub used: Option<Text<Move>>,
    /// The kind of error.
    pub kind: Text<ErrorKind>,
    /// The cause, for people. Its wording may change.
    pub message: String,
}

impl Request for MatchupRequest {
    const OP: &'static str = "matchup";
    type Reply = MatchupReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MatchupReply> {
        let rules = self.rules.get()?;
        let attackers = build_each(&self.attackers, "attackers", |it| with_moves(it, rules))?;
        let defenders = build_each(&self.defenders, "defenders", |it| it.build(rules))?;
        let attackers = fighters(&self.attackers, &attackers)?;
        let mut matchup = Matchup::new(attackers, fighters(&self.defenders, &defenders)?)
            .given(self.turns, Matchup::turns)
            .given(self.accuracy, Matchup::accuracy)
            .given(self.crits, Matchup::crits);
        if let Some(field) = &self.field {
            matchup = matchup
                .field(FieldFields::read(&Some(field.field.clone()))?)
                .hazards(field.hazards())
                .weather_turns(field.weather_turns)
                .terrain_turns(field.terrain_turns)
                .screen_turns(field.screen_turns);
        }
        let grid = matchup.grid_within(&mut context.budget)?;
        Ok(MatchupReply { pairings: grid.pairings().map(MatchupPairing::new).collect() })
    }
}

fn with_moves(fields: &FighterFields, rules: Rules) -> Result<Pokemon> {
    let pokemon = fields.build(rules)?;
    let Some(names) = &fields.pokemon.moves else { return Ok(pokemon) };
    let moves: Result<Vec<_>> = names.iter().map(|name| Move::named(rules, name)).collect();
    pokemon.to_set().moves(moves?).build()
}

impl MatchupPairing {
    fn new(pairing: &Pairing) -> Self {
        let (odds, order) = (pairing.odds(), pairing.order());
        let moves = pairing.refused().map(|(used, error)| MatchupRefusal::new(Some(used), error));
        Self {
            attacker: pairing.attacker(),
            defender: pairing.defender(),
            best: pairing.best_move().map(Text),
            range: odds.and_then(FightOdds::range).map(|range| range.into_inner()),
            max_hp: odds.map(FightOdds::max_hp),
            ko: odds.map(|odds| odds.chances().map(Exact).collect()),
            verdict: odds.map(|odds| odds.verdict().to_string()),
            summary: odds.cloned().map(Text),
            first: order.ok().map(|order| Text(order.first())),
            a_first: order.ok().map(|order| Exact(order.a_first())),
            refused: moves.chain(order.err().map(|it| MatchupRefusal::new(None, it))).collect(),
        }
    }
}

impl MatchupRefusal {
    fn new(used: Option<Move>, error: &Error) -> Self {
        Self { used: used.map(Text), kind: Text(error.kind()), message: error.message().into() }
    }
}
