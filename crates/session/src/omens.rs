//! What the day on which a game begins means for its luck. Days are those of UTC.

use jiff::Timestamp;
use jiff::civil::Weekday;
use jiff::tz::Offset;

/// A new moon, in seconds since 1970, and the mean time from one to the next.
const NEW_MOON: i64 = 947_182_440;
const LUNATION: i64 = 2_551_443;

/// Whether the moon is in the eighth of its cycle that is round the full.
pub fn is_full_moon(moment: Timestamp) -> bool {
    let age = (moment.as_second() - NEW_MOON).rem_euclid(LUNATION);
    (age - LUNATION / 2).abs() <= LUNATION / 16
}

pub fn is_friday_13(moment: Timestamp) -> bool {
    let date = Offset::UTC.to_datetime(moment);
    date.weekday() == Weekday::Friday && date.day() == 13
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON_OF_NEW_YEAR_2026: i64 = 1_767_268_800;

    fn days_of_2026(test: fn(Timestamp) -> bool) -> Vec<i64> {
        let noon = |day| Timestamp::from_second(NOON_OF_NEW_YEAR_2026 + (day - 1) * 86_400);
        (1..=365).filter(|&day| test(noon(day).unwrap())).collect()
    }

    #[test]
    fn the_fridays_of_2026_that_are_a_13th_are_in_february_march_and_november() {
        assert_eq!(days_of_2026(is_friday_13), [31 + 13, 59 + 13, 304 + 13]);
    }

    #[test]
    fn the_moon_is_full_at_a_lunar_eclipse_and_not_at_a_solar_one() {
        let days = days_of_2026(is_full_moon);
        let march_3 = 59 + 3;
        let august_12 = 212 + 12;
        assert!(days.contains(&march_3) && !days.contains(&august_12));
        assert!((42..=50).contains(&days.len()), "about an eighth of the year");
    }
}
