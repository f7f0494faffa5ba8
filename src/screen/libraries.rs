//! The system libraries that the window loads as it opens. Its own errors seldom name them.

/// Each library, and the Debian package that has it.
type Library = (&'static str, &'static str);

const X11: &[Library] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: &[Library] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    EGL,
];
const GLX: Library = ("libGL.so.1", "libgl1");
const EGL: Library = ("libEGL.so.1", "libegl1");

/// The libraries that this display needs, and that cannot be loaded.
pub fn missing(is_wayland: bool) -> Vec<Library> {
    missing_among(is_wayland, |name| {
        // SAFETY: loading runs a library's initialisers, as the window has just tried to do.
        #[expect(unsafe_code)]
        let library = unsafe { libloading::Library::new(name) };
        library.map(std::mem::forget).is_ok()
    })
}

fn missing_among(is_wayland: bool, loads: impl Fn(&str) -> bool) -> Vec<Library> {
    // X11 can draw through either.
    let glx = (!is_wayland && !loads(EGL.0)).then_some(&GLX);
    let needed = if is_wayland { WAYLAND } else { X11 }.iter().chain(glx);
    needed.filter(|(name, _)| !loads(name)).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn x11_needs_either_kind_of_opengl_and_wayland_needs_egl() {
        assert_eq!(missing_among(false, |name| name != GLX.0), []);
        assert_eq!(missing_among(false, |name| name != EGL.0), []);
        assert_eq!(missing_among(false, |name| !name.contains("GL")), [GLX]);
        assert_eq!(missing_among(true, |name| !name.contains("GL")), [EGL]);
    }

    #[test]
    fn the_deb_recommends_them_all() {
        let control = include_str!("../../packaging/control");
        for (_, package) in X11.iter().chain(WAYLAND).chain([&GLX]) {
            assert!(control.contains(&format!(" {package},")), "{package}");
        }
        // A desktop portal alone may have no file chooser behind it.
        assert!(control.contains(", zenity\n"));
    }
}
