use std::path::PathBuf;

use oddsmith_core::{Budget, ErrorKind, Probability, Result};
use oddsmith_ops::poke::{BestBallRequest, CatchFields, CatchRequest};
use poke_mechanics::{Ball, Catch, Rules, Species, Throw};

use super::Output;
use super::flags::{RULES, misuse};
use crate::failure::Outcome;
use crate::show::{Cell, Plot, Screen, Table, chance, percent, save_svg};

/// How many balls of unlike chance the plot shows.
const PLOTTED_BALLS: usize = 5;

/// Give the chance to catch a Pokémon, with one ball or with every ball ranked
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  oddsmith catch Dialga --rules gen4 --level 47 --hp 1 --status sleep
  oddsmith catch Mewtwo --rules gen1 --level 70 --ball ultra --svg by-hp.svg"
)]
pub(crate) struct Args {
    #[command(flatten)]
    target: Target,
    /// Such as ultra; leave it out to rank them all
    #[arg(long)]
    ball: Option<String>,
    /// Give the throws that make a catch this likely, such as 0.99 [default: 0.95]
    #[arg(long, value_name = "CHANCE")]
    confidence: Option<String>,
    /// Give the chance within so many balls
    #[arg(long, value_name = "COUNT", requires = "ball")]
    balls: Option<u32>,
    /// Draw the chance by HP in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    battle: Battle,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct Target {
    /// The wild Pokémon
    #[arg(required_unless_present = "catch_rate")]
    species: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// Its level, from which its greatest HP is worked out
    #[arg(long, required_unless_present = "max_hp")]
    level: Option<u8>,
    /// Its HP now [default: full]
    #[arg(long)]
    hp: Option<i64>,
    /// Its greatest HP, if known
    #[arg(long, value_name = "HP", required_unless_present = "species")]
    max_hp: Option<u16>,
    /// sleep, freeze, paralysis, burn, poison or toxic
    #[arg(long)]
    status: Option<String>,
    /// From 1 to 255, in place of the species'
    #[arg(long, value_name = "RATE")]
    catch_rate: Option<i64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The battle")]
struct Battle {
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
    /// ruby_sapphire in gen 3, or sun_moon in gen 7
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

impl Args {
    fn fields(&self, max_hp: u16) -> Result<CatchFields> {
        let mut catch = CatchFields::default();
        catch.rules = self.target.rules.as_str().into();
        (catch.level, catch.max_hp) = (self.target.level, Some(max_hp));
        copy_flags!(self.target => catch; numbers: hp, catch_rate; texts: species, status;);
        copy_flags!(self.battle => catch;
            numbers: turn, user_level, dex_caught, badges, safari_factor, safari_stage, capture_power;
            switches: dark, registered, same_species, catching_charm, off_guard;
            texts: encounter, gender, user_gender, game;
        );
        Ok(catch)
    }

