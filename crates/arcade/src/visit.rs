//! What a page has opened and has no draft of, which it gets back after a reload.

use popwizz_pacman::{Role, Rules, Source, Team, builtin};
use serde::{Deserialize, Serialize};

use crate::arcade::Arcade;
use crate::core::id::Id;
use crate::core::load;
use crate::core::storage::{Shelf, Stored, to_json};

/// A file's name and its text.
type Named = (String, String);

/// It is a tab's own, so that the next visit starts with the usual game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    maze: Option<Named>,
    world: Option<Named>,
    rules: Option<String>,
    genes: Option<Named>,
    long: Vec<Long>,
    /// The documents that play the ghosts or PacMan, and the long ones that play at all.
    cast: Vec<Id>,
    /// Other people's teams: each one's id, name, place in its file, and file.
    guests: Vec<(Id, String, usize, Named)>,
}

/// A document that is too long for a draft.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Long {
    id: Id,
    /// As it is saved.
    file: Named,
    /// Its version and its length. While they hold, the file is not made again.
    #[serde(skip)]
    stamp: (u32, usize),
}

impl Stored for Visit {
    const SHELF: Shelf = Shelf::Visit;
}

fn named(name: &str, text: &str) -> Named {
    (name.to_owned(), text.to_owned())
}

impl Arcade {
    fn visit(&self) -> Visit {
        let (lineup, base) = (self.lineup(), &self.lineup().base);
        let maze = base.mazes().iter().find(|maze| !maze.name.starts_with(builtin::PREFIX));
        let long = self.documents.undrafted().map(|(id, document)| {
            let (stamp, mut kept) = (
                (document.version(), document.text().len()),
                self.kept_visit.iter().flat_map(|it| &it.long),
            );
            kept.find(|it| (it.id, it.stamp) == (id, stamp)).cloned().unwrap_or_else(|| {
                let text = String::from_utf8_lossy(&document.to_bytes(None)).into_owned();
                Long { id, file: (document.name().to_owned(), text), stamp }
            })
        });
        let long = Vec::from_iter(long);
        let is_cast = |&id: &Id| match long.iter().any(|it| it.id == id) {
            true => lineup.uses(id, None),
            false => [Role::Ghost, Role::Player].into_iter().any(|it| lineup.uses(id, Some(it))),
        };
        let guest = |(id, Team { name, bot, .. }): &(Id, Team)| {
            (*id, name.clone(), bot.index(), named(&bot.source().name, &bot.source().text))
        };
        Visit {
            maze: maze.map(|maze| named(&maze.name, &maze.text)),
            world: base.world.as_ref().map(|world| named(&world.name, &world.text)),
            rules: (base.rules != Rules::default()).then(|| base.rules.to_toml()),
            genes: lineup.genes.as_ref().map(|it| named(&it.source.name, &it.source.text)),
            cast: self.documents.own().map(|it| it.0).filter(is_cast).collect(),
            guests: self.teams.guests().iter().map(guest).collect(),
            long,
        }
    }

    pub(crate) fn keep_visit(&mut self) {
        let Some(visit) = self.kept_visit.as_ref().map(|_| self.visit()) else { return };
        if self.kept_visit.as_ref() != Some(&visit) {
            let written = self.host.storage().write(Shelf::Visit, &to_json(&visit, Visit::VERSION));
            self.written(Shelf::Visit, written);
            self.kept_visit = Some(visit);
        }
    }

    /// From now on, it is kept too.
    pub(crate) fn restore_visit(&mut self) {
        let Visit { maze, world, rules, genes, long, cast, guests } = self.load();
        let lineup = &mut self.core.lineup;
        if let Some(maze) = maze.and_then(|(name, text)| load::maze(&name, &text).ok()) {
            lineup.base.set_maze(maze);
        }
        let world = world.and_then(|(name, text)| load::world(&name, &text).ok());
        lineup.base.world = world.or(lineup.base.world.take());
        if let Some(rules) = rules.and_then(|text| Rules::from_toml(&text).ok()) {
            lineup.base.rules = rules;
        }
        let genes = genes.and_then(|(name, text)| load::genes(&name, &text).ok());
        lineup.genes = genes.or(lineup.genes.take());
        for Long { id, file: (name, text), .. } in long {
            if self.documents.get(id).is_none() {
                self.documents.insert(id, &name, load::guess_role(&text), &text);
            }
        }
        for id in cast {
            if self.documents.get(id).is_some() {
                self.set_in_use(id, true);
            }
        }
        for (id, name, place, (path, text)) in guests {
            if let Some(bot) = Source::compile(&path, &text).ok().and_then(|it| it.script(place)) {
                let mut team = Team::new(bot);
                team.name = name;
                self.teams.invite(id, team);
            }
        }
        self.kept_visit = Some(self.visit());
    }
}
