//! Plans the catch of Giratina in gen 4: which ball, how much weakening helps, and how many to buy.

use oddsmith::poke::{Ball, Catch, Rules, Seeded, Species, Status};
use oddsmith::{Probability, Result};

fn main() -> Result<()> {
    let giratina = Species::named(Rules::Gen4, "Giratina")?;
    let in_a_cave = Catch::wild(giratina, 70)?.user_level(60).dark(true).turn(10);
    let weakened = in_a_cave.hp(1).status(Status::Sleep);
    let confidence: Probability = "0.95".parse()?;

    println!("{giratina}, level 70, in a cave on turn 10, at 1 HP and asleep");
    println!("  ball     one throw  balls for {}", confidence.percent(0));
    let ranking = weakened.rank_balls()?;
    for (ball, throw) in ranking.ranked().filter(|(_, t)| t.chance() < Probability::ONE).take(5) {
        let (chance, throws) = (throw.chance().percent(2), throw.throws_for(&confidence)?);
        println!("  {ball:<7}  {chance:>9}  {throws:>13}");
    }

    println!("\nWith 30 Dusk Balls");
    let plans = [("untouched", in_a_cave), ("at 1 HP", in_a_cave.hp(1)), ("and asleep", weakened)];
    for (plan, catch) in plans {
        println!("  {plan:<10}  {}", catch.throw(Ball::Dusk)?.chance_in(30)?.percent(1));
    }

    let (dusk, mut source) = (weakened.throw(Ball::Dusk)?, Seeded::new(487));
    print!("\nOne attempt, in wobbles:");
    loop {
        let thrown = dusk.play(&mut source)?;
        if thrown.caught() {
            break println!(" caught!");
        }
        print!(" {}", thrown.shakes());
    }
    let share = dusk.simulate(10_000_000, 1)?.share(true);
    println!("Of ten million throws, {} caught.", share.percent(2));
    Ok(())
}
