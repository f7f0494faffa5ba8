//! The real terminal: taking it, running on it, and giving it back however the run ends.

use std::io::{self, BufWriter, stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use std::{panic, thread};

use popwizz_arcade::{Host, Options, Pace};
use popwizz_text::Language;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyboardEnhancementFlags};
use ratatui::crossterm::{cursor, execute, style, terminal};
use signal_hook::consts::signal;

use crate::app::App;
use crate::{Farewell, keys};

const FRAME: Duration = Duration::from_micros(16_667);
/// When nothing moves, only signals and edits need looking for.
const STILL_FRAME: Duration = Duration::from_millis(100);

#[cfg(unix)]
const ENDING_SIGNALS: [i32; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// A signal that was held back so that the game could be kept.
pub struct Signal(i32);

impl Signal {
    /// Ends the process as the signal would have.
    pub fn obey(self) {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
    }
}

/// Plays until the player leaves. The game is kept even if the terminal fails or is closed.
pub fn run(
    options: &Options,
    host: Box<dyn Host>,
    language: Language,
    colour: bool,
) -> (Farewell, io::Result<()>) {
    let mut app = App::new(options, host, language, colour);
    let caught = Arc::new(AtomicUsize::new(0));
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        give_back();
        report(info);
    }));
    let result = ENDING_SIGNALS
        .into_iter()
        .try_for_each(|number| {
            signal_hook::flag::register_usize(number, Arc::clone(&caught), number as usize)
                .map(drop)
        })
        .and_then(|()| take())
        .and_then(|()| frames(&mut app, &caught));
    give_back();
    let mut farewell = app.close();
    farewell.signal = Some(caught.load(SeqCst) as i32).filter(|&number| number != 0).map(Signal);
    (farewell, result)
}

fn frames(app: &mut App, caught: &AtomicUsize) -> io::Result<()> {
    // Dropping a `Terminal` prints, which panics once the line has hung up.
    let open = || {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        Terminal::new(backend).map(ManuallyDrop::new)
    };
    let (mut screen, events) = (open()?, listen());
    let mut last_frame = Instant::now();
    while !app.has_quit && caught.load(SeqCst) == 0 {
        screen.draw(|frame| app.draw(frame.buffer_mut()))?;
        let was_moving = app.is_moving();
        let due = last_frame + if was_moving { FRAME } else { STILL_FRAME };
        let first = match events.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            first => first.ok(),
        };
        for event in first.into_iter().chain(events.try_iter()) {
            let event = event?;
            if cfg!(unix) && keys::is_control(&event, 'z') {
                app.pause();
                suspend()?;
                screen = open()?;
            } else {
                app.handle(&event);
            }
        }
        let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f32();
        app.advance(seconds.min(Pace::LONGEST_FRAME));
    }
    Ok(())
}

/// Reads on a thread of its own, because crossterm never returns from a line that has hung up.
fn listen() -> Receiver<io::Result<Event>> {
    let (sender, events) = channel();
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

fn suspend() -> io::Result<()> {
    give_back();
    // The whole job stops, as on a terminal's own Ctrl-Z: a shell waits for a wrapper script too.
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take()
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    execute!(
        stdout(),
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        event::EnableFocusChange,
        event::EnableMouseCapture,
    )?;
    // Asking whether the kitty protocol is there can take seconds, and other terminals ignore it.
    let _ = execute!(
        stdout(),
        event::PushKeyboardEnhancementFlags(
            KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES
        )
    );
    Ok(())
}

/// Each step is tried even if the one before has failed.
fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(stdout(), event::PopKeyboardEnhancementFlags);
        let _ = execute!(
            stdout(),
            event::DisableMouseCapture,
            event::DisableFocusChange,
            style::SetAttribute(style::Attribute::Reset),
            terminal::LeaveAlternateScreen,
            cursor::Show,
        );
        let _ = terminal::disable_raw_mode();
    }
}
