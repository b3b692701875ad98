//! An explanation for a page, on which its phrases, lines and plans can be pointed at.

use serde::Serialize;
use tewari_board::Move;
use tewari_reason::Plan;

use super::Explanation;
use crate::words::Teller;
use crate::{Line, Mention, Variation};

/// All that is said of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Account {
    /// The words.
    pub paragraphs: Vec<String>,
    /// Their phrases that stand for points.
    pub mentions: Vec<Mention>,
    /// The lines behind them.
    pub variations: Vec<Variation>,
    /// The plan of the move, and that of the better one.
    pub plans: Vec<Unfolded>,
}

/// A plan from its goal down to its move.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unfolded {
    /// Which move it leads to.
    pub title: String,
    /// The goal at each level, with the name of the rule that pursues it.
    pub stages: Vec<(Mention, String)>,
    /// The moves that it has in mind.
    pub line: Line,
}

impl Teller<'_> {
    fn unfold(&self, plan: &Plan) -> Unfolded {
        let stage = |level: &tewari_reason::Level| {
            let goal =
                Mention { text: self.goal(&level.goal, plan.first), points: self.names(&level.goal.subjects.concat()) };
            (goal, self.title("rule", &level.rule))
        };
        Unfolded {
            title: self.sentences.say("plan-title", [self.vertex("move", Move::Play(plan.first))]),
            stages: plan.levels.iter().map(stage).collect(),
            line: self.named_line(&Vec::from_iter(plan.lines[0].iter().map(|&point| Move::Play(point)))),
        }
    }
}

impl Explanation<'_> {
    /// Its words, with what they point at.
    pub fn account(&self) -> Account {
        self.tell(|teller| {
            let (text, mentions) = teller.sentences.with_mentions(|| self.paragraphs_by(teller).join("\n\n"));
            let [played, best] = &self.lines;
            let searched = [Some(("played", played)), self.diagnosis.is_some().then_some(("better", best))];
            let searched = searched.into_iter().flatten().map(|(kind, line)| teller.variation(kind, line, None));
            let read = self.reasons().into_iter().filter(|reason| reason.is_read() && reason.line.len() > 1);
            let mut variations = Vec::from_iter(read.map(|reason| teller.variation_of(reason)).chain(searched));
            variations.dedup_by(|one, other| one.title == other.title);
            let remedy = self.diagnosis.as_ref().and_then(|diagnosis| diagnosis.remedy.as_ref());
            let plans = self.intent.iter().map(|intent| &intent.plan).chain(remedy);
            let paragraphs = text.split("\n\n").map(str::to_owned).collect();
            Account { paragraphs, mentions, variations, plans: plans.map(|plan| teller.unfold(plan)).collect() }
        })
    }
}
