//! An evaluation allocates nothing once its buffers have grown.
#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

#[path = "support/random_file.rs"]
mod random_file;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;

use tewari_board::{Game, Move, Rules, Symmetry, Topology};
use tewari_net::{Description, Features, InputOptions, Isa, Network, Output, Precision, Workspace};

struct CountingAllocator;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

// SAFETY: all the work is the system allocator's.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn evaluating_a_game_again_allocates_nothing() {
    let description = Description::read(random_file::RandomFile::of_version(15).bytes().as_slice()).unwrap();
    let network = Arc::new(Network::new(description, Isa::available()[0], Precision::Fast));
    let topology = Topology::rectangle(9, 9).unwrap();
    let mut rng = fastrand::Rng::with_seed(5);
    let mut game = Game::new(topology.clone(), Rules::TROMP_TAYLOR, 7.5);
    let play_random_move = |_| {
        let point = rng.choice(game.legal_points().collect::<Vec<_>>());
        game.force(game.to_move, point.map_or(Move::Pass, Move::Play));
        game.clone()
    };
    let games: Vec<Game> = (0..80).map(play_random_move).collect();

    let mut workspace = Workspace::new(network.clone(), &topology);
    let mut features = Features::default();
    let mut output = Output::default();
    let mut count_allocations = || {
        let before = ALLOCATIONS.get();
        for game in &games {
            features.compute(game, InputOptions::default());
            let logits = workspace.run(features.planes(), features.globals(), Symmetry::new(5));
            output.decode(logits, network.header(), game.rules, features.legal());
        }
        ALLOCATIONS.get() - before
    };
    assert!(count_allocations() > 0);
    assert_eq!(count_allocations(), 0);
}
