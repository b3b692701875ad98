//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A character encoding.
pub type Encoding = &'static encoding_rs::Encoding;

/// The encoding with this name on the web, or in the Java and Windows programs that write records.
pub fn encoding_named(name: &str) -> Option<Encoding> {
    let name = name.trim().to_ascii_lowercase();
    let label = match name.as_str() {
        "euc-cn" | "cp936" | "ms936" => "gbk",
        "cp932" | "shift-jis" => "shift_jis",
        "cp949" | "ms949" | "uhc" | "euckr" => "euc-kr",
        "cp950" | "ms950" => "big5",
        "iso8859_1" | "latin-1" => "latin1",
        other => other,
    };
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
}

/// The encoding that the first `CA` property names.
fn declared(bytes: &[u8]) -> Option<Encoding> {
    let is_property = |window: &[u8]| window.ends_with(b"CA[") && b"];( \t\r\n".contains(&window[0]);
    let name = bytes[bytes.windows(4).position(is_property)? + 4..].split(|&byte| byte == b']').next()?;
    // A name that can be read as ASCII is not in UTF-16, whatever it says.
    encoding_named(std::str::from_utf8(name).ok()?).map(encoding_rs::Encoding::output_encoding)
}

fn guessed(bytes: &[u8]) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// The text, and a warning if some bytes did not decode. A byte-order mark overrules everything.
pub fn decode(bytes: &[u8], chosen: Option<Encoding>) -> (String, Option<String>) {
    let (text, used, lossy) = chosen.or_else(|| declared(bytes)).unwrap_or_else(|| guessed(bytes)).decode(bytes);
    let warning = || format!("some text is not valid {}; name the file's encoding with --encoding", used.name());
    (text.into_owned(), lossy.then(warning))
}
