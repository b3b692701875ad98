//! GTP, KataGo's JSON protocol, and Gomocup's for five in a row. An internal part of Tewari, with no stable API.

pub mod analysis;
pub mod gomocup;
pub mod gtp;
pub mod katago;
pub mod lines;
