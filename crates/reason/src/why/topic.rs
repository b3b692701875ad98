//! What a mistake is a case of. Its class, its theme and its cue all follow from that.

use serde::{Deserialize, Serialize};

use super::{About, Class, Diagnosis, Flaw, Ground, Plight, Purpose, Reason, Role, Theme};
use crate::Kind;

/// The one thing that a mistake teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum Topic {
    OwnAtari,
    OwnLiberties,
    OwnLife,
    OwnConnection,
    OwnWeakGroup,
    Counter,
    CounterCut,
    TheirAtari,
    TheirLiberties,
    TheirLife,
    TheirConnection,
    TheirWeakGroup,
    Race,
    Ko,
    SelfAtari,
    Ladder,
    FailedAttack,
    NeedlessDefence,
    NeedlessCapture,
    DeadStones,
    SmallStones,
    BigPoint,
    OpenBorder,
    Reduction,
    LocalChoice,
}

impl Topic {
    /// Its name among the messages.
    pub fn id(self) -> &'static str {
        match self {
            Topic::OwnAtari => "own-atari",
            Topic::OwnLiberties => "own-liberties",
            Topic::OwnLife => "own-life",
            Topic::OwnConnection => "own-connection",
            Topic::OwnWeakGroup => "own-weak-group",
            Topic::Counter => "counter",
            Topic::CounterCut => "counter-cut",
            Topic::TheirAtari => "their-atari",
            Topic::TheirLiberties => "their-liberties",
            Topic::TheirLife => "their-life",
            Topic::TheirConnection => "their-connection",
            Topic::TheirWeakGroup => "their-weak-group",
            Topic::Race => "race",
            Topic::Ko => "ko",
            Topic::SelfAtari => "self-atari",
            Topic::Ladder => "ladder",
            Topic::FailedAttack => "failed-attack",
            Topic::NeedlessDefence => "needless-defence",
            Topic::NeedlessCapture => "needless-capture",
            Topic::DeadStones => "dead-stones",
            Topic::SmallStones => "small-stones",
            Topic::BigPoint => "big-point",
            Topic::OpenBorder => "open-border",
            Topic::Reduction => "reduction",
            Topic::LocalChoice => "local-choice",
        }
    }
}

impl Diagnosis {
    /// What its tactics or its stake teach, if anything is known.
    pub fn topic(&self) -> Option<Topic> {
        match &self.flaw {
            _ if self.ko.is_some() => Some(Topic::Ko),
            Some(Flaw::SelfAtari(_)) => Some(Topic::SelfAtari),
            Some(Flaw::BrokenLadder(..)) => Some(Topic::Ladder),
            _ => self.topic_of_stones().or_else(|| self.topic_of_flaw()).or_else(|| self.topic_of_ground()),
        }
    }

    /// Whether each side traps stones of the other's by playing there first, and a group's fate hangs on that.
    pub fn is_race(&self) -> bool {
        let traps = |about: About| self.claim(about, Role::Means).is_some_and(|means| means.kind == Kind::Captures);
        self.party().is_some() && traps(About::Played) && traps(About::Better)
    }

    fn topic_of_stones(&self) -> Option<Topic> {
        let is_own = self.subject()?.owner == self.mover;
        let is_link = |claim: &Reason| {
            let is_cut = claim.role == Role::Means && matches!(claim.kind, Kind::Cuts | Kind::Connects);
            is_cut || matches!(claim.purpose, Some(Purpose::Link(_))) && claim.about == About::Better
        };
        let is_chase =
            |claim: &Reason| claim.role == Role::Means && matches!(claim.kind, Kind::Captures | Kind::DoubleThreat);
        let is_short = |about: About| self.claim(about, Role::Means).is_some_and(is_chase);
        let is_race = self.is_race() || matches!(self.plight, Some(Plight::Race(2.., _, 2..)));
        let is_about_eyes =
            self.plight == Some(Plight::ShutIn) || self.claims.iter().any(|it| it.purpose == Some(Purpose::Eyes));
        let [own, theirs] = match self.main()?.kind {
            _ if self.was_in_atari => [Topic::OwnAtari, Topic::TheirAtari],
            Kind::WinsRace => [Topic::Race; 2],
            _ if is_race => [Topic::Race; 2],
            _ if self.pivot.is_some() => [Topic::OwnLiberties, Topic::TheirLiberties],
            Kind::Captures | Kind::Saves | Kind::DoubleThreat => [Topic::OwnLiberties, Topic::TheirLiberties],
            _ if is_short(About::Played) => [Topic::OwnLiberties; 2],
            _ if is_short(About::Better) => [Topic::Counter, Topic::TheirLiberties],
            _ if self.claim(About::Better, Role::Means).is_some_and(|means| means.kind == Kind::Connects) => {
                [Topic::OwnConnection; 2]
            }
            _ if self.claim(About::Better, Role::Means).is_some_and(|means| means.kind == Kind::Cuts) => {
                [Topic::CounterCut, Topic::TheirConnection]
            }
            _ if self.claims.iter().any(is_link) => [Topic::OwnConnection, Topic::TheirConnection],
            Kind::Kills | Kind::Lives => [Topic::OwnLife, Topic::TheirLife],
            _ if is_about_eyes => [Topic::OwnLife, Topic::TheirLife],
            _ => [Topic::OwnWeakGroup, Topic::TheirWeakGroup],
        };
        Some(if is_own { own } else { theirs })
    }

