//! The flags that describe the wild Pokémon and its battle.

use std::str::FromStr;

use oddsmith_core::Result;
use oddsmith_ops::internal::narrow;
use oddsmith_ops::internal::poke::CatchFields;
use poke_mechanics::HpBar;

use crate::commands::flags::RULES;

#[derive(clap::Args)]
pub(super) struct Target {
    /// The wild Pokémon
    #[arg(required_unless_present = "catch_rate")]
    pub(super) species: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// Its level, from which its greatest HP is worked out
    #[arg(long, required_unless_present = "max_hp")]
    level: Option<u8>,
    /// Its HP now: a number, a share such as 10-20%, or the bar's green, yellow or red [default: full]
    #[arg(long)]
    pub(super) hp: Option<Hp>,
    /// Weigh every HP IV, as a share or a colour for --hp does
    #[arg(long, conflicts_with = "max_hp")]
    pub(super) any_iv: bool,
    /// Its greatest HP, if known
    #[arg(long, value_name = "HP", required_unless_present = "species")]
    max_hp: Option<u16>,
    /// sleep, freeze, paralysis, burn, poison or toxic
    #[arg(long)]
    status: Option<String>,
    /// From 1 to 255, in place of the species'
    #[arg(long, value_name = "RATE")]
    catch_rate: Option<i64>,
    /// Its types, such as Water,Bug, in place of the species'
    #[arg(long, value_delimiter = ',')]
    types: Option<Vec<String>>,
    /// Its weight in 0.1 kg, in place of the species'
    #[arg(long, value_name = "WEIGHT")]
    weight_hg: Option<i64>,
    /// Its base Speed, in place of the species'
    #[arg(long, value_name = "SPEED")]
    base_speed: Option<i64>,
    /// It is on the Moon Ball's list
    #[arg(long)]
    moon_stone: bool,
    /// It is on the list of gen 2's Fast Ball
    #[arg(long)]
    flees: bool,
    /// It is an Ultra Beast
    #[arg(long)]
    ultra_beast: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The battle")]
pub(super) struct Battle {
    /// The turn, counted from 1
    #[arg(long)]
    turn: Option<i64>,
    /// land, surf, fish, underwater or dark_grass
    #[arg(long)]
    encounter: Option<String>,
    /// It is night, or a cave
    #[arg(long)]
    dark: bool,
    /// The species has been caught before
    #[arg(long)]
    registered: bool,
    /// Your own Pokémon's level
    #[arg(long, value_name = "LEVEL")]
    user_level: Option<i64>,
    /// Your own Pokémon is of the same species
    #[arg(long)]
    same_species: bool,
    /// The target's: male, female or none
    #[arg(long)]
    gender: Option<String>,
    /// Your own Pokémon's
    #[arg(long, value_name = "GENDER")]
    user_gender: Option<String>,
    /// How many species you have caught
    #[arg(long, value_name = "COUNT")]
    dex_caught: Option<i64>,
    /// From 0 to 8 [default: 8]
    #[arg(long)]
    badges: Option<i64>,
    /// yellow in gen 1, ruby_sapphire in gen 3, x_y in gen 6, or sun_moon in gen 7
    #[arg(long)]
    game: Option<String>,
    /// Gen 3's Safari Zone, from 0 to 20
    #[arg(long, value_name = "FACTOR")]
    safari_factor: Option<i64>,
    /// Gen 4's Safari Zone, from -6 to 6
    #[arg(long, value_name = "STAGE")]
    safari_stage: Option<i64>,
    /// From 0 to 3, in gens 5, 6, 7 and 9
    #[arg(long, value_name = "POWER")]
    capture_power: Option<i64>,
    /// You have the Catching Charm (gens 8-9)
    #[arg(long)]
    catching_charm: bool,
    /// The target was caught off guard (gen 9)
    #[arg(long)]
    off_guard: bool,
}

/// What a player says of the target's HP.
#[derive(Clone, Copy)]
pub(super) enum Hp {
    Exactly(i64),
    Percent([u8; 2]),
    Bar(HpBar),
}

impl FromStr for Hp {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let percent = || {
            let (least, most) = text.trim().strip_suffix('%')?.split_once(['-', '–'])?;
            let part = |text: &str| text.trim().trim_end_matches('%').parse().ok();
            Some(Self::Percent([part(least)?, part(most)?]))
        };
        let number = text.trim().parse().map(Self::Exactly).ok();
        let hp = number.or_else(percent).or_else(|| text.parse().map(Self::Bar).ok());
        hp.ok_or(
            "expected a number, a range of percentages such as 10-20%, or green, yellow or red",
        )
    }
}

pub(super) fn fields(target: &Target, battle: &Battle) -> Result<CatchFields> {
    let mut catch = CatchFields::default();
    catch.rules = target.rules.as_str().into();
    (catch.level, catch.max_hp) = (target.level, target.max_hp);
    if let Some(Hp::Exactly(hp)) = target.hp {
        catch.hp = Some(narrow(&catch, "hp", hp)?);
    }
    catch.types =
        target.types.as_ref().map(|types| types.iter().map(|name| name.as_str().into()).collect());
    copy_flags!(target => catch;
        numbers: catch_rate, weight_hg, base_speed;
        switches: moon_stone, flees, ultra_beast;
        texts: species, status;
    );
    copy_flags!(battle => catch;
        numbers: turn, user_level, dex_caught, badges, safari_factor, safari_stage, capture_power;
        switches: dark, registered, same_species, catching_charm, off_guard;
        texts: encounter, gender, user_gender, game;
    );
    Ok(catch)
}
