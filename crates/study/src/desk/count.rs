//! A count under each rule set, and why a stone is dead.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};
use tewari_board::{Game, Point, Rules, result_text};
use tewari_multiplayer::side_name;
use tewari_play::Counter;
use tewari_review::Account;
use tewari_review::count::{Reckoning, ledger_rows};
use tewari_score::{Ledger, Method, Ruling, Verdict};
use tewari_search::{Aim, Limits, Search};

use super::Job;
use crate::position::Position;
use crate::study::Place;
use crate::view::letters;

#[derive(Deserialize)]
pub struct Terms {
    place: Place,
    /// In place of the record's.
    rules: Option<String>,
    /// The stones that the user has ruled on, in order, and whether each is dead.
    rulings: Vec<(String, bool)>,
}

impl Terms {
    fn game(&self, position: &Position) -> Result<Game> {
        let mut game = position.go()?.clone();
        game.rules = self.rules.as_deref().map_or(Ok(game.rules), str::parse::<Rules>)?;
        Ok(game)
    }
}

/// The stones of one colour that no opponent's stone stands between, so that they live or die together.
fn company(game: &Game, stone: Point, dead: &[Point]) -> Vec<Point> {
    let (board, color) = (game.board(), game.board().stone(stone));
    let is_enclosed = |point: Point| board.is_empty(point) || board.stone(point) == color;
    let steps = game.topology().steps([stone], is_enclosed);
    let is_alike = |point: &Point| board.stone(*point) == color && dead.contains(point) == dead.contains(&stone);
    // Through an open border, the whole board would be company.
    let groups = tewari_tactics::Groups::new(board);
    groups.of(stone).stones.iter().copied().filter(|point| steps[point.index()] < usize::MAX).filter(is_alike).collect()
}

impl Job<'_> {
    fn verdict(&self, game: &Game, rulings: &[(String, bool)]) -> Result<Verdict> {
        let mut search = Search::new(self.desk.evaluator.clone(), Aim::Points, 1);
        let counter = Counter::cancellable(game, &mut search, Limits::default(), self.cancel.clone());
        let (unruled, mut ruling) = (counter.verdict(&Ruling::default()), Ruling::default());
        for (name, is_dead) in rulings {
            let stone = game.topology().parse_point(name)?;
            anyhow::ensure!(!game.board().is_empty(stone), "there is no stone on {name}");
            let stones = company(game, stone, &unruled.count.dead);
            for ruled in [&mut ruling.dead, &mut ruling.alive] {
                ruled.retain(|other| !stones.contains(other));
            }
            if *is_dead { &mut ruling.dead } else { &mut ruling.alive }.extend(stones);
        }
        let verdict = if rulings.is_empty() { unruled } else { counter.verdict(&ruling) };
        self.cancel.check()?;
        Ok(verdict)
    }

    pub(super) fn count(&self, terms: &Terms) -> Result<Value> {
        let (_, position) = terms.place.find()?;
        if let Position::Party(game) = &position {
            let sides = game.score().0.into_iter().map(|(side, points)| [side_name(&side), points.to_string()]);
            return Ok(json!({
                "owners": letters(game.position().owners(game.sides).into_iter()), "dead": [], "details": [], "caveats": [],
                "ledger": Vec::from_iter([["".to_owned(), "Points".to_owned()]].into_iter().chain(sides)),
                "text": game.verdict(), "result": game.score().result(), "rules": "", "results": [],
            }));
        }
        let game = &terms.game(&position)?;
        let verdict = &self.verdict(game, &terms.rulings)?;
        let (words, method, count) = (Reckoning { game, verdict }, Method::of(game.rules), &verdict.count);
        let is_over = !verdict.is_early;
        let mut own = game.clone();
        own.rules = position.go()?.rules;
        let results = is_over.then(|| tewari_score::Account::all(&own, count)).into_iter().flatten();
        Ok(json!({
            "owners": if is_over { letters(count.scorers(game.rules).into_iter()) } else { String::new() },
            "dead": game.topology().names(&count.dead),
            "ledger": if is_over { ledger_rows(&Ledger::new(game, count, method)) } else { Vec::new() },
            "details": if is_over { words.details() } else { Vec::new() },
            "caveats": words.caveats("click the stones to rule on them"),
            "text": words.result(method),
            "result": result_text(if is_over { count.lead } else { verdict.lead() }),
            "rules": game.rules.to_string(),
            "results": Vec::from_iter(results.map(|account| [account.rules.to_string(), result_text(account.lead())])),
        }))
    }

    /// Its lines may begin with either player.
    pub(super) fn fate(&self, terms: &Terms, point: &str) -> Result<Account> {
        let game = &terms.game(&terms.place.find()?.1)?;
        let (point, verdict) = (game.topology().parse_point(point)?, &self.verdict(game, &terms.rulings)?);
        let words = Reckoning { game, verdict };
        let mut account =
            Account { paragraphs: words.fate(point), mentions: vec![], variations: vec![], plans: vec![] };
        self.tell(&account);
        if let Some(problem) = words.problem(point) {
            let solved = self.solution(&problem);
            account.paragraphs.extend([format!("{} {}", solved.goal, solved.verdict)].into_iter().chain(solved.proof));
            account.variations = solved.variations;
        }
        Ok(account)
    }
}
