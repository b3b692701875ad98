//! The Go Text Protocol. An internal part of Tewari, with no stable API.

pub mod gtp;
