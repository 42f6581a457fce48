use std::{io::Write, process::ExitCode};

use anyhow::{Context, Result, anyhow};
use clap::{Args, Subcommand, builder::PossibleValuesParser};
use parlour::{
    games::solitaire::described::{Description, Rule},
    saves::solitaire::{DESCRIBED, Family},
};

use super::{Terminal, fates};

#[derive(Args)]
pub struct Game {
    #[arg(value_name = "GAME", ignore_case = true, value_parser = PossibleValuesParser::new(DESCRIBED.iter().map(|it| it.id)))]
    id: String,
    /// Changes to its rules, as in a link: cells=2,columns=7,build=suit,spaces=kings
    #[arg(long, value_name = "CHANGES")]
    way: Option<String>,
}

impl Game {
    /// With its title.
    fn rules(&self) -> Result<(&'static Description, String)> {
        let family =
            Family::with_id(&self.id.to_ascii_lowercase()).context("there is no such game")?;
        let way = match self.way.as_deref() {
            None | Some("") => family.ways[0],
            Some(id) => family.way(id).map_err(|cause| anyhow!("--way: {cause}"))?,
        };
        Ok((way.description().context("there is no such game")?, family.title_of(way)))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each game's id, its name, and the rules that --way can change, as it has them
    List,
    /// Read deals from standard input, and print the fate of each
    ///
    /// A line is a deal number, or all the game's cards, such as "AC TD 7H ...", the first dealt
    /// first. Three columns are printed: won, lost or ? (undecided); the positions visited; and a
    /// win's moves, as in a link.
    Fate {
        #[command(flatten)]
        game: Game,
    },
    /// Print how many of deals 1 to N can be won
    Census {
        #[command(flatten)]
        game: Game,
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        deals: u32,
    },
}

pub fn run(command: &Command, terminal: &mut Terminal) -> Result<ExitCode> {
    match command {
        Command::List => list(terminal)?,
        Command::Fate { game } => return fates::of_each_line(game.rules()?.0, terminal),
        Command::Census { game, deals } => {
            let (game, title) = game.rules()?;
            writeln!(terminal, "Deals 1 to {deals}")?;
            fates::census(game, &title, *deals, terminal)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list(terminal: &mut Terminal) -> Result<()> {
    for (id, game) in DESCRIBED.iter().filter_map(|family| Some((family.id, family.usual()?))) {
        let setting = |rule: Rule| {
            let value = rule.values(game).get(rule.choice_in(game))?;
            Some(format!("{}={value}", rule.name()))
        };
        let rules: Vec<String> = Rule::ALL.into_iter().filter_map(setting).collect();
        writeln!(terminal, "{id}\t{}\t{}", game.name, rules.join(","))?;
    }
    Ok(())
}
