use oddsmith_core::{Fraction, Result};
use oddsmith_ops::internal::poke::{
    FieldFields, FightFieldFields, FightReply, FightRequest, FighterFields,
};
use oddsmith_ops::internal::poke::{MoveField, MoveFields, PokemonFields};
use oddsmith_ops::internal::{NameOr, Parsed, Request, narrow};
use poke_mechanics::Rules;

use super::battle_flags::{FieldFlags, HitterFlags, POKEMON, PartnerFlags, TargetFlags};
use super::flags::misuse;
use super::{Output, paste};
use crate::failure::Outcome;
use crate::show::{Cell, Table, chance};

/// Give the exact chance to knock out as a battle goes, with hazards, items and the end of each turn
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "A move takes options after colons: crit, doubled, single-target, z-move, \
stellar-spent, hits=N, power=N, type=TYPE, category=CATEGORY, flags=FLAG/FLAG.

Examples:
  oddsmith fight Garchomp Earthquake 'Mew @ Leftovers' \\
    --rules gen9 --stealth-rock
  oddsmith fight 'Mawile @ Mawilite; Ability: Intimidate' \\
    'Swords Dance, Play Rough' 'Landorus-Therian @ Rocky Helmet' \\
    --rules gen7 --accuracy --seed 1
  oddsmith fight 'Pelipper; Ability: Drizzle' \\
    'Weather Ball + Surging Strikes' Gholdengo \\
    --partner Urshifu-Rapid-Strike --rules gen9
  oddsmith fight Cloyster 'Shell Smash, Icicle Spear:hits=4' \\
    Hippowdon --rules gen9"
)]
pub(crate) struct Args {
    #[arg(help = POKEMON)]
    attacker: String,
    /// A move for each turn, with commas between the turns; with --partner, MOVE + MOVE in each
    moves: String,
    /// Written as the attacker is
    defender: String,
    /// gen1 to gen9
    #[arg(long)]
    rules: String,
    /// A second attacker, written as the first is
    #[arg(long, value_name = "POKEMON")]
    partner: Option<String>,
    /// Play the turns so many times [default: once; a single turn, until a knock-out is likely]
    #[arg(long, value_name = "TIMES")]
    repeat: Option<i64>,
    #[command(flatten)]
    luck: LuckFlags,
    /// Also play the fight once from this seed, and show what happened
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    attacker_state: HitterFlags,
    #[command(flatten)]
    attacker_entry: AttackerEntry,
    #[command(flatten)]
    partner_state: PartnerFlags,
    #[command(flatten)]
    partner_entry: PartnerEntry,
    #[command(flatten)]
    defender_state: TargetFlags,
    #[command(flatten)]
    defender_entry: DefenderEntry,
    #[command(flatten)]
    field: FightFieldFlags,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub(super) struct LuckFlags {
    /// Moves can miss
    #[arg(long)]
    pub(super) accuracy: bool,
    /// Hits can be critical by luck
    #[arg(long)]
    pub(super) crits: bool,
}

/// Defines the flags for how one Pokémon comes into the fight.
macro_rules! entry_flags {
    ($name:ident, $prefix:literal, $heading:literal) => {
        #[derive(clap::Args, Default, PartialEq)]
        #[command(next_help_heading = $heading)]
        struct $name {
            /// It is already in: it meets no hazards, and its ability does not act on entry
            #[arg(id = concat!($prefix, "_in"), long = concat!($prefix, "-already-in"))]
            already_in: bool,
            /// The turns for which being badly poisoned has hurt it
            #[arg(id = concat!($prefix, "_toxic"), long = concat!($prefix, "-toxic-turns"))]
            #[arg(value_name = "TURNS")]
            toxic_turns: Option<i64>,
            /// It has no ability [default: its set's, or else its species' first]
            #[arg(id = concat!($prefix, "_no_ability"), long = concat!($prefix, "-no-ability"))]
            no_ability: bool,
        }

        impl $name {
            fn fields(&self, pokemon: PokemonFields) -> Result<FighterFields> {
                let mut fields = FighterFields::from(pokemon);
                fields.ability = self.no_ability.then(|| Parsed::new(None));
                copy_flags!(self => fields; numbers: toxic_turns; switches: already_in;);
                Ok(fields)
            }
        }
    };
}

entry_flags!(AttackerEntry, "attacker", "The attacker");
entry_flags!(PartnerEntry, "partner", "The partner");
entry_flags!(DefenderEntry, "defender", "The defender");

#[derive(clap::Args)]
#[command(next_help_heading = "The field")]
pub(super) struct FightFieldFlags {
    /// Stealth Rock is on the defender's side
    #[arg(long)]
    stealth_rock: bool,
    /// Spikes on the defender's side
    #[arg(long, value_name = "LAYERS")]
    spikes: Option<i64>,
    /// Toxic Spikes on the defender's side
    #[arg(long, value_name = "LAYERS")]
    toxic_spikes: Option<i64>,
    /// Sticky Web is on the defender's side
    #[arg(long)]
    sticky_web: bool,
    /// The turns that the weather has left, the first included [default: no end]
    #[arg(long, value_name = "TURNS")]
    weather_turns: Option<i64>,
    /// The same for the terrain
    #[arg(long, value_name = "TURNS")]
    terrain_turns: Option<i64>,
    /// The same for the screens
    #[arg(long, value_name = "TURNS")]
    screen_turns: Option<i64>,
    /// Trick Room is in effect
    #[arg(long)]
    trick_room: bool,
    #[command(flatten)]
    field: FieldFlags,
}

impl FightFieldFlags {
    pub(super) fn fields(&self) -> Result<FightFieldFields> {
        let mut hit: FieldFields = self.field.fields();
        copy_flags!(self => hit; switches: trick_room;);
        let mut field = FightFieldFields::default();
        field.field = hit;
        copy_flags!(self => field;
            numbers: spikes, toxic_spikes, weather_turns, terrain_turns, screen_turns;
            switches: stealth_rock, sticky_web;
        );
        Ok(field)
    }
}

/// `Icicle Spear:hits=4:crit`.
fn read_move(text: &str) -> Result<MoveField> {
    let mut parts = text.split(':').map(str::trim);
    let mut used = MoveFields::default();
    used.name = parts.next().map(String::from);
    for option in parts {
        let unreadable = || misuse(format!("`{option}` is not an option of a move; see --help"));
        let number = |digits: &str| digits.trim().parse::<i64>().map_err(|_| unreadable());
        match option.split_once('=').unwrap_or((option, "")) {
            ("crit", "") => used.crit = Some(true),
            ("doubled", "") => used.doubled = Some(true),
            ("single-target", "") => used.single_target = Some(true),
            ("z-move", "") => used.z_move = Some(true),
            ("stellar-spent", "") => used.stellar_spent = Some(true),
            ("hits", hits) => used.hits = Some(narrow(&used, "hits", number(hits)?)?),
            ("power", power) => used.power = Some(narrow(&used, "power", number(power)?)?),
            ("type", kind) => used.kind = Some(kind.into()),
            ("category", category) => used.category = Some(category.into()),
            ("flags", flags) => {
                used.flags = Some(flags.split_terminator('/').map(Into::into).collect())
            }
            _ => return Err(unreadable()),
        }
    }
    Ok(NameOr::Object(used))
}

impl Args {
    fn request(&self, rules: Rules) -> Outcome<FightRequest> {
        let attacker = paste::pokemon(&self.attacker, rules)?;
        let partner = self.partner.as_ref().map(|it| paste::pokemon(it, rules)).transpose()?;
        let defender = paste::pokemon(&self.defender, rules)?;
        let fill = || {
            let mut request = FightRequest::default();
            request.rules = Parsed::new(rules);
            request.attackers =
                vec![self.attacker_entry.fields(self.attacker_state.fields(attacker)?)?];
            match partner {
                Some(partner) => {
                    let partner = self.partner_entry.fields(self.partner_state.fields(partner)?)?;
                    request.attackers.push(partner);
                }
                None if self.describes_partner() => {
                    return Err(misuse("the flags of a partner need --partner"));
                }
                None => {}
            }
            request.defender = self.defender_entry.fields(self.defender_state.fields(defender)?)?;
            let turns = self.moves.split(',').map(|turn| turn.split('+').map(read_move).collect());
            request.turns = turns.collect::<Result<_>>()?;
            request.field = Some(self.field.fields()?);
            copy_flags!(self => request; numbers: repeat;);
            copy_flags!(self.luck => request; switches: accuracy, crits;);
            Ok(request)
        };
        self.output.checked(fill())
    }

