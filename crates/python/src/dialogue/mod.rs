//! An episode played in words: a reply comes in, and a report goes out.

mod scene;

mod objects;

mod places;

mod prompt;

mod plan;

mod news;

mod deeds;

mod report;

use yendor_engine::Event;
use yendor_pilot::Pilot;

use self::deeds::Stint;
use self::plan::Plan;
pub use self::prompt::prompt;
pub use self::report::LONGEST_REPORT;
use self::scene::{Objection, Scene};
use crate::play::{Episode, Options};

/// What a player in words has besides his episode.
#[derive(Clone)]
pub struct Dialogue {
    /// It remembers what he has been warned of, so that asking again goes on.
    pilot: Pilot,
    /// What came of the last reply.
    news: String,
    /// The replies that took no action. Each counts as a step toward the limit.
    idle_replies: u64,
}

/// What came of a reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The sum over its actions.
    pub reward: f64,
    /// Whether it had one meaning, and named only what is there.
    pub understood: bool,
    /// Whether it asked for the rules.
    pub wants_help: bool,
}

impl Dialogue {
    /// That of an episode which has just begun.
    pub fn new(episode: &Episode) -> Self {
        let mut events = episode.game().events().to_vec();
        // The report has a line for the quest, except in a task, whose goal is another.
        events.retain(|it| !matches!(it, Event::QuestGiven(_)));
        let news = episode.reporter().news(&events, None);
        Self { pilot: Pilot::new(), news: news.join(" "), idle_replies: 0 }
    }

    /// Drops what it remembers of monsters, for a game in which they have been made up afresh.
    pub fn forget(&mut self) {
        self.pilot = Pilot::new();
    }

    /// Whether the limit on steps has been reached.
    pub fn is_truncated(&self, episode: &Episode, options: &Options) -> bool {
        episode.steps_left(options) <= self.idle_replies
    }

    /// Does what the [`gist`](crate::language::gist) of a reply says. The episode must not be over.
    pub fn hear(&mut self, episode: &mut Episode, options: &Options, gist: &str) -> Outcome {
        let plan = plan::of(&Scene::new(episode, options), gist);
        let understood = !matches!(plan, Err(Objection::Unclear(_)));
        let mut outcome = Outcome { reward: 0.0, understood, wants_help: plan == Ok(Plan::Help) };
        let steps_left = episode.steps_left(options);
        self.news = match plan {
            Err(Objection::Unclear(why)) => format!("Not understood: {why} No time has passed."),
            Err(Objection::Refused(why)) => format!("{why} No time has passed."),
            Ok(Plan::Help) => String::new(),
            Ok(Plan::Tell(words)) => words,
            Ok(Plan::Work(work)) => {
                let allowance = steps_left.saturating_sub(self.idle_replies);
                let (news, reward) =
                    Stint::new(episode, options, &mut self.pilot, allowance).run(work);
                outcome.reward = reward;
                news
            }
        };
        if episode.steps_left(options) == steps_left {
            self.idle_replies += 1;
        }
        outcome
    }

    /// What has just happened, and how things stand. It is in ASCII.
    pub fn report(&self, episode: &Episode, options: &Options) -> String {
        let is_truncated = self.is_truncated(episode, options);
        report::of(&Scene::new(episode, options), &self.news, is_truncated)
    }
}
