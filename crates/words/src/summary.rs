//! What a review says beside its lessons.

use serde::{Deserialize, Serialize};
use tewari_board::Color;
use tewari_messages::list_of_numbers;
use tewari_review::{Drift, Habit, Merit, Opening, Praise, Review, Story};

use crate::actor::Actor;
use crate::claims::Context;
use crate::idea::ComparedMoves;
use crate::phrasebook::{points, text};
use crate::writer::SentenceWriter;

/// The claims behind a handout's story, drifts, praise and habits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(crate) story: Story,
    #[serde(default)]
    pub(crate) opening: Option<Opening>,
    pub(crate) drifts: Vec<Drift>,
    pub(crate) praise: Vec<Praise>,
    pub(crate) habits: Vec<Habit>,
}

impl Summary {
    pub(crate) fn of(review: &Review) -> Summary {
        let Review { drifts, praise, habits, .. } = review;
        Summary {
            story: review.story(),
            opening: review.opening(),
            drifts: drifts.clone(),
            praise: praise.clone(),
            habits: habits.clone(),
        }
    }

    /// What it says of one player.
    pub(crate) fn narrowed(mut self, color: Color) -> Summary {
        self.story.focus.retain(|&(whose, _)| whose == color);
        self.drifts.retain(|drift| drift.color == color);
        self.praise.retain(|praise| praise.color == color);
        self.habits.retain(|habit| habit.color == color);
        self
    }

    /// The same, with what another says of the other player.
    pub(crate) fn with(mut self, other: Summary) -> Summary {
        self.story.focus.extend(other.story.focus);
        self.drifts.extend(other.drifts);
        self.praise.extend(other.praise);
        self.habits.extend(other.habits);
        self
    }
}

impl SentenceWriter<'_> {
    /// A slow decline.
    pub fn drift(&self, &Drift { color, from, to, loss }: &Drift) -> String {
        self.for_mover(color).say("drift", [("from", from.into()), ("to", to.into()), points(loss)])
    }

    /// A good move.
    pub fn praise(&self, &Praise { number, color, played, insight, obvious, rare_at, ref merit }: &Praise) -> String {
        let writer = self.for_mover(color);
        let mut said = vec![writer.say("praise", [("number", number.into()), writer.vertex("move", played)])];
        match merit {
            Merit::Find(reason) => {
                let obvious = obvious.map_or(text("obvious", "none"), |mv| writer.vertex("obvious", mv));
                said.extend(writer.claim(reason, Actor::It, Context::Fresh));
                said.push(writer.say("praise-margin", [points(insight), obvious]));
            }
            Merit::Choice(answer, idea) => {
                // The idea is why the answer would have been a mistake.
                let moves = ComparedMoves { played: *answer, better: played, site: &[], names: &[], is_named: false };
                said.push(writer.idea(idea, moves));
                said.push(writer.say("praise-choice", [writer.vertex("answer", *answer), points(insight)]));
            }
        }
        if let Some(rank) = rare_at {
            said.push(writer.say("few-find", [self.phrases.rank_argument("rank", rank)]));
        }
        writer.prose(said).text
    }

    /// Each player's costliest habit.
    pub fn habits(&self, habits: &[Habit]) -> Vec<String> {
        let say = |(index, habit): (usize, &Habit)| {
            let is_shared = habits[..index].iter().any(|earlier| earlier.theme == habit.theme);
            self.habit(if is_shared { "habit-shared" } else { "habit" }, habit)
        };
        habits.iter().enumerate().map(say).collect()
    }

    fn habit(&self, id: &str, Habit { color, theme, numbers, loss, .. }: &Habit) -> String {
        let habit = text("habit", self.phrases.theme_habit(*theme));
        let numbers = text("numbers", list_of_numbers(numbers.iter().copied()));
        self.for_mover(*color).say(id, [habit, numbers, points(*loss)])
    }
}
