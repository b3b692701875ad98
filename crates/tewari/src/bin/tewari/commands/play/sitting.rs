//! The talk between a person and the engine, from the first move to the count.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use tewari_board::{Color, Ending, Game, Move, Point};
use tewari_draw::Scene;
use tewari_play::{Counter, Outcome, Player};
use tewari_score::{Ledger, Method, Ruling};
use tewari_search::{Aim, Detail, Limits};
use tewari_words::count::{estimate_words, result_words};
use tewari_words::plan_in_words;

use crate::counting::{ledger_text, mark};
use crate::opponent::Opponent;
use crate::output::GameFile;
use crate::print::paragraph;
use crate::saved::sgf;
use crate::terminal::Terminal;

const HELP: &str = "Type a point such as D4, or pass, undo, hint, score, resign or quit.";
const HINTS: usize = 3;

pub struct Sitting {
    pub game: Game,
    pub human: Color,
    pub opponent: Opponent,
    pub player: Player,
    pub limits: Limits,
    pub file: GameFile,
    pub terminal: Terminal,
}

enum Next {
    GoOn,
    End(Outcome),
    Quit,
}

impl Sitting {
    pub fn run(mut self) -> Result<()> {
        let (human, Game { rules, komi, .. }) = (self.human, &self.game);
        let stones = if self.terminal.is_painted { "" } else { [" (X)", " (O)"][human as usize] };
        let names = self.opponent.names(human);
        let opponent = &names[human.opponent()];
        writeln!(
            self.terminal.screen,
            "You are {human}{stones} against {opponent}, with {rules} rules and komi {komi}."
        )?;
        writeln!(self.terminal.screen, "Each move is saved in {}.\n{HELP}", self.file.name())?;
        let mut is_saved = false;
        let outcome = loop {
            let next = match self.game.ending() {
                Some(Ending::Repetition) => Next::End(Outcome::of_repetition(&self.game)),
                Some(Ending::Passes) => self.count()?,
                None if self.game.to_move == human => self.humans_turn()?,
                None => self.engines_turn()?,
            };
            let outcome = match next {
                Next::GoOn => None,
                Next::End(outcome) => Some(outcome),
                Next::Quit => break None,
            };
            // Saving at every step needs no signal handler, and outlasts a crash too.
            self.file.save(sgf(&self.game, &names, outcome.as_ref(), &self.opponent.settings()))?;
            is_saved = true;
            if outcome.is_some() {
                break outcome;
            }
        };
        let file = self.file.name();
        match outcome {
            Some(outcome) => {
                writeln!(
                    self.terminal.screen,
                    "{} The game is in {file}; `tewari review` shows its lessons.",
                    words(&outcome)
                )?;
            }
            None if is_saved => {
                writeln!(self.terminal.screen, "The game is in {file}; `tewari play` goes on from that file.")?
            }
            None => {}
        }
        Ok(())
    }

    fn show(&mut self, mark: impl FnOnce(&mut Scene)) -> io::Result<()> {
        let mut scene = Scene::new(self.game.board());
        mark(&mut scene);
        self.terminal.show(scene, self.game.turns().last().map(|turn| turn.mv))
    }

    fn status(&self) -> String {
        let (game, number) = (&self.game, self.game.turns().len());
        let last = game.turns().last().map_or(String::new(), |turn| match turn.mv {
            Move::Pass => format!("Move {number}: {} passes. ", turn.color),
            Move::Play(point) => format!("Move {number}: {} {}. ", turn.color, game.topology().name(point)),
        });
        let [black, white] = Color::BOTH.map(|color| game.board().prisoners(color));
        format!("{last}Prisoners: Black has {black}, White {white}.")
    }

    fn engines_turn(&mut self) -> io::Result<Next> {
        let unwatched = &mut |_: &dyn Fn() -> _| ControlFlow::Continue(());
        let (mv, analysis) = self.player.choose(&self.game, self.limits, &[], Detail::default(), unwatched);
        if self.player.resigns(&self.game, mv, &analysis) {
            return Ok(Next::End(Outcome::Resigned(self.game.to_move)));
        }
        if let (Some(knowledge), Some(plan)) = (&self.player.planner, &self.player.plan) {
            writeln!(self.terminal.screen, "{}", paragraph(&plan_in_words(knowledge, &self.game, plan)))?;
        }
        self.game.force(self.game.to_move, mv);
        Ok(Next::GoOn)
    }

