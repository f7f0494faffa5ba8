//! French help. English help is the doc comments; French is the messages named
//! `help-popwizz-<subcommand>` and `help-popwizz-<subcommand>--<argument>`.

mod usage;

use clap::{Arg, ArgAction, Command};
use popwizz_text::{Language, Message, t};
pub use usage::reword;

/// The command with its help in `language`.
pub fn translate(command: Command, language: Language) -> Command {
    if language == Language::English {
        return command;
    }
    let version =
        flag("version", 'V', ArgAction::Version, language).help(t!(language, "help-flag-version"));
    let mut command =
        translate_level(command, "help", language).disable_version_flag(true).arg(version);
    // Only then do the `help` subcommands exist.
    command.build();
    translate_frame(command, language)
}

/// The words that clap puts round those of a command.
fn translate_frame(mut command: Command, language: Language) -> Command {
    if command.get_name() == "help" {
        command = command.about(t!(language, "help-command"));
    }
    let usage = t!(language, "help-heading-usage");
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(heading(t!(language, "help-heading-commands")))
        .subcommand_value_name(t!(language, "help-value-COMMAND"))
        .mut_subcommands(|subcommand| translate_frame(subcommand, language))
}

/// clap adds the colon, and French wants a space before it.
fn heading(title: String) -> String {
    title + "\u{a0}"
}

fn flag(name: &'static str, short: char, action: ArgAction, language: Language) -> Arg {
    Arg::new(name)
        .short(short)
        .long(name)
        .action(action)
        .help_heading(heading(t!(language, "help-heading-options")))
}

fn translate_level(command: Command, parent: &str, language: Language) -> Command {
    let id = format!("{parent}-{}", command.get_name());
    command
        .about(t!(language, Message::composed(&id)))
        .long_about(None)
        .mut_args(|argument| translate_argument(argument, &id, language))
        .disable_help_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, language).help(t!(language, "help-flag-help")))
        .mut_subcommands(|subcommand| translate_level(subcommand, &id, language))
}

/// An argument that several subcommands share has one message, `help-shared--<argument>`.
fn translate_argument(argument: Arg, command_id: &str, language: Language) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let own = Message::find(&format!("{command_id}--{name}"));
    let mut help =
        t!(language, own.unwrap_or_else(|| Message::composed(&format!("help-shared--{name}"))));
    let section = heading(if argument.is_positional() {
        t!(language, "help-heading-arguments")
    } else {
        t!(language, "help-heading-options")
    });
    let argument = argument.long_help(None).help_heading(section);
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }
    let defaults: Vec<_> =
        argument.get_default_values().iter().map(|value| value.to_string_lossy()).collect();
    if !defaults.is_empty() {
        help += &format!(" [{}]", t!(language, "help-default", values = defaults.join(", ")));
    }
    let choices = argument.get_possible_values().into_iter().filter(|value| !value.is_hide_set());
    let choices: Vec<_> = choices.map(|value| value.get_name().to_owned()).collect();
    if !choices.is_empty() {
        help += &format!(" [{}]", t!(language, "help-choices", values = choices.join(", ")));
    }
    let value_names: Vec<_> = (argument.get_value_names().into_iter().flatten())
        .map(|name| {
            t!(language, Message::composed(&format!("help-value-{}", name.replace('.', "-"))))
        })
        .collect();
    argument.help(help).value_names(value_names).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};
    use popwizz_text::Language::French;

    use crate::cli::Cli;

    fn french() -> Command {
        super::translate(Cli::command(), French)
    }

    fn all_help(command: &mut Command) -> String {
        let own = format!("{}{}", command.render_help(), command.render_long_help());
        command.get_subcommands_mut().fold(own, |text, subcommand| text + &all_help(subcommand))
    }

    /// Translating panics in tests on the first subcommand or argument with no French message.
    #[test]
    fn french_help_has_no_english_left() {
        let help = all_help(&mut french()).split_whitespace().collect::<Vec<_>>().join(" ");
        for english in ["Print", " the ", "values", "default", "Usage:", "FILE", "COMMAND]"] {
            assert!(!help.contains(english), "{english}");
        }
        assert!(help.contains("[par défaut : game] [valeurs possibles : game, maze, bonus]"));
    }

    #[test]
    fn usage_errors_are_in_french_too() {
        for (line, expected) in [
            ("sim --sead 1", "« --sead » est inattendu Vouliez-vous dire « --seed"),
            ("plai", "la commande « plai » n’existe pas Vouliez-vous dire"),
            ("sim --phase x", "« x » ne convient pas pour --phase <PHASE> Attendu : game, maze"),
            ("sim --seed x", "Attendu : un nombre entier"),
            ("sim --seeds 3..1", "Attendu : A..B"),
            ("tournament --runs 1 --threads 0", "Attendu : 1 … 1024"),
            ("sim --threads 0", "Attendu : 1 … 1024"),
            ("league Miner --threads 2000", "Attendu : 1 … 1024"),
            ("sim --threads x", "Attendu : un nombre entier"),
            ("sim --ticks 99999999999", "Attendu : 0 … "),
            ("tournament --runs 0", "Attendu : 1 … 9007199254740992"),
            ("sim --seed", "il manque la valeur de --seed"),
            ("sim --json --json", "--json ne peut être donné qu’une fois"),
            ("sim --seed 1 --seeds 1..2", "--seed <N> ne va pas avec --seeds"),
            ("replay", "il manque <FICHIER>"),
        ] {
            let words = ["popwizz"].into_iter().chain(line.split(' '));
            let error = french().try_get_matches_from(words).unwrap_err();
            let message = super::reword(&error, French).unwrap().replace(char::is_whitespace, " ");
            assert!(message.contains(expected), "{line}: {message}");
        }
    }

    #[test]
    fn clap_words_refused_values_in_english() {
        for (line, expected) in [
            ("sim --threads 70000", "70000 is not in 1..=1024"),
            ("league Miner --seeds 3..3", "expected A..B with A below B"),
        ] {
            let words = ["popwizz"].into_iter().chain(line.split(' '));
            let message = Cli::command().try_get_matches_from(words).unwrap_err().to_string();
            assert!(message.contains(expected), "{line}: {message}");
        }
    }
}
