//! The ladder: the choice of a role, of an automaton and of a rival.

use egui::{Rect, Ui};
use popwizz_arcade::ladder::{BOUT_GAMES, rivals};
use popwizz_arcade::studio::Trial;
use popwizz_arcade::{Arcade, Studio};
use popwizz_league::Figure;
use popwizz_text::{Language, league, pacman, t};

use super::{Page, short};
use crate::app::Go;
use crate::form;
use crate::widgets::Menu;

/// Its place in the menu.
pub const FIRST_RIVAL: usize = 2;

#[derive(Clone, Copy)]
enum Choice {
    Role,
    Page(Page),
    Rival(usize),
    Challenger(usize),
    Write,
}

pub fn show(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let top = super::intro(ui, room, &t!(language, "ladder-intro", games = BOUT_GAMES));
    let (contest, name) = (arcade.ladder.contest, short(&arcade.challenger().name(arcade), 18));
    let mut entries = vec![
        (Choice::Role, t!(language, "ladder-role", role = pacman::role(contest.role(), language))),
        (Choice::Page(Page::Challengers), t!(language, "ladder-challenger", name = name)),
    ];
    let rivals = rivals(contest);
    for (rung, rival) in rivals.iter().enumerate() {
        entries.push((Choice::Rival(rung), format!("{}. {:10}", rung + 1, rival.name())));
    }
    entries.push((Choice::Page(Page::Home), t!(language, "menu-back")));
    let chosen = menu.show(ui, top, room.width(), &entries);
    for (rung, _) in rivals.iter().enumerate().filter(|(_, rival)| arcade.has_beaten(rival)) {
        super::tally(ui, room, top, FIRST_RIVAL + rung, &t!(language, "ladder-beaten"), true);
    }
    let note = match entries[menu.selected()].0 {
        Choice::Rival(rung) => rivals[rung].summary(language.code()).to_owned(),
        Choice::Page(Page::Challengers) => t!(language, "ladder-not-own"),
        _ => league::measure(contest, Figure::Score, false, language),
    };
    super::footnote(ui, room, top, entries.len(), &note);
    follow(chosen?, arcade)
}

pub fn challengers(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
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
    let mut entries: Vec<_> =
        (0..).map(Choice::Challenger).zip(arcade.challengers().iter().map(label)).collect();
    entries.insert(0, (Choice::Write, t!(language, "ladder-write")));
    entries.push((Choice::Page(Page::Ladder), t!(language, "menu-back")));
    ui.expand_to_include_y(room.top() + Menu::row(ui) * entries.len() as f32);
    follow(menu.show(ui, room.center_top(), room.width() - 16.0, &entries)?, arcade)
}

fn follow(choice: Choice, arcade: &mut Arcade) -> Option<Go> {
    match choice {
        Choice::Role => arcade.ladder.turn(),
        Choice::Page(page) => return Some(Go::Lobby(page)),
        Choice::Rival(rung) => return Some(Go::Bout(rung)),
        Choice::Challenger(index) => {
            let challenger = arcade.challengers().swap_remove(index);
            arcade.ladder.enter(challenger);
            return Some(Go::Lobby(Page::Ladder));
        }
        Choice::Write => {
            let mut studio = Studio::open(arcade);
            studio.create(arcade.ladder.contest.role(), arcade);
            return Some(studio.into());
        }
    }
    None
}
