//! What is worth showing to a player of some rank.

use tewari_record::Rank;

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
        let (smallest_loss, longest_line, for_proof) = match rank.map(Rank::stones) {
            Some(..=-12) => (6.0, 4, 3.0),
            Some(-11..=-5) => (4.0, 5, 2.0),
            Some(-4..=0) | None => (2.5, 7, 1.5),
            Some(1..) => (2.5, 9, 1.2),
        };
        Syllabus { smallest_loss, longest_line, for_proof, glosses: rank.is_none_or(|rank| rank.stones() < -2) }
    }
}
