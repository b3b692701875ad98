//! The network of people's moves.

use std::sync::LazyLock;

use tewari_board::{Game, Move, Point, Rank, Surface, Symmetry};
use tewari_net::{Description, Isa, Network, Outlook, Output, Precision};
use tewari_search::NetworkEvaluator;

pub(crate) fn load(description: Description) -> NetworkEvaluator {
    let isa = Isa::from_environment().unwrap_or(Isa::available()[0]);
    NetworkEvaluator::new(Network::new(description, isa, Precision::Fast), 0)
}

/// The network itself. It has learnt moves alone, so only its policy means anything.
pub fn network() -> &'static NetworkEvaluator {
    static PEOPLE: LazyLock<NetworkEvaluator> = LazyLock::new(|| {
        let bytes = include_bytes!("../people.bin.gz");
        load(Description::read(&bytes[..]).expect("the built-in network of people is sound"))
    });
    &PEOPLE
}

/// How likely a player of some rank is to choose each move of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// For each point, or `None` where it is illegal.
    pub points: Vec<Option<f32>>,
    /// That of a pass.
    pub pass: f32,
}

impl From<Output> for Chances {
    fn from(output: Output) -> Chances {
        Chances { points: output.policy, pass: output.pass }
    }
}

impl Chances {
    /// The mean over all symmetries, which guesses better than any one. `None` on a map, where no network runs.
    pub fn of(game: &Game, rank: Rank) -> Option<Chances> {
        let mut mean = Chances::under(game, rank, Symmetry::new(0))?;
        for index in 1..Symmetry::COUNT {
            let other = Chances::under(game, rank, Symmetry::new(index))?;
            let share = 1.0 / f32::from(index + 1);
            for (mean, other) in mean.points.iter_mut().flatten().zip(other.points.iter().flatten()) {
                *mean += share * (other - *mean);
            }
            mean.pass += share * (other.pass - mean.pass);
        }
        Some(mean)
    }

    /// As the network sees the position under one symmetry.
    pub fn under(game: &Game, rank: Rank, symmetry: Symmetry) -> Option<Chances> {
        let outlook = Outlook { rank: Some(rank.stones()), ..Outlook::default() };
        (game.topology().surface() != Surface::Map).then(|| network().raw_with(game, symmetry, outlook).into())
    }

    /// That of one move. An illegal one has none.
    pub fn of_move(&self, mv: Move) -> f32 {
        mv.point().map_or(self.pass, |point| self.points[point.index()].unwrap_or(0.0))
    }

    /// Each legal point with its chance.
    pub fn by_point(&self) -> impl Iterator<Item = (Point, f32)> {
        self.points.iter().enumerate().filter_map(|(index, &chance)| Some((Point::new(index), chance?)))
    }

    /// The point that is chosen most.
    pub fn likeliest(&self) -> Option<Point> {
        self.by_point().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
    }
}
