//! Results as text.

use crate::Color;

/// Reads what [`result_text`] writes.
pub fn parse_result(text: &str) -> Option<f32> {
    let Some((winner, margin)) = text.trim().split_once('+') else { return (text.trim() == "0").then_some(0.0) };
    Some(Color::parse(winner)?.sign() * margin.parse::<f32>().ok().filter(|margin| margin.is_finite())?)
}

/// Black's margin as SGF and GTP write it: `B+3.5`, `W+2` or `0`.
pub fn result_text(lead: f32) -> String {
    let margin = (lead.abs() * 100.0).round() / 100.0;
    if margin == 0.0 { "0".to_owned() } else { format!("{}+{margin}", if lead > 0.0 { "B" } else { "W" }) }
}
