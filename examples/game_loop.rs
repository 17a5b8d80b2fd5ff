//! A duel that rolls with the game's own rand generator, keeps only the faces, and replays from them.
//!
//! Run it with `cargo run --example game_loop`.

use oddsmith::Result;
use oddsmith::dice::{Expr, Roll};

struct Fighter {
    name: &'static str,
    hp: i64,
    armour: i64,
    attack: Expr,
    damage: Expr,
}

fn main() -> Result<()> {
    let (mut rng, mut record) = (rand::rng(), Vec::new());
    let played = duel(|expr| {
        let roll = expr.roll(&mut rng)?;
        record.push(roll.faces().collect::<Vec<_>>());
        Ok(roll)
    })?;
    println!("{}", played.join("\n"));

    // The faces are all that a save file or a spectator needs.
    let mut faces = record.iter();
    let replayed = duel(|expr| expr.replay(faces.next().into_iter().flatten().copied()))?;
    assert_eq!(replayed, played);
    println!("\nReplayed, line for line, from {record:?}");
    Ok(())
}

/// The rules know nothing of where the dice come from.
fn duel(mut roll: impl FnMut(&Expr) -> Result<Roll>) -> Result<Vec<String>> {
    let mut up = Fighter {
        name: "knight",
        hp: 20,
        armour: 17,
        attack: "d20+5".parse()?,
        damage: "2d6ro<=2+3".parse()?,
    };
    let mut next = Fighter {
        name: "ogre",
        hp: 30,
        armour: 11,
        attack: "d20+6".parse()?,
        damage: "2d8!".parse()?,
    };
    let mut log = Vec::new();
    while up.hp > 0 {
        let attack = roll(&up.attack)?;
        if attack.total() >= next.armour {
            let damage = roll(&up.damage)?;
            next.hp -= damage.total();
            log.push(format!("The {} hits with {attack}, for {damage}.", up.name));
        } else {
            log.push(format!("The {} misses with {attack}.", up.name));
        }
        std::mem::swap(&mut up, &mut next);
    }
    log.push(format!("The {} falls.", up.name));
    Ok(log)
}
