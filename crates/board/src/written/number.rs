//! Numbers in Western and East Asian writing.

use unicode_normalization::UnicodeNormalization;

const DIGITS: &str = "〇一二三四五六七八九";
const HALVES: [&str; 3] = ["半", "반", "1/2"];

/// A text in lower case, with full-width letters, digits and signs as ASCII.
pub fn plain_text(text: &str) -> String {
    let mut spaced = String::new();
    for letter in text.chars() {
        // Otherwise 6½ would become 61/2.
        if "¼½¾".contains(letter) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced.nfkc().collect::<String>().replace('⁄', "/").replace('−', "-").trim().to_lowercase()
}

/// The number that a [`plain_text`] begins with, and the rest: `7,50`, `3 3/4`, `3又3/4`, `十二`, `四分之三` or `半`.
pub fn take_number(text: &str) -> Option<(f32, &str)> {
    if let Some(found) = take_fraction(text) {
        return Some(found);
    }
    let (whole, rest) = take_decimal(text).or_else(|| take_numerals(text))?;
    let fraction = take_fraction(rest.trim_start_matches([' ', '又']));
    Some(fraction.map_or((whole, rest), |(fraction, rest)| (whole + fraction, rest)))
}

/// A half or a quarter, which is all that a count has.
fn take_fraction(text: &str) -> Option<(f32, &str)> {
    let halves = HALVES.into_iter().chain(["二分之一"]).map(|written| (written, 0.5));
    let quarters = [("1/4", 0.25), ("四分之一", 0.25), ("3/4", 0.75), ("四分之三", 0.75)];
    halves.chain(quarters).find_map(|(written, value)| Some((value, text.strip_prefix(written)?)))
}

fn take_decimal(text: &str) -> Option<(f32, &str)> {
    let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits_in(text);
    let decimals = text[whole..].strip_prefix(['.', ',']).map_or(0, digits_in);
    let (number, rest) = text.split_at(if decimals > 0 { whole + 1 + decimals } else { whole });
    Some((number.replace(',', ".").parse().ok()?, rest))
}

/// Chinese numerals below a thousand.
fn take_numerals(text: &str) -> Option<(f32, &str)> {
    let mut total = 0;
    let mut digit = None;
    let mut rest = text;
    while let Some(numeral) = rest.chars().next() {
        match (numeral, DIGITS.chars().position(|known| known == numeral)) {
            ('十', _) => total += 10 * digit.take().unwrap_or(1),
            ('百', _) => total += 100 * digit.take().unwrap_or(1),
            ('两' | '兩', _) if digit.is_none() => digit = Some(2),
            (_, Some(value)) if digit.is_none() => digit = Some(value),
            _ => break,
        }
        rest = &rest[numeral.len_utf8()..];
    }
    (rest.len() < text.len()).then_some(((total + digit.unwrap_or(0)) as f32, rest))
}
