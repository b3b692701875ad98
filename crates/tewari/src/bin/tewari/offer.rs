//! The larger network is offered once, to a person at a terminal.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use tewari_messages::say;
use tewari_remote::{LARGER, Shelf};

use crate::commands::net::download;
use crate::print::{paragraph, tell};

/// Whatever goes wrong, the review goes on without that network.
pub fn offer_larger_network() {
    let has_person = io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    let Some(shelf) = Shelf::of_user().ok().filter(|shelf| has_person && shelf.is_offer_due()) else { return };
    if let Err(error) = offer(&shelf) {
        tell("warning", format!("{error:#}"));
    }
}

fn offer(shelf: &Shelf) -> Result<()> {
    let (name, megabytes) = (LARGER.name, LARGER.megabytes());
    let mut screen = io::stderr();
    writeln!(screen, "{}", paragraph(&say!("offer-network", name = name, megabytes = megabytes)))?;
    write!(screen, "{} ", say!("offer-question"))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    shelf.note_offer()?;
    if say!("offer-yes").split(' ').any(|yes| yes == answer.trim().to_lowercase()) {
        download(LARGER, None)
    } else {
        Ok(writeln!(screen, "{}", say!("offer-declined", name = name))?)
    }
}
