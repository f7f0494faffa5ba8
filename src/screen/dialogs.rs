//! The system's file dialogs. Each is waited for on a thread, which posts what `then` makes of
//! the path. A build with no window has none.

use std::path::Path;

use popwizz_arcade::{Cause, Fault, News, Purpose};

use super::host::Mailbox;

pub trait Then: Fn(&Path) -> Result<News, Fault> + Send + 'static {}
impl<T: Fn(&Path) -> Result<News, Fault> + Send + 'static> Then for T {}

#[cfg(feature = "window")]
pub fn pick(purpose: Purpose, mailbox: Mailbox, then: impl Then) {
    let (mut dialog, extensions) = (rfd::AsyncFileDialog::new(), purpose.extensions());
    // macOS has no choice of filters and no wildcard, so one would lock out `bot.txt`.
    if !cfg!(target_os = "macos") {
        dialog = dialog.add_filter(extensions.join(", "), extensions).add_filter("*", &["*"]);
    }
    match purpose {
        Purpose::Teams => wait_for(dialog.pick_files(), |files| files, mailbox, then),
        _ => wait_for(dialog.pick_file(), |file| vec![file], mailbox, then),
    }
}

#[cfg(feature = "window")]
pub fn save(name: &str, mailbox: Mailbox, then: impl Then) {
    let mut dialog = rfd::AsyncFileDialog::new().set_file_name(name);
    // With no filter, Windows saves a name that was typed bare with no extension.
    if let Some(extension) = Path::new(name).extension().and_then(|extension| extension.to_str()) {
        dialog = dialog.add_filter(extension, &[extension]);
    }
    wait_for(dialog.save_file(), |file| vec![file], mailbox, then);
}

/// Shows a message in a box if the program has no standard error, as when Windows starts the
/// arcade from its icon.
#[cfg(all(windows, feature = "window"))]
pub fn alert_if_mute(message: &str) {
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Popwizz").set_description(message).show();
    }
}

#[cfg(feature = "window")]
fn wait_for<T: 'static>(
    dialog: impl Future<Output = Option<T>> + Send + 'static,
    files: fn(T) -> Vec<rfd::FileHandle>,
    mailbox: Mailbox,
    then: impl Then,
) {
    use std::time::{Duration, Instant};

    /// Nobody cancels a dialog this fast: the system has none to show.
    const INSTANT_REFUSAL: Duration = Duration::from_millis(300);
    let opened = Instant::now();
    std::thread::spawn(move || match pollster::block_on(dialog) {
        Some(chosen) => files(chosen).iter().for_each(|file| mailbox.post(then(file.path()))),
        None if opened.elapsed() < INSTANT_REFUSAL => mailbox.post(Err(Cause::NoDialog.at(""))),
        None => {}
    });
}

#[cfg(not(feature = "window"))]
pub fn pick(_: Purpose, mailbox: Mailbox, then: impl Then) {
    save("", mailbox, then);
}

#[cfg(not(feature = "window"))]
pub fn save(name: &str, mailbox: Mailbox, _: impl Then) {
    mailbox.post(Err(Cause::NoDialog.at(name)));
}
