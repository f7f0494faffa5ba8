//! Following a link, and making one.

use super::{Arcade, Arrival};
use crate::documents::plain;
use crate::fault::{Cause, Fault};
use crate::host::{File, Purpose};
use crate::link::Link;
use crate::load;
use crate::notices::Notice;
use crate::studio::{Place, Trial};

impl Arcade {
    /// Unlike a file, a link is somebody else's: it replaces no document, and changes no later game.
    pub(super) fn follow(&mut self, Link { purpose, file }: Link) -> Result<Arrival, Fault> {
        let File { path, bytes } = &file;
        let text = || load::text(bytes).ok_or(Cause::NotText.at(path));
        Ok(match purpose {
            Purpose::Edit => {
                let text = plain(&text()?);
                let known = self.documents.own().find(|it| it.1.text() == text).map(|it| it.0);
                let name = if path.is_empty() { "shared.gal" } else { path };
                let id = known
                    .unwrap_or_else(|| self.documents.create(name, load::guess_role(&text), &text));
                Arrival::Trial(Trial::of(id, self.next_seed(), self))
            }
            Purpose::Maze => {
                self.try_place(Place::DrawnMaze(load::maze(path, &text()?)?.text), None)
            }
            Purpose::World => self.try_place(Place::DrawnWorld(load::world(path, &text()?)?), None),
            _ => self.open(purpose, file)?,
        })
    }

    /// A link's address, for the clipboard. If it cannot be made, the user is told why.
    pub fn share(&mut self, link: &Link) -> Option<String> {
        let site = self.host.site();
        let address = self.notices.unless_failed(link.address(&site))?;
        self.notices.add(Notice::LinkCopied(link.file.path.clone(), !site.is_empty()));
        Some(address)
    }
}
