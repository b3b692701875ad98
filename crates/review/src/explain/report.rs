//! An explanation in words.

use tewari_board::{Color, Move};
use tewari_draw::Scene;
use tewari_reason::{Basis, Diagnosis, Intent, Judgment, Ko, Outcome, Reason, Threat};

use super::{Comparison, Explanation, NOTICEABLE};
use crate::words::{Sentences, Teller, player, points};

const LONGEST_LINE: usize = 9;

impl Explanation<'_> {
    pub(super) fn tell<T>(&self, tell: impl FnOnce(&Teller) -> T) -> T {
        let sentences = &Sentences::new(self.knowledge.phrases());
        tell(&Teller { sentences, board: self.game.board(), mover: self.game.to_move, you: None })
    }

    /// Paragraphs: the verdict, what the move does, its plan, what is wrong with it, the judgments, the ko and terms.
    pub fn paragraphs(&self) -> Vec<String> {
        self.tell(|teller| self.paragraphs_by(teller))
    }

    pub(super) fn paragraphs_by(&self, teller: &Teller) -> Vec<String> {
        let mut does = vec![teller.verdict([self.mv, self.best], self.name.as_deref(), self.loss)];
        let is_doubted =
            |intent: &&Intent| !matches!(intent.outcome, Outcome::Works | Outcome::Unknown) || intent.breaker.is_some();
        let doubted = self.intent.as_ref().filter(is_doubted);
        does.extend(doubted.map(|intent| teller.intent(self.name.as_deref(), intent)));
        let merits = self.merits.iter().filter(|reason| doubted.is_none() || reason.basis != Basis::Pattern);
        let mut merits = Vec::from_iter(merits);
        // What is only a means to the first goal has been told with it.
        merits.dedup_by(|later, first| {
            first.plan.levels[1..].iter().any(|level| level.goal.touches(&later.stones))
                || later.plan.tactic.is_some() && later.plan.lines == first.plan.lines
        });
        for (index, reason) in merits.into_iter().enumerate() {
            does.push(if index == 0 { teller.reason(reason).text } else { teller.too(reason) });
        }

        let plan = self
            .intent
            .as_ref()
            .map(|intent| teller.sentences.say("plan", [("outline", teller.outline(&intent.plan).into())]));
        let fault = self.diagnosis.as_ref().map(|diagnosis| {
            let diagnosis = Diagnosis { intent: None, ..diagnosis.clone() };
            teller.diagnosis(&diagnosis, None, [self.mv, self.best]).join(" ")
        });
        let judgments =
            self.judgments.iter().filter(|judgment| judgment.holds).map(|judgment| teller.judgment(judgment));
        let mut paragraphs = Vec::from_iter([does.join(" ")].into_iter().chain(plan).chain(fault));
        paragraphs.extend(
            [judgments.collect::<Vec<_>>().join("\n")].into_iter().chain(self.ko.as_ref().map(|ko| teller.ko(ko))),
        );
        paragraphs.push(teller.sentences.glossary(self.knowledge, &paragraphs.join(" "), "").join("\n"));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs
    }

    pub(super) fn reasons(&self) -> Vec<&Reason> {
        let mut reasons =
            Vec::from_iter(self.merits.iter().chain(self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.reasons)));
        reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        reasons
    }

    /// The position with the line of its most telling reason, and a key.
    pub fn diagram(&self) -> (Scene, String) {
        let reason = self.reasons().into_iter().min_by_key(|reason| !reason.is_read());
        let line = reason.map_or(std::slice::from_ref(&self.mv), |reason| &reason.line);
        let better = if self.diagnosis.is_some() { self.best } else { self.mv };
        let figure = self.tell(|teller| teller.figure(line, reason, [self.mv, better], LONGEST_LINE));
        (figure.on(Scene::new(self.game.board())), figure.key)
    }
}

impl Comparison<'_, '_> {
    /// What the move loses, and against which.
    pub fn verdict(&self) -> String {
        let (sentences, game) = (&Sentences::new(&[]), self.game);
        let teller = Teller { sentences, board: game.board(), mover: game.to_move, you: None };
        teller.verdict([self.played.mv, self.better.mv], None, self.loss)
    }
}

impl Teller<'_> {
    fn verdict(&self, [mv, best]: [Move; 2], name: Option<&str>, loss: f32) -> String {
        let verdict = match loss >= NOTICEABLE {
            _ if mv == best => "best",
            true => "worse",
            false => "fine",
        };
        let name = ("name", name.map_or("none".to_owned(), |name| self.title("name", name)).into());
        let (played, best) = (self.vertex("move", mv), self.vertex("best", best));
        self.sentences
            .say("explained", [player(self.mover), played, name, ("verdict", verdict.into()), best, points(loss)])
    }

    fn judgment(&self, &Judgment { quality, value, other, .. }: &Judgment) -> String {
        let other = self.vertex("other", other.map_or(Move::Pass, Move::Play));
        self.sentences.say(&format!("judgment-{}", quality.id()), [points(value.max(0.0)), other])
    }

    fn ko(&self, ko: &Ko) -> String {
        let stake = [self.vertex("point", Move::Play(ko.point)), points(ko.stake), ("swing", ko.swing.round().into())];
        let threats = Color::BOTH.map(|color| {
            let threat = |threat: &Threat| format!("{} ({:.0})", self.board.topology().name(threat.point), threat.size);
            let list = ko.threats[color].iter().map(threat).collect::<Vec<_>>().join(", ");
            self.sentences.say(
                if list.is_empty() { "ko-no-threats" } else { "ko-threats" },
                [player(color), ("list", list.into())],
            )
        });
        let threat =
            ko.facing.map_or(("threat", "none".into()), |threat| self.vertex("threat", Move::Play(threat.point)));
        let facing = [
            player(ko.holder),
            threat,
            points(ko.facing.map_or(0.0, |t| t.size.max(0.0))),
            ("verdict", verdict(ko).into()),
        ];
        format!(
            "{} {} {}",
            self.sentences.say("ko-stake", stake),
            threats.join(" "),
            self.sentences.say("ko-verdict", facing)
        )
    }
}

pub(super) fn verdict(ko: &Ko) -> &'static str {
    if ko.should_fill() { "fill" } else { "answer" }
}
