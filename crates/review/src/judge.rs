//! From the analyses on either side of a move to its loss.

use tewari_board::{Color, Move};
use tewari_search::{Analysis, Candidate};

use crate::Judged;

/// The longest line shown, and the visits behind each of its moves but the first.
const LINE_LENGTH: usize = 7;
const LINE_VISITS: u32 = 3;
/// To be recommended over the search's own first choice, a move needs this share of its visits and this many points.
const RIVAL_SHARE: f32 = 0.125;
const RIVAL_MARGIN: f32 = 1.0;
/// The share of the change between a quick and a deep look that is taken to be still in doubt.
const DOUBT_SHARE: f32 = 0.5;
/// The change assumed for a position with no deep look, as a share of the loss, so that it gains nothing by that.
const USUAL_REVISION: f32 = 0.25;

/// What is known of one position.
pub(crate) struct Look {
    /// Black's lead.
    pub lead: f32,
    to_move: Color,
    candidates: Vec<Candidate>,
    /// The mean of all visits, which bad moves drag down: a cautious estimate of what the mover can get.
    mean_lead: f32,
    /// How far a deep look moved the lead.
    revision: Option<f32>,
}

impl Look {
    pub fn new(Analysis { to_move, value, candidates, .. }: Analysis) -> Look {
        // The best move's value alone flatters the mover, since luck helped to make it the best. Weighing moves by
        // the square of their visits lies between that and the mean.
        let weight = |candidate: &Candidate| (candidate.visits as f32).powi(2);
        let total: f32 = candidates.iter().map(weight).sum();
        let weighted: f32 = candidates.iter().map(|candidate| weight(candidate) * candidate.value.lead).sum();
        let lead = if total > 0.0 { weighted / total } else { value.lead };
        Look { lead, to_move, candidates, mean_lead: value.lead, revision: None }
    }

    pub fn deepen(&mut self, analysis: Analysis) {
        let deep = Look::new(analysis);
        *self = Look { revision: Some((deep.lead - self.lead).abs()), ..deep };
    }

    pub fn is_deep(&self) -> bool {
        self.revision.is_some()
    }
}

pub(crate) fn judge(number: usize, played: Move, before: &Look, after: &Look) -> Judged {
    let (color, lead) = (before.to_move, after.lead);
    let loss_against = |better_lead: f32| color.sign() * (better_lead - lead);
    let better = match before.candidates.as_slice() {
        [top, ..] if top.mv != played => Some((top, loss_against(before.lead))),
        // The search liked the played move, but what it found afterwards may make its second choice the better one.
        [top, rival, ..] if rival.visits > 0 && rival.visits as f32 >= RIVAL_SHARE * top.visits as f32 => {
            Some((rival, loss_against(rival.value.lead))).filter(|&(_, loss)| loss > RIVAL_MARGIN)
        }
        _ => None,
    };
    let Some((better, loss)) = better.filter(|&(_, loss)| loss > 0.0) else {
        return Judged { number, color, played, lead, loss: 0.0, sure_loss: 0.0, best: played, line: vec![played] };
    };
    let doubt =
        DOUBT_SHARE * [before, after].iter().map(|look| look.revision.unwrap_or(USUAL_REVISION * loss)).sum::<f32>();
    let sure_loss = (loss.min(color.sign() * (before.mean_lead - after.mean_lead)) - doubt).max(0.0);
    let searched = better.line.iter().skip(1).take_while(|&&(_, visits)| visits >= LINE_VISITS);
    let line = std::iter::once(better.mv).chain(searched.map(|&(mv, _)| mv)).take(LINE_LENGTH).collect();
    Judged { number, color, played, lead, loss, sure_loss, best: better.mv, line }
}
