//! `--rules` and `--komi`

use tewari_board::{MAX_KOMI, Rules, parse_komi};
use tewari_record::Terms;

#[derive(clap::Args)]
pub struct TermsArgs {
    /// japanese, korean, chinese, chinese-ogs, chinese-kgs, aga, new-zealand, tromp-taylor, ing, stone-scoring, tang or
    /// qing, and any changes, as in chinese,ko=draw
    #[arg(long)]
    rules: Option<Rules>,
    /// The points that White gets
    #[arg(long, value_name = "K", value_parser = komi, allow_negative_numbers = true)]
    komi: Option<f32>,
}

impl TermsArgs {
    pub fn terms(&self) -> Terms {
        Terms { rules: self.rules, komi: self.komi }
    }
}

fn komi(text: &str) -> Result<f32, String> {
    parse_komi(text).ok_or(format!("expected a number from -{MAX_KOMI} to {MAX_KOMI}"))
}
