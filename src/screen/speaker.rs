//! Sound output. With no device, or in a build with no sound, it is silent and says nothing.

use popwizz_arcade::{Sound, Tune};

#[cfg(any(feature = "sound", all(feature = "window", not(target_os = "linux"))))]
enum Request {
    Play(Sound),
    Loop(Option<Tune>),
}

#[cfg(any(feature = "sound", all(feature = "window", not(target_os = "linux"))))]
pub struct Speaker(std::sync::mpsc::Sender<Request>);

#[cfg(any(feature = "sound", all(feature = "window", not(target_os = "linux"))))]
impl Speaker {
    /// Opening a device can be slow, so a thread of its own does it.
    pub fn new() -> Self {
        use std::num::NonZero;

        use rodio::Source;

        let (sender, requests) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            // ALSA prints its own errors, unless the thread takes them.
            #[cfg(target_os = "linux")]
            let _errors = alsa::Output::local_error_handler();
            let builder = rodio::DeviceSinkBuilder::from_default_device();
            let mut device = builder
                .and_then(|builder| builder.with_error_callback(|_| {}).open_sink_or_fallback())
                .ok()?;
            device.log_on_drop(false);
            let rate = NonZero::new(popwizz_arcade::SAMPLE_RATE)?;
            let mono =
                |samples| rodio::buffer::SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples);
            let mut music = None;
            for request in requests {
                match request {
                    Request::Play(sound) => device.mixer().add(mono(sound.samples())),
                    Request::Loop(tune) => {
                        // A player stops when it is dropped.
                        drop(music.take());
                        if let Some(tune) = tune {
                            let player = music.insert(rodio::Player::connect_new(device.mixer()));
                            player.append(mono(tune.samples()).repeat_infinite());
                        }
                    }
                }
            }
            Some(())
        });
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        // The thread has ended if there is no device.
        let _ = self.0.send(Request::Play(sound));
    }

    pub fn loop_tune(&self, tune: Option<Tune>) {
        let _ = self.0.send(Request::Loop(tune));
    }
}

#[cfg(not(any(feature = "sound", all(feature = "window", not(target_os = "linux")))))]
pub struct Speaker;

#[cfg(not(any(feature = "sound", all(feature = "window", not(target_os = "linux")))))]
impl Speaker {
    pub fn new() -> Self {
        Self
    }

    pub fn play(&self, _: Sound) {}

    pub fn loop_tune(&self, _: Option<Tune>) {}
}
