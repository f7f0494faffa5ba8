//! Sound output. With no device, or in a build with no sound, it is silent and says nothing.

use popwizz_arcade::Sound;

#[cfg(any(feature = "sound", all(feature = "window", not(target_os = "linux"))))]
pub struct Speaker(std::sync::mpsc::Sender<Sound>);

#[cfg(any(feature = "sound", all(feature = "window", not(target_os = "linux"))))]
impl Speaker {
    /// Opening a device can be slow, so a thread of its own does it.
    pub fn new() -> Self {
        use std::num::NonZero;

        let (sender, sounds) = std::sync::mpsc::channel::<Sound>();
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
            for sound in sounds {
                device.mixer().add(rodio::buffer::SamplesBuffer::new(
                    NonZero::<u16>::MIN,
                    rate,
                    sound.samples(),
                ));
            }
            Some(())
        });
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        // The thread has ended if there is no device.
        let _ = self.0.send(sound);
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
}
