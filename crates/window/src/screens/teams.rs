//! Duels and the cup: the choice of two teams, or of a class's files.

use egui::{Rect, Ui};
use popwizz_arcade::{Arcade, Purpose, Show, Studio};
use popwizz_pacman::{Role, Team};
use popwizz_text::{Language, t};

use super::{Page, short};
use crate::app::Go;
use crate::widgets::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Side(Team),
    Watch,
    Drive,
    Write,
    Add,
    Cup,
    Dismiss,
    Back,
}

pub fn show(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let top = super::intro(ui, room, &t!(language, "teams-intro"));
    let (chosen, field) = (arcade.chosen_squads(), arcade.cup_squads());
    let mut entries = vec![
        (Choice::Side(Team::First), t!(language, "teams-first", name = short(&chosen[0].name, 20))),
        (
            Choice::Side(Team::Second),
            t!(language, "teams-second", name = short(&chosen[1].name, 20)),
        ),
        (Choice::Watch, t!(language, "teams-watch")),
        (Choice::Drive, t!(language, "teams-drive")),
        (Choice::Write, t!(language, "teams-write")),
        (Choice::Add, t!(language, "teams-add")),
        (Choice::Cup, t!(language, "teams-cup", count = field.len())),
    ];
    entries.extend(
        arcade.teams.has_guests().then(|| (Choice::Dismiss, t!(language, "teams-dismiss"))),
    );
    entries.push((Choice::Back, t!(language, "menu-back")));
    let choice = menu.show(ui, top, room.width().min(480.0), &entries);
    let note = match entries[menu.selected()].0 {
        Choice::Side(team) => chosen[team as usize].bot.summary(language.code()).to_owned(),
        Choice::Watch | Choice::Drive => t!(language, "teams-legend"),
        _ => field.iter().map(|squad| squad.name.as_str()).collect::<Vec<_>>().join(", "),
    };
    super::footnote(ui, room, top, entries.len(), &note);
    match choice? {
        Choice::Side(team) => return Some(Go::Lobby(Page::Squads(team))),
        Choice::Watch => return Some(arcade.duel(chosen, false).into()),
        Choice::Drive => return Some(arcade.duel(chosen, true).into()),
        Choice::Cup => return Some(Go::Cup(Box::new(Show::new(field)))),
        Choice::Back => return Some(Go::Lobby(Page::Home)),
        Choice::Add => arcade.host.pick(Purpose::Teams),
        Choice::Dismiss => arcade.teams.dismiss_guests(),
        Choice::Write => {
            let mut studio = Studio::open(arcade);
            studio.create(Role::Team, arcade);
            return Some(studio.into());
        }
    }
    None
}

/// The teams that could take the side at that index.
pub fn squads<const SIDE: usize>(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let squads = arcade.squads();
    let mut entries: Vec<_> =
        squads.iter().map(|squad| (Some(squad), short(&squad.name, 28))).collect();
    entries.push((None, t!(language, "menu-back")));
    ui.expand_to_include_y(room.top() + Menu::row(ui) * entries.len() as f32);
    let chosen = menu.show(ui, room.center_top(), room.width() - 16.0, &entries)?;
    chosen.into_iter().for_each(|squad| arcade.teams.choose(Team::BOTH[SIDE], squad));
    Some(Go::Lobby(Page::Teams))
}
