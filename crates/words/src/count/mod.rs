//! A count in words.

mod ledger;

use tewari_board::{Color, Game, Move, Point, result_text};
use tewari_score::{Gap, Mark, Method, Status, Unsettled, Verdict};
use tewari_solve::Problem;
use tewari_tactics::Setting;

use ledger::leader;
pub use ledger::{cell, estimate_words, item_names, ledger_rows, result_words};

/// The most things of one kind that a sentence lists.
const LISTED: usize = 8;

fn list(mut items: Vec<String>) -> String {
    if items.len() > LISTED {
        let more = items.drain(LISTED - 1..).count();
        items.push(format!("{more} more"));
    }
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Speaks of one count.
#[derive(Clone, Copy)]
pub struct Reckoning<'a> {
    /// The game.
    pub game: &'a Game,
    /// Its count.
    pub verdict: &'a Verdict,
}

impl Reckoning<'_> {
    fn name(&self, point: Point) -> &str {
        self.game.topology().name(point)
    }

    fn points(&self, points: &[Point]) -> String {
        list(self.game.topology().names(points))
    }

    fn stones(&self, color: Color, stones: &[Point]) -> String {
        let size = if stones.len() == 1 { "stone".to_owned() } else { format!("{} stones", stones.len()) };
        format!("{color}'s {size} at {}", self.name(stones[0]))
    }

    /// Each chain among some stones, by colour.
    fn chains(&self, stones: &[Point]) -> String {
        let of = |color: Color| {
            let is_listed = |point: Point| self.game.board().stone(point) == Some(color) && stones.contains(&point);
            self.sizes(is_listed).map(|sizes| format!("{color} {sizes}"))
        };
        Vec::from_iter(Color::BOTH.into_iter().filter_map(of)).join("; ")
    }

    /// The size and place of each connected part of some points, if there are any.
    fn sizes(&self, has: impl Fn(Point) -> bool) -> Option<String> {
        let parts = self.game.topology().regions(has);
        let sizes = Vec::from_iter(parts.iter().map(|part| format!("{} at {}", part.len(), self.name(part[0]))));
        (!sizes.is_empty()).then(|| sizes.join(", "))
    }

    /// Where the ledger's numbers come from.
    pub fn details(&self) -> Vec<String> {
        let (count, rules, mut lines) = (&self.verdict.count, self.game.rules, Vec::new());
        for color in Color::BOTH {
            let counts = |point: Point| {
                let mark = count.marks[point.index()];
                matches!(mark, Mark::Territory(_) | Mark::Teire(_)) && mark.scorer(rules) == Some(color)
            };
            lines.extend(self.sizes(counts).map(|sizes| format!("{color}'s territory: {sizes}.")));
        }
        for (stones, fate) in [(&count.dead, "Dead"), (&count.seki, "Alive in seki")] {
            lines.extend((!stones.is_empty()).then(|| format!("{fate}: {}.", self.chains(stones))));
        }
        for color in Color::BOTH {
            let teire = Vec::from_iter(count.points(Mark::Teire(color)).filter(|_| !rules.counts_stones()));
            let line = format!(
                "No territory, since {color} must play there once the dame are filled: {}.",
                self.points(&teire)
            );
            lines.extend((!teire.is_empty()).then_some(line));
        }
        let dame = Vec::from_iter(count.points(Mark::Dame).filter(|_| rules.counts_stones()));
        lines.extend((!dame.is_empty()).then(|| format!("Dame, which count for nobody: {}.", self.points(&dame))));
        lines
    }

    fn unsettled(&self, Unsettled { color, stones, lives, dies, is_ko }: &Unsettled) -> String {
        let ko = if *is_ko { " and wins the ko" } else { "" };
        let way = |player: Color, &(mv, lead): &(Move, f32), fate: &str| {
            let first = mv.point().map_or("moves first".to_owned(), |point| format!("plays {}", self.name(point)));
            let result = if self.verdict.is_early { String::new() } else { format!(": {}", result_text(lead)) };
            format!("If {player} {first}{ko}, the group {fate}{result}.")
        };
        let (lives, dies) = (way(*color, lives, "lives"), way(color.opponent(), dies, "dies"));
        format!("Unsettled: {}. {lives} {dies}", self.stones(*color, stones))
    }

    fn gaps(&self) -> Option<String> {
        let gap = |Gap { color, points, behind }: &Gap| {
            format!(
                "{color}'s {} points around {} are open at {}.",
                behind.len(),
                self.name(behind[0]),
                self.points(points)
            )
        };
        let gaps = Vec::from_iter(self.verdict.gaps.iter().take(LISTED).map(gap));
        (!gaps.is_empty()).then(|| format!("{} Points behind an open border count for nobody.", gaps.join(" ")))
    }

    fn doubts(&self, how_to_rule: &str) -> Option<String> {
        let doubts = Vec::from_iter(self.verdict.doubts.iter().map(|doubt| self.stones(doubt.color, &doubt.stones)));
        let advice = if self.verdict.is_early { String::new() } else { format!(" Play on, or {how_to_rule}.") };
        (!doubts.is_empty()).then(|| format!("In doubt: {}.{advice}", list(doubts)))
    }

    fn waived(&self) -> Option<String> {
        let strict = self.verdict.waived.as_ref()?;
        let teire = Vec::from_iter(Color::BOTH.into_iter().flat_map(|color| strict.points(Mark::Teire(color))));
        let (points, result) = (self.points(&teire), result_text(strict.lead));
        Some(format!(
            "Both passed, so the board counts as it stands. Filling the dame first would have forced {points}, for {result}."
        ))
    }

    /// Who wins, or seems to, by a method of counting.
    pub fn result(&self, method: Method) -> String {
        let (lead, rules) = (self.verdict.lead(), self.game.rules);
        if self.verdict.estimate.is_some() {
            let counted = format!(" As it stands, the count is {}.", result_text(self.verdict.count.lead));
            let counted = if self.verdict.is_early { "" } else { &counted };
            return format!("The game is not over, so this is an estimate: {}{counted}", estimate_words(lead));
        }
        let stones = leader(lead / 2.0).filter(|_| method == Method::Half);
        let stones = stones.map_or(String::new(), |(_, margin)| format!(" In stones, the margin is {margin}."));
        format!("{}{stones} Result: {}, under {rules} rules.", result_words(lead), result_text(lead))
    }

    /// What stands in the way of trusting the count. `how_to_rule` tells a user how to settle a doubt.
    pub fn caveats(&self, how_to_rule: &str) -> Vec<String> {
        let unsettled = self.verdict.unsettled.iter().map(|group| self.unsettled(group));
        unsettled.chain(self.gaps()).chain(self.doubts(how_to_rule)).chain(self.waived()).collect()
    }

    /// What the count takes a point for.
    pub fn fate(&self, point: Point) -> Vec<String> {
        let Some(color) = self.game.board().stone(point) else { return vec![self.owner(point)] };
        let fate = match self.verdict.status(point) {
            Status::Alive => "alive",
            Status::Dead => "dead",
            Status::Seki => "alive in seki",
        };
        let open = self.verdict.unsettled.iter().filter(|group| group.stones.contains(&point));
        let counted = format!("The count takes {color}'s chain at {} as {fate}.", self.name(point));
        [counted].into_iter().chain(open.map(|group| self.unsettled(group))).collect()
    }

    /// The problem that tests a stone's fate, with the player who loses by it to move.
    pub fn problem(&self, stone: Point) -> Option<Problem> {
        let owner = self.game.board().stone(stone)?;
        let mover = if self.verdict.status(stone) == Status::Dead { owner } else { owner.opponent() };
        Some(Problem { board: self.game.board().clone(), mover, marked: vec![stone], setting: Setting::of(self.game) })
    }

    fn owner(&self, point: Point) -> String {
        let (name, count) = (self.name(point), &self.verdict.count);
        let counts =
            if count.marks[point.index()].scorer(self.game.rules).is_some() { "counts" } else { "does not count" };
        let rules = format!("It {counts} under {} rules.", self.game.rules);
        match count.marks[point.index()] {
            Mark::Territory(color) | Mark::Stone(color) => {
                format!("{name} is {color}'s territory: a group with two eyes surrounds it.")
            }
            Mark::Teire(color) => {
                format!("{color} surrounds {name}, but must play there once the dame are filled. {rules}")
            }
            Mark::SekiEye(color) | Mark::SekiRoom(color) => {
                format!("{color} surrounds {name}, with a group in seki. {rules}")
            }
            Mark::OneSided(color) => format!("{name} is a dame in seki that only {color} can fill. {rules}"),
            Mark::Dame => format!("{name} is nobody's: no one player's living stones surround it."),
        }
    }
}
