//! `tewari completions` and `tewari man`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;

use crate::Cli;

/// Print a script that completes commands and options in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari completions bash > ~/.local/share/bash-completion/completions/tewari")]
pub struct Completions {
    /// Your shell
    shell: clap_complete::Shell,
}

/// Write a manual page for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari man ~/.local/share/man/man1")]
pub struct Man {
    /// The folder for them
    folder: PathBuf,
}

pub fn completions(&Completions { shell }: &Completions) -> Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tewari", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(Man { folder }: &Man) -> Result<()> {
    let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.with_context(|| format!("cannot write to {}", folder.display()))
}
