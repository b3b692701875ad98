//! The ground behind a wall, where a lone stone of the loser's is taken to achieve nothing.

use super::{Bits, Position, Side, Spot, Window};

pub struct Shelter<const N: usize> {
    points: Bits<N>,
    /// For each spot, those of the points that are next to it or on its diagonals.
    contacts: Vec<Bits<N>>,
    /// The spots that have any.
    border: Bits<N>,
}

/// The winner's stones that are safe, and the empty points on which another would be.
fn safe_and_doors<const N: usize>(window: &Window<N>, position: &Position<N>, winner: Side) -> (Bits<N>, Bits<N>) {
    let anchors = window.anchors[winner as usize];
    let safe = window.flood(anchors, position.of(winner));
    (safe, (window.grow(safe) | anchors) & position.empty(window))
}

impl<const N: usize> Shelter<N> {
    pub fn new(window: &Window<N>, points: Bits<N>) -> Self {
        let contacts_of = |&around: &Bits<N>| {
            let is_diagonal = |&spot: &_| (window.next_to(spot) & around).count() >= 2;
            around & points | (window.grow(around) & points).spots().filter(is_diagonal).collect()
        };
        let contacts = window.around.iter().map(contacts_of).collect();
        Shelter { points, contacts, border: window.grow(window.grow(points)) }
    }

    /// The loser's moves there that are alone, and touch at most one loose chain, which can connect elsewhere.
    pub fn excused(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        let mut moves = self.points & position.empty(window);
        for stone in (position.of(position.mover) & self.border).spots() {
            moves -= self.contacts[usize::from(stone)];
        }
        if !moves.any() {
            return moves;
        }
        let (safe, doors) = safe_and_doors(window, position, position.mover.other());
        let mut touched = Bits::NONE;
        for chain in window.parts(window.grow(moves), position.of(position.mover.other()) - safe) {
            let around = window.grow(chain);
            moves -= if (around & doors).count() >= 2 { around & touched } else { around };
            touched |= around;
        }
        moves
    }
}

/// The winner's moves that join a loose chain to safe stones, after the loser has touched it.
pub fn connections<const N: usize>(window: &Window<N>, position: &Position<N>, last: Spot) -> Bits<N> {
    let Some(&touched) = window.around.get(usize::from(last)) else { return Bits::NONE };
    let (safe, doors) = safe_and_doors(window, position, position.mover);
    window.grow(window.flood(touched, position.of(position.mover) - safe)) & doors
}

/// What has to be known of the board to see that these moves are excused.
pub fn excuse<const N: usize>(window: &Window<N>, position: &Position<N>, moves: Bits<N>) -> Bits<N> {
    let (safe, doors) = safe_and_doors(window, position, position.mover.other());
    let mut zone = window.flood(window.grow(moves), position.of(position.mover.other()));
    for chain in window.parts(zone - safe, zone) {
        let own_doors = window.grow(chain) & doors;
        let links = own_doors & moves | (own_doors - moves).take(2usize.saturating_sub((own_doors & moves).count()));
        zone |= links | window.flood(window.grow(links), safe);
    }
    zone
}