    /// What the move itself teaches.
    pub fn topic_of_flaw(&self) -> Option<Topic> {
        Some(match self.flaw.as_ref()? {
            Flaw::Wasted { party, are_dead, .. } => match (party.owner == self.mover, are_dead) {
                (true, true) => Topic::DeadStones,
                (true, false) => Topic::NeedlessDefence,
                (false, true) => Topic::NeedlessCapture,
                (false, false) => Topic::FailedAttack,
            },
            Flaw::VainRescue(_) => Topic::DeadStones,
            Flaw::Doomed | Flaw::Parried(..) => Topic::FailedAttack,
            Flaw::Captures(_) | Flaw::Rescues(_) if !self.is_local => Topic::SmallStones,
            _ => return None,
        })
    }

    fn topic_of_ground(&self) -> Option<Topic> {
        let means = self.claim(About::Better, Role::Means).map(|means| means.kind);
        Some(match self.stake.as_ref().map(|stake| stake.ground) {
            Some(_) if means == Some(Kind::Attacks) => Topic::TheirWeakGroup,
            Some(_) if means == Some(Kind::Defends) => Topic::OwnWeakGroup,
            Some(_) if means == Some(Kind::Cuts) => Topic::TheirConnection,
            Some(_) if means == Some(Kind::Connects) => Topic::OwnConnection,
            None if self.is_local => return None,
            Some(_) if self.is_local => Topic::LocalChoice,
            Some(Ground::Own) => Topic::OpenBorder,
            Some(Ground::Theirs) => Topic::Reduction,
            Some(Ground::Open) | None => Topic::BigPoint,
        })
    }

    /// Its kind, for counting habits.
    pub fn class(&self) -> Option<Class> {
        use Topic::*;
        match self.main_idea() {
            Some(idea) if idea.theme == Theme::Needless && self.topic_of_flaw() == Some(DeadStones) => {
                return Some(Class::AddsToDeadStones);
            }
            Some(idea) => return Some(idea.theme.class()),
            None => {}
        }
        Some(match self.topic()? {
            OwnAtari | OwnLiberties | OwnLife | OwnConnection | OwnWeakGroup | Counter | CounterCut | SelfAtari => {
                Class::MissedThreat
            }
            TheirAtari | TheirLiberties | TheirLife | TheirConnection | TheirWeakGroup => Class::MissedChance,
            Race | Ko if self.party().is_some_and(|party| party.owner == self.mover) => Class::MissedThreat,
            Race | Ko => Class::MissedChance,
            Ladder | FailedAttack => Class::FailedAttack,
            NeedlessDefence | NeedlessCapture => Class::NeedlessDefence,
            DeadStones => Class::AddsToDeadStones,
            SmallStones if matches!(self.flaw, Some(Flaw::Rescues(_))) => Class::SavesTheWrongStones,
            SmallStones | BigPoint | OpenBorder | Reduction => Class::TooSmall,
            LocalChoice => return None,
        })
    }

    /// The theme of its topic.
    pub(super) fn topic_theme(&self) -> Option<Theme> {
        use Topic::*;
        Some(match self.topic()? {
            OwnAtari | OwnLiberties | TheirAtari | TheirLiberties | Counter | Race | SelfAtari | Ladder => {
                Theme::Capture
            }
            OwnLife | TheirLife => Theme::Life,
            OwnConnection | TheirConnection | CounterCut => Theme::Connection,
            OwnWeakGroup => Theme::WeakGroup,
            TheirWeakGroup => Theme::Attack,
            Ko => Theme::Ko,
            FailedAttack => Theme::Overplay,
            NeedlessDefence | NeedlessCapture | DeadStones => Theme::Needless,
            SmallStones if matches!(self.flaw, Some(Flaw::Rescues(_))) => Theme::Sacrifice,
            SmallStones | BigPoint | OpenBorder | Reduction => Theme::Small,
            LocalChoice => return None,
        })
    }
}
