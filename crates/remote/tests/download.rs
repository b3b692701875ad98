//! Downloads, from a server on this machine.

#[path = "support/server.rs"]
mod server;

use std::fs;

use server::serve_once;
use std::ops::ControlFlow::Continue;
use tempfile::TempDir;

use tewari_remote::{CATALOGUE, Published};

/// The first example of FIPS 180.
const ABC: Published =
    Published { bytes: 3, sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", ..CATALOGUE[0] };

#[test]
fn the_right_file_arrives_with_progress_also_through_a_redirect() {
    let folder = TempDir::new().unwrap();
    let (path, mut done) = (folder.path().join("new/net.bin.gz"), 0);
    let redirect = serve_once(&format!("302 Found\r\nLocation: {}/moved", serve_once("200 OK", 3, b"abc")), 0, b"");
    assert!(!ABC.is_at(&path));
    ABC.download(&ABC.url(Some(&redirect)), &path, &mut |bytes| {
        done = bytes;
        Continue(())
    })
    .unwrap();
    assert!(done == 3 && fs::read(&path).unwrap() == b"abc" && ABC.is_at(&path));
}

#[test]
fn a_wrong_short_long_or_missing_file_leaves_the_folder_as_it_was() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("net.bin.gz");
    fs::write(&path, "old").unwrap();
    for (status, length, body) in
        [("200 OK", 3, "abd"), ("200 OK", 3, "ab"), ("200 OK", 4, "abcd"), ("404 Not Found", 3, "abc")]
    {
        assert!(
            ABC.download(&serve_once(status, length, body.as_bytes()), &path, &mut |_| Continue(())).is_err(),
            "{body}"
        );
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
    }
}
