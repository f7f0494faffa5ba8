//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A file's text, and how it was encoded.
#[derive(Debug)]
pub struct Decoded {
    /// The text, without its byte-order mark.
    pub text: String,
    /// The encoding of the bytes.
    pub encoding: &'static Encoding,
    /// Whether malformed bytes were replaced.
    pub lossy: bool,
}

/// Reads a file as people save it: UTF-8, UTF-16 with a byte-order mark, or a legacy encoding.
pub fn decode(bytes: &[u8]) -> Decoded {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, lossy) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    Decoded { text: text.into_owned(), encoding, lossy }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn french_text_reads_the_same_in_every_encoding() {
        let saved: [&[u8]; 4] =
            ["Zoé".as_bytes(), b"\xef\xbb\xbfZo\xc3\xa9", b"Zo\xe9", b"\xff\xfeZ\0o\0\xe9\0"];
        for bytes in saved {
            assert_eq!(decode(bytes).text, "Zoé");
        }
    }
}
