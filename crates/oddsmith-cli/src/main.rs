//! The `oddsmith` command.

mod batch;

use std::io;

fn main() -> io::Result<()> {
    batch::serve(io::stdin().lock(), io::stdout().lock(), &oddsmith_core::Budget::default())
}
