//! Which stored scores are shown, and how.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use yendor_record::{self as record, GameId, GameInfo, Origin, Score};
use yendor_ui::{Career, ScoreOutcome, ScoreRow, ScoreTable, Tally, with_article};
use yendor_variants::Variant;

const ORIGINS: [(Origin, &str); 3] =
    [(Origin::Random, ""), (Origin::Daily, ", daily games"), (Origin::Seeded, ", seeded games")];

/// Every table that has an entry, the newest variant's first.
pub fn score_boards(scores: &record::ScoreList) -> Vec<ScoreTable> {
    let of = |&variant| ORIGINS.map(|(origin, _)| board(scores, variant, origin, None));
    Variant::ALL.iter().rev().flat_map(of).filter(|board| !board.rows.is_empty()).collect()
}

/// The tables to show during a game or after it. The one in which it competes comes first, and has
/// its score, however low that is. The others of its variant follow, and then the rest.
pub fn boards_after(scores: &record::ScoreList, game: &GameInfo) -> Vec<ScoreTable> {
    let own = board(scores, game.variant, game.origin, Some(game.id));
    let mut boards = score_boards(scores);
    boards.retain(|other| other.title != own.title);
    boards.sort_by_key(|board| board.variant != game.variant);
    if !own.rows.is_empty() {
        boards.insert(0, own);
    }
    boards
}

/// What all these games come to, whether or not they have a place in a table.
pub fn career(scores: &record::ScoreList) -> Career {
    let alone = |score: &Score| Tally {
        games: 1,
        wins: u64::from(score.outcome == record::Outcome::Won),
        turns: score.turn,
        best_score: score.score,
        deepest: score.depth,
    };
    let tally = |&variant| {
        let games = scores.scores.iter().filter(|score| score.variant == variant);
        Some((variant, games.map(alone).reduce(Tally::with)?))
    };
    Career(Variant::ALL.iter().rev().filter_map(tally).collect())
}

fn board(
    scores: &record::ScoreList,
    variant: Variant,
    origin: Origin,
    highlight: Option<GameId>,
) -> ScoreTable {
    let rules = variant.interface().scores;
    let mut losers = BTreeSet::new();
    let mut rank = 0;
    let mut rows = Vec::new();
    let mut entries: Vec<_> = scores.board(variant, origin).collect();
    if rules.favors_newcomers {
        entries.retain(|score| score.score > 0 || Some(score.id) == highlight);
        entries.reverse();
        entries.sort_by_key(|score| Reverse((score.score, score.finished)));
    }
    for score in entries {
        let highlighted = Some(score.id) == highlight;
        let lost = score.outcome != record::Outcome::Won;
        if rules.one_loss_each && lost && !losers.insert(&score.name) && !highlighted {
            continue;
        }
        rank += 1;
        if rank <= rules.places || highlighted {
            rows.push(row(score, rank, highlighted));
        }
    }
    let kind = ORIGINS.iter().find(|(known, _)| *known == origin).map_or("", |(_, kind)| kind);
    ScoreTable { title: format!("{}{kind}", variant.title()), variant, rows }
}

fn row(score: &Score, rank: usize, highlighted: bool) -> ScoreRow {
    let cause = score.cause.as_deref().unwrap_or_default();
    let outcome = match score.outcome {
        record::Outcome::Died if score.cause_takes_article => {
            ScoreOutcome::Died(with_article(cause))
        }
        record::Outcome::Died => ScoreOutcome::Died(cause.to_owned()),
        record::Outcome::Quit => ScoreOutcome::Quit,
        record::Outcome::Won => ScoreOutcome::Won,
    };
    let seed = (score.origin != Origin::Random).then(|| format!("seed {}", score.seed));
    let marks = [score.imported.then_some("imported"), score.assisted.then_some("with the bot")];
    let notes: Vec<_> =
        seed.into_iter().chain(marks.into_iter().flatten().map(Into::into)).collect();
    ScoreRow {
        rank,
        score: score.score,
        name: score.name.clone(),
        class: score.class.clone(),
        quest: score.quest.clone(),
        outcome,
        depth: score.depth,
        with_amulet: score.with_amulet,
        note: notes.join(", "),
        highlighted,
    }
}
