//! What the day on which a game begins means for its luck. Days are those of UTC.

const DAY: i64 = 86_400;
/// A new moon, in seconds since 1970, and the mean time from one to the next.
const NEW_MOON: i64 = 947_182_440;
const LUNATION: i64 = 2_551_443;

/// Whether the moon is in the eighth of its cycle that is round the full.
pub fn is_full_moon(moment: i64) -> bool {
    let age = moment.saturating_sub(NEW_MOON).rem_euclid(LUNATION);
    (age - LUNATION / 2).abs() <= LUNATION / 16
}

pub fn is_friday_13(moment: i64) -> bool {
    let days = moment.div_euclid(DAY);
    // Counted in years that begin in March, so that a leap day comes last.
    let of_era = (days + 719_468).rem_euclid(146_097);
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let of_month = of_year - (153 * ((5 * of_year + 2) / 153) + 2) / 5 + 1;
    days.rem_euclid(7) == 1 && of_month == 13
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON_OF_NEW_YEAR_2026: i64 = 1_767_268_800;

    fn days_of_2026(test: fn(i64) -> bool) -> Vec<i64> {
        (1..=365).filter(|day| test(NOON_OF_NEW_YEAR_2026 + (day - 1) * DAY)).collect()
    }

    #[test]
    fn the_fridays_of_2026_that_are_a_13th_are_in_february_march_and_november() {
        assert_eq!(days_of_2026(is_friday_13), [31 + 13, 59 + 13, 304 + 13]);
    }

    #[test]
    fn the_moon_is_full_at_a_lunar_eclipse_and_not_at_a_solar_one() {
        let (days, march_3, august_12) = (days_of_2026(is_full_moon), 59 + 3, 212 + 12);
        assert!(days.contains(&march_3) && !days.contains(&august_12));
        assert!((42..=50).contains(&days.len()), "about an eighth of the year");
    }
}
