//! The kernels against their naive twin, on every instruction set that this processor has.

#[path = "support/random_file.rs"]
mod random_file;
#[path = "support/twin.rs"]
mod twin;

use std::sync::Arc;

use random_file::RandomFile;
use tewari_board::{Grid, Symmetry};
use tewari_net::{Description, Isa, Logits, Network, Workspace};

fn assert_agrees(file: &RandomFile, sizes: &[(usize, usize)]) {
    let description = Description::read(file.bytes().as_slice()).unwrap();
    let networks = Isa::available().into_iter().map(|isa| Arc::new(Network::new(description.clone(), isa)));
    let (networks, mut rng): (Vec<_>, _) = (networks.collect(), fastrand::Rng::with_seed(3));
    for &(width, height) in sizes {
        let (grid, symmetry) = (Grid::new(width, height).unwrap(), Symmetry::new(rng.u8(..)));
        let planes: Vec<u32> = grid.points().map(|_| rng.u32(..1 << 22) & rng.u32(..) & rng.u32(..)).collect();
        let globals = std::array::from_fn(|_| rng.f32() - 0.5);

        let mut turned = planes.clone();
        grid.points().for_each(|point| turned[grid.transform(point, symmetry).index()] = planes[point.index()]);
        let naive = twin::run(&description, grid, &turned, &globals);
        let turn_back = |values: &[f32]| grid.points().map(|p| values[grid.transform(p, symmetry).index()]).collect();
        let naive = Logits { moves: turn_back(&naive.moves), ownership: turn_back(&naive.ownership), ..naive };

        let flat = |l: &Logits| [&l.moves[..], &[l.pass], &l.outcome, &l.score, &l.ownership].concat();
        for network in &networks {
            let mut workspace = Workspace::new(network.clone(), grid);
            // What an earlier evaluation leaves behind must not matter.
            workspace.run(&turned, &[1.0; 19], Symmetry::default());
            for (fast, slow) in flat(workspace.run(&planes, &globals, symmetry)).into_iter().zip(flat(&naive)) {
                let case = (network.isa().name(), file.version, file.activation, width, height);
                assert!((fast - slow).abs() < 3e-4 * (1.0 + slow.abs()), "{fast} against {slow} in {case:?}");
            }
        }
    }
}

#[test]
fn on_boards_of_every_shape() {
    let small = (1..=9).flat_map(|width| [(width, 1), (width, width), (3, width)]);
    let sizes: Vec<_> = small.chain([(13, 13), (19, 19), (19, 6), (28, 2), (52, 52)]).collect();
    assert_agrees(&RandomFile::of_version(8), &sizes);
}

#[test]
fn in_every_version() {
    (8..=17).for_each(|version| assert_agrees(&RandomFile::of_version(version), &[(7, 7), (9, 5)]));
}

#[test]
fn with_every_activation_and_norm() {
    for activation in ["IDENTITY", "RELU", "MISH", "SILU"] {
        for rms in [None, Some(false), Some(true)] {
            assert_agrees(&RandomFile { activation, rms, ..RandomFile::of_version(17) }, &[(6, 6)]);
        }
    }
}
