//! A score sheet as text.

use tewari_board::{Color, Move, Point, result_text};
use tewari_draw::Scene;
use tewari_score::{Gap, Mark, Method, Status, Unsettled};

use super::{Sheet, Why};
use crate::counting::{estimate_words, leader, ledger_text, mark, names, result_words};
use crate::files::paragraph;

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

impl Sheet {
    pub fn text(&self) -> String {
        let mut parts = vec![self.heading.text()];
        if let Some(why) = &self.why {
            parts.extend(self.why_text(why));
        } else {
            parts.extend(self.count_text());
        }
        parts.extend(self.comparison());
        parts.retain(|part| !part.is_empty());
        parts.iter().map(|part| part.trim_end()).collect::<Vec<_>>().join("\n\n")
    }

    fn name(&self, point: Point) -> &str {
        self.game.topology().name(point)
    }

    fn points(&self, points: &[Point]) -> String {
        list(names(&self.game, points).into_iter().map(str::to_owned).collect())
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

    fn count_text(&self) -> Vec<String> {
        let (verdict, mut parts) = (&self.verdict, Vec::new());
        let mut scene = Scene::new(self.game.board());
        if verdict.is_early {
            scene.show_dead(&verdict.count.dead);
            parts.push(format!("{scene}\nX is Black and O is White. Small letters are stones that look dead."));
        } else {
            mark(&mut scene, &self.game, &verdict.count);
            parts.push(format!("{scene}\nX and O live, x and o are dead, and b and w count for Black and White."));
        }
        if !verdict.is_early {
            parts.extend([
                ledger_text(&self.ledger),
                self.details().iter().map(|line| paragraph(line) + "\n").collect(),
            ]);
        }
        let open = verdict
            .unsettled
            .iter()
            .map(|group| self.unsettled(group))
            .chain(self.gaps())
            .chain(self.doubts())
            .chain(self.waived());
        parts.extend(open.chain([self.result()]).map(|text| paragraph(&text)));
        parts
    }

    /// Where the ledger's numbers come from.
    fn details(&self) -> Vec<String> {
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

    fn doubts(&self) -> Option<String> {
        let doubts = Vec::from_iter(self.verdict.doubts.iter().map(|doubt| self.stones(doubt.color, &doubt.stones)));
        let advice = if self.verdict.is_early { "" } else { " Play on, or rule with --dead and --alive." };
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

    fn result(&self) -> String {
        let (lead, rules) = (self.verdict.lead(), self.game.rules);
        if self.verdict.estimate.is_some() {
            let counted = format!(" As it stands, the count is {}.", result_text(self.verdict.count.lead));
            let counted = if self.verdict.is_early { "" } else { &counted };
            return format!("The game is not over, so this is an estimate: {}{counted}", estimate_words(lead));
        }
        let stones = leader(lead / 2.0).filter(|_| self.ledger.method == Method::Half);
        let stones = stones.map_or(String::new(), |(_, margin)| format!(" In stones, the margin is {margin}."));
        format!("{}{stones} Result: {}, under {rules} rules.", result_words(lead), result_text(lead))
    }

    fn why_text(&self, why: &Why) -> Vec<String> {
        let (point, name, count) = (why.point, self.name(why.point), &self.verdict.count);
        let counts =
            if count.marks[point.index()].scorer(self.game.rules).is_some() { "counts" } else { "does not count" };
        let rules = format!("It {counts} under {} rules.", self.game.rules);
        let Some((color, report)) = self.game.board().stone(point).zip(why.report()) else {
            return vec![paragraph(&match count.marks[point.index()] {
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
            })];
        };
        let fate = match self.verdict.status(point) {
            Status::Alive => "alive",
            Status::Dead => "dead",
            Status::Seki => "alive in seki",
        };
        let open = self.verdict.unsettled.iter().filter(|group| group.stones.contains(&point));
        let counted = format!("The count takes {color}'s chain at {name} as {fate}.");
        let mut parts = Vec::from_iter([counted].into_iter().chain(open.map(|group| self.unsettled(group))));
        parts.push(format!("{} {}", report.goal(), report.verdict()));
        parts = parts.iter().map(|part| paragraph(part)).collect();
        let (scene, key) = report.diagram();
        parts.extend([scene.to_string(), paragraph(&key)]);
        parts.extend(report.proof().as_deref().map(paragraph));
        parts
    }
}
