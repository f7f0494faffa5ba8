//! Hints, and the haul that leads to the studio.

use popwizz_arcade::play::{haul, weakest};
use popwizz_arcade::studio::Place;
use popwizz_arcade::{Arcade, Beat, Hint, Intent, LiveGame, MemoryHost, Stroke, Studio};
use popwizz_gal::Key;
use popwizz_pacman::{Condition, Stage};

use crate::run;

/// Lets the game run until it has a hint or waits for the player.
fn until_it_stops(arcade: &mut Arcade, play: &mut LiveGame) -> Beat {
    while matches!(play.beat(), Beat::Ready(_) | Beat::Running | Beat::Interlude(_)) {
        arcade.games.advance(play, 1.0 / 60.0, &mut arcade.core, |_, _| {});
    }
    play.beat()
}

fn tap(play: &mut LiveGame, key: Key) {
    play.obey(Intent::Key(key, Stroke::Tap));
}

#[test]
fn pop_then_wizz_are_taught_with_a_ghost_near_and_never_again() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut play = LiveGame::usual(&mut arcade);
    assert!(matches!(until_it_stops(&mut arcade, &mut play), Beat::Hint(Hint::Pop, _)));
    let stopped = play.game().now();
    tap(&mut play, Key::Letter('a'));
    arcade.games.advance(&mut play, 0.2, &mut arcade.core, |_, _| {});
    assert_eq!(play.game().now(), stopped, "a key meant for the game ends no hint");
    play.interrupt();
    tap(&mut play, Key::Space);
    (0..30)
        .for_each(|_| _ = arcade.games.advance(&mut play, 1.0 / 60.0, &mut arcade.core, |_, _| {}));
    let Stage::Maze(maze) = play.game().stage() else { panic!("not in the maze") };
    assert!(maze.ghosts.iter().any(|ghost| ghost.condition == Condition::Paralysed));
    assert!(matches!(until_it_stops(&mut arcade, &mut play), Beat::Hint(Hint::Wizz, _)));

    let mut arcade = run(&host);
    let mut play = LiveGame::usual(&mut arcade);
    assert_eq!(until_it_stops(&mut arcade, &mut play), Beat::Over);
}

#[test]
fn the_weakest_bot_opens_on_its_land_and_the_game_waits() {
    let mut arcade = run(&MemoryHost::default());
    let mut play = LiveGame::bonus_alone(&mut arcade);
    let bots = play.game().setup().bots().to_vec();
    play.obey(Intent::Assign(1, *bots.last().unwrap()));
    play.obey(Intent::Start);
    assert!(matches!(until_it_stops(&mut arcade, &mut play), Beat::Hint(Hint::Drop, _)));
    for _ in 0..2 {
        tap(&mut play, Key::Letter('e'));
        (0..5).for_each(|_| _ = arcade.games.advance(&mut play, 0.1, &mut arcade.core, |_, _| {}));
    }
    assert_eq!(until_it_stops(&mut arcade, &mut play), Beat::Haul);
    let gathered: u32 = haul(&play).iter().map(|bot| bot.points).sum();
    assert_eq!(u64::from(gathered + play.game().pacman().points), play.game().score());
    let (name, land) = weakest(&play).map(|bot| (bot.script.name().to_owned(), bot.land)).unwrap();
    assert_eq!((haul(&play).len(), &*name), (2, "Wanderer"));

    let studio = Studio::trying(play.weakest_on_trial(&mut arcade).unwrap(), &mut arcade);
    arcade.games.go_on(&mut play, &mut arcade.core);
    let trial = studio.trial().unwrap();
    assert_eq!(trial.script(&arcade).unwrap().name(), name);
    assert_eq!(trial.place, Place::Endless(land.unwrap()));
    assert_eq!(play.beat(), Beat::Over);
    assert!(arcade.games.to_continue().is_empty() && arcade.games.scores().scores.is_empty());
}
