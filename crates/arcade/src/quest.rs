//! The quest's save, for every front end: load, run and save, under one lock.

use popwizz_quest::{Context, DeadEnd, Game, SCORED_MOVES, SaveError, Status};

use crate::core::fault::{Cause, Fault};
use crate::core::load::decode;
use crate::core::storage::{Shelf, Storage};

/// The game, or `None` if none was ever saved. Reading needs no lock.
pub fn load(storage: &dyn Storage) -> Result<Option<Game>, Fault> {
    let game = storage.read(Shelf::Quest)?.as_deref().map(parse).transpose();
    game.map_err(|error| {
        let copy = last_good(storage).map(|_| storage.location(Shelf::LastGoodQuest));
        Cause::Quest(error, copy).at(storage.location(Shelf::Quest))
    })
}

/// Runs `command` on the saved game, or on a new one of that seed, and saves the game if it
/// changed. Gives the game afterwards, and what `command` answered.
pub fn update<T>(
    storage: &dyn Storage,
    seed: u64,
    command: impl FnOnce(&mut Game) -> T,
) -> Result<(Game, T), Fault> {
    let _lock = storage.lock(Shelf::Quest)?;
    let before = load(storage)?.unwrap_or_else(|| Game::new(seed));
    let mut game = before.clone();
    let answer = command(&mut game);
    if game != before {
        write(storage, &game)?;
    }
    Ok((game, answer))
}

/// Whether starting again would throw away a quest that has begun, and can go on.
pub fn is_under_way(status: &Status) -> bool {
    let has_begun = status.moves_left < SCORED_MOVES || status.team.size() > 0;
    has_begun && status.context != Context::GameOver && status.dead_end != Some(DeadEnd::Stranded)
}

/// Starts a new game. A save that cannot be read is moved aside, to the place given back.
pub fn start(storage: &dyn Storage, seed: u64) -> Result<(Game, Option<String>), Fault> {
    let _lock = storage.lock(Shelf::Quest)?;
    let (earlier, aside) = match load(storage) {
        Ok(game) => (game, None),
        // The copy still has the name and the best score.
        Err(fault) => (last_good(storage), Some(move_aside(storage)?.ok_or(fault)?)),
    };
    let mut game = earlier.unwrap_or_else(|| Game::new(seed));
    game.start(seed);
    write(storage, &game).inspect_err(|_| {
        // Should this fail too, the old save is still whole under its other name.
        let _ = aside.map(|aside| storage.rename(aside, Shelf::Quest));
    })?;
    Ok((game, aside.map(|aside| storage.location(aside))))
}

fn parse(bytes: &[u8]) -> Result<Game, SaveError> {
    Game::from_save(&decode(bytes).text)
}

fn last_good(storage: &dyn Storage) -> Option<Game> {
    parse(&storage.read(Shelf::LastGoodQuest).ok()??).ok()
}

fn write(storage: &dyn Storage, game: &Game) -> Result<(), Fault> {
    storage.write(Shelf::Quest, game.to_save().as_bytes())?;
    storage.back_up(Shelf::Quest, Shelf::LastGoodQuest);
    Ok(())
}

fn move_aside(storage: &dyn Storage) -> Result<Option<Shelf>, Fault> {
    /// Storage that cannot be read at all would seem to have every number taken.
    const MOST: u32 = 1000;
    let is_free = |&shelf: &Shelf| matches!(storage.read(shelf), Ok(None));
    let aside = (1..=MOST).map(Shelf::UnreadableQuest).find(is_free);
    aside.map(|aside| storage.rename(Shelf::Quest, aside).map(|()| aside)).transpose()
}
