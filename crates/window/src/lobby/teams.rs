//! Duels and the cup: the choice of two teams, or of a class's files.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::cup::CupPlayback;
use popwizz_arcade::{LiveGame, Purpose};
use popwizz_pacman::{Role, TeamSide};
use popwizz_text::{Message, m, t};

use super::{Page, short};
use crate::cup::CupScreen;
use crate::screen::{Context, Go};
use crate::widgets::Menu;
use crate::{play, studio};

#[derive(Clone, Copy)]
enum Choice {
    Side(TeamSide),
    Watch,
    Drive,
    Write,
    Add,
    Cup,
    Dismiss,
    Back,
}

#[derive(Default)]
pub struct TeamsPage {
    menu: Menu,
}

impl Page for TeamsPage {
    const SIZE: Vec2 = vec2(700.0, 620.0);
    const DROPS: Purpose = Purpose::Teams;
    const TITLE: Message = m!("menu-teams");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let top = super::intro(ui, room, &t!(language, "teams-intro"));
        let (chosen, field) = (arcade.teams.chosen(arcade), arcade.teams.in_cup(arcade));
        let mut entries = vec![
            (
                Choice::Side(TeamSide::First),
                t!(language, "teams-first", name = short(&chosen[0].team.name, 20)),
            ),
            (
                Choice::Side(TeamSide::Second),
                t!(language, "teams-second", name = short(&chosen[1].team.name, 20)),
            ),
            (Choice::Watch, t!(language, "teams-watch")),
            (Choice::Drive, t!(language, "teams-drive")),
            (Choice::Write, t!(language, "teams-write")),
            (Choice::Add, t!(language, "teams-add")),
            (Choice::Cup, t!(language, "teams-cup", count = field.len())),
        ];
        entries.extend(
            arcade.teams.has_guests().then(|| (Choice::Dismiss, t!(language, "teams-remove"))),
        );
        entries.push((Choice::Back, t!(language, "menu-back")));
        let choice = self.menu.show(ui, top, room.width().min(480.0), &entries);
        let note = match entries[self.menu.selected()].0 {
            Choice::Side(team) => {
                chosen[team as usize].team.bot.summary(language.code()).to_owned()
            }
            Choice::Watch | Choice::Drive => t!(language, "teams-legend"),
            _ => field.iter().map(|it| it.team.name.as_str()).collect::<Vec<_>>().join(", "),
        };
        super::footnote(ui, room, top, entries.len(), &note);
        match choice? {
            Choice::Side(side) => {
                return Some(Go::to(move |_| SidePage { side, menu: Menu::default() }));
            }
            choice @ (Choice::Watch | Choice::Drive) => {
                let teams = chosen.map(|it| it.enter(arcade));
                let drives = matches!(choice, Choice::Drive);
                return Some(play::start(move |core| LiveGame::duel(teams, drives, core)));
            }
            Choice::Cup => {
                let teams = arcade.teams.enter_cup(&mut arcade.core);
                return Some(Go::to(|_| CupScreen::new(CupPlayback::new(teams))));
            }
            Choice::Back => return Some(Go::Back),
            Choice::Add => arcade.host.pick(Purpose::Teams),
            Choice::Dismiss => return Some(Go::to(|_| GuestsPage::default())),
            Choice::Write => return Some(studio::write(Role::Team)),
        }
        None
    }
}

/// The teams that could take a side.
struct SidePage {
    side: TeamSide,
    menu: Menu,
}

impl Page for SidePage {
    const SIZE: Vec2 = TeamsPage::SIZE;
    const DROPS: Purpose = Purpose::Teams;
    const TITLE: Message = m!("teams-choose");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let teams = arcade.teams.all(arcade);
        let labels = teams.iter().map(|it| short(&it.team.name, 28));
        if let Some(place) = super::list(ui, room, &mut self.menu, labels, language)? {
            arcade.teams.choose(self.side, teams[place].id);
        }
        Some(Go::Back)
    }
}

/// The added teams, to remove one or all.
#[derive(Default)]
struct GuestsPage {
    menu: Menu,
}

impl Page for GuestsPage {
    const SIZE: Vec2 = TeamsPage::SIZE;
    const DROPS: Purpose = Purpose::Teams;
    const TITLE: Message = m!("teams-remove-title");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let mut guests = arcade.teams.all(arcade);
        guests.retain(|it| it.is_guest);
        let labels = guests.iter().map(|it| short(&it.team.name, 28));
        let labels = labels.chain([t!(language, "teams-dismiss")]);
        let place = super::list(ui, room, &mut self.menu, labels, language)?;
        match place.map(|place| guests.get(place)) {
            Some(Some(guest)) => arcade.teams.remove(guest.id),
            Some(None) => guests.iter().for_each(|guest| arcade.teams.remove(guest.id)),
            None => return Some(Go::Back),
        }
        (!arcade.teams.has_guests()).then_some(Go::Back)
    }
}
