//! A time as a course system writes it for people, in the instructor's language and time zone.

use std::sync::LazyLock;

use chrono::NaiveDate;
use npuzzle_core::Moment;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// In English, German, French, Spanish, Portuguese, Italian, Dutch, Catalan and Russian.
const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero janeiro gennaio januari gener января",
    "february februar février febrero fevereiro febbraio februari февраля",
    "march märz mars marzo março maart mrt марта",
    "april avril abril aprile апреля",
    "may mai mayo maio maggio mei maig мая",
    "june juni juin junio junho giugno juny июня",
    "july juli juillet julio julho luglio juliol июля",
    "august août agosto augustus августа",
    "september septembre septiembre setembro settembre setembre сентября",
    "october oktober octobre octubre outubro ottobre октября",
    "november novembre noviembre novembro ноября",
    "december dezember décembre diciembre dezembro dicembre desembre декабря",
];

/// A file's name cannot hold the colon.
static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.*[^0-9:])([0-9]{1,2})[:_.h]?([0-9]{2})(?::[0-9]{2})? ?(?:([ap])\.? ?m\.?)?$")
        .unwrap()
});

/// `None` unless it is sure, which `01/10/2026` is not.
pub fn read(text: &str) -> Option<Moment> {
    let text = text.nfkc().collect::<String>().trim().to_lowercase();
    let clock = CLOCK.captures(&text)?;
    let (date, hour, minute) = (
        &clock[1],
        clock[2].parse::<u32>().ok()?,
        clock[3].parse().ok()?,
    );
    let half = clock.get(4).map(|half| half.as_str() == "p");
    let is_afternoon = half.or(is_afternoon_in(date));
    let hour = is_afternoon.map_or(hour, |is_afternoon| {
        hour % 12 + 12 * u32::from(is_afternoon)
    });

    let numbers: Vec<u32> = date
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse)
        .collect();
    // A weekday comes first, and may begin as a month does.
    let named_month = date.rsplit(|c: char| !c.is_alphabetic()).find_map(month);
    let (year, month, day) = match (&numbers[..], named_month) {
        (&[day, year @ 2000..=9999] | &[year @ 2000..=9999, day], Some(month)) => {
            (year, month, day)
        }
        (&[year @ 2000..=9999, month, day], _) => (year, month, day),
        _ => return None,
    };
    let date = NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?;
    date.and_hms_opt(hour, minute, 0).map(Moment::local)
}

/// Chinese, Japanese and Korean put the half of the day before the time.
fn is_afternoon_in(date: &str) -> Option<bool> {
    let has = |words: [&str; 3]| words.iter().any(|word| date.contains(word));
    if has(["下午", "午後", "오후"]) {
        return Some(true);
    }
    has(["上午", "午前", "오전"]).then_some(false)
}

fn month(word: &str) -> Option<u32> {
    let is_it = |names: &&str| names.split(' ').any(|name| name.starts_with(word));
    let mut found = (1..)
        .zip(&MONTHS)
        .filter(|(_, names)| word.len() >= 3 && is_it(names));
    found
        .next()
        .filter(|_| found.next().is_none())
        .map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_many_languages_unless_it_is_in_doubt() {
        for (text, time) in [
            ("Oct 1, 2026 901 AM", "09:01"),
            ("Oct 1, 2026 1159 PM", "23:59"),
            ("Oct 1, 2026 1205 AM", "00:05"),
            ("01 October, 2026 12_05 p.m.", "12:05"),
            ("Thursday, 1 October 2026, 11:59\u{202f}PM", "23:59"),
            ("2026年10月1日 星期四 下午11:59", "23:59"),
            ("2026年10月01日 星期四 09:30", "09:30"),
            ("Donnerstag, 1. Oktober 2026, 23:59", "23:59"),
            ("mar. 1 octobre 2026, 23:59", "23:59"),
            ("2026-10-01 23:59:30", "23:59"),
        ] {
            assert_eq!(
                read(text),
                Moment::parse(&format!("2026-10-01 {time}")),
                "{text}"
            );
        }
        for text in [
            "-",
            "01/10/2026 23:59",
            "1. marraskuu 2026, 23:59",
            "1 October 2026",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
