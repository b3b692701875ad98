//! The story of a game in three or four sentences.

use tewari_board::Color;
use tewari_reason::Theme;
use tewari_review::{Episode, GameCourse, LeadCause, RecordedResult, Story, WonBy};

use crate::phrasebook::{Argument, flag, player, points, text};
use crate::result::how_won;
use crate::writer::SentenceWriter;

/// A winner without a count is said to have been ahead by this much or more.
const AHEAD: f32 = 5.0;

impl SentenceWriter<'_> {
    /// Who led and why, what turned it, how it ended, and what to work on.
    pub fn story(&self, story: &Story) -> String {
        let stop = story.stop.as_ref().map(|(count, total, fault)| {
            self.say("stopped", [("count", (*count).into()), ("total", (*total).into()), text("fault", fault)])
        });
        let mut said = Vec::from_iter(stop);
        match &story.course {
            None => said.push(self.say("no-moves", [])),
            Some(course) => {
                said.extend(self.for_mover(story.leader().unwrap_or(self.mover)).course(course));
                said.push(self.ending(story));
                said.extend(self.focus(&story.focus));
            }
        }
        self.prose(said).text
    }

    /// The mover is the player who ends ahead.
    fn course(&self, course: &GameCourse) -> Vec<String> {
        match course {
            GameCourse::Throughout(lead, cause) => {
                vec![self.say("story-throughout", self.cause(cause).into_iter().chain([points(*lead)]))]
            }
            GameCourse::Even(None) => vec![self.say("story-even", [])],
            GameCourse::Even(Some((color, lead))) => {
                vec![self.for_mover(*color).say("story-even-again", [points(*lead)])]
            }
            GameCourse::Turned { earlier, lost_lead, from, turn, is_sudden } => {
                let number = turn.as_ref().map_or(*from, |turn| turn.slip.number);
                let before = match (earlier, lost_lead) {
                    (Some((lead, cause)), _) => {
                        let arguments = self.cause(cause).into_iter().chain([points(*lead)]);
                        self.for_mover(self.mover.opponent()).say("story-led", arguments)
                    }
                    (None, Some(lead)) => self.say("story-even-again", [points(*lead)]),
                    (None, None) => self.say("story-close", [("number", number.saturating_sub(1).into())]),
                };
                let after = match turn {
                    Some(turn) if *is_sudden => self.say("story-turn", self.episode_of(turn)),
                    Some(turn) => self.say("story-helped", self.episode_of(turn)),
                    None if earlier.is_none() && lost_lead.is_some() => {
                        self.say("story-ahead-again", [("number", number.into())])
                    }
                    None => self.say("story-caught-up", [("number", number.into())]),
                };
                vec![before, after]
            }
        }
    }

    fn cause(&self, cause: &LeadCause) -> Vec<Argument<'static>> {
        match cause {
            LeadCause::Start => vec![text("cause", "start")],
            LeadCause::Gains => vec![text("cause", "gains")],
            LeadCause::Mistake(episode) => {
                [text("cause", "mistake")].into_iter().chain(self.episode_of(episode)).collect()
            }
        }
    }

    fn episode_of(&self, Episode { slip, diagnosis }: &Episode) -> [Argument<'static>; 2] {
        let writer = self.for_mover(slip.color);
        let plain = || writer.say("episode-plain", [writer.vertex("played", slip.played), points(slip.loss)]);
        let episode = diagnosis.as_ref().and_then(|diagnosis| writer.episode(diagnosis)).unwrap_or_else(plain);
        [("number", slip.number.into()), text("episode", episode)]
    }

    fn ending(&self, story: &Story) -> String {
        let Some(RecordedResult { winner, way }) = story.outcome else {
            let ahead = |leader: Color| self.for_mover(leader).say("story-ends-ahead", [points(story.lead)]);
            return story.leader().map_or_else(|| self.say("story-ends-even", []), ahead);
        };
        let facts = how_won(way).into_iter().chain([points(story.lead)]);
        if !story.is_borne_out() {
            let leader = self.for_mover(winner.opponent()).say("us", []);
            return self.for_mover(winner).say("story-won-against", facts.chain([text("leader", leader)]));
        }
        let ahead = match way {
            WonBy::Count(_) => "no",
            _ if story.lead.abs() < AHEAD => "even",
            _ => "yes",
        };
        self.for_mover(winner).say("story-won", facts.chain([text("ahead", ahead), player(winner)]))
    }

    fn focus(&self, focus: &[(Color, Theme)]) -> Option<String> {
        let work = |theme: Theme| self.phrases.theme_focus(theme);
        let of = |color: Color| focus.iter().find(|&&(whose, _)| whose == color).map(|&(_, theme)| work(theme));
        match (of(Color::Black), of(Color::White)) {
            (Some(black), Some(white)) => {
                let arguments = [flag("same", black == white), text("black", black), text("white", white)];
                Some(self.say("story-focus-both", arguments))
            }
            _ => focus
                .first()
                .map(|&(color, theme)| self.for_mover(color).say("story-focus", [text("topic", work(theme))])),
        }
    }
}