    fn humans_turn(&mut self) -> io::Result<Next> {
        self.show(|_| {})?;
        writeln!(self.terminal.screen, "{}", self.status())?;
        loop {
            let answer = match self.terminal.ask(&self.human.to_string())?.as_str() {
                "quit" | "exit" => return Ok(Next::Quit),
                "resign" => return Ok(Next::End(Outcome::Resigned(self.human))),
                "undo" if self.undo() => return Ok(Next::GoOn),
                "undo" => "You have no move to take back.".to_owned(),
                "hint" => self.hint()?,
                "score" => self.estimate()?,
                "" | "help" | "?" => HELP.to_owned(),
                name => match self.game.topology().parse_move(name).map(|mv| self.game.play(self.human, mv)) {
                    Ok(Ok(())) => return Ok(Next::GoOn),
                    Ok(Err(why)) => format!("{} is illegal: {why}.", name.to_uppercase()),
                    Err(unknown) => format!("{unknown}. {HELP}"),
                },
            };
            writeln!(self.terminal.screen, "{answer}")?;
        }
    }

    /// Takes back the person's last move and all after it, if there is one.
    fn undo(&mut self) -> bool {
        let has_moved = self.game.turns().iter().any(|turn| turn.color == self.human);
        while has_moved && self.game.undo().is_some_and(|turn| turn.color != self.human) {}
        has_moved
    }

    fn hint(&mut self) -> io::Result<String> {
        let analysis = self.player.advise(&self.game);
        let hints: Vec<_> = analysis.candidates.iter().take(HINTS).zip('a'..).collect();
        let points = hints.iter().filter_map(|&(hint, letter)| Some((hint.mv.point()?, letter)));
        self.show(|scene| points.for_each(|(point, letter)| scene.label(point, letter)))?;
        let name = |mv: Move| self.game.topology().move_name(mv);
        let lines = hints
            .iter()
            .map(|(hint, letter)| format!("{letter}: {:<4} {}", name(hint.mv), estimate_words(hint.value.lead)));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    fn estimate(&mut self) -> io::Result<String> {
        let analysis = self.player.advise(&self.game);
        let likely = |owner: &f32| Color::BOTH.into_iter().find(|color| color.sign() * owner > 0.5);
        self.show(|scene| scene.show_owners(&analysis.ownership.iter().map(likely).collect::<Vec<_>>()))?;
        Ok(estimate_words(analysis.value.lead))
    }

    /// Shows the count until the person accepts it. They have the last word on which stones are dead.
    fn count(&mut self) -> io::Result<Next> {
        let (game, mut ruling) = (self.game.clone(), Ruling::default());
        let counter = Counter::new(&game, &mut self.player.search.with_aim(Aim::Points), Limits::default());
        loop {
            let count = counter.verdict(&ruling).count;
            self.show(|scene| mark(scene, &game, &count))?;
            let ledger = ledger_text(&Ledger::new(&game, &count, Method::of(game.rules)));
            writeln!(self.terminal.screen, "Both have passed.\n{ledger}\n{}", result_words(count.lead))?;
            writeln!(
                self.terminal.screen,
                "Press Enter to agree, name a stone to change whether it is dead, or undo to play on."
            )?;
            let (answer, board) = (self.terminal.ask("Count")?, game.board());
            match (answer.as_str(), game.topology().parse_point(&answer)) {
                ("" | "quit" | "exit", _) => return Ok(Next::End(Outcome::Counted(count.lead))),
                (_, Ok(stone)) if !board.is_empty(stone) => {
                    let is_other = |other: &Point| board.head(*other) != board.head(stone);
                    ruling.dead.retain(is_other);
                    ruling.alive.retain(is_other);
                    if count.dead.contains(&stone) { &mut ruling.alive } else { &mut ruling.dead }.push(stone);
                }
                ("undo", _) if self.undo() => return Ok(Next::GoOn),
                _ => writeln!(self.terminal.screen, "{answer:?} is no stone on the board.")?,
            }
        }
    }
}

fn words(outcome: &Outcome) -> String {
    match (outcome, outcome.winner()) {
        (Outcome::Counted(lead), _) => result_words(*lead),
        (_, Some(winner)) => format!("{} resigns, and {winner} wins.", winner.opponent()),
        (_, None) => "The position has come back, so the game has no result.".to_owned(),
    }
}
