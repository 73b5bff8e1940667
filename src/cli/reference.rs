//! The command reference and the man page are made from the definition of the command line. These
//! tests fail when the copies in `docs/` are out of date; with `NINEFOLD_UPDATE=1` they rewrite them.

use std::fmt::Write;
use std::path::Path;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::commands::Cli;

fn assert_current(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
    if std::env::var_os("NINEFOLD_UPDATE").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == text;
    assert!(is_current, "docs/{name} is out of date: run this test with NINEFOLD_UPDATE=1");
}

fn command() -> clap::Command {
    let mut command = Cli::command().term_width(110).disable_help_subcommand(true);
    command.build();
    command
}

#[test]
fn the_reference_is_current() {
    let mut text =
        "# Options of each command\n\nThis page is generated from the command's own help. \
                    [command.md](command.md) describes results and exit statuses.\n"
            .to_owned();
    for subcommand in command().get_subcommands_mut() {
        let help = subcommand.render_long_help().to_string();
        let lines: Vec<&str> = help.lines().map(str::trim_end).collect();
        write!(text, "\n## {}\n\n```text\n{}\n```\n", subcommand.get_name(), lines.join("\n"))
            .unwrap();
    }
    assert_current("options.md", &text);
}

/// One page, with a section for each command, so that there is one file to install.
#[test]
fn the_man_page_is_current() {
    let command = command();
    let render = |part: &dyn Fn(&mut Vec<u8>) -> std::io::Result<()>| {
        let mut roff = Vec::new();
        part(&mut roff).unwrap();
        String::from_utf8(roff).unwrap()
    };
    let whole = Man::new(command.clone());
    let mut text = render(&|out| {
        whole.render_title(out)?;
        whole.render_name_section(out)?;
        whole.render_synopsis_section(out)
    });
    for subcommand in command.get_subcommands() {
        let man = Man::new(subcommand.clone());
        let body = render(&|out| {
            man.render_description_section(out)?;
            man.render_synopsis_section(out)?;
            man.render_options_section(out)
        });
        let title = subcommand.get_name().to_uppercase();
        write!(text, ".SH \"NINEFOLD {title}\"\n{}", body.replace(".SH ", ".SS ")).unwrap();
    }
    text += &render(&|out| whole.render_extra_section(out)).replace(".SH EXTRA", ".SH NOTES");
    assert_current("ninefold.1", &text);
}
