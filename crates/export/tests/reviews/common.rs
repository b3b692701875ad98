//! A game with one big point, and reviews from made-up losses.

use std::sync::Arc;

use tewari_board::Color;
use tewari_record::{Collection, Record, Terms};
use tewari_review::{Judged, Options, Review};
use tewari_search::{Cancel, Limits, Playouts, SearchAnalyst};
use tewari_words::Handout;

/// White's corner lives or dies at B7. Black passes it by at move 1, White at 2, and Black takes it at 3.
pub const BIG_POINT: &str = "(;SZ[7]RU[Chinese]KM[0.5]C[Mine.]XX[kept]AW[ab:db][da][af:gf][bg][dg]AB[ac:ec][ea:eb][ae:ge][fb]\
    [gc]AW[ag];B[gd]C[Also mine.]TR[aa];W[gg](;B[ba])(;B[aa]))";

pub fn load(sgf: &str) -> (Collection, Record) {
    let collection = Collection::read(sgf.as_bytes(), None).unwrap();
    let record = Record::new(&collection.trees[0], Terms::default()).unwrap();
    (collection, record)
}

pub fn with_playouts<'a>(record: &'a Record, threads: usize, options: Options<'a>) -> Review<'a> {
    let options = Options { limits: Limits { visits: Some(150), time: None }, ..options };
    Review::new(record, &SearchAnalyst::new(Arc::new(Playouts::new(0)), threads), options, &Cancel::default(), &drop)
        .unwrap()
}

/// 120 moves on the lower half of the board that lose nothing, but for `mistakes`: number, loss and the better move.
pub fn made_up<'a>(
    record: &'a Record,
    lead: f32,
    mistakes: &[(usize, f32, &str)],
    player: Option<Color>,
) -> Review<'a> {
    let (topology, mut lead) = (record.end().topology().clone(), lead);
    let judge = |number: usize| {
        let (color, played) =
            (Color::BOTH[(number + 1) % 2], tewari_board::Move::Play(tewari_board::Point::new(361 - number)));
        let mistake = mistakes.iter().find(|mistake| mistake.0 == number);
        let (loss, best) = mistake.map_or((0.0, played), |&(_, loss, best)| (loss, topology.parse_move(best).unwrap()));
        lead -= color.sign() * loss;
        Judged { loss, sure_loss: loss, best, line: vec![best], ..Judged::sound(number, color, played, lead) }
    };
    Review::of_moves(record, (1..=120).map(judge).collect(), Options { player, ..Options::default() })
}

pub fn numbers(review: &Review) -> Vec<usize> {
    review.lessons.iter().map(|lesson| lesson.slip.number).collect()
}

pub fn handout(review: &Review) -> Handout {
    Handout::of(review, String::new())
}

pub fn json_of(review: &Review) -> serde_json::Value {
    serde_json::to_value(tewari_export::review_json(review)).unwrap()
}
