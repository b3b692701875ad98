//! The order of `--help`: what most people need comes first, and each option is in the same place in every command.

use clap::{Command, CommandFactory};

use crate::Cli;

/// Each heading stands before the command that it names here.
const COMMANDS: [(&str, &str); 5] = [
    ("serve", "Study and play"),
    ("library", "Your own games"),
    ("gtp", "With other programs"),
    ("net", "Setting up"),
    ("match", "Research"),
];

/// The options that follow a command's own.
const OPTIONS: [(&str, &[&str]); 4] = [
    ("The game", &["game", "rules", "komi", "size", "handicap", "board", "players", "teams", "encoding"]),
    ("The engine", &["net", "second-net", "effort", "seconds", "visits", "threads", "engine", "engine-timeout"]),
    ("In KataGo's place", &["model", "config", "override-config", "quit-without-waiting", "gtp-name", "gtp-version"]),
    ("Research", &["seed", "precision", "knowledge", "style", "graph", "check", "no-reasons", "shard"]),
];

fn with_headings(mut command: Command) -> Command {
    for (heading, names) in OPTIONS {
        for &name in names {
            let id = command.get_arguments().find(|arg| arg.get_long() == Some(name)).map(|arg| arg.get_id().clone());
            // An argument that is changed goes to the end, which also puts the headings in order.
            let order = command.get_arguments().map(clap::Arg::get_display_order).max().unwrap_or(0) + 1;
            if let Some(id) = id {
                command = command.mut_arg(id, |arg| arg.help_heading(heading).display_order(order));
            }
        }
    }
    command.mut_subcommands(with_headings)
}

/// All the commands and their options.
pub fn command() -> Command {
    let (command, mut list) = (with_headings(Cli::command()), String::new());
    let (title, literal) = (command.get_styles().get_header(), command.get_styles().get_literal());
    for entry in command.get_subcommands() {
        let (name, about) = (entry.get_name(), entry.get_about().cloned().unwrap_or_default());
        let heading = COMMANDS.iter().find(|&&(first, _)| first == name);
        list.extend(heading.map(|(_, heading)| format!("\n{title}{heading}:{title:#}\n")));
        list += &format!("  {literal}{name:<12}{literal:#} {about}\n");
    }
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n{list}\n{title}Options:{title:#}\n{{options}}{{after-help}}"
    );
    command.help_template(template)
}
