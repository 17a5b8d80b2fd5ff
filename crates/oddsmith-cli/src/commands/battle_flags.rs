//! The flags that the battle subcommands share: each Pokémon's state, the move and the field.

use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{Boosts, FieldFields, MoveField, MoveFields, PokemonFields};
use oddsmith_ops::internal::{NameOr, Parsed};
use poke_mechanics::{Pokemon, Rules};

use super::flags::{RULES, Spread};
use super::paste;
use crate::failure::Outcome;
use crate::show::Screen;

pub(super) const POKEMON: &str =
    "A species; a Showdown set with `;` between its lines; or @FILE, which holds one set";

/// Defines the flags for the state of one Pokémon, all of which start with a prefix.
macro_rules! state_flags {
    ($name:ident, $prefix:literal, $heading:literal) => {
        #[derive(clap::Args, Default, PartialEq)]
        #[command(next_help_heading = $heading)]
        pub(super) struct $name {
            /// Stages, such as atk=2,def=-1
            #[arg(id = concat!($prefix, "_boosts"), long = concat!($prefix, "-boosts"))]
            #[arg(value_name = "STAGES", allow_hyphen_values = true)]
            boosts: Option<Spread>,
            /// burn, paralysis, poison, toxic, sleep or freeze
            #[arg(id = concat!($prefix, "_status"), long = concat!($prefix, "-status"))]
            #[arg(value_name = "STATUS")]
            status: Option<String>,
            /// Its HP now [default: full]
            #[arg(id = concat!($prefix, "_hp"), long = concat!($prefix, "-hp"), value_name = "HP")]
            hp: Option<i64>,
            /// The type that it has Terastallized into, or Stellar
            #[arg(id = concat!($prefix, "_tera"), long = concat!($prefix, "-tera"))]
            #[arg(value_name = "TYPE")]
            tera: Option<String>,
            /// It has Dynamaxed
            #[arg(id = concat!($prefix, "_dynamax"), long = concat!($prefix, "-dynamax"))]
            dynamax: bool,
            /// Its ability's trigger holds, as when Flash Fire is lit or Unburden is on
            #[arg(id = concat!($prefix, "_active"), long = concat!($prefix, "-ability-active"))]
            ability_active: bool,
            /// The stat that Protosynthesis or Quark Drive raises [default: the highest]
            #[arg(id = concat!($prefix, "_best_stat"), long = concat!($prefix, "-best-stat"))]
            #[arg(value_name = "STAT")]
            best_stat: Option<String>,
            /// The abilities on its side, with commas between them
            #[arg(id = concat!($prefix, "_allies"), long = concat!($prefix, "-ally-abilities"))]
            #[arg(value_name = "ABILITIES", value_delimiter = ',')]
            ally_abilities: Option<Vec<String>>,
            /// Its side has Tailwind
            #[arg(id = concat!($prefix, "_tailwind"), long = concat!($prefix, "-tailwind"))]
            tailwind: bool,
            /// Its Attack and Defense have changed places
            #[arg(id = concat!($prefix, "_power_trick"), long = concat!($prefix, "-power-trick"))]
            power_trick: bool,
        }

        impl $name {
            pub(super) fn fields(&self, pokemon: Pokemon) -> Result<PokemonFields> {
                let mut fields = PokemonFields::from(pokemon);
                fields.boosts = spread!(self.boosts, Boosts);
                fields.ally_abilities = self.ally_abilities.as_deref().map(parse_each);
                copy_flags!(self => fields;
                    numbers: hp;
                    texts: status, tera, best_stat;
                    switches: dynamax, ability_active, tailwind, power_trick;
                );
                Ok(fields)
            }
        }
    };
}

state_flags!(AttackerFlags, "attacker", "The attacker");
state_flags!(PartnerFlags, "partner", "The partner");
state_flags!(DefenderFlags, "defender", "The defender");
state_flags!(FirstFlags, "a", "The first Pokémon");
state_flags!(SecondFlags, "b", "The second Pokémon");

fn parse_each<T>(names: &[String]) -> Vec<Parsed<T>>
where
    Parsed<T>: for<'a> From<&'a str>,
{
    names.iter().map(|name| name.as_str().into()).collect()
}

/// The attacker's state, with what only a hit asks.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct HitterFlags {
    #[command(flatten)]
    state: AttackerFlags,
    /// How many of its team have fainted
    #[arg(long = "attacker-fainted-allies", value_name = "COUNT", help_heading = "The attacker")]
    fainted_allies: Option<i64>,
    /// Its weight in tenths of a kilogram [default: the species']
    #[arg(id = "attacker_weight_hg", long = "attacker-weight-hg", value_name = "HG")]
    #[arg(help_heading = "The attacker")]
    weight_hg: Option<i64>,
}

impl HitterFlags {
    pub(super) fn fields(&self, pokemon: Pokemon) -> Result<PokemonFields> {
        let mut fields = self.state.fields(pokemon)?;
        copy_flags!(self => fields; numbers: fainted_allies, weight_hg;);
        Ok(fields)
    }
}

/// The defender's state, with what only a hit asks.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct TargetFlags {
    #[command(flatten)]
    state: DefenderFlags,
    /// It is behind Protect
    #[arg(long = "defender-protected", help_heading = "The defender")]
    protected: bool,
    /// Foresight has exposed its Ghost type
    #[arg(long = "defender-foresight", help_heading = "The defender")]
    foresight: bool,
    /// Its weight in tenths of a kilogram [default: the species']
    #[arg(id = "defender_weight_hg", long = "defender-weight-hg", value_name = "HG")]
    #[arg(help_heading = "The defender")]
    weight_hg: Option<i64>,
    /// Whether Eviolite works for it [default: as for the species]
    #[arg(long = "defender-evolves", value_name = "BOOL", help_heading = "The defender")]
    evolves: Option<bool>,
}

