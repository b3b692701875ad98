//! Trees to text.

use crate::{NodeId, Property, Tree};

/// A line is ended at the first chance after this many bytes.
const LINE: usize = 72;

pub(crate) fn write(tree: &Tree) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    let utf8 = Property { name: "CA".to_owned(), values: vec!["UTF-8".to_owned()] };
    // Variations still to write, and `None` for each bracket still to close.
    let mut todo: Vec<Option<NodeId>> = vec![Some(Tree::ROOT)];
    while let Some(next) = todo.pop() {
        let Some(mut id) = next else {
            text.push(')');
            continue;
        };
        text.push('(');
        todo.push(None);
        loop {
            let kept = tree[id].properties.iter().filter(|property| id != Tree::ROOT || property.name != utf8.name);
            text.push(';');
            // The encoding comes first, so that a reader knows it before any text.
            for property in (id == Tree::ROOT).then_some(&utf8).into_iter().chain(kept) {
                text += &property.name;
                property.values.iter().for_each(|value| text.extend(["[", value, "]"]));
                if text.len() - line_start > LINE {
                    text.push('\n');
                    line_start = text.len();
                }
            }
            match *tree[id].children() {
                [only] => id = only,
                _ => break todo.extend(tree[id].children().iter().rev().copied().map(Some)),
            }
        }
    }
    text + "\n"
}
