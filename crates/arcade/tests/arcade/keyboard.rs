use popwizz_arcade::Keyboard;
use popwizz_gal::Heading::{self, East, North};
use popwizz_gal::Key;
use popwizz_pacman::Keys;

fn arrow(heading: Heading) -> Keys {
    Keys::of(Key::Arrow(heading))
}

#[test]
fn a_tap_shorter_than_a_tick_lasts_one() {
    let mut keyboard = Keyboard::default();
    keyboard.press(Key::Arrow(North));
    keyboard.release(Key::Arrow(North));
    assert_eq!([keyboard.next_tick(), keyboard.next_tick()], [arrow(North), Keys::NONE]);
}

#[test]
fn the_latest_steering_key_wins_and_the_one_still_held_returns_unless_it_was_a_tap() {
    for (ticks, afterwards) in [(3, Keys::NONE), (30, arrow(East))] {
        let mut keyboard = Keyboard::default();
        keyboard.press(Key::Arrow(East));
        keyboard.press(Key::Arrow(North));
        assert!((0..ticks).all(|_| keyboard.next_tick() == arrow(North)));
        keyboard.release(Key::Arrow(North));
        assert_eq!(keyboard.next_tick(), afterwards);
    }
}
