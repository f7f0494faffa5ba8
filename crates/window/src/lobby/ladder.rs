//! The ladder: the choice of a role, of an automaton and of a rival.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::Arcade;
use popwizz_arcade::ladder::{MATCH_GAMES, has_beaten, rivals};
use popwizz_arcade::studio::Trial;
use popwizz_league::Figure;
use popwizz_text::{Message, league, m, pacman, t};

use super::{Page, short};
use crate::screen::{Context, Go};
use crate::widgets::Menu;
use crate::{form, ladder_match, studio};

/// Its place in the menu.
const FIRST_RIVAL: usize = 2;

#[derive(Clone, Copy)]
enum Choice {
    Role,
    Rival(usize),
    Challenger,
    Back,
}

pub struct LadderPage {
    menu: Menu,
}

impl LadderPage {
    /// With the next rival to beat selected.
    pub fn new(arcade: &Arcade) -> Self {
        Self { menu: Menu::at(FIRST_RIVAL + arcade.ladder.next_rung(arcade)) }
    }
}

impl Page for LadderPage {
    const SIZE: Vec2 = vec2(700.0, 520.0);

    fn refresh(&mut self, arcade: &Arcade) {
        let next = FIRST_RIVAL + arcade.ladder.next_rung(arcade);
        self.menu = Menu::at(self.menu.selected().max(next));
    }
    const TITLE: Message = m!("menu-ladder");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let top = super::intro(ui, room, &t!(language, "ladder-intro", games = MATCH_GAMES));
        let (contest, name) =
            (arcade.ladder.contest, short(&arcade.ladder.challenger(arcade).name(arcade), 18));
        let mut entries = vec![
            (
                Choice::Role,
                t!(language, "ladder-role", role = pacman::role(contest.role(), language)),
            ),
            (Choice::Challenger, t!(language, "ladder-challenger", name = name)),
        ];
        let rivals = rivals(contest);
        for (rung, rival) in rivals.iter().enumerate() {
            entries.push((Choice::Rival(rung), format!("{}. {:10}", rung + 1, rival.name())));
        }
        entries.push((Choice::Back, t!(language, "menu-back")));
        let chosen = self.menu.show(ui, top, room.width(), &entries);
        for (rung, _) in rivals.iter().enumerate().filter(|(_, rival)| has_beaten(rival, arcade)) {
            super::tally(ui, room, top, FIRST_RIVAL + rung, &t!(language, "ladder-beaten"), true);
        }
        let note = match entries[self.menu.selected()].0 {
            Choice::Rival(rung) => rivals[rung].summary(language.code()).to_owned(),
            Choice::Challenger => t!(language, "ladder-not-own"),
            _ => league::measure(contest, Figure::Score, false, language),
        };
        super::footnote(ui, room, top, entries.len(), &note);
        match chosen? {
            Choice::Role => arcade.ladder.turn(),
            Choice::Challenger => return Some(Go::to(|_| ChallengersPage::default())),
            Choice::Rival(rung) => return Some(ladder_match::open(rung)),
            Choice::Back => return Some(Go::Back),
        }
        None
    }
}

#[derive(Default)]
pub struct ChallengersPage {
    menu: Menu,
}

impl Page for ChallengersPage {
    const SIZE: Vec2 = vec2(700.0, 520.0);
    const TITLE: Message = m!("ladder-choose");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let most = if form::is_compact(ui) { 14 } else { 26 };
        let label = |trial: &Trial| {
            let script = trial.script(arcade).map(|script| script.name().to_owned());
            let name = script.unwrap_or_else(|| t!(language, "trial-all-ghosts"));
            format!(
                "{} · {}",
                short(&name, most),
                short(arcade.documents[trial.document].title(), most)
            )
        };
        let mut challengers = arcade.ladder.challengers(arcade);
        let labels =
            [t!(language, "ladder-write")].into_iter().chain(challengers.iter().map(label));
        match super::list(ui, room, &mut self.menu, labels, language)? {
            Some(0) => return Some(studio::write(arcade.ladder.contest.role()).instead()),
            Some(place) => arcade.ladder.enter(challengers.swap_remove(place - 1)),
            None => {}
        }
        Some(Go::Back)
    }
}
