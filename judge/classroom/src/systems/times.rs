//! A time as a course system writes it for people, in the instructor's language and time zone.

use std::sync::LazyLock;

use chrono::NaiveDate;
use npuzzle_core::Moment;
use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

/// The names of each month in English, German, French, Spanish, Portuguese, Italian, Dutch, Catalan
/// and Russian.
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

/// Matches a date that is followed by a time of day. A file's name cannot hold a colon, so
/// something else, or nothing, may stand before the minutes.
static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
    let clock = "(?<hour>[0-9]{1,2})[:_.h]?(?<minute>[0-9]{2})(?::[0-9]{2})?";
    Regex::new(&format!(
        r"^(?<date>.*[^0-9:]){clock} ?(?:(?<half>[ap])\.? ?m\.?)?$"
    ))
    .unwrap()
});

enum HalfOfTheDay {
    Morning,
    Afternoon,
}

/// Reads a date with a time of day. It gives `None` where there is any doubt, as there is about the
/// month of `01/10/2026`.
pub fn read(text: &str) -> Option<Moment> {
    let text = text.nfkc().collect::<String>().trim().to_lowercase();
    let found = CLOCK.captures(&text)?;
    let shown_hour: u32 = found["hour"].parse().ok()?;
    let minute = found["minute"].parse().ok()?;
    let hour = match half_of_the_day(&found) {
        Some(HalfOfTheDay::Morning) => shown_hour % 12,
        Some(HalfOfTheDay::Afternoon) => shown_hour % 12 + 12,
        None => shown_hour,
    };
    let time = read_date(&found["date"])?.and_hms_opt(hour, minute, 0)?;
    Some(Moment::local(time))
}

fn read_date(text: &str) -> Option<NaiveDate> {
    let numbers: Vec<u32> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    // A weekday comes first and may begin as a month does, so the search is from the end.
    let named_month = text.rsplit(|c: char| !c.is_alphabetic()).find_map(month);
    let date = |year: u32, month, day| NaiveDate::from_ymd_opt(year as i32, month, day);
    match numbers[..] {
        [day, year @ 2000..=9999] | [year @ 2000..=9999, day] => date(year, named_month?, day),
        [year @ 2000..=9999, month, day] => date(year, month, day),
        _ => None,
    }
}

/// It is `None` for a clock of 24 hours.
fn half_of_the_day(found: &Captures) -> Option<HalfOfTheDay> {
    match found.name("half").map(|half| half.as_str()) {
        Some("p") => return Some(HalfOfTheDay::Afternoon),
        Some(_) => return Some(HalfOfTheDay::Morning),
        None => {}
    }
    // Chinese, Japanese and Korean put the half of the day before the time.
    let has_one_of = |words: [&str; 3]| words.iter().any(|word| found["date"].contains(word));
    if has_one_of(["下午", "午後", "오후"]) {
        Some(HalfOfTheDay::Afternoon)
    } else if has_one_of(["上午", "午前", "오전"]) {
        Some(HalfOfTheDay::Morning)
    } else {
        None
    }
}

/// The number of the only month whose name starts with this word.
fn month(word: &str) -> Option<u32> {
    if word.len() < 3 {
        return None;
    }
    let mut months = Vec::new();
    for (number, names) in (1..).zip(MONTHS) {
        if names.split(' ').any(|name| name.starts_with(word)) {
            months.push(number);
        }
    }
    match months[..] {
        [only] => Some(only),
        _ => None,
    }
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
