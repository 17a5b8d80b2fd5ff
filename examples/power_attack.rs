//! At which AC does −5 to hit for +10 damage stop paying?
//!
//! A level 5 fighter makes two greatsword attacks, and can choose that trade for both.

use oddsmith::Result;
use oddsmith::d20::{Attack, Dice, Mode, Roll, Turn, kill_chances};

fn fighter(mode: Mode, power_attack: bool) -> Turn {
    let (to_hit, flat) = if power_attack { (7 - 5, 4 + 10) } else { (7, 4) };
    Turn::new([Attack::new(Roll::new(to_hit).mode(mode), Dice::new(2, 6) + flat).count(2)])
}

fn main() -> Result<()> {
    for mode in [Mode::Normal, Mode::Advantage] {
        let plain = fighter(mode, false).sweep(12..=22)?;
        let power = fighter(mode, true).sweep(12..=22)?;
        println!("Mean damage a turn, rolling {mode}\n  AC   plain  -5/+10");
        for (plain, power) in plain.iter().zip(&power) {
            println!("  {:>2}  {:>6.2}  {:>6.2}", plain.ac(), plain.mean(), power.mean());
        }
        match plain.iter().zip(&power).find(|(plain, power)| power.mean() <= plain.mean()) {
            Some((row, _)) => println!("It stops paying at AC {}.\n", row.ac()),
            None => println!("It pays at each of these.\n"),
        }
    }

    // A mean hides the spread, and the spread decides how soon a foe drops.
    println!("The chance to drop a foe with AC 15 and 84 HP by rounds 1 to 5");
    for (name, power_attack) in [("plain", false), ("-5/+10", true)] {
        let odds = fighter(Mode::Normal, power_attack).odds(15)?;
        print!("  {name:<6}");
        for chance in kill_chances(odds.damage(), 84, 5)? {
            print!("  {:>6}", chance.percent(1));
        }
        println!();
    }
    Ok(())
}
