//! `tewari serve`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use anyhow::{Context, Result, ensure};
use tewari_record::Terms;
use tewari_study::Desk;

use crate::engine::EngineArgs;
use crate::knowledge::KnowledgeArg;
use crate::tell;

/// Open a page to review, play, solve and score in the browser
///
/// The page comes from this program and runs on this machine. Ctrl-C stops it.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tewari serve\n  tewari serve --port 8000 --no-open",
    mut_arg("rules", |arg| arg.hide(true)),
    mut_arg("komi", |arg| arg.hide(true))
)]
pub struct Args {
    /// The port, or 0 for any that is free. The browser keeps a page's games apart for each port
    #[arg(long, value_name = "N", default_value_t = 7361)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// The address to listen on. With 0.0.0.0, anybody on your network can use the page
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The address of another folder to download networks from
    #[arg(long, value_name = "URL")]
    mirror: Option<String>,
    #[command(flatten)]
    knowledge: KnowledgeArg,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.engine.terms() == Terms::default(), "rules and komi are chosen on the page, for each game");
    let engine = args.engine.load()?;
    let mut desk = Desk::new(engine.evaluator.clone(), args.engine.threads());
    desk.name = engine.name().to_owned();
    desk.opponent = args.engine.load_for("1".parse().ok(), 0)?.evaluator;
    (desk.knowledge, desk.limits, desk.mirror) = (args.knowledge.load()?, args.engine.limits(), args.mirror.clone());
    let wanted = SocketAddr::new(args.listen, args.port);
    let listener = TcpListener::bind(wanted)
        .with_context(|| format!("cannot listen on {wanted} (is Tewari there already? --port chooses another)"))?;
    let host = if args.listen.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { args.listen };
    let url = format!("http://{}/", SocketAddr::new(host, listener.local_addr()?.port()));
    writeln!(io::stdout(), "Tewari is at {url}")?;
    if !args.listen.is_loopback() {
        tell("warning", "the page has no password, and other machines can reach it");
    }
    if !args.no_open
        && let Err(error) = open::that_detached(&url)
    {
        tell("warning", format!("no browser could be started ({error}), so open that address yourself"));
    }
    Ok(tewari_web::serve(listener, desk)?)
}
