//! An analysis as an `info` line. All its values are the mover's.

use tewari_board::{Color, Topology};
use tewari_search::{Analysis, Candidate, Value};

use super::by_place;

/// Whose format. Sabaki tells them apart by whether a win rate has a decimal point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Leela,
    Kata,
}

pub(super) struct Format {
    dialect: Dialect,
    pub most_candidates: usize,
    pub root_info: bool,
    pub ownership: bool,
    pub line_visits: bool,
}

fn kata_value(value: Value, mover: Color) -> String {
    let (win_rate, lead, spread) = (value.win_rate_for(mover), mover.sign() * value.lead, value.spread);
    format!(
        "winrate {win_rate:.6} scoreMean {lead:.3} scoreStdev {spread:.3} scoreLead {lead:.3} scoreSelfplay {lead:.3}"
    )
}

fn list(key: &str, words: impl Iterator<Item = String>) -> String {
    words.fold(key.to_owned(), |list, word| list + " " + &word)
}

fn ownership(key: &str, topology: &Topology, owners: &[f32], mover: Color) -> String {
    list(key, by_place(topology, owners).map(|owner| format!("{:.3}", mover.sign() * owner.unwrap_or(0.0))))
}

impl Format {
    pub fn new(dialect: Dialect) -> Format {
        Format { dialect, most_candidates: usize::MAX, root_info: false, ownership: false, line_visits: false }
    }

    pub fn line(&self, topology: &Topology, analysis: &Analysis) -> String {
        let mover = analysis.to_move;
        let candidates = analysis.candidates.iter().take(self.most_candidates).enumerate();
        let mut parts: Vec<String> = candidates.map(|(order, c)| self.candidate(topology, c, order, mover)).collect();
        if self.root_info {
            parts.push(format!("rootInfo visits {} {}", analysis.visits, kata_value(analysis.value, mover)));
        }
        if self.ownership {
            parts.push(ownership("ownership", topology, &analysis.ownership, mover));
        }
        parts.join(" ")
    }

    fn candidate(&self, topology: &Topology, candidate: &Candidate, order: usize, mover: Color) -> String {
        let &Candidate { mv, visits, prior, value, utility, lower_bound, .. } = candidate;
        let figures = match self.dialect {
            Dialect::Leela => {
                let [win_rate, prior, lcb] =
                    [value.win_rate_for(mover), prior, lower_bound].map(|x| (x * 1e4).round() as u32);
                format!("winrate {win_rate} prior {prior} lcb {lcb}")
            }
            Dialect::Kata => {
                format!(
                    "utility {:.6} {} prior {prior:.6} lcb {lower_bound:.6}",
                    mover.sign() * utility,
                    kata_value(value, mover)
                )
            }
        };
        let mut parts = vec![
            format!("info move {} visits {visits} {figures} order {order}", topology.move_name(mv)),
            list("pv", candidate.line.iter().map(|&(mv, _)| topology.move_name(mv).to_owned())),
        ];
        if self.line_visits {
            parts.push(list("pvVisits", candidate.line.iter().map(|(_, visits)| visits.to_string())));
        }
        if !candidate.ownership.is_empty() {
            parts.push(ownership("movesOwnership", topology, &candidate.ownership, mover));
        }
        parts.join(" ")
    }
}
