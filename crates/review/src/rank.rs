//! What is worth showing to a player of some rank.

use tewari_board::Rank;

/// How a player is taught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syllabus {
    /// The most lessons when both players are reviewed. A player who is reviewed alone gets some more.
    pub lessons: usize,
    /// A smaller loss makes no lesson.
    pub smallest_loss: f32,
    /// The most moves in a diagram.
    pub longest_line: usize,
    /// How many times more a mistake counts if its reason was read out, and so can be seen on the board.
    pub for_proof: f32,
    /// Whether a lesson keeps to what happens and what to do.
    pub is_plain: bool,
    /// Whether Go terms are explained.
    pub glosses: bool,
}

impl Syllabus {
    /// For a rank, if it is known.
    pub fn of(rank: Option<Rank>) -> Syllabus {
        let stones = rank.map(Rank::stones);
        let (lessons, smallest_loss, longest_line, for_proof) = match stones {
            Some(..=-12) => (4, 6.0, 4, 3.0),
            Some(-11..=-5) => (3, 5.0, 6, 2.0),
            Some(-4..=0) | None => (3, 4.5, 7, 1.5),
            Some(1..) => (2, 4.5, 9, 1.2),
        };
        let is_plain = stones.is_some_and(|stones| stones <= -12);
        let glosses = stones.is_none_or(|stones| stones < -2);
        Syllabus { lessons, smallest_loss, longest_line, for_proof, is_plain, glosses }
    }
}
