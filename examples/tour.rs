//! A little of everything. Run it with `cargo run --example tour`.

use oddsmith::d20::{Attack, Dice, Roll, Turn, kill_chances};
use oddsmith::dice::Expr;
use oddsmith::dice::presets::FaceReport;
use oddsmith::poke::{
    Ball, Catch, Curve, ExpGain, Fight, Hazards, Move, Nature, Rules, Set, Species, Stat, Status,
};
use oddsmith::{Result, System};

fn main() -> Result<()> {
    dice()?;
    d20()?;
    pokemon()
}

fn dice() -> Result<()> {
    let ability: Expr = "4d6kh3".parse()?;
    let odds = ability.distribution()?;
    println!("== Dice\n{}", ability.roll(&mut System::new())?);
    println!(
        "15 or more comes up with chance {}, and the mean is {:.2}.",
        odds.at_least(15),
        odds.mean()
    );
    let tally = ability.simulate(10_000_000, System::seed()?)?;
    let (seen, exact) = (tally.share(18).percent(3), odds.chance(18).percent(3));
    println!("In ten million rolls, {seen} were 18s; the exact chance is {exact}.");
    println!("\nA d6, rolled 10,000 times:\n{}", FaceReport::simulate(6, 10_000, System::seed()?)?);
    Ok(())
}

fn d20() -> Result<()> {
    println!("== d20");
    let plain = Roll::new(7);
    for (mode, roll) in [
        ("normal", plain.clone()),
        ("advantage", plain.clone().advantage()),
        ("disadvantage", plain.disadvantage()),
    ] {
        let chance = roll.against(15).chance()?;
        println!("+7 against DC 15, {mode}: {} ({chance})", chance.percent(2));
    }
    let daggers = Attack::new(Roll::new(7), Dice::new(1, 4) + 4).count(2);
    let odds = Turn::new([daggers]).rider(Dice::new(3, 6)).odds(15)?;
    println!("Two daggers and Sneak Attack against AC 15 deal {:.2} a turn.", odds.damage().mean());
    for (round, dead) in (1..).zip(kill_chances(odds.damage(), 40, 3)?) {
        println!("  40 HP are gone by round {round}: {}", dead.percent(2));
    }
    Ok(())
}

fn pokemon() -> Result<()> {
    let rules = Rules::Gen4;
    let tyranitar = Set::named(rules, "Tyranitar")?
        .level(61)
        .nature(Nature::Adamant)
        .ev(Stat::Atk, 252)
        .build()?;
    let stats = tyranitar.stats();
    println!(
        "\n== Pokémon, generation 4\nAn Adamant Tyranitar at level 61 has {} HP and {} Attack.",
        stats.hp, stats.atk
    );

    let dialga = Species::named(rules, "Dialga")?;
    let throw = Catch::wild(dialga, 47)?.hp(1).status(Status::Sleep).throw(Ball::Ultra)?;
    let throws = throw.throws_for(&"0.99".parse()?)?;
    println!(
        "An Ultra Ball catches a sleeping Dialga at 1 HP {} of the time; bring {throws} for 99%.",
        throw.chance().percent(2)
    );

    let wild = dialga.typical_wild(47)?;
    let fight = Fight::new(&tyranitar, &wild).hazards(Hazards::STEALTH_ROCK).turn(Move::Crunch);
    println!("A fight with that Dialga:\n  {}", fight.repeat(4).odds()?);

    let gained = ExpGain::new(rules, 220, 47).exp()?;
    let to_next = Curve::Slow.exp_at(rules, 62)? - Curve::Slow.exp_at(rules, 61)?;
    println!(
        "A foe of base experience 220 at level 47 gives {gained}, of the {to_next} to level 62."
    );
    Ok(())
}
