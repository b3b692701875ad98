//! A game for more than two, with people and engines in any seats.

use std::io::Write;

use anyhow::Result;
use tewari_board::{Hue, Move};
use tewari_multiplayer::{Engine, Seat, Table, side_name};

use crate::opponent::Opponent;
use crate::output::GameFile;
use crate::print::paragraph;
use crate::saved::today;
use crate::standings;
use crate::terminal::Terminal;

const HELP: &str = "Type a point such as D4, or pass, undo, hint, score or quit.";
const RULES: &str = "The game ends when all pass in turn. Every stone left then counts as alive, so capture first.";
const HINTS: usize = 3;

pub struct Party {
    pub table: Table,
    pub engine: Engine,
    pub opponent: Opponent,
    pub file: GameFile,
    pub terminal: Terminal,
}

impl Party {
    pub fn run(mut self) -> Result<()> {
        let (sides, is_painted) = (self.table.game.sides, self.terminal.is_painted);
        let symbol = |hue: Hue| ["(X) ", "(O) "].get(hue as usize).filter(|_| !is_painted).unwrap_or(&"");
        let seats = self
            .table
            .seats
            .iter()
            .zip(Hue::ALL)
            .map(|(seat, hue)| format!("{hue} {}is {}", symbol(hue), ["a person", "Tewari"][*seat as usize]));
        let teams: String =
            sides.all().filter(|side| side.len() > 1).map(|side| side_name(&side) + " are a team. ").collect();
        self.say(&format!("{}. {teams}{RULES}", Vec::from_iter(seats).join(", ")))?;
        writeln!(self.terminal.screen, "Each move is saved in {}.\n{HELP}", self.file.name())?;
        let mut is_saved = false;
        while !self.table.game.is_over() {
            if self.seat(self.table.game.moves().len()) == Seat::Engine {
                self.engines_turn()?;
            } else if !self.persons_turn()? {
                break;
            }
            let facts = [vec![today()], self.opponent.settings()].concat();
            self.file.save(self.table.tree(&facts).to_sgf())?;
            is_saved = true;
        }
        let game = &self.table.game;
        if game.is_over() {
            self.terminal.show(standings::scene(game, true), None)?;
            writeln!(self.terminal.screen, "All have passed.\n{}", standings::text(game))?;
        }
        if is_saved {
            let more = if game.is_over() { "" } else { "; `tewari play` goes on from that file" };
            writeln!(self.terminal.screen, "The game is in {}{more}.", self.file.name())?;
        }
        Ok(())
    }

    fn say(&mut self, text: &str) -> Result<()> {
        Ok(writeln!(self.terminal.screen, "{}", paragraph(text))?)
    }

    /// Who makes the move with this index.
    fn seat(&self, index: usize) -> Seat {
        self.table.seats[index % self.table.seats.len()]
    }

    fn engines_turn(&mut self) -> Result<()> {
        let game = &mut self.table.game;
        let (hue, mv) = (game.to_move(), self.engine.advise(game).moves[0]);
        game.play(mv)?;
        let name = if mv == Move::Pass { "passes" } else { game.topology().move_name(mv) };
        Ok(writeln!(self.terminal.screen, "Move {}: {hue} {name}.", game.moves().len())?)
    }

    /// Whether to go on.
    fn persons_turn(&mut self) -> Result<bool> {
        let game = self.table.game.clone();
        self.terminal.show(standings::scene(&game, false), game.moves().last().copied())?;
        loop {
            let answer = match self.terminal.ask(&game.to_move().to_string())?.as_str() {
                "quit" | "exit" => return Ok(false),
                "undo" => match (0..game.moves().len()).rfind(|&index| self.seat(index) == Seat::Human) {
                    Some(index) => {
                        self.table.game = game.after(index);
                        return Ok(true);
                    }
                    None => "There is no move of a person's to take back.".to_owned(),
                },
                "hint" => {
                    let moves = self.engine.advise(&game).moves;
                    let names = Vec::from_iter(moves.iter().take(HINTS).map(|&mv| game.topology().move_name(mv)));
                    format!("Best first: {}.", names.join(", "))
                }
                "score" => {
                    let (owners, mut scene) = (self.engine.advise(&game).owners, standings::scene(&game, false));
                    scene.show_owners(&owners);
                    self.terminal.show(scene, None)?;
                    format!("Points that look safe:\n{}", standings::points(&game.sides.score(&owners)))
                }
                "resign" => "The others would play on: pass instead, or quit.".to_owned(),
                "" | "help" | "?" => HELP.to_owned(),
                name => match game.topology().parse_move(name).map(|mv| self.table.game.play(mv)) {
                    Ok(Ok(())) => return Ok(true),
                    Ok(Err(why)) => format!("{} is illegal: {why}.", name.to_uppercase()),
                    Err(unknown) => format!("{unknown}. {HELP}"),
                },
            };
            writeln!(self.terminal.screen, "{answer}")?;
        }
    }
}
