//! All that a page needs to draw a record and step along one of its lines without asking again.

use anyhow::Result;
use serde::Serialize;
use tewari_board::{Move, PlayerColor, Point};
use tewari_draw::{Layout, Scene};
use tewari_messages::say;
use tewari_multiplayer::{Seat, SeatedGame};
use tewari_record::{Node, NodeId, Tree, value};
use tewari_words::Heading;

use crate::edit::MARKS;
use crate::letters::letters;
use crate::place::Place;
use crate::position::{End, Position};
use crate::study::{Kind, Study, check_length, gomoku_record};

#[derive(Serialize)]
pub struct View {
    sgf: String,
    kind: Kind,
    layout: Layout,
    players: Vec<Player>,
    terms: String,
    warnings: Vec<String>,
    /// Each node's parent, player's letter and move, in the order of the file.
    outline: Vec<(Option<usize>, &'static str, String)>,
    /// The node of each move of the main line.
    main: Vec<usize>,
    /// One for the main line's start, and one for each of its moves.
    anchors: Vec<String>,
    /// The rules and the komi, on which a review's numbers depend.
    rules: String,
    /// The line through the node that was asked for, as nodes and as positions.
    path: Vec<usize>,
    #[serde(rename = "frames")]
    snapshots: Vec<Snapshot>,
    /// That node's place in the line.
    at: usize,
}

#[derive(Serialize)]
struct Player {
    color: PlayerColor,
    /// Whether Tewari plays it, in a game for more than two.
    is_engine: bool,
}

/// One position, as the page draws it.
#[derive(Serialize)]
pub struct Snapshot {
    /// A colour's letter or a dot for each point.
    stones: String,
    number: usize,
    turn: PlayerColor,
    /// The move that led to it.
    last: Option<(PlayerColor, String)>,
    prisoners: Option<[u32; 2]>,
    /// Points with the SGF names of their shapes, and points with their labels.
    marks: Vec<(String, &'static str)>,
    labels: Vec<(String, String)>,
    end: Option<End>,
}

/// Where a line's nodes are in an outline. They come in the order of the file, so one pass finds them all.
fn places_in_file(outline: &[(NodeId, Option<usize>)], line: &[NodeId]) -> Vec<usize> {
    let mut rest = outline.iter().enumerate().peekable();
    let place = |id: &NodeId| {
        while rest.next_if(|(_, (node, _))| node != id).is_some() {}
        rest.peek().map(|&(place, _)| place)
    };
    line.iter().filter_map(place).collect()
}

impl Study {
    fn snapshot(&self, position: &Position, number: usize, last: Option<(PlayerColor, Move)>, node: &Node) -> Snapshot {
        let topology = &self.topology;
        let name = |point: Point| topology.name(point).to_owned();
        let marked = |shape: &'static str| node.points(topology, shape).into_iter().map(move |point| (point, shape));
        let label = |written: &str| {
            let (point, text) = written.split_once(':')?;
            let point = value::read_move(topology, point)?.point()?;
            Some((name(point), value::unescape(text).trim().to_owned()))
        };
        let marks = MARKS.into_iter().flat_map(marked).chain(position.marks());
        Snapshot {
            stones: letters(topology.points().map(|point| position.stone(point))),
            number,
            turn: position.to_move(),
            last: last.map(|(player_color, mv)| (player_color, topology.move_name(mv).to_owned())),
            prisoners: position.prisoners(),
            marks: marks.map(|(point, shape)| (name(point), shape)).collect(),
            labels: node.values("LB").filter_map(label).collect(),
            end: position.end(),
        }
    }

    /// The board and the rules in a few words, and how many play.
    pub fn terms(&self) -> Result<(String, usize)> {
        let board = self.topology.title();
        Ok(match self.kind {
            Kind::Go => (Heading::new(0, &self.record()?, &[]).terms(), 2),
            Kind::FirstCapture => (say!("terms-first-capture", board = board), 2),
            Kind::Gomoku => {
                (say!("terms-gomoku", board = board, rules = gomoku_record(&self.tree)?.game.board().rule()), 2)
            }
            Kind::Party => {
                let count = SeatedGame::read(&self.tree)?.map_or(0, |table| table.seats.len());
                (say!("terms-party", board = board, count = count), count)
            }
        })
    }

    /// The board and the rules, under the players' names.
    pub fn heading(&self) -> Result<String> {
        match self.kind {
            Kind::Go => Ok(Heading::new(0, &self.record()?, &[]).text()),
            _ => self.terms().map(|(terms, _)| terms),
        }
    }

    pub fn view(&self, id: NodeId) -> Result<View> {
        let tree = &self.tree;
        let line = tree.line_through(id);
        let mut snapshots = Vec::new();
        let warnings = self.walk(&line, |number, position| {
            let node = &tree[line[snapshots.len()]];
            let last = self.move_in(node).and_then(|(player_color, mv)| Some((player_color, mv?)));
            snapshots.push(self.snapshot(&position(), number, last, node));
        })?;
        let outline = tree.outline(Tree::ROOT);
        let (terms, player_count) = self.terms()?;
        let entry = |&(id, parent): &(NodeId, Option<usize>)| {
            let (letter, mv) =
                self.move_in(&tree[id]).map_or(("", None), |(player_color, mv)| (player_color.letter(), mv));
            (parent, letter, mv.map_or("", |mv| self.topology.move_name(mv)).to_owned())
        };
        let seats = SeatedGame::read(tree)?.map_or(Vec::new(), |table| table.seats);
        let player = |(index, player_color): (usize, &PlayerColor)| Player {
            color: *player_color,
            is_engine: seats.get(index) == Some(&Seat::Engine),
        };
        Ok(View {
            sgf: tree.to_sgf(),
            kind: self.kind,
            layout: Scene::of_stones(&self.topology, |_| None).layout(),
            players: PlayerColor::ALL[..player_count].iter().enumerate().map(player).collect(),
            terms,
            warnings,
            outline: outline.iter().map(entry).collect(),
            main: places_in_file(&outline, &self.main_moves()?),
            anchors: self.anchors()?,
            rules: self.rules()?,
            path: places_in_file(&outline, &line),
            snapshots,
            at: line.iter().position(|&node| node == id).unwrap_or(0),
        })
    }
}

impl Place {
    /// The position after each move of its line. Unless it `is_strict`, a move that breaks the rules ends the line:
    /// the reader's lines may retake a ko after a threat that they do not show.
    pub fn snapshots(&self, is_strict: bool) -> Result<Vec<Snapshot>> {
        check_length(self.line.len())?;
        let study = Study::parse(&self.sgf)?;
        let mut snapshots = Vec::new();
        let (mut position, count) = study.at(study.node(self.node)?)?;
        for (number, &(player_color, ref name)) in (count + 1..).zip(&self.line) {
            match study.play(&mut position, player_color, name) {
                Ok(mv) => snapshots.push(study.snapshot(&position, number, Some((player_color, mv)), &Node::default())),
                Err(error) if is_strict => return Err(error),
                Err(_) => break,
            }
        }
        Ok(snapshots)
    }
}
