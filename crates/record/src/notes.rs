//! What Tewari has added to a record, so that a new review can take it out again and leave the user's own.
//!
//! A private property lists each addition to a node: a property with its value, a paragraph of the comment by its
//! hash, or the node itself. Whatever the user has changed since no longer matches, and so stays.

use tewari_board::scramble;

use crate::{Node, NodeId, Tree, value};

const NOTES: &str = "XNOTE";
const WHOLE_NODE: &str = "node";

/// Editors wrap lines in their own ways. Stored records depend on this never changing.
fn entry_for(paragraph: &str) -> String {
    let letters = paragraph.chars().filter(|letter| !letter.is_whitespace());
    format!("C:{:08x}", letters.fold(0, |hash, letter| scramble(hash >> 1 ^ u64::from(letter))) as u32)
}

impl Node {
    /// Adds an escaped value as a note, unless it is there already.
    pub fn note(&mut self, name: &str, value: String) {
        if !self.values(name).any(|other| other == value) {
            self.add(name, value.clone());
            // The list goes to the end, after what it is about.
            let mut entries = Vec::from_iter(self.values(NOTES).map(str::to_owned));
            entries.push(format!("{name}:{value}"));
            self.set(NOTES, entries);
        }
    }

    /// Adds a paragraph to the comment as a note, unless it is there already.
    pub fn note_comment(&mut self, paragraph: &str) {
        if !self.values("C").any(|comment| value::unescape(comment).contains(paragraph)) {
            self.add(NOTES, entry_for(paragraph));
            self.add_comment(paragraph);
        }
    }

    /// Whether Tewari has added anything to it.
    pub fn has_notes(&self) -> bool {
        self.has(&[NOTES])
    }

    /// Returns whether the node itself is a note.
    fn remove_notes(&mut self) -> bool {
        let entries = Vec::from_iter(self.values(NOTES).map(value::unescape));
        let is_noted = |paragraph: &&str| entries.contains(&entry_for(paragraph));
        for property in self.properties.iter_mut().filter(|_| !entries.is_empty()) {
            let name = &property.name;
            property.values.retain_mut(|written| {
                let text = value::unescape(written);
                let (ours, kept): (Vec<&str>, Vec<&str>) = text.split("\n\n").partition(is_noted);
                if name != "C" || ours.is_empty() {
                    return name != NOTES && !entries.contains(&format!("{name}:{written}"));
                }
                *written = value::escape(&kept.join("\n\n"));
                !kept.is_empty()
            });
        }
        self.properties.retain(|property| !property.values.is_empty());
        entries.iter().any(|entry| entry == WHOLE_NODE)
    }
}

impl Tree {
    /// Adds a node with a move, given by its property and value, as a note.
    pub fn note_move(&mut self, parent: NodeId, player: &str, value: String) -> NodeId {
        let child = self.add_child(parent);
        // Simple readers expect a node to begin with its move.
        self[child].add(player, value);
        self[child].add(NOTES, WHOLE_NODE.to_owned());
        child
    }

    /// Takes all notes out. A move stays if the user has made it the main line, said something of it, or gone on
    /// from it.
    pub fn remove_notes(&mut self) {
        self.remove_notes_after(self.main_line().count());
    }

    /// The same for a solved problem, whose main line is a note too.
    pub fn remove_solution(&mut self) {
        self.remove_notes_after(0);
    }

    /// Spares so many nodes of the main line.
    fn remove_notes_after(&mut self, main: usize) {
        let outline = self.outline(Tree::ROOT);
        // The main line comes first, and each node before what follows it.
        for (place, &(id, parent)) in outline.iter().enumerate().rev() {
            let is_note = self[id].remove_notes() && place >= main;
            if let Some(parent) =
                parent.filter(|_| is_note && self[id].properties.len() == 1 && self[id].children.is_empty())
            {
                self[outline[parent].0].children.retain(|&child| child != id);
            }
        }
    }
}
