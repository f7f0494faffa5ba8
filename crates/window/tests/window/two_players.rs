//! Two players at one keyboard.

use egui::Key;
use popwizz_arcade::MemoryHost;
use popwizz_pacman::{ActorId, Board, Colour, Setup};

use crate::rig::{Rig, at_home};

#[test]
fn they_swap_on_the_same_seed_and_the_better_score_wins() {
    let mut setup = Setup::default();
    setup.set_maze(Board::read("lane", "############\n#..P      G#\n############").unwrap());
    let mut rig = Rig::new(at_home(setup), &MemoryHost::default());
    // The ghost walks into PacMan three times, once he has made his move.
    let leg = |rig: &mut Rig, pacman: Key| {
        rig.press(&[pacman]);
        rig.until("the leg", |rig| rig.game().outcome().is_some(), |rig| rig.press(&[Key::A]));
        rig.is_hasty = true;
        (0..12).for_each(|_| rig.press(&[Key::Enter]));
        rig.is_hasty = false;
        rig.wait(1.0);
        rig.game().score()
    };
    rig.visit("Two players");
    rig.click("Yellow: breaks walls");
    rig.expect("Player 1 is PacMan");
    let (seed, start) = (rig.game().seed(), rig.game().actor(ActorId::ghost(1)).unwrap().pos);
    assert_eq!((leg(&mut rig, Key::ArrowUp), start.x), (0, 10));
    rig.press(&[Key::Escape]);
    rig.click("Blue: lays in the pen");
    rig.expect("Player 2 is PacMan, with 0 to beat");
    assert_eq!((rig.game().seed(), rig.game().setup().rival()), (seed, Some(Colour::Blue)));
    assert_eq!(leg(&mut rig, Key::ArrowLeft), 20);
    rig.expect("Player 2 wins!");
    let arcade = rig.window.state().arcade();
    assert!(
        arcade.games.scores().scores.is_empty() && arcade.games.last_game().unwrap().verify().1
    );
}
