//! Pits two pasted teams against each other: each Pokémon's best move on each foe.
//!
//!     cargo run --example team_matchup
//!     cargo run --example team_matchup -- gen9 ours.txt theirs.txt

use std::{env, error::Error, fs, process::ExitCode};

use poke_mechanics::{Attack, Category, KnockOut, Move, Pokemon, Rules, Team, Uses};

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
        for attacker in attackers {
            for defender in defenders {
                report(attacker, defender)?;
            }
        }
    }
    Ok(())
}

fn read(rules: Rules, path: &str) -> Result<Team, String> {
    let paste = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    Team::parse(rules, &paste).map_err(|error| format!("{path}: {error}"))
}

fn report(attacker: &Pokemon, defender: &Pokemon) -> poke_mechanics::Result<()> {
    let name = |pokemon: &Pokemon| pokemon.species().map_or("?", |species| species.name());
    println!("{} against {}", name(attacker), name(defender));

    let mut answers: Vec<(Move, KnockOut)> = Vec::new();
    for known in attacker.moves() {
        if known.data(attacker.rules())?.category() == Category::Status {
            continue;
        }
        match Attack::new(attacker, defender, known).knock_out(Uses::new(4).auto_accuracy()) {
            Ok(odds) => answers.push((known, odds)),
            // What is not covered is refused rather than guessed.
            Err(refusal) => println!("  {known:14} {refusal}"),
        }
    }
    // The best move is the one most likely to knock out soonest.
    let best = answers.iter().max_by(|(_, a), (_, b)| a.chances().cmp(b.chances()));
    if let Some((best, odds)) = best {
        println!("  {best:14} {odds}");
    }
    Ok(())
}
