//! The two ways in which mistakes are filed: by a teacher's themes, and by class.

use serde::{Deserialize, Serialize};

/// What a teacher would file a remark under. Habits, reports and drills go by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Theme {
    Capture,
    Life,
    Connection,
    WeakGroup,
    Attack,
    Overplay,
    Small,
    Needless,
    Direction,
    Joseki,
    Shape,
    Aji,
    Sente,
    Ko,
    Sacrifice,
}

impl Theme {
    /// All of them.
    pub const ALL: [Theme; 15] = {
        use Theme::*;
        [
            Capture, Life, Connection, WeakGroup, Attack, Overplay, Small, Needless, Direction, Joseki, Shape, Aji,
            Sente, Ko, Sacrifice,
        ]
    };

    /// Its name in knowledge and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Theme::Capture => "capture",
            Theme::Life => "life",
            Theme::Connection => "connection",
            Theme::WeakGroup => "weak-group",
            Theme::Attack => "attack",
            Theme::Overplay => "overplay",
            Theme::Small => "small",
            Theme::Needless => "needless",
            Theme::Direction => "direction",
            Theme::Joseki => "joseki",
            Theme::Shape => "shape",
            Theme::Aji => "aji",
            Theme::Sente => "sente",
            Theme::Ko => "ko",
            Theme::Sacrifice => "sacrifice",
        }
    }

    /// The one with a name.
    pub fn parse(id: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.id() == id)
    }

    /// The class of a mistake of which only the theme is known.
    pub(crate) fn class(self) -> Class {
        match self {
            Theme::Capture | Theme::Life | Theme::Connection | Theme::WeakGroup | Theme::Ko => Class::MissedThreat,
            Theme::Attack => Class::MissedChance,
            Theme::Overplay => Class::FailedAttack,
            Theme::Small | Theme::Sente => Class::TooSmall,
            Theme::Needless => Class::NeedlessDefence,
            Theme::Direction | Theme::Joseki => Class::WrongDirection,
            Theme::Shape => Class::BadShape,
            Theme::Aji => Class::HelpsTheOpponent,
            Theme::Sacrifice => Class::SavesTheWrongStones,
        }
    }
}

/// What a player did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Class {
    MissedThreat,
    MissedChance,
    FailedAttack,
    NeedlessDefence,
    AddsToDeadStones,
    SavesTheWrongStones,
    TooSmall,
    WrongDirection,
    BadShape,
    HelpsTheOpponent,
}

impl Class {
    const ALL: [Class; 10] = {
        use Class::*;
        [
            MissedThreat,
            MissedChance,
            FailedAttack,
            NeedlessDefence,
            AddsToDeadStones,
            SavesTheWrongStones,
            TooSmall,
            WrongDirection,
            BadShape,
            HelpsTheOpponent,
        ]
    };

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Class::MissedThreat => "missed-threat",
            Class::MissedChance => "missed-chance",
            Class::FailedAttack => "failed-attack",
            Class::NeedlessDefence => "needless-defence",
            Class::AddsToDeadStones => "adds-to-dead-stones",
            Class::SavesTheWrongStones => "saves-the-wrong-stones",
            Class::TooSmall => "too-small",
            Class::WrongDirection => "wrong-direction",
            Class::BadShape => "bad-shape",
            Class::HelpsTheOpponent => "helps-the-opponent",
        }
    }

    /// The one with a name.
    pub fn parse(id: &str) -> Option<Class> {
        Class::ALL.into_iter().find(|class| class.id() == id)
    }

    /// The theme of a mistake that was stored with its class alone.
    pub fn theme(self) -> Theme {
        match self {
            Class::MissedThreat => Theme::WeakGroup,
            Class::MissedChance => Theme::Attack,
            Class::FailedAttack => Theme::Overplay,
            Class::NeedlessDefence | Class::AddsToDeadStones => Theme::Needless,
            Class::SavesTheWrongStones => Theme::Sacrifice,
            Class::TooSmall => Theme::Small,
            Class::WrongDirection => Theme::Direction,
            Class::BadShape => Theme::Shape,
            Class::HelpsTheOpponent => Theme::Aji,
        }
    }
}