    fn print_reply(&self, catch: CatchFields) -> Outcome {
        let context = &mut self.output.context();
        if self.ball.is_some() {
            let mut request = CatchRequest::default();
            (request.catch, request.balls) = (catch, self.balls);
            copy_flags!(self => request; texts: ball, confidence;);
            return self.output.ask(&request, context).map(drop);
        }
        if self.confidence.is_some() {
            return self.output.checked(Err(misuse("with --json, --confidence needs --ball")));
        }
        let mut request = BestBallRequest::default();
        request.catch = catch;
        self.output.ask(&request, context).map(drop)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (max_hp, assumption) = greatest_hp(&args.target)?;
    let fields = args.output.checked(args.fields(max_hp))?;
    // Beside JSON, as beside CSV, the assumption goes to standard error.
    let screen = Screen::new(args.output.csv || args.output.json);
    if args.output.json {
        args.print_reply(fields.clone())?;
    }
    let (catch, ball) = (fields.read()?, args.ball.as_deref().map(str::parse::<Ball>).transpose()?);
    let confidence: Probability = args.confidence.as_deref().unwrap_or("0.95").parse()?;
    let ranking = catch.rank_balls()?;
    let throws: Vec<(Ball, Throw)> = match ball {
        Some(ball) => vec![(ball, catch.throw(ball)?)],
        None => ranking.ranked().collect(),
    };
    let within = args
        .balls
        .zip(throws.first())
        .map(|(balls, (_, throw))| throw.chance_in(balls))
        .transpose()?;
    let table = table(&throws, &confidence, &mut args.output.budget())?;
    if let Some(path) = &args.svg {
        save_svg(path, &[plot(&catch, &throws, args.target.species.as_deref())?])?;
    }
    assumption.iter().try_for_each(|text| screen.note(text))?;
    if args.output.json {
        return Ok(());
    }

    screen.table(&table)?;
    if let (Some(_), [(_, throw)]) = (ball, &throws[..]) {
        details(throw, &screen)?;
    } else {
        for (what, balls) in [
            ("More facts are needed for", Vec::from_iter(ranking.undecided())),
            ("The game has no answer for", ranking.undefined().collect()),
        ] {
            let names: Vec<_> = balls.into_iter().map(Ball::name).collect();
            if !names.is_empty() {
                screen.note(format_args!("{what}: {}", names.join(", ")))?;
            }
        }
    }
    if let (Some(balls), Some(within)) = (args.balls, &within) {
        screen.note(format_args!("Caught within {balls} balls: {}", chance(within)))?;
    }
    Ok(())
}

/// The greatest HP and, if it had to be worked out, what that assumed.
fn greatest_hp(target: &Target) -> Result<(u16, Option<String>)> {
    let (None, Some(name), Some(level)) = (target.max_hp, &target.species, target.level) else {
        return target
            .max_hp
            .map(|hp| (hp, None))
            .ok_or_else(|| misuse("give --max-hp, or a species and --level"));
    };
    let wild = Species::named(target.rules.parse::<Rules>()?, name)?.typical_wild(level)?;
    let (kind, genes) = wild.ivs().map_or(("DV", wild.dvs()), |ivs| ("IV", Some(ivs)));
    let (name, hp, gene) = (
        wild.species().map_or("It", Species::name),
        wild.stats().hp,
        genes.map_or(0, |genes| genes.hp),
    );
    Ok((hp, Some(format!("{name} at level {level} has {hp} HP, assuming an HP {kind} of {gene}."))))
}

fn table(throws: &[(Ball, Throw)], confidence: &Probability, budget: &mut Budget) -> Result<Table> {
    let rows = throws.iter().map(|(ball, throw)| {
        let needed = match throw.throws_for_within(confidence, budget) {
            Ok(throws) => Cell::whole(throws),
            Err(error) if error.kind() == ErrorKind::Undefined => Cell::text("never"),
            Err(error) if error.kind() == ErrorKind::Limit => Cell::text("too many"),
            Err(error) => return Err(error),
        };
        let mean =
            throw.mean_throws().map_or(Cell::text("never"), |mean| Cell::whole(mean.decimal(1)));
        // A ball that never fails would flatten every other bar.
        let bar =
            Cell::Bar(if throw.modified_rate().is_some() { throw.chance().to_f64() } else { 0.0 });
        Ok([Cell::text(ball), Cell::chance(throw.chance()), mean, needed, bar])
    });
    let sure = format!("for {}", percent(confidence.as_fraction()).replace(".00%", "%"));
    Ok(Table::new(["ball", "chance", "mean throws", &sure, ""], rows.collect::<Result<Vec<_>>>()?))
}

fn details(throw: &Throw, screen: &Screen) -> Outcome {
    screen.line("")?;
    if let Some(critical) = throw.critical_chance() {
        screen.line(format_args!("Critical capture: {}", chance(&critical)))?;
    }
    for (shakes, breaks_out) in
        throw.shakes().iter().flat_map(|shakes| shakes.iter()).filter(|(shakes, _)| *shakes < 4)
    {
        screen
            .line(format_args!("Breaks out after {shakes} of 3 shakes: {}", chance(&breaks_out)))?;
    }
    Ok(())
}

/// The best few balls that differ, leaving out one that never fails.
fn plot(catch: &Catch, throws: &[(Ball, Throw)], species: Option<&str>) -> Result<Plot> {
    let mut shown: Vec<_> = throws
        .iter()
        .filter(|(_, throw)| throws.len() == 1 || throw.modified_rate().is_some())
        .collect();
    shown.dedup_by_key(|(_, throw)| throw.chance());
    let title = format!("Chance to catch {}", species.unwrap_or("it"));
    shown.iter().take(PLOTTED_BALLS).try_fold(
        Plot::new(title, ["HP left", "chance a throw (%)"]),
        |plot, (ball, _)| {
            let chances = catch.chances_by_hp(*ball)?;
            Ok(plot.line(
                ball,
                chances.iter().map(|(hp, chance)| (f64::from(*hp), 100.0 * chance.to_f64())),
            ))
        },
    )
}
