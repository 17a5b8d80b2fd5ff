//! Knock-outs, fights and a grid of two teams, beside @smogon/calc on objects built beforehand.
//!
//!     (cd benches/peers && npm install) && cargo bench -p oddsmith-benches --bench fight
//!
//! Each side's time is its fastest of the same number of rounds. The exit status is 0 only if every
//! ratio meets its target.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use poke_mechanics::{Attack, Category, Fight, Hazards, Matchup, Move, Pokemon, Rules, Team};
use serde_json::{Value, json};

const ROUNDS: usize = 200;
const ROUND: Duration = Duration::from_millis(1);
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/time_fights.js");

/// The attacker, its move, the defender, its HP, and the uses.
const KNOCK_OUTS: [(&str, Move, &str, u16, u8); 4] = [
    ("Garchomp", Move::Crunch, "Skarmory", 118, 2),
    ("Garchomp", Move::Crunch, "Skarmory", 236, 4),
    ("Gengar @ Choice Specs", Move::SludgeBomb, "Snorlax", 370, 2),
    ("Gengar @ Choice Specs", Move::ShadowBall, "Umbreon", 280, 4),
];

/// The attacker, its move, the defender, and the turns.
const FIGHTS: [(&str, Move, &str, u8); 4] = [
    ("Garchomp @ Choice Band", Move::Outrage, "Dragapult @ Leftovers", 1),
    ("Garchomp", Move::Earthquake, "Mew @ Leftovers", 2),
    ("Gengar @ Choice Specs", Move::SludgeBomb, "Snorlax @ Leftovers\nEVs: 252 HP / 252 SpD", 3),
    ("Garchomp", Move::Crunch, "Slowbro @ Leftovers", 4),
];

struct Row<'a> {
    name: String,
    target: f64,
    ours: Box<dyn Fn() + 'a>,
    /// The calls of the calculator that answer the same.
    calls: Vec<Value>,
}

fn team(paste: &str) -> Team {
    Team::parse(Rules::Gen9, paste).expect("a valid paste")
}

fn call(attacker: &Pokemon, used: Move, defender: &Pokemon, stealth_rock: bool) -> Value {
    let described = |pokemon: &Pokemon| {
        json!({
            "species": pokemon.species().map(|species| species.name()),
            "item": pokemon.item().map(|item| item.name()),
            "ability": pokemon.ability().map(|ability| ability.name()),
            "nature": pokemon.nature().map(|nature| nature.name()),
            "evs": pokemon.evs().map(<[u8; 6]>::from),
            "hp": pokemon.hp(),
        })
    };
    json!([described(attacker), used.name(), described(defender), stealth_rock])
}

fn knock_out((attacker, used, defender, hp, uses): (&str, Move, &str, u16, u8)) -> Row<'static> {
    let attacker = team(attacker)[0].clone();
    let defender = team(defender)[0].to_set().hp(hp).build().expect("an HP in range");
    Row {
        name: format!("knock-out, {uses} of {used}"),
        target: 25.0,
        calls: vec![call(&attacker, used, &defender, false)],
        ours: Box::new(move || {
            let attack = Attack::new(black_box(&attacker), black_box(&defender), black_box(used));
            black_box(attack.knock_out(black_box(uses)).expect("odds").chance().to_f64());
        }),
    }
}

fn fight((attacker, used, defender, turns): (&str, Move, &str, u8)) -> Row<'static> {
    let (attacker, defender) = (team(attacker)[0].clone(), team(defender)[0].clone());
    Row {
        name: format!("fight, {turns} of {used}"),
        target: 10.0,
        calls: vec![call(&attacker, used, &defender, true)],
        ours: Box::new(move || {
            let fight = Fight::new(black_box(&attacker), black_box(&defender));
            let fight = fight.hazards(Hazards::STEALTH_ROCK).turn(black_box(used)).repeat(turns);
            black_box(fight.odds().expect("odds").chance().to_f64());
        }),
    }
}

fn grid<'a>(name: &str, attackers: &'a Team, defenders: &'a Team) -> Row<'a> {
    let damages =
        |used: &Move| used.data(Rules::Gen9).is_ok_and(|it| it.category() != Category::Status);
    let mut calls = Vec::new();
    for attacker in attackers {
        for used in attacker.moves().filter(damages) {
            calls.extend(defenders.iter().map(|defender| call(attacker, used, defender, true)));
        }
    }
    let ours = move || {
        let matchup = Matchup::new(black_box(attackers), black_box(defenders));
        let grid = matchup.hazards(Hazards::STEALTH_ROCK).grid().expect("a grid");
        assert!(grid.pairings().all(|pairing| pairing.refused().len() == 0));
    };
    Row { name: format!("grid, {name}"), target: 1.0, ours: Box::new(ours), calls }
}

/// The seconds that one run takes in the fastest round.
fn time(run: &dyn Fn()) -> f64 {
    let round = |runs: u32| {
        let start = Instant::now();
        (0..runs).for_each(|_| run());
        start.elapsed()
    };
    let mut runs = 1;
    while round(runs) < ROUND {
        runs *= 2;
    }
    let fastest = (0..ROUNDS).map(|_| round(runs)).min().unwrap_or_default();
    fastest.as_secs_f64() / f64::from(runs)
}

fn time_peer(rows: &[Row<'_>]) -> Vec<f64> {
    let calls: Vec<&[Value]> = rows.iter().map(|row| &row.calls[..]).collect();
    let job = json!({"rounds": ROUNDS, "seconds": ROUND.as_secs_f64(), "rows": calls});
    let output = Command::new("node").arg(PEER).arg(job.to_string()).output().expect("Node.js");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("a list of seconds")
}

fn main() -> ExitCode {
    let offense = team(include_str!("teams/offense.txt"));
    let balance = team(include_str!("teams/balance.txt"));
    let mut rows: Vec<Row<'_>> = KNOCK_OUTS.map(knock_out).into();
    rows.extend(FIGHTS.map(fight));
    rows.push(grid("offense on balance", &offense, &balance));
    rows.push(grid("balance on offense", &balance, &offense));

    println!("{:28} {:>12} {:>12} {:>7} {:>7}", "", "ours, µs", "calc, µs", "ratio", "target");
    let mut all_met = true;
    for (Row { name, target, ours, .. }, theirs) in rows.iter().zip(time_peer(&rows)) {
        let ours = time(ours);
        let (ratio, ours, theirs) = (theirs / ours, ours * 1e6, theirs * 1e6);
        println!("{name:28} {ours:12.2} {theirs:12.2} {ratio:7.1} {target:7}");
        all_met &= ratio >= *target;
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
