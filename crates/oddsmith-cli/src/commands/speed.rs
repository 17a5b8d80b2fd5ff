use oddsmith_core::Result;
use oddsmith_ops::internal::poke::{MoveField, MoveFields, SpeedRequest};
use oddsmith_ops::internal::{NameOr, Parsed};
use poke_mechanics::{Pokemon, Rules};

use super::battle_flags::{FirstFlags, POKEMON, SceneFlags, SecondFlags};
use super::flags::RULES;
use super::{Output, paste};
use crate::failure::Outcome;
use crate::show::{Cell, Table, chance};

/// Give a Pokémon's Speed in battle, and the exact chance that it moves before another
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    mut_group("SecondFlags", |flags| flags.requires("b")),
    after_help = "Examples:
  oddsmith speed 'Garchomp @ Choice Scarf; Jolly Nature' --rules gen9
  oddsmith speed Garchomp 'Slowbro-Galar; Ability: Quick Draw' \\
    --rules gen9 --a-status paralysis
  oddsmith speed Torkoal Weavile --rules gen9 --b-move Surf --trick-room"
)]
pub(crate) struct Args {
    #[arg(help = POKEMON)]
    a: String,
    /// Its foe, written in the same way
    b: Option<String>,
    #[arg(long, help = RULES)]
    rules: String,
    /// The first one's move [default: a damaging move of priority 0]
    #[arg(long, value_name = "MOVE")]
    a_move: Option<String>,
    /// The second one's move
    #[arg(long, value_name = "MOVE", requires = "b")]
    b_move: Option<String>,
    /// The first one's move is a Z-Move
    #[arg(long, requires = "a_move")]
    a_z_move: bool,
    /// The second one's move is a Z-Move
    #[arg(long, requires = "b_move")]
    b_z_move: bool,
    #[command(flatten)]
    a_state: FirstFlags,
    #[command(flatten)]
    b_state: SecondFlags,
    #[command(flatten)]
    scene: SceneFlags,
    /// The slower Pokémon moves first
    #[arg(long, requires = "b", help_heading = "The field")]
    trick_room: bool,
    #[command(flatten)]
    output: Output,
}

fn chosen(name: &Option<String>, z_move: bool) -> Option<MoveField> {
    let mut used = MoveFields::default();
    used.name = Some(name.clone()?);
    used.z_move = Some(z_move);
    Some(NameOr::Object(used))
}

impl Args {
    fn request(&self, rules: Rules, a: Pokemon, b: Option<Pokemon>) -> Result<SpeedRequest> {
        let mut field = self.scene.fields();
        copy_flags!(self => field; switches: trick_room;);

        let mut request = SpeedRequest::default();
        request.rules = Parsed::new(rules);
        request.a = self.a_state.fields(a)?;
        request.b = b.map(|b| self.b_state.fields(b)).transpose()?;
        request.a_move = chosen(&self.a_move, self.a_z_move);
        request.b_move = chosen(&self.b_move, self.b_z_move);
        request.field = Some(field);
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (output, screen) = (&args.output, args.output.screen());
    let rules = args.rules.parse()?;
    let a = paste::pokemon(&args.a, rules)?;
    let b = args.b.as_ref().map(|b| paste::pokemon(b, rules)).transpose()?;
    let name = |pokemon: &Pokemon| pokemon.species().map_or("Pokémon", |species| species.name());
    let (a_name, b_name) = (name(&a), b.as_ref().map(name));
    let reply = output.ask(&output.checked(args.request(rules, a, b))?, &mut output.context())?;
    if output.json {
        return Ok(());
    }

    let row = |name, speed, priority| [Cell::text(name), Cell::whole(speed), Cell::whole(priority)];
    let mut rows = vec![row(a_name, reply.a_speed, reply.a_priority)];
    if let (Some(name), Some(speed), Some(priority)) = (b_name, reply.b_speed, reply.b_priority) {
        rows.push(row(name, speed, priority));
    }
    screen.table(&Table::new(["pokemon", "speed", "priority"], rows))?;
    if let Some(a_first) = reply.a_first {
        screen.line("")?;
        screen.note(format_args!("{a_name} moves first: {}", chance(&a_first.0)))?;
    }
    Ok(())
}
