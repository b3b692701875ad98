//! Files as servers, sites and people write them.

mod boards;
mod books;
mod facts;
mod games;
mod lines;
mod merging;
mod text;

use tewari_record::{Collection, Record, Terms, Tree};

/// White's corner group, where B19 (`ba`) kills or lives and A19 (`aa`) fails.
const CORNER: &str = "SZ[19]AW[ab:db][da]AB[ac:ec][eb][ea]";

fn tree(sgf: &str) -> Tree {
    Collection::read(sgf.replace("CORNER", CORNER).as_bytes(), None).unwrap().trees.remove(0)
}

fn record_of(tree: &Tree) -> Record {
    Record::new(tree, Terms::default()).unwrap()
}

fn record(sgf: &str) -> Record {
    record_of(&tree(sgf))
}

fn one_line(tree: &Tree) -> String {
    tree.to_sgf().replace("CA[UTF-8]", "").replace("]\n", "]").trim().to_owned()
}
