//! Makes Cargo rebuild the crate when the embedded knowledge changes.

fn main() {
    println!("cargo::rerun-if-changed=knowledge");
}
