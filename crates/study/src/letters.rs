//! A position as the page writes it.

use tewari_board::PlayerColor;

/// A letter or a dot for each point.
pub fn letters(player_colors: impl Iterator<Item = Option<impl Into<PlayerColor>>>) -> String {
    player_colors.map(|player_color| player_color.map_or(".", |player_color| player_color.into().letter())).collect()
}
