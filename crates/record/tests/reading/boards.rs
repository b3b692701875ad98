//! Boards that are printed with coordinates.

use tewari_record::Collection;

use crate::{one_line, record, tree};

fn read(text: &str) -> String {
    let sgf = one_line(&tree(text));
    sgf[sgf.find("SZ").unwrap()..].to_owned()
}

#[test]
fn the_boards_of_several_programs_give_the_position() {
    for text in [
        "    A B C\n 3  . X .\n 2  .(O).\n 1  . . +",
        "   A B C\n 3 . X . 3\n 2 . O . 2     WHITE (O) has captured 0 stones\n 1 . . . 1\n   A B C\n",
        "MoveNum: 2\n   A B C\n 3 . X1.\n 2 . O2.\n 1 . . .\n",
        "Look:\r\n\r\n      a b c\r\n    +-------+\r\n  3 | . x . |\r\n  2 | . o). |\r\n  1 | . . . |\r\n    +-------+\r\n",
        "  A B C\n3 ┌ ● ┐\n2 ├ ○ ┤\n1 └ ┴ ┘",
    ] {
        assert_eq!(read(text), "SZ[3]AB[ba]AW[bb])", "{text}");
    }
}

#[test]
fn numbers_are_moves_and_the_caption_has_the_rest() {
    let text = "     A  B  C\n 3   . 12  a\n 2  11  X  .\n 1   .  .  .\nMoves 11 to 15 (White first)\n13 at a, 14 passes, 15 at C1";
    assert_eq!(read(text), "SZ[3]AB[bb]LB[ca:a]PL[W];W[ab];B[ba];W[ca];B[];W[cc])");
    assert_eq!(read("  A B C\n3 . # .\n2 . . .\n1 . . .\nWhite to move."), "SZ[3]AB[ba]TR[ba]PL[W])");
}

#[test]
fn a_part_of_a_board_is_placed_by_its_coordinates_with_a_note() {
    let corner = "    R S T\n 2  . X .\n 1  O . .";
    assert_eq!(read(corner), "SZ[19]AB[rr]AW[qs])");
    assert_eq!(record(corner).warnings, ["the diagram shows a part of a board, which is taken to be 19x19"]);
    assert_eq!(read("   A B\n 9  X .\n 8  . O"), "SZ[9]AB[aa]AW[bb])");
}

#[test]
fn a_damaged_board_is_refused_and_other_text_is_no_board() {
    let refusal = |text: &str| Collection::parse(text).unwrap_err().to_string();
    assert!(refusal("  A B C\n3 . X .\n2 . O\n1 . . .").ends_with("its row 2 does not have 3 points"));
    assert!(refusal("  A B C\n3 . X .\n2 . Q .\n1 . . .").contains("\"Q\" in its row 2"));
    assert!(refusal("A B C\nare the first letters").starts_with("this is not a game record"));
}
