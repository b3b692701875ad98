//! What becomes of a problem's stones.

use tewari_tactics::{Answer, Goal, Grade};

/// How a fight ends for its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Status {
    Alive,
    Dead,
    Seki,
    Ko,
    /// Not captured or shut in, though it may have no eyes yet.
    Safe,
    Captured,
    /// Sure to be captured, and still on the board.
    Trapped,
    /// The same, with some of the stones gone.
    PartlyCaptured,
    Connected,
    Cut,
    /// Nothing is proved.
    Unknown,
}

impl Status {
    /// At the end of an answer's line.
    pub fn of(answer: &Answer) -> Status {
        if answer.grade.is_ko() {
            return Status::Ko;
        }
        if answer.is_seki {
            return Status::Seki;
        }
        if answer.grade_for(answer.contest.defender) == Grade::Wins {
            match answer.contest.goal {
                Goal::Kill { .. } if !answer.gets_out => Status::Alive,
                Goal::Capture { .. } | Goal::Kill { .. } | Goal::Enclose { .. } => Status::Safe,
                Goal::Connect { .. } => Status::Connected,
            }
        } else {
            match answer.contest.goal {
                Goal::Kill { seki_lives: true, .. } => Status::Dead,
                Goal::Kill { .. } => Status::Seki,
                Goal::Capture { .. } => Status::Captured,
                Goal::Connect { .. } | Goal::Enclose { .. } => Status::Cut,
            }
        }
    }

    /// The same, if it may be told as a fact.
    pub fn if_proved(answer: &Answer) -> Status {
        if answer.evidence.is_proof() { Status::of(answer) } else { Status::Unknown }
    }

    /// Its name in JSON and in the messages.
    pub fn id(self) -> &'static str {
        match self {
            Status::Alive => "alive",
            Status::Dead => "dead",
            Status::Seki => "seki",
            Status::Ko => "ko",
            Status::Safe => "safe",
            Status::Captured => "captured",
            Status::Trapped => "trapped",
            Status::PartlyCaptured => "partly-captured",
            Status::Connected => "connected",
            Status::Cut => "cut",
            Status::Unknown => "unknown",
        }
    }
}
