//! The manual page and shell completions, both made from the command line's own definition.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;
use yendor_variants::Variant;

use crate::cli::Cli;

pub fn print_completions(shell: Shell) -> Result<()> {
    // These two take more than their plain names, so the command line does not list them itself.
    let variants = PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.name()));
    let classes = Variant::ALL.iter().filter_map(|variant| variant.rules().classes);
    let classes = PossibleValuesParser::new(classes.flat_map(|it| it.classes).map(|it| it.name));
    let mut program = Cli::command()
        .mut_arg("variant", |flag| flag.value_parser(variants))
        .mut_arg("class", |flag| flag.value_parser(classes));
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "yendor", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with each command's own help in it, so that there is one file to install.
pub fn print_page() -> Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    let about = program.get_about().map(ToString::to_string).unwrap_or_default();
    let environment = program.get_after_help().map(ToString::to_string).unwrap_or_default();
    program = program.about(about.lines().next().unwrap_or_default().to_owned()).long_about(about);

    let man = Man::new(program.clone()).section("6");
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        let mut command = command.clone().bin_name(format!("yendor {}", command.get_name()));
        writeln!(page, ".SS {}", command.get_name())?;
        write_verbatim(&mut page, &command.render_help().to_string())?;
    }
    writeln!(page, ".SH ENVIRONMENT")?;
    write_verbatim(&mut page, environment.split_once('\n').unwrap_or_default().1)?;
    writeln!(page, ".SH HISTORY\nRogue is by Michael Toy, Glenn Wichman and Ken Arnold.")?;
    Ok(io::stdout().write_all(&page)?)
}

fn write_verbatim(page: &mut Vec<u8>, text: &str) -> io::Result<()> {
    writeln!(page, ".nf")?;
    for line in text.lines() {
        writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(page, ".fi")
}
