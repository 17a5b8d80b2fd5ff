//! The fields that describe a hit: the move, the field, and how often it is used.

use oddsmith_core::Result;
use poke_mechanics::{Category, Effectiveness, Field, Move, MoveFlag, MoveUse, RawAttack, Rules};
use poke_mechanics::{Species, Terrain, Type, Uses, Weather};
use schemars::JsonSchema;
use serde::Deserialize;

use super::ChanceOrAuto;
use super::names::all;
use crate::request::{Given, required, syntax};
use crate::values::{NameOr, OptionalText, Parsed};

/// A move's name, or an object that says how it is used.
pub type MoveField = NameOr<MoveFields>;

/// One use of a move.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MoveFields {
    /// The move.
    pub name: Option<String>,
    /// In place of the move's own type. Without `name` it makes a move up, which needs `power`.
    #[serde(rename = "type")]
    pub kind: Option<Parsed<Type>>,
    /// In place of the move's own category. A made-up move needs it from gen 4 and in `guide`.
    pub category: Option<Parsed<Category>>,
    /// In place of the move's own power.
    #[schemars(range(min = 1, max = 999))]
    pub power: Option<u16>,
    /// In place of all the move's own flags.
    pub flags: Option<Vec<Parsed<MoveFlag>>>,
    /// How many times a multi-hit or made-up move lands.
    #[schemars(range(min = 1, max = 10))]
    pub hits: Option<u8>,
    /// The hit is critical.
    pub crit: Option<bool>,
    /// The move's own condition holds, as when Payback moves last.
    pub doubled: Option<bool>,
    /// Earlier uses in a row, for the item Metronome.
    pub streak: Option<u32>,
    /// A spread move has only one target.
    pub single_target: Option<bool>,
    /// It is used as a Z-Move, in gens 7 to 9.
    pub z_move: Option<bool>,
    /// A Stellar user has used up its boost for this move's type.
    pub stellar_spent: Option<bool>,
    /// The damage that Counter or its like answers.
    #[schemars(range(min = 1, max = 9999))]
    pub damage_taken: Option<u16>,
    /// The 1 to 6 species that join in Beat Up, the user included.
    pub party: Option<Vec<String>>,
}

impl MoveField {
    /// The use of a move that this describes.
    ///
    /// # Errors
    /// For a name that the rules lack, or an object that names no move.
    pub fn read(&self, rules: Rules) -> Result<MoveUse> {
        match self {
            Self::Name(name) => Move::named(rules, name).map(MoveUse::new),
            Self::Object(fields) => fields.read(rules),
        }
    }
}

impl MoveFields {
    fn read(&self, rules: Rules) -> Result<MoveUse> {
        let used = match (&self.name, self.kind.get()?) {
            (Some(name), kind) => {
                MoveUse::new(Move::named(rules, name)?).given(kind, MoveUse::kind)
            }
            (None, Some(kind)) => MoveUse::custom(kind, *required(&self.power, "power")?),
            (None, None) => return Err(syntax("a move needs a `name` or a `type`")),
        };
        Ok(used
            .given(self.power, MoveUse::power)
            .given(all(&self.flags)?, MoveUse::flags)
            .given(self.category.get()?, MoveUse::category)
            .given(self.hits, MoveUse::hits)
            .given(self.crit, MoveUse::crit)
            .given(self.doubled, MoveUse::doubled)
            .given(self.streak, MoveUse::streak)
            .given(self.single_target, MoveUse::single_target)
            .given(self.z_move, MoveUse::z_move)
            .given(self.stellar_spent, MoveUse::stellar_spent)
            .given(self.damage_taken, MoveUse::damage_taken)
            .given(self.party(rules)?, MoveUse::party))
    }

    fn party(&self, rules: Rules) -> Result<Option<Vec<Species>>> {
        let Some(names) = &self.party else { return Ok(None) };
        names.iter().map(|name| Species::named(rules, name)).collect::<Result<_>>().map(Some)
    }
}