    fn describes_partner(&self) -> bool {
        self.partner_state != PartnerFlags::default()
            || self.partner_entry != PartnerEntry::default()
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output = &args.output;
    let mut request = args.request(args.rules.parse()?)?;
    if request.repeat.is_none() && request.turns.len() == 1 {
        request.repeat = Some(turns_to_knock_out(request.clone(), output));
    }
    request.seed = args.seed.map(Into::into);
    let reply = output.ask(&request, &mut output.context())?;
    if output.json { Ok(()) } else { show(&reply, output) }
}

/// The fewest turns that make a knock-out more likely than not, or else the most that are answered.
fn turns_to_knock_out(mut request: FightRequest, output: &Output) -> u8 {
    let (context, mut turns) = (&mut output.context(), 0);
    loop {
        request.repeat = Some(turns + 1);
        let Ok(reply) = request.answer(context) else { return turns.max(1) };
        turns += 1;
        if reply.summary.chance().as_fraction() * Fraction::from(2u8) > Fraction::ONE {
            return turns;
        }
    }
}

fn show(reply: &FightReply, output: &Output) -> Outcome {
    let screen = output.screen();
    screen.note(&reply.summary.0)?;
    screen.line("")?;
    let turns =
        (1..).zip(&reply.ko).map(|(turn, ko)| [Cell::whole(turn), Cell::chance(ko.0.clone())]);
    screen.table(&Table::new(["turn", "fainted"], turns))?;
    screen.line("")?;
    let effects: Vec<&str> = reply.effects.iter().map(|effect| effect.name()).collect();
    if !effects.is_empty() {
        screen.note(format_args!("Took part: {}", effects.join(", ")))?;
    }
    for (who, fainted) in ["attacker", "partner"].iter().zip(&reply.attacker_ko) {
        if *fainted.as_fraction() > Fraction::ZERO {
            screen.note(format_args!("The {who} faints: {}", chance(&fainted.0)))?;
        }
    }
    if let Some(log) = &reply.log {
        screen.line("")?;
        log.iter().try_for_each(|line| screen.note(line))?;
    }
    Ok(())
}
