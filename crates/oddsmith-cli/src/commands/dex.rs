//! The subcommands that look something up.

use std::fmt::Display;

use oddsmith_ops::internal::Text;
use oddsmith_ops::internal::poke::{MoveRequest, NamesRequest, SpeciesRequest, Stats};

use super::Output;
use super::flags::RULES;
use crate::failure::Outcome;
use crate::show::{Cell, Table};

/// Show what the dex says of a species
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith species Lando-T --rules gen9
  oddsmith species Charizard --rules champions --item 'Charizardite Y'")]
pub(crate) struct SpeciesArgs {
    /// A species or form, such as Rotom-Wash
    name: String,
    #[arg(long, help = RULES)]
    rules: String,
    /// Also give the form that holding this item gives
    #[arg(long)]
    item: Option<String>,
    /// yellow, x_y or sun_moon, where some catch rates and base experience differ
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn species(args: &SpeciesArgs) -> Outcome {
    let mut request = SpeciesRequest::default();
    (request.rules, request.name) = (args.rules.as_str().into(), args.name.clone());
    copy_flags!(args => request; texts: item, game;);
    let species = args.output.ask(&request, &mut args.output.context())?;
    let stats = |Stats { hp, atk, def, spa, spd, spe, .. }| {
        format!("{hp} HP / {atk} Atk / {def} Def / {spa} SpA / {spd} SpD / {spe} Spe")
    };
    let kilograms = format!("{}.{} kg", species.weight_hg / 10, species.weight_hg % 10);
    let facts = [
        ("name", shown(species.name.0)),
        ("species", shown(species.base.0)),
        ("number", shown(species.number)),
        ("types", Some(joined(&species.types))),
        ("base stats", Some(stats(species.base_stats))),
        ("weight", Some(kilograms)),
        ("evolves", Some(yes_or_no(species.evolves))),
        ("abilities", species.abilities.as_deref().map(joined)),
        ("hidden ability", species.hidden_ability.and_then(|ability| shown(ability.0))),
        ("with the item", species.item_form.and_then(|form| shown(form.0))),
        ("in the roster", species.in_roster.map(yes_or_no)),
        ("catch rate", species.catch_rate.and_then(shown)),
        ("growth", species.growth.and_then(|curve| shown(curve.0))),
        ("EV yield", species.ev_yield.map(stats)),
        ("base experience", species.base_exp.and_then(shown)),
    ];
    list(facts, &args.output)
}

/// Show what the dex says of a move
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith move 'Drain Punch' --rules gen8
  oddsmith move EQ --rules champions --json")]
pub(crate) struct MoveArgs {
    /// A move, such as Surf
    name: String,
    #[arg(long, help = RULES)]
    rules: String,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn move_entry(args: &MoveArgs) -> Outcome {
    let mut request = MoveRequest::default();
    (request.rules, request.name) = (args.rules.as_str().into(), args.name.clone());
    let entry = args.output.ask(&request, &mut args.output.context())?;
    let hits = match entry.hits {
        [fewest, most] if fewest == most => fewest.to_string(),
        [fewest, most] => format!("{fewest} to {most}"),
    };
    let facts = [
        ("name", shown(entry.name.0)),
        ("type", shown(entry.kind)),
        ("category", shown(entry.category.0)),
        ("power", shown(entry.power).filter(|_| entry.power > 0)),
        ("accuracy", Some(entry.accuracy.map_or("never misses".into(), |part| format!("{part}%")))),
        ("priority", shown(entry.priority)),
        ("hits", Some(hits)),
        ("spread", shown(entry.spread.0)),
        ("flags", Some(joined(&entry.flags)).filter(|flags| !flags.is_empty())),
        ("Z-Move power", entry.z_power.and_then(shown)),
        ("Max Move power", entry.max_power.and_then(shown)),
        ("in the roster", entry.in_roster.map(yes_or_no)),
    ];
    list(facts, &args.output)
}

/// List the species, moves, items or other names that a ruleset has
#[derive(clap::Args)]
#[command(after_help = "Examples:
  oddsmith names balls --rules gen4
  oddsmith names types --rules gen1 --json")]
pub(crate) struct NamesArgs {
    /// species, moves, items, abilities, natures, balls, curves or types
    kind: String,
    #[arg(long, help = RULES)]
    rules: String,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn names(args: &NamesArgs) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let mut request = NamesRequest::default();
    (request.rules, request.kind) = (args.rules.as_str().into(), args.kind.clone());
    let names = output.ask(&request, &mut output.context())?.names;
    if output.csv {
        screen.table(&Table::new(["name"], names.iter().map(|name| [Cell::text(name)])))?;
    } else if !output.json {
        names.iter().try_for_each(|name| screen.line(name))?;
    }
    Ok(())
}

/// Each fact that is there, on a line of its own.
fn list<const N: usize>(facts: [(&str, Option<String>); N], output: &Output) -> Outcome {
    let (screen, facts) = (output.screen(), facts.into_iter());
    let mut facts = facts.filter_map(|(label, value)| Some((label, value?)));
    if output.csv {
        let rows = facts.map(|(label, value)| [Cell::text(label), Cell::text(value)]);
        screen.table(&Table::new(["fact", "value"], rows))?;
    } else if !output.json {
        facts.try_for_each(|(label, value)| screen.line(format_args!("{label:16} {value}")))?;
    }
    Ok(())
}

fn shown(value: impl Display) -> Option<String> {
    Some(value.to_string())
}

fn joined<T: Display>(values: &[Text<T>]) -> String {
    values.iter().map(|value| value.0.to_string()).collect::<Vec<_>>().join(", ")
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}
