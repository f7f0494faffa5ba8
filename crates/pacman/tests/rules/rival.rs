//! The ghost of a second player.

use std::sync::Arc;

use popwizz_gal::{Heading, Key};
use popwizz_pacman::{
    ActorId, Board, Colour, EventKind, Game, Keys, Log, Phase, Recording, Session, Setup,
};

/// Holds each set of keys for so many ticks. The recording must play the same.
fn play(colour: Colour, rows: &str, moves: &[(&[Key], u32)]) -> (Game, Vec<EventKind>) {
    let mut setup = Setup::default();
    setup.phase = Phase::Maze;
    setup.set_maze(Board::read("maze", &rows.replace('/', "\n")).unwrap());
    setup.set_rival(colour);
    let (mut session, mut log) = (Session::new(Arc::new(setup), 0), Log::of_events());
    for &(keys, ticks) in moves {
        let keys = keys.iter().fold(Keys::NONE, |all, &key| all | Keys::of(key));
        (0..ticks).for_each(|_| session.tick(keys, &mut log));
    }
    assert!(Recording::from_bytes(&session.recording().to_bytes()).unwrap().verify().1);
    (session.game().clone(), log.events.iter().map(|event| event.kind).collect())
}

fn columns(game: &Game) -> [i32; 2] {
    [ActorId::PACMAN, ActorId::ghost(1)].map(|id| game.actor(id).unwrap().pos.x)
}

const LANES: &str = "###########/#.   P   .#/##### #####/#    G    #/###########";
const POWER: Key = Key::Letter('e');

#[test]
fn the_letters_steer_the_ghost_alone_and_the_arrows_pacman() {
    let west = |key| columns(&play(Colour::Pink, LANES, &[(&[key], 1), (&[], 17)]).0);
    assert_eq!([Key::Letter('a'), Key::Letter('q')].map(west), [[5, 3]; 2]);
    assert_eq!(west(Key::Arrow(Heading::West)), [3, 5]);
}

#[test]
fn it_keeps_its_keys_while_it_is_vulnerable() {
    let maze = "###########/#.  oP   .#/######### #/#    G    #/###########";
    let moves: [(&[Key], _); 2] = [(&[Key::Arrow(Heading::West)], 8), (&[Key::Letter('a')], 60)];
    let (game, events) = play(Colour::Blue, maze, &moves);
    assert!(events.contains(&EventKind::BigPacgum) && columns(&game)[1] == 1);
}

#[test]
fn e_uses_the_power_of_its_colour_and_no_other() {
    let dash =
        |colour| columns(&play(colour, LANES, &[(&[Key::Letter('d')], 1), (&[POWER], 20)]).0)[1];
    assert!(dash(Colour::Pink) > dash(Colour::Blue));
    let at_wall: [(&[Key], _); 3] =
        [(&[Key::Letter('d')], 12), (&[Key::Letter('w')], 12), (&[POWER], 30)];
    let breaks = |colour| play(colour, LANES, &at_wall).1.contains(&EventKind::WallBroken);
    assert_eq!(Colour::RIVALS.map(breaks), [false, true, false]);
    let pen = "#######/#P   .#/###-###/##G  ##/#######";
    let lays = |colour| play(colour, pen, &[(&[POWER], 30)]).1.contains(&EventKind::Hatched);
    assert_eq!(Colour::RIVALS.map(lays), [false, false, true]);
}
