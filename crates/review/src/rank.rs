//! A player's rank, and what is worth showing to such a player.

use std::str::FromStr;

/// In stones above 1 kyu: 1 dan is 1, and 15 kyu is -14.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i8);

impl FromStr for Rank {
    type Err = &'static str;

    /// As servers write it: `15k`, `3 dan`, `9p`, `2d?`, `5级`, `4단`.
    fn from_str(text: &str) -> Result<Rank, Self::Err> {
        let text = text.trim();
        let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        match (number.parse(), unit.trim_start_matches([' ', '-']).to_lowercase().chars().next()) {
            (Ok(kyu @ 1..=30), Some('k' | '级' | '級' | '급')) => Ok(Rank(1 - kyu)),
            (Ok(dan @ 1..=9), Some('d' | '段' | '단')) => Ok(Rank(dan)),
            (Ok(1..=9), Some('p')) => Ok(Rank(9)),
            _ => Err("expected a rank such as 15k or 3d"),
        }
    }
}

/// How a player is taught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syllabus {
    /// A smaller loss makes no lesson.
    pub smallest_loss: f32,
    /// The most moves in a diagram.
    pub longest_line: usize,
    /// How many times more a mistake counts if its reason was read out, and so can be seen on the board.
    pub for_proof: f32,
    /// Whether Go terms are explained.
    pub glosses: bool,
}

impl Syllabus {
    /// For a rank, if it is known.
    pub fn of(rank: Option<Rank>) -> Syllabus {
        let (smallest_loss, longest_line, for_proof) = match rank.map(|rank| rank.0) {
            Some(..=-12) => (6.0, 4, 3.0),
            Some(-11..=-5) => (4.0, 5, 2.0),
            Some(-4..=0) | None => (2.5, 7, 1.5),
            Some(1..) => (2.5, 9, 1.2),
        };
        Syllabus { smallest_loss, longest_line, for_proof, glosses: rank.is_none_or(|rank| rank.0 < -2) }
    }
}