impl TargetFlags {
    pub(super) fn fields(&self, pokemon: Pokemon) -> Result<PokemonFields> {
        let mut fields = self.state.fields(pokemon)?;
        fields.evolves = self.evolves;
        copy_flags!(self => fields; numbers: weight_hg; switches: protected, foresight;);
        Ok(fields)
    }
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The move")]
pub(super) struct MoveFlags {
    /// The hit is critical
    #[arg(long)]
    crit: bool,
    /// In place of the move's own power
    #[arg(long)]
    power: Option<i64>,
    /// In place of the move's own type
    #[arg(id = "type", long = "type", value_name = "TYPE")]
    kind: Option<String>,
    /// physical or special, in place of the move's own
    #[arg(long)]
    category: Option<String>,
    /// In place of the move's own, such as contact,punch
    #[arg(long, value_delimiter = ',')]
    flags: Option<Vec<String>>,
    /// How many times a multi-hit move lands
    #[arg(long)]
    hits: Option<i64>,
    /// The move's own condition holds, as when Payback moves last
    #[arg(long)]
    doubled: bool,
    /// Earlier uses in a row, for the item Metronome
    #[arg(long, value_name = "USES")]
    streak: Option<i64>,
    /// A spread move has only one target left
    #[arg(long, requires = "doubles")]
    single_target: bool,
    /// It is used as a Z-Move
    #[arg(long)]
    z_move: bool,
    /// The Stellar boost for its type is used up
    #[arg(long, requires = "attacker_tera")]
    stellar_spent: bool,
    /// The damage that Counter or its like answers
    #[arg(long, value_name = "HP")]
    damage_taken: Option<i64>,
    /// The species that join in Beat Up, the user included, with commas between them
    #[arg(long, value_name = "SPECIES", value_delimiter = ',')]
    party: Option<Vec<String>>,
}

impl MoveFlags {
    pub(super) fn fields(&self, name: &str) -> Result<MoveField> {
        let mut used = MoveFields::default();
        used.name = Some(name.into());
        used.flags = self.flags.as_deref().map(parse_each);
        used.party = self.party.clone();
        copy_flags!(self => used;
            numbers: power, hits, streak, damage_taken;
            texts: kind, category;
            switches: crit, doubled, single_target, z_move, stellar_spent;
        );
        Ok(NameOr::Object(used))
    }
}

/// What on the field can change both a hit and the order of a turn.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The field")]
pub(super) struct SceneFlags {
    /// sun, rain, sand, hail, snow, harsh_sun, heavy_rain or strong_winds
    #[arg(long)]
    weather: Option<String>,
    /// electric, grassy, misty or psychic
    #[arg(long)]
    terrain: Option<String>,
    /// Gravity is in effect
    #[arg(long)]
    gravity: bool,
    /// Defense and Sp. Def change places
    #[arg(long)]
    wonder_room: bool,
    /// Items have no effect
    #[arg(long)]
    magic_room: bool,
}

impl SceneFlags {
    pub(super) fn fields(&self) -> FieldFields {
        let mut field = FieldFields::default();
        copy_flags!(self => field; texts: weather, terrain; switches: gravity, wonder_room, magic_room;);
        field
    }
}

/// All on the field that can change a hit.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The field")]
pub(super) struct FieldFlags {
    #[command(flatten)]
    scene: SceneFlags,
    /// Reflect is up on the defender's side
    #[arg(long)]
    reflect: bool,
    /// Light Screen is up on the defender's side
    #[arg(long)]
    light_screen: bool,
    /// Aurora Veil is up on the defender's side
    #[arg(long)]
    aurora_veil: bool,
    /// Two on each side
    #[arg(long)]
    doubles: bool,
    /// The attacker has had a Helping Hand
    #[arg(long)]
    helping_hand: bool,
    /// The attacker has used Charge
    #[arg(long)]
    charge: bool,
}

impl FieldFlags {
    pub(super) fn fields(&self) -> FieldFields {
        let mut field = self.scene.fields();
        copy_flags!(self => field;
            switches: reflect, light_screen, aurora_veil, doubles, helping_hand, charge;
        );
        field
    }
}

/// Says what an answer leaves out, if anything.
pub(super) fn note_not_counted(screen: &Screen, names: &[&str]) -> Outcome {
    if !names.is_empty() {
        let names = names.join(", ");
        screen.note(format_args!("Not counted: {names}. `oddsmith fight` plays such effects."))?;
    }
    Ok(())
}

/// Who hits whom, and with what.
#[derive(clap::Args)]
pub(super) struct HitArguments {
    #[arg(help = POKEMON)]
    attacker: String,
    /// The move
    #[arg(value_name = "MOVE")]
    pub(super) name: String,
    /// Written as the attacker is
    defender: String,
    #[arg(long, help = RULES)]
    rules: String,
}

impl HitArguments {
    /// The rules, the attacker and the defender.
    pub(super) fn read(&self) -> Outcome<(Rules, Pokemon, Pokemon)> {
        let rules = self.rules.parse()?;
        Ok((rules, paste::pokemon(&self.attacker, rules)?, paste::pokemon(&self.defender, rules)?))
    }
}
