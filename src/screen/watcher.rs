//! Noticing that a file has changed. Looking at it a few times a second works with every editor,
//! however it saves, and on network folders too.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, SystemTime};

/// How often to look.
pub const INTERVAL: Duration = Duration::from_millis(150);

type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct Watcher {
    /// For each path, its stamp at the last look, and when it was last reported.
    files: BTreeMap<String, (Stamp, Stamp)>,
}

fn stamp(path: &str) -> Stamp {
    fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

impl Watcher {
    pub fn add(&mut self, path: &str) {
        self.files.entry(path.to_owned()).or_insert_with(|| (stamp(path), stamp(path)));
    }

    /// The files that have changed and then stayed the same for one look, so are whole.
    pub fn look(&mut self) -> Vec<String> {
        let changed = self.files.iter_mut().filter_map(|(path, (seen, reported))| {
            let now = stamp(path);
            let is_settled = std::mem::replace(seen, now) == now && now.is_some();
            (is_settled && std::mem::replace(reported, now) != now).then(|| path.clone())
        });
        changed.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_reported_once_it_has_settled_even_if_the_file_was_gone_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bot.gal").display().to_string();
        fs::write(&path, "old").unwrap();
        let mut watcher = Watcher::default();
        watcher.add(&path);
        fs::remove_file(&path).unwrap();
        assert_eq!([watcher.look().len(), watcher.look().len()], [0, 0]);
        fs::write(&path, "newer").unwrap();
        assert_eq!([watcher.look(), watcher.look(), watcher.look()], [vec![], vec![path], vec![]]);
    }
}
