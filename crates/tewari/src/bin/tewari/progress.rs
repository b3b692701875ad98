//! Progress bars, which show only in a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tewari_review::Progress;

pub fn bar(title: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {bar:40} {percent:>3}%, {eta} left").expect("the template is sound");
    ProgressBar::no_length().with_style(style).with_message(title.to_owned()).with_finish(ProgressFinish::AndClear)
}

pub fn of_review(bar: &ProgressBar) -> impl Fn(Progress) + Sync {
    |Progress { done, total, .. }| {
        bar.set_length(total);
        bar.set_position(done);
    }
}
