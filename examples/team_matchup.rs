//! Pits two pasted teams against each other: each Pokémon's best move on each foe.
//!
//!     cargo run --example team_matchup
//!     cargo run --example team_matchup -- gen9 ours.txt theirs.txt

use std::{env, error::Error, fs, process::ExitCode};

use poke_mechanics::{First, Hazards, Matchup, Pairing, Rules, Team};

const OURS: &str = "
Garchomp @ Choice Band
Ability: Rough Skin
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Outrage
- Stone Edge
- Fire Fang

Gholdengo @ Choice Specs
Ability: Good as Gold
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Make It Rain
- Shadow Ball
- Thunderbolt
- Trick
";

const THEIRS: &str = "
Dragonite @ Loaded Dice
Ability: Multiscale
EVs: 252 Atk / 4 Def / 252 Spe
Adamant Nature
- Scale Shot
- Fire Punch
- Extreme Speed
- Dragon Dance

Rotom-Wash @ Sitrus Berry
Ability: Levitate
EVs: 252 HP / 252 Def / 4 SpD
Bold Nature
- Hydro Pump
- Volt Switch
- Will-O-Wisp
";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let [ours, theirs] = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => [Team::parse(Rules::Gen9, OURS)?, Team::parse(Rules::Gen9, THEIRS)?],
        [rules, ours, theirs] => [read(rules.parse()?, ours)?, read(rules.parse()?, theirs)?],
        _ => return Err("give a ruleset and two files of pastes, or nothing".into()),
    };
    for (attackers, defenders) in [(&ours, &theirs), (&theirs, &ours)] {
        let rocks = Hazards::new().stealth_rock(defenders[0].rules().generation() >= 4);
        let grid = Matchup::new(attackers, defenders).hazards(rocks).accuracy(true).grid()?;
        grid.pairings().for_each(report);
    }
    Ok(())
}

fn read(rules: Rules, path: &str) -> Result<Team, String> {
    let paste = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    Team::parse(rules, &paste).map_err(|error| format!("{path}: {error}"))
}

fn report(pairing: &Pairing) {
    if let Some(odds) = pairing.odds() {
        let is_faster = pairing.order().is_ok_and(|order| order.first() == First::A);
        println!("{odds}{}", if is_faster { ", moving first" } else { "" });
    }
    // What is not covered is refused rather than guessed.
    for (used, refusal) in pairing.refused() {
        println!("  left out {used}: {refusal}");
    }
}
