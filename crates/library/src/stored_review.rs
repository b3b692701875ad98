//! The rows of a game's review: its JSON, who made it, and its mistakes and drills.
//! A new review replaces only what an engine said of the same player.

use rusqlite::{Connection, OptionalExtension, Row, params};
use tewari_board::Color;
use tewari_reason::Theme;
use tewari_words::{Card, Handout, Reviewer};

use crate::error::{LibraryError, Result};

/// A game's review, if it has one.
pub fn read(connection: &Connection, id: i64) -> Result<Option<Handout>> {
    let mut query = connection.prepare_cached("SELECT CAST(review AS BLOB) FROM records WHERE game = ?")?;
    let review: Option<Vec<u8>> =
        query.query_row([id], |row| row.get(0)).optional()?.ok_or(LibraryError::NoGame(id))?;
    review.map(|json| serde_json::from_slice(&json).map_err(|_| LibraryError::Review(id))).transpose()
}

/// The same, where one that is damaged is as good as none.
pub fn read_if_sound(connection: &Connection, id: i64) -> Result<Option<Handout>> {
    match read(connection, id) {
        Err(LibraryError::Review(_)) => Ok(None),
        review => review,
    }
}

fn write(connection: &Connection, id: i64, handout: Option<&Handout>) -> Result<()> {
    let json = handout.map(serde_json::to_string).transpose()?;
    connection.execute("UPDATE records SET review = ? WHERE game = ?", params![json, id])?;
    Ok(())
}

/// Reads a row that begins with the `color`, `engine` and `version` of the table `reviewers`.
pub fn color_and_reviewer(row: &Row) -> rusqlite::Result<(Option<Color>, Reviewer)> {
    let letter: String = row.get(0)?;
    Ok((Color::parse(&letter), Reviewer { engine: row.get(1)?, version: row.get(2)? }))
}

/// Records that a review's engine has reviewed these players.
pub fn set_reviewer(connection: &Connection, id: i64, handout: &Handout, players: &[Color]) -> Result<()> {
    let Reviewer { engine, version } = &handout.reviewer;
    for color in players {
        let row = params![id, color.letter(), engine, version];
        connection.execute("INSERT OR REPLACE INTO reviewers VALUES (?, ?, ?, ?)", row)?;
    }
    Ok(())
}

/// Brings a game's mistakes and drills into line with its review.
pub fn index(connection: &Connection, id: i64, handout: &Handout) -> Result<()> {
    connection.execute("UPDATE games SET lessons = ? WHERE id = ?", params![handout.cards.len() as u32, id])?;
    connection.execute("DELETE FROM mistakes WHERE game = ?", [id])?;
    let insert = "INSERT OR IGNORE INTO mistakes (game, number, color, class, theme, phase, loss, headline, cue)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    for mistake in &handout.mistakes {
        let row = params![
            id,
            mistake.number as u32,
            mistake.color.letter(),
            mistake.class.id(),
            mistake.theme.map(Theme::id),
            mistake.phase.id(),
            mistake.loss,
            mistake.headline,
            mistake.cue
        ];
        connection.execute(insert, row)?;
    }
    set_drills(connection, id, handout)
}

/// A review's lessons that have a move to find.
pub fn lessons_to_drill(handout: &Handout) -> impl Iterator<Item = &Card> {
    handout.cards.iter().filter(|card| card.best != card.played && card.best != "pass")
}

/// Makes a review's lessons a game's drills. A drill whose lesson has gone keeps its answers, in case that comes back.
fn set_drills(connection: &Connection, game: i64, handout: &Handout) -> Result<()> {
    connection.execute("UPDATE drills SET card = NULL WHERE game = ?", [game])?;
    let upsert = "INSERT INTO drills (game, number, color, card, theme) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (game, number) DO UPDATE SET color = excluded.color, card = excluded.card, theme = excluded.theme";
    for card in lessons_to_drill(handout) {
        let json = serde_json::to_string(card)?;
        let theme = card.main_theme().map(Theme::id);
        connection.execute(upsert, params![game, card.number as u32, card.color.letter(), json, theme])?;
    }
    Ok(())
}

/// Gives a game a review. A teacher's lessons stay even if it lacks them, except those on the `dropped` moves.
pub fn replace(connection: &Connection, id: i64, handout: &Handout, dropped: &[usize]) -> Result<()> {
    let players = handout.players();
    let mut whole = handout.clone();
    if let Some(mut earlier) = read_if_sound(connection, id)? {
        earlier.cards.retain(|card| !dropped.contains(&card.number));
        whole = earlier.renewed(handout, &players);
    }
    write(connection, id, Some(&whole))?;
    set_reviewer(connection, id, handout, &players)?;
    index(connection, id, &whole)
}

/// Takes back what an engine has said of a game that has changed, so that it is reviewed again. Lessons and drills are
/// still about the first `same_moves`.
pub fn withdraw(connection: &Connection, id: i64, same_moves: usize) -> Result<()> {
    let mut cards = read_if_sound(connection, id)?.unwrap_or_default().cards;
    cards.retain(|card| card.by_teacher && card.number <= same_moves);
    let kept = if cards.is_empty() { None } else { Some(Handout { cards, ..Handout::default() }) };
    write(connection, id, kept.as_ref())?;
    let lessons = kept.map(|handout| handout.cards.len() as u32);
    connection.execute("UPDATE games SET lessons = ? WHERE id = ?", params![lessons, id])?;
    connection.execute("DELETE FROM reviewers WHERE game = ?", [id])?;
    connection.execute("DELETE FROM mistakes WHERE game = ?", [id])?;
    connection
        .execute("UPDATE drills SET card = NULL WHERE game = ? AND number > ?", params![id, same_moves as u32])?;
    Ok(())
}

pub fn set_heading(connection: &Connection, id: i64, heading: String) -> Result<()> {
    match read_if_sound(connection, id)? {
        Some(handout) if handout.heading != heading => write(connection, id, Some(&Handout { heading, ..handout })),
        _ => Ok(()),
    }
}
