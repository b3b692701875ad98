//! A move that is nearly as good as the best, and whose point is plainer to see.

use tewari_board::{Game, Move, Point};

use super::case::Case;
use super::reader::Reader;
use super::stakes::Stake;
use super::{Diagnosis, Gain, Reason, Reasoner};
use crate::{Branch, Depth, Kind, View};

/// So many of the search's moves get a glance, and twice as many of the planner's. So many of those get a look.
const GLANCES: usize = 8;
const LOOKS: usize = 3;
/// A simpler move may give up this share of the loss, and at most these points, which a short search can hardly tell.
const SLACK: f32 = 0.35;
const MOST_SLACK: f32 = 4.0;

const PLAINEST: usize = 3;

impl Diagnosis {
    fn clarity(&self) -> Option<usize> {
        self.reasons.iter().filter(|reason| reason.kind != Kind::Wasted).map(Reason::clarity).max()
    }
}

impl Reasoner<'_> {
    /// Why `played` loses so many points, and the move to recommend: `best`, unless one that is nearly as good has a
    /// plainer reason. `before` is the view in which the move was chosen.
    pub fn advise(
        &self,
        game: &Game,
        before: &View,
        played: &Branch,
        best: Move,
        loss: f32,
    ) -> Option<(Branch, Diagnosis)> {
        let best = Branch::new(game, best, self.oracle, Depth::Look)?;
        let (us, reader) = (game.to_move, Reader::new(self, game));
        let diagnose = |better: &Branch| Case::new(*self, &reader, game, played, better, loss)?.diagnose();
        let mut advice = (best.clone(), diagnose(&best)?);
        if advice.1.clarity() == Some(PLAINEST) {
            return Some(advice);
        }

        for mv in self.rivals(game, before, [played, &best], loss)? {
            if advice.1.clarity() == Some(PLAINEST) {
                break;
            }
            let rival = Branch::new(game, mv, self.oracle, Depth::Look)?;
            let [behind, ahead] =
                [best.view.lead - rival.view.lead, rival.view.lead - played.view.lead].map(|by| us.sign() * by);
            if behind <= (SLACK * loss).min(MOST_SLACK) && ahead >= loss / 2.0 {
                let diagnosis = diagnose(&rival)?;
                advice = if diagnosis.clarity() > advice.1.clarity() { (rival, diagnosis) } else { advice };
            }
        }
        Some(advice)
    }

    /// The good-looking moves that change the fate of stones most.
    fn rivals(&self, game: &Game, before: &View, [played, best]: [&Branch; 2], loss: f32) -> Option<Vec<Move>> {
        let fights = self
            .knowledge
            .proposals(game)
            .into_iter()
            .filter(|proposal| proposal.plans.iter().any(|plan| plan.root().kind.is_readable()));
        let searched = before.variations.iter().map(|variation| variation.moves[0]).take(GLANCES);
        let mut moves = Vec::new();
        for mv in searched.chain(fights.map(|fight| Move::Play(fight.point)).take(2 * GLANCES)) {
            moves.extend((![played.mv, best.mv].contains(&mv) && !moves.contains(&mv)).then_some(mv));
        }
        let (us, worse, mut rivals) = (game.to_move, self.oracle.view(&played.game, Depth::Glance)?, Vec::new());
        for mv in moves {
            let view = Branch::new(game, mv, self.oracle, Depth::Glance)?.view;
            let gain = Gain::new(us, &view, &worse);
            // What can be read is near the move, and short of liberties.
            let steps = game.topology().distances(mv.point());
            let worth = |stake: &Stake| {
                let is_tactical = |&stone: &Point| steps[stone.index()] <= 2 && game.board().liberties(stone) <= 3;
                gain.sum(&stake.stones).sqrt() + 2.0 * f32::from(stake.stones.iter().any(is_tactical))
            };
            let stake = gain.stakes(game.board()).iter().map(worth).fold(0.0, f32::max);
            let ahead = us.sign() * (view.lead - worse.lead);
            let is_searched =
                before.variations.iter().any(|v| v.moves[0] == mv && us.sign() * (before.lead - v.lead) <= loss / 2.0);
            rivals.extend(
                (stake > 0.0 && (is_searched || ahead >= loss / 2.0)).then_some((mv, stake + 4.0 * ahead / loss)),
            );
        }
        rivals.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(rivals.into_iter().take(LOOKS).map(|(mv, _)| mv).collect())
    }
}
