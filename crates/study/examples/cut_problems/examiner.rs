//! Whether a mistake makes a fair problem: one clear answer that people can find, with a reason.

use anyhow::Result;
use tewari_board::{Game, Move};
use tewari_people::{Chances, Reach};
use tewari_reason::{Clarity, Knowledge};
use tewari_record::Tree;
use tewari_review::{Comparison, Lesson, Slip};
use tewari_search::{Analyst, Cancel, Candidate, Limits, Query, SearchAnalyst};
use tewari_study::Practice;

use crate::games::Mistake;

const LIMITS: Limits = Limits { visits: Some(48), time: None };
/// The answer beats every other move by these points, and the mistake by those.
const CLEAR_MARGIN: f32 = 3.0;
const SMALLEST_LOSS: f32 = 4.0;
/// The mistake is tempting if people of its rank make it with this chance.
const TEMPTING: f32 = 0.05;

pub struct Examiner {
    /// With a large network.
    pub analyst: SearchAnalyst,
}

impl Examiner {
    /// The cheap checks come first.
    pub fn problem(&self, &Mistake { ref game, played, better, rank }: &Mistake) -> Result<Option<Practice>> {
        let is_tempting = Chances::of(game, rank).is_some_and(|chances| chances.of_move(played) >= TEMPTING);
        let reach = is_tempting.then(|| Reach::new(game, rank, played, better)).flatten();
        let Some(difficulty) = reach.and_then(|reach| reach.difficulty) else { return Ok(None) };
        let Some(answer) = only_answer(&self.analyst, game, better)? else { return Ok(None) };

        let cancel = Cancel::default();
        let comparison = Comparison::new(game, Some(played), &self.analyst, LIMITS, &cancel)?;
        let (color, loss) = (game.to_move, comparison.loss);
        if comparison.moves()[1] != better || loss < SMALLEST_LOSS {
            return Ok(None);
        }
        let diagnosis = comparison.diagnose(&Knowledge::built_in())?;
        let is_clear = diagnosis.clarity() >= Clarity::Idea && !diagnosis.is_refuted;
        let Some(theme) = diagnosis.theme().filter(|_| is_clear) else { return Ok(None) };

        let mut after = game.clone();
        after.force(color, played);
        let lesson = Lesson {
            slip: Slip { number: after.turns().len(), color, played, best: better, loss },
            lead: answer.value.lead - color.sign() * loss,
            line: answer.line.iter().map(|&(mv, _)| mv).collect(),
            diagnosis: Some(diagnosis),
            reach: reach.map(|reach| Reach { rank: difficulty, ..reach }),
            began: None,
            also: Vec::new(),
            recurs: Vec::new(),
            taken: None,
            captured_at: None,
            lost_by: None,
            is_plain: false,
            glosses: true,
        };
        Ok(Some(Practice { theme, rank: difficulty, sgf: Tree::of_game(&after, &[]).to_sgf(), lesson }))
    }
}

/// A move, if the search finds it clearly better than all others.
fn only_answer(analyst: &SearchAnalyst, game: &Game, answer: Move) -> Result<Option<Candidate>> {
    let best_of = |allowed: &[Move]| {
        let query = Query { game, limits: LIMITS, allowed: Some(allowed), priority: 0 };
        anyhow::Ok(analyst.analyse(query, &Cancel::default(), &mut drop)?.candidates.into_iter().next())
    };
    let others = Vec::from_iter(game.legal_points().map(Move::Play).filter(|&mv| mv != answer));
    let Some((answer, rival)) = best_of(&[answer])?.zip(best_of(&others)?) else { return Ok(None) };
    let margin = game.to_move.sign() * (answer.value.lead - rival.value.lead);
    Ok((margin >= CLEAR_MARGIN && answer.mv != Move::Pass).then_some(answer))
}
