//! When two names are the same.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared, Unicode's NFC: an accent is the same whether it is saved
/// with its letter or after it.
///
/// ```
/// assert_eq!(popwizz_gal::canonical("De\u{301}part"), "Départ");
/// ```
pub fn canonical(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect::<String>().into() }
}

/// How names are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// In their [`canonical`] form, as GAL asks.
    Canonical,
    /// Byte for byte, to play again what was recorded that way.
    Verbatim,
}

impl Names {
    /// What is equal for two names that are the same.
    pub fn key(self, name: &str) -> Cow<'_, str> {
        if self == Self::Canonical { canonical(name) } else { name.into() }
    }
}
