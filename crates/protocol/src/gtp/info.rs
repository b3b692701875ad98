//! An analysis as an `info` line.

use tewari_board::{Color, Topology};
use tewari_search::{Analysis, Candidate, Particulars, Value};

use super::by_place;

/// Whose format. Sabaki tells them apart by whether a win rate has a decimal point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Leela,
    Kata,
}

pub(super) struct Format {
    dialect: Dialect,
    /// Whose values it has, if not the mover's.
    pub side: Option<Color>,
    pub most_candidates: usize,
    pub root_info: bool,
    /// The ownership, and its deviation.
    pub tables: [bool; 2],
    /// The same after each move.
    pub move_tables: [bool; 2],
    pub line_visits: bool,
    pub edge_visits: bool,
}

fn kata_value(value: Value, particulars: &Particulars, side: Color) -> String {
    let (win_rate, spread, weight) = (value.win_rate_for(side), value.spread, particulars.weight);
    let [utility, lead, margin] = [particulars.utility, value.lead, particulars.margin].map(|x| side.sign() * x);
    format!(
        "utility {utility:.6} winrate {win_rate:.6} scoreMean {lead:.3} scoreStdev {spread:.3} scoreLead {lead:.3} \
         scoreSelfplay {margin:.3} weight {weight:.3}"
    )
}

fn list(key: &str, words: impl Iterator<Item = String>) -> String {
    words.fold(key.to_owned(), |list, word| list + " " + &word)
}

fn table(key: &str, topology: &Topology, values: &[f32], sign: f32) -> String {
    list(key, by_place(topology, values).map(|value| format!("{:.3}", sign * value.unwrap_or(0.0))))
}

impl Format {
    pub fn new(dialect: Dialect) -> Format {
        let (root_info, tables, move_tables, line_visits, edge_visits) = Default::default();
        Format {
            dialect,
            side: None,
            most_candidates: usize::MAX,
            root_info,
            tables,
            move_tables,
            line_visits,
            edge_visits,
        }
    }

    pub fn line(&self, topology: &Topology, analysis: &Analysis) -> String {
        let (mover, side) = (analysis.to_move, self.side.unwrap_or(analysis.to_move));
        let candidates = analysis.candidates.iter().take(self.most_candidates).enumerate();
        let mut parts: Vec<String> = candidates.map(|(order, c)| self.candidate(topology, c, order, mover)).collect();
        if self.root_info {
            parts.push(format!(
                "rootInfo visits {} {}",
                analysis.visits,
                kata_value(analysis.value, &analysis.particulars, side)
            ));
        }
        parts.extend(self.tables[0].then(|| table("ownership", topology, &analysis.ownership, side.sign())));
        parts.extend(
            self.tables[1].then(|| table("ownershipStdev", topology, &analysis.particulars.ownership_spread, 1.0)),
        );
        parts.join(" ")
    }

    fn candidate(&self, topology: &Topology, candidate: &Candidate, order: usize, mover: Color) -> String {
        let &Candidate { mv, visits, prior, value, ref particulars, .. } = candidate;
        let side = self.side.unwrap_or(mover);
        let doubts = particulars.doubts.map(|doubt| side.sign() * mover.sign() * doubt);
        let lower_bound = (value.win_rate_for(side) - doubts[1]).clamp(0.0, 1.0);
        let figures = match self.dialect {
            Dialect::Leela => {
                let [win_rate, prior, lcb] =
                    [value.win_rate_for(side), prior, lower_bound].map(|x| (x * 1e4).round() as u32);
                format!("winrate {win_rate} prior {prior} lcb {lcb}")
            }
            Dialect::Kata => {
                let utility_bound = side.sign() * particulars.utility - doubts[0];
                let value = kata_value(value, particulars, side);
                format!("{value} prior {prior:.6} lcb {lower_bound:.6} utilityLcb {utility_bound:.6}")
            }
        };
        let mut parts = vec![
            format!("info move {} visits {visits} {figures} order {order}", topology.move_name(mv)),
            list("pv", candidate.line.iter().map(|&(mv, _)| topology.move_name(mv).to_owned())),
        ];
        let (edges, spread) = (candidate.line.iter().map(|(_, visits)| visits), &particulars.ownership_spread);
        parts
            .extend(self.line_visits.then(|| list("pvVisits", particulars.position_visits.iter().map(u32::to_string))));
        parts.extend(self.edge_visits.then(|| list("pvEdgeVisits", edges.map(u32::to_string))));
        parts.extend(self.move_tables[0].then(|| table("movesOwnership", topology, &candidate.ownership, side.sign())));
        parts.extend(self.move_tables[1].then(|| table("movesOwnershipStdev", topology, spread, 1.0)));
        parts.join(" ")
    }
}
