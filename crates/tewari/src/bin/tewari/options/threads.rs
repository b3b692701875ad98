//! `--threads`

#[derive(clap::Args)]
pub struct ThreadsArg {
    /// Threads to think with [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
}

impl ThreadsArg {
    pub fn or(&self, usual: usize) -> usize {
        self.threads.map_or(usual, usize::from)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
