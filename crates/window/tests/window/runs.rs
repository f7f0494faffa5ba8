//! Runs of the epidemic, from the home screen to the victory.

use egui::Key;
use popwizz_arcade::{MemoryHost, Options, Shelf, Sound, Tune};
use popwizz_gal::Heading;
use popwizz_pacman::{Board, Keys, Pilot, Setup};
use popwizz_window::Locale;

use crate::rig::{Rig, at_home, browser, stroke};

/// A maze that is cleared by going left, and a haul of a few doses in no time.
pub fn short_waves() -> Options {
    let mut setup = Setup::default();
    setup.set_maze(Board::read("short", "########\n#...P#G#\n########").unwrap());
    (setup.rules.bonus_time, setup.rules.pacgum_points) = (40, 2000);
    setup.world = Some(popwizz_pacman::Practice::read("row", "....P").unwrap().into());
    at_home(setup)
}

impl Rig {
    /// From "Ready!" to the laboratory's counter, in a run of `short_waves`.
    pub fn clear_a_wave(&mut self) {
        self.press(&[Key::ArrowLeft]);
        self.until("the maze", |rig| rig.game().doses_hauled().is_some(), |rig| rig.wait(0.2));
        self.press(&[Key::Enter, Key::ArrowLeft]);
        self.wait(4.0);
        self.press(&[Key::Enter]);
        self.wait(1.0);
    }

    pub fn treatments(&self) -> usize {
        self.game().epidemic().unwrap().treatments.len()
    }
}

#[test]
fn a_whole_run_is_played_by_keys_to_its_victory_with_its_music() {
    let mut rig = Rig::with(short_waves(), Locale::default(), &MemoryHost::default(), 60.0);
    rig.press(&[Key::Enter, Key::ArrowDown, Key::Enter, Key::Enter]);
    rig.expect("Difficulty: easy");
    rig.press(&[Key::ArrowUp, Key::Enter]);
    for wave in 1..=6 {
        rig.expect(&format!("Wave {wave} of 7"));
        rig.clear_a_wave();
        rig.expect("Variant ");
        rig.press(&[Key::Num1]);
        assert_eq!(rig.treatments(), wave);
        rig.click(&if wave < 6 {
            format!("On to wave {}", wave + 1)
        } else {
            "On to the source".into()
        });
    }
    rig.expect("Eat patient zero 3 times!");
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    while !rig.shows("Play again") {
        let advice = rig.game().advice().unwrap_or_default();
        let way = Heading::ALL.into_iter().position(|way| advice.intersects(Keys::steering(way)));
        let events = way.into_iter().flat_map(|way| [true, false].map(|is_down| (way, is_down)));
        let events = events.map(|(way, is_down)| stroke(arrows[way], is_down, Default::default()));
        rig.window.input_mut().events.extend(events);
        rig.window.step();
    }
    rig.expect("The epidemic is over!");
    let memory = rig.host.memory();
    assert!(
        [Sound::Mutation, Sound::Bought, Sound::Victory]
            .iter()
            .all(|it| memory.sounds.contains(it))
    );
    assert!(Tune::ALL.iter().all(|&tune| memory.tunes.contains(&Some(tune))));
    assert_eq!(memory.tunes.last(), Some(&None));
}

#[test]
fn whoever_watches_a_pilots_run_is_told_of_each_variant() {
    let mut options = short_waves();
    options.lineup.base.set_pilot(Pilot::Regular);
    let mut rig = Rig::new(options, &MemoryHost::default());
    rig.press(&[Key::Enter, Key::Enter]);
    rig.until("the first wave", |rig| rig.game().level() == 2, |rig| rig.wait(0.2));
    rig.expect("Variant Alpha: ");
}

#[test]
fn the_music_stops_when_the_player_looks_away_from_the_laboratory() {
    let mut rig = Rig::new(short_waves(), &MemoryHost::default());
    rig.press(&[Key::Enter, Key::Enter]);
    rig.clear_a_wave();
    assert_eq!(rig.host.memory().tunes.last(), Some(&Some(Tune::Laboratory)));
    rig.set_focus(false);
    assert_eq!(rig.host.memory().tunes.last(), Some(&None));
}

#[test]
fn the_daily_run_ends_on_a_link_that_dares_a_friend() {
    let host = browser();
    host.memory().today = 20_270_131;
    let mut rig = Rig::with(Options::default(), Locale::default(), &host, 4.0);
    rig.visit("Play PacMan");
    rig.click("Today’s run");
    rig.press(&[Key::ArrowLeft]);
    rig.until("the run", |rig| rig.shows("Play again"), |rig| rig.wait(1.0));
    rig.expect("Wave 1 · normal · seed 20270131");
    let (link, score) = (rig.copy("Challenge a friend"), rig.game().score());

    let mut friend = Rig::with(Options::default(), Locale::default(), &browser(), 4.0);
    friend.paste(&link);
    friend.expect(&format!("Score to beat: {score}"));
    assert_eq!(friend.game().seed(), 20_270_131);
    friend.until("the run", |rig| rig.shows("Play again"), |rig| rig.wait(1.0));
    friend.expect(&format!("{score} is still to beat."));
}

#[test]
fn the_genes_that_were_met_can_be_looked_up() {
    let host = MemoryHost::default();
    host.put(Shelf::Scores, r#"{"version": 3, "scores": [], "genes": ["Lunge", "Extinct"]}"#);
    let mut rig = Rig::home(&host);
    rig.visit("Play PacMan");
    rig.click("Genes met: 1 of 13");
    rig.expect("After a lunge, they need two seconds.");
    assert!(!rig.shows("Ambush"));
}
