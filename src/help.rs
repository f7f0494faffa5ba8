//! French help. English help is the doc comments; French is the messages named
//! `help-popwizz-<subcommand>` and `help-popwizz-<subcommand>--<argument>`.

use clap::{Arg, ArgAction, Command};
use popwizz_text::{Language, t};

/// The command with its help in `language`.
pub fn translate(command: Command, language: Language) -> Command {
    if language == Language::English {
        return command;
    }
    let version = flag("version", 'V', ArgAction::Version, language);
    translate_level(command, "help", language).disable_version_flag(true).arg(version)
}

fn flag(name: &'static str, short: char, action: ArgAction, language: Language) -> Arg {
    Arg::new(name)
        .short(short)
        .long(name)
        .action(action)
        .help(t!(language, &format!("help-flag-{name}")))
        .help_heading(t!(language, "help-heading-options"))
}

fn translate_level(command: Command, parent: &str, language: Language) -> Command {
    let id = format!("{parent}-{}", command.get_name());
    let usage = t!(language, "help-heading-usage");
    command
        .about(t!(language, &id))
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(t!(language, "help-heading-commands"))
        .mut_args(|argument| translate_argument(argument, &id, language))
        .disable_help_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, language))
        .mut_subcommands(|subcommand| translate_level(subcommand, &id, language))
}

/// An argument that several subcommands share has one message, `help-shared--<argument>`.
fn translate_argument(argument: Arg, command_id: &str, language: Language) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let help = language
        .try_message(&format!("{command_id}--{name}"), None)
        .unwrap_or_else(|| t!(language, &format!("help-shared--{name}")));
    let heading =
        if argument.is_positional() { "help-heading-arguments" } else { "help-heading-options" };
    argument.help(help).long_help(None).help_heading(t!(language, heading))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use popwizz_text::Language;

    use crate::cli::Cli;

    /// Translating panics in tests on the first subcommand or argument with no French message.
    #[test]
    fn all_help_exists_in_french() {
        let mut command = super::translate(Cli::command(), Language::French);
        assert!(command.render_help().to_string().contains("Affiche l’aide"));
        command.debug_assert();
    }
}
