//! A file that was picked or dropped: what it is, and what it changes. A bad one changes nothing.

use popwizz_pacman::{Command, Recording, Role};
use popwizz_text::pacman::{Loader, replay_error};
use popwizz_text::{decode, t};

use crate::arcade::Arcade;
use crate::{File, Purpose};

/// What is left for the screen in use to do.
pub(crate) enum Imported {
    Nothing,
    /// A game in play can take it at once.
    Offer(Command),
    Replay(Recording),
}

pub(crate) fn import(
    arcade: &mut Arcade,
    purpose: Purpose,
    file: &File,
) -> Result<Imported, String> {
    let (language, path) = (arcade.language, file.path.as_str());
    let extension = path.rsplit('.').next().unwrap_or("").to_lowercase();
    if purpose == Purpose::Replay || purpose == Purpose::Any && extension == "replay" {
        let recording = Recording::from_bytes(&file.bytes)
            .map_err(|error| replay_error(error, path, language))?;
        if !recording.verify().1 {
            arcade.notices.warn(t!(language, "replay-differs", path = path));
        }
        return Ok(Imported::Replay(recording));
    }
    let text = decode(&file.bytes).text;
    let purpose = match (purpose, extension.as_str()) {
        (Purpose::Any, "toml") => Purpose::Rules,
        (Purpose::Any, _) if extension == "gal" || text.contains('{') => Purpose::Any,
        (Purpose::Any, _) if text.contains(['u', 'B']) => Purpose::World,
        (Purpose::Any, _) => Purpose::Maze,
        _ => purpose,
    };
    let mut loader = Loader::new(language, false);
    let (purpose, imported) = match purpose {
        Purpose::Maze => {
            arcade.setup.set_maze(loader.maze(path, &text)?);
            (purpose, Imported::Nothing)
        }
        Purpose::World => {
            arcade.setup.world = Some(loader.world(path, &text)?);
            (purpose, Imported::Nothing)
        }
        Purpose::Rules => {
            arcade.setup.rules = loader.rules(path, &text)?;
            (purpose, Imported::Nothing)
        }
        _ => import_automata(arcade, &mut loader, purpose, path, text)?,
    };
    let message = match purpose {
        Purpose::Bots => "loaded-bots",
        Purpose::Spells => "loaded-spells",
        Purpose::Ghosts => "loaded-ghosts",
        Purpose::Player => "loaded-player",
        Purpose::Maze => "loaded-maze",
        Purpose::World => "loaded-world",
        _ => "loaded-rules",
    };
    arcade.notices.tell(t!(language, message, name = file_name(path)));
    loader.notices.into_iter().for_each(|notice| arcade.notices.warn(notice));
    Ok(imported)
}

fn import_automata(
    arcade: &mut Arcade,
    loader: &mut Loader,
    purpose: Purpose,
    path: &str,
    text: String,
) -> Result<(Purpose, Imported), String> {
    let source = loader.source(path, &text)?;
    let purpose = match purpose {
        Purpose::Any if source.holds_ghost() => Purpose::Ghosts,
        Purpose::Any => Purpose::Bots,
        _ => purpose,
    };
    let (setup, name) = (&mut arcade.setup, path.to_owned());
    if let Some(known) = setup.script_in(path) {
        // If the new version lacks an automaton in use, the old one stays beside it.
        let _ = setup.reload(known, &source);
    }
    let imported = match purpose {
        Purpose::Ghosts => loader.ghosts(setup, &source).map(|()| Imported::Nothing)?,
        Purpose::Player => {
            setup.set_player(loader.script(&source, None)?);
            loader.warn(&source, None, Role::Player);
            Imported::Nothing
        }
        Purpose::Spells => {
            loader.offer(&source, Role::Spell);
            setup.offer_spells(&source);
            Imported::Offer(Command::OfferSpells { name, text })
        }
        _ => {
            loader.offer(&source, Role::Bot);
            setup.offer_bots(&source);
            Imported::Offer(Command::OfferBots { name, text })
        }
    };
    arcade.follow(&source);
    Ok((purpose, imported))
}

/// The last part of a path, or of a built-in file's name.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\', ':']).next().unwrap_or(path)
}