/// The field of battle.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FieldFields {
    /// The weather.
    pub weather: Option<Parsed<Weather>>,
    /// The terrain.
    pub terrain: Option<Parsed<Terrain>>,
    /// Reflect is up on the defender's side.
    pub reflect: Option<bool>,
    /// Light Screen is up on the defender's side.
    pub light_screen: Option<bool>,
    /// Aurora Veil is up on the defender's side.
    pub aurora_veil: Option<bool>,
    /// There are two on each side.
    pub doubles: Option<bool>,
    /// The attacker has had a Helping Hand.
    pub helping_hand: Option<bool>,
    /// The attacker is charged.
    pub charge: Option<bool>,
    /// Gravity is in effect.
    pub gravity: Option<bool>,
    /// The slower Pokémon moves first, from gen 4. It changes no damage.
    pub trick_room: Option<bool>,
    /// Defense and Sp. Def change places, from gen 5.
    pub wonder_room: Option<bool>,
    /// Items have no effect, from gen 5.
    pub magic_room: Option<bool>,
}

impl FieldFields {
    /// The field that these describe, or an empty one.
    ///
    /// # Errors
    /// For an unknown weather or terrain.
    pub fn read(fields: &Option<Self>) -> Result<Field> {
        let Some(fields) = fields else { return Ok(Field::new()) };
        Ok(Field::new()
            .weather(fields.weather.get()?)
            .terrain(fields.terrain.get()?)
            .given(fields.reflect, Field::reflect)
            .given(fields.light_screen, Field::light_screen)
            .given(fields.aurora_veil, Field::aurora_veil)
            .given(fields.doubles, Field::doubles)
            .given(fields.helping_hand, Field::helping_hand)
            .given(fields.charge, Field::charge)
            .given(fields.gravity, Field::gravity)
            .given(fields.trick_room, Field::trick_room)
            .given(fields.wonder_room, Field::wonder_room)
            .given(fields.magic_room, Field::magic_room))
    }
}

/// Asks for the chance to knock out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct KnockOutFields {
    /// How many times the move is used.
    #[schemars(range(min = 1, max = 10))]
    pub uses: u8,
    /// The chance that a use hits: a fraction, or `auto`. The default is 1.
    pub accuracy: Option<Parsed<ChanceOrAuto>>,
    /// The chance that a hit is critical: a fraction, or `auto`. The default is 0.
    pub crit_chance: Option<Parsed<ChanceOrAuto>>,
    /// HP that the defender gains after each use, or loses if negative.
    #[schemars(range(min = -999, max = 999))]
    pub hp_per_turn: Option<i16>,
}

impl KnockOutFields {
    pub(super) fn read(&self) -> Result<Uses> {
        Ok(Uses::new(self.uses)
            .given(self.accuracy.get()?, |uses, accuracy| match accuracy {
                ChanceOrAuto::Chance(chance) => uses.accuracy(chance),
                ChanceOrAuto::Auto => uses.auto_accuracy(),
            })
            .given(self.crit_chance.get()?, |uses, crit_chance| match crit_chance {
                ChanceOrAuto::Chance(chance) => uses.crit_chance(chance),
                ChanceOrAuto::Auto => uses.auto_crit_chance(),
            })
            .given(self.hp_per_turn, Uses::hp_per_turn))
    }
}

/// A hit in bare numbers, without Pokémon.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RawFields {
    /// The attacker's level.
    #[schemars(range(min = 1, max = 100))]
    pub level: u8,
    /// The move's power.
    #[schemars(range(min = 1, max = 999))]
    pub power: u16,
    /// The attacking stat; to 999 in gens 1 and 2.
    #[schemars(range(min = 1, max = 9999))]
    pub attack: u16,
    /// The defending stat; to 999 in gens 1 and 2.
    #[schemars(range(min = 1, max = 9999))]
    pub defense: u16,
    /// The defender's HP, which `ko` needs.
    #[schemars(range(min = 1, max = 9999))]
    pub hp: Option<u16>,
    /// The type's effectiveness. The default is `1`.
    pub effectiveness: Option<Parsed<Effectiveness>>,
    /// The move has the attacker's own type.
    pub stab: Option<bool>,
    /// The hit is critical.
    pub crit: Option<bool>,
}

impl RawFields {
    pub(super) fn read(&self, rules: Rules) -> Result<RawAttack> {
        Ok(RawAttack::new(rules, self.level, self.power, self.attack, self.defense)
            .given(self.hp, RawAttack::max_hp)
            .given(self.effectiveness.get()?, RawAttack::effectiveness)
            .given(self.stab, RawAttack::stab)
            .given(self.crit, RawAttack::crit))
    }
}
