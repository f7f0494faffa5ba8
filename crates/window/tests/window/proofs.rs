//! Claims and "Minimize", in the studio.

use egui::Key;
use popwizz_arcade::MemoryHost;

use crate::rig::Rig;

const LEAPER: &str = "Leaper(Go){
* (Go):
| Cell(F, J) ? Jump :(Again)
| Cell(F, V) ? Move :(Again)
| True ? Turn :(Go)
* (Again):
| Cell(F, J) ? Jump :(Go)
| Cell(F, V) ? Move :(Go)
| True ? Turn :(Go)
}";

fn studio_on(text: &str) -> Rig {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Studio");
    rig.drop_file("leaper.gal", text);
    rig
}

#[test]
fn a_false_claim_is_shown_at_its_fatal_decision_and_proved_once_mended() {
    let mut rig = studio_on(LEAPER);
    rig.wait_for("Never stuck: proved");
    rig.wait_for("Never falls: false");
    rig.click("Show me");
    rig.expect("by the transition of line 3");
    rig.expect("Jump(E)");
    assert_eq!((rig.game().now(), rig.studio().playback().is_playing), (1, false));
    rig.press(&[Key::End]);
    assert_eq!(rig.game().falls(), 1);
    rig.retype(&LEAPER.replace("J) ?", "J) & Cell(F, V, 2) ?"));
    rig.wait_for("Never falls: proved");
    assert!(rig.game().setup().world.is_some() && !rig.shows("Show me"));
}

#[test]
fn a_minimal_automaton_is_offered_and_may_be_refused() {
    let mut rig = studio_on(LEAPER);
    rig.click("Minimize");
    rig.expect("Merged into Go: Again.");
    rig.press(&[Key::Escape]);
    assert_eq!(rig.text(), LEAPER);
    rig.click("Minimize");
    rig.click("Take it");
    assert!(rig.text().starts_with("Leaper(Go){") && !rig.text().contains("Again"));
    rig.click("Minimize");
    rig.expect("Leaper is already minimal.");
}
