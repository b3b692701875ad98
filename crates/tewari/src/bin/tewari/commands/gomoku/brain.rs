//! `tewari gomoku brain`

use std::io;

use anyhow::Result;
use tewari_gomoku::{Limits, Rule};
use tewari_protocol::gomocup::Brain;

use super::options::EngineArgs;

/// Speak Gomocup's protocol, for Piskvork and other managers
///
/// A copy of the program whose name starts with pbrain- does this without being told. It thinks with one thread,
/// as tournaments ask, unless you give more.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari gomoku brain --threads 2")]
pub struct Args {
    /// Play by freestyle, standard, lasker or renju, whatever the manager says. The protocol has no word for lasker
    #[arg(long)]
    rules: Option<Rule>,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let brain = Brain::new(args.engine.engine(1), args.rules, args.engine.limits.or(Limits::default()));
    Ok(brain.run(io::stdin(), io::stdout().lock())?)
}
