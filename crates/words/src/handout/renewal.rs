//! A handout that a later one replaces, for both players or for one.

use tewari_board::Color;

use super::contents::{Handout, Reviewer};

impl Handout {
    /// The players whose moves an engine has reviewed: nobody, if it has only a teacher's lessons.
    pub fn players(&self) -> Vec<Color> {
        // Stored handouts that name no reviewer show their players only in the table.
        let in_table = |color: &Color| self.phases.iter().any(|(title, _)| Color::parse(title) == Some(*color));
        match self.player {
            Some(color) => vec![color],
            None if self.reviewer != Reviewer::default() => Color::BOTH.to_vec(),
            None => Color::BOTH.into_iter().filter(in_table).collect(),
        }
    }

    /// A newer handout, with what this one says of all but some players, and with a teacher's lessons from both.
    pub fn renewed(self, newer: &Handout, players: &[Color]) -> Handout {
        let mut cards = newer.cards.clone();
        for card in self.cards.iter().filter(|card| card.by_teacher || !players.contains(&card.color)).cloned() {
            match cards.iter_mut().find(|other| other.number == card.number) {
                Some(other) if card.by_teacher && !other.by_teacher => *other = card,
                Some(_) => {}
                None => cards.push(card),
            }
        }
        cards.sort_by_key(|card| card.number);
        match *players {
            [] => Handout { cards, ..self },
            [color] => Handout { cards, ..self.with_player(newer, color) },
            _ => Handout { cards, ..newer.clone() },
        }
    }

    /// What it says of one player.
    pub fn narrowed(mut self, color: Color) -> Handout {
        let is_own = |text: &str| first_named(text) == Some(color);
        self.claims = self.claims.map(|claims| Box::new(claims.narrowed(color)));
        self.cards.retain(|card| card.color == color);
        self.mistakes.retain(|mistake| mistake.color == color);
        self.performances.retain(|&(whose, _)| whose == color);
        self.drifts.retain(|drift| is_own(&drift.text));
        self.praise.retain(|praise| is_own(&praise.text));
        self.habits.retain(|habit| is_own(habit));
        self.phases.retain(|(title, _)| Color::parse(title) != Some(color.opponent()));
        Handout { player: Some(color), ..self }
    }

    /// A newer handout for one player, with this one's summary of the other.
    fn with_player(self, newer: &Handout, color: Color) -> Handout {
        let mut whole = newer.clone();
        if self.players().contains(&color.opponent()) {
            let other = self.narrowed(color.opponent());
            whole.player = None;
            whole.claims = whole.claims.zip(other.claims).map(|(own, other)| Box::new(own.with(*other)));
            whole.drifts.extend(other.drifts);
            whole.praise.extend(other.praise);
            whole.habits.extend(other.habits);
            whole.mistakes.extend(other.mistakes);
            whole.performances.extend(other.performances);
            whole.phases.extend(other.phases.into_iter().skip(1));
        }
        whole
    }
}

/// Where there are only words, a sentence of the summary names its own player first.
fn first_named(text: &str) -> Option<Color> {
    let position = |color: Color| text.find(&color.title()).or(text.find(&color.to_string()));
    let named = Color::BOTH.into_iter().filter_map(|color| Some((position(color)?, color)));
    named.min_by_key(|&(position, _)| position).map(|(_, color)| color)
}
