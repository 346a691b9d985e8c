//! `judge serve`: the class page in a browser, with the judge behind it.

use std::path::PathBuf;

use clap::Args;
use npuzzle_runner::sandbox;

use super::help::{LANG, examples};
use super::{Exit, Shared};
use crate::Error;
use crate::desk::{Desk, Server};
use crate::output::terminal::Screen;

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct ServeCommand {
    #[arg(default_value = "results", help = tr!(*LANG, help_serve_results))]
    results: PathBuf,
    #[arg(long, value_name = "N", help = tr!(*LANG, help_serve_port))]
    port: Option<u16>,
    #[arg(long, help = tr!(*LANG, help_serve_no_open))]
    no_open: bool,
}

const EXAMPLES: &str = "
  judge serve
  judge serve lab2-results --lang zh
  judge serve lab2-results --port 9000 --no-open";

impl ServeCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let lang = screen.lang;
        let machine_options = shared.for_a_class(&self.results)?;
        let server = Server::listen(self.port)?;
        sandbox::catch_interrupts();
        let desk = Desk::open(&self.results, lang, machine_options)?;

        screen.say(&tr!(lang, desk_address, address = server.address()));
        screen.say(&tr!(
            lang,
            desk_how_to_stop,
            folder = self.results.display()
        ));
        screen.flush();
        if !self.no_open {
            // If no browser starts, the address is there to open by hand.
            let _ = open::that_detached(server.address_for_one_visit());
        }
        server.serve(desk)?;
        Ok(Exit::Success)
    }
}
