//! Each seed, with what fuzzing has found, and a few seeded changes to it.

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use tewari_fuzz::TARGETS;

#[test]
fn no_parser_fails_on_a_seed_or_on_a_damaged_copy() {
    let (mut rng, mut failures) = (fastrand::Rng::with_seed(1), Vec::new());
    for (name, target) in TARGETS {
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name)).unwrap();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
        paths.sort();
        assert!(!paths.is_empty(), "{name}");
        for path in paths {
            let seed = fs::read(&path).unwrap();
            for round in 0..8 {
                let (mut bytes, at) = (seed.clone(), rng.usize(..seed.len()));
                match round {
                    0 => {}
                    1 => bytes.truncate(at),
                    _ => bytes[at] = seed[rng.usize(..seed.len())],
                }
                failures.extend(catch_unwind(|| target(&bytes)).is_err().then(|| (path.clone(), round)));
            }
        }
    }
    assert_eq!(failures, []);
}
