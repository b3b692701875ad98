//! Counting a finished position, given its dead stones.

use crate::{ByColor, Color, Game, Point, Scoring, Tax};

/// The count of a position under its game's rules. Eyes in seki are counted like any others.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// Whose living stone is on each point, or who alone surrounds it.
    pub owners: Vec<Option<Color>>,
    /// Each player's points, before komi.
    pub points: ByColor<usize>,
    /// Black's margin, after komi.
    pub lead: f32,
}

impl Count {
    /// Removes the `dead` stones and counts.
    pub fn new(game: &Game, dead: &[Point]) -> Count {
        let (board, topology) = (game.board(), game.topology());
        let mut living: Vec<Option<Color>> = topology.points().map(|point| board.stone(point)).collect();
        let mut prisoners = ByColor::from_fn(|color| board.prisoners(color) as usize);
        for stone in dead {
            if let Some(color) = living[stone.index()].take() {
                prisoners[color.opponent()] += 1;
            }
        }
        let is_open = |point: Point| living[point.index()].is_none();

        let mut owners = living.clone();
        for region in topology.regions(is_open) {
            let mut border = region.iter().flat_map(|&p| topology.neighbours(p)).filter_map(|p| living[p.index()]);
            let owner = border.next().filter(|&first| border.all(|color| color == first));
            region.iter().for_each(|point| owners[point.index()] = owner);
        }

        let tax = if game.rules.tax == Tax::All { 2 } else { 0 };
        let points = ByColor::from_fn(|color| {
            let groups = topology.regions(|point| owners[point.index()] == Some(color));
            let open = groups.iter().map(|group| group.iter().filter(|&&point| is_open(point)).count());
            let territory: usize = open.map(|points| points.saturating_sub(tax)).sum();
            match game.rules.scoring {
                Scoring::Area => territory + living.iter().filter(|&&stone| stone == Some(color)).count(),
                Scoring::Territory => territory + prisoners[color],
            }
        });
        Count { owners, points, lead: points[Color::Black] as f32 - points[Color::White] as f32 - game.compensation() }
    }
}

/// Reads what [`result_text`] writes.
pub fn parse_result(text: &str) -> Option<f32> {
    let Some((winner, margin)) = text.trim().split_once('+') else { return (text.trim() == "0").then_some(0.0) };
    Some(Color::parse(winner)?.sign() * margin.parse::<f32>().ok().filter(|margin| margin.is_finite())?)
}

/// Black's margin as SGF and GTP write it: `B+3.5`, `W+2` or `0`.
pub fn result_text(lead: f32) -> String {
    let margin = (lead.abs() * 100.0).round() / 100.0;
    if margin == 0.0 { "0".to_owned() } else { format!("{}+{margin}", if lead > 0.0 { "B" } else { "W" }) }
}
