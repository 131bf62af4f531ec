//! The observation: what has happened, and all that the hero knows of where he stands.

use yendor_engine::rules::{MagicSchool, Place};
use yendor_engine::{Question, Verb};
use yendor_ui::{Landmark, Sort};

use super::scene::Scene;
use crate::actions::{ActionKind, answers};
use crate::observe::meaning_of;

/// The most characters in a report.
pub const LONGEST_REPORT: usize = 32 << 10;
/// Only the nearest so many of a sort are listed, except for wares. The map has the others.
const MOST_LISTED: usize = 10;
/// Doors that have been passed matter less.
const MOST_DOORS: usize = 4;

pub fn of(scene: &Scene<'_>, news: &str, is_truncated: bool) -> String {
    let Scene { reporter, view, episode, .. } = *scene;
    let mut lines = vec![news.to_owned()];
    if episode.reached_goal() {
        lines.push("You have reached the goal.".into());
    } else if let Some(ending) = reporter.ending() {
        lines.push(ending);
    } else if is_truncated {
        lines.push("You have run out of steps, and the episode is over.".into());
    }
    lines.push(reporter.map(episode.game().events()));
    lines.push(reporter.whereabouts(&scene.directions()));
    lines.extend(surroundings(scene));
    lines.push(format!("Status: {}", reporter.status()));
    if let Some(quest) = view.quest()
        && scene.options.task.is_none()
    {
        lines.push(format!("Quest: the {}", view.rules().kind(quest).name));
    }
    lines.extend(belongings(scene));
    lines.extend(question(scene));
    lines.retain(|line| !line.is_empty());
    let mut report = lines.join("\n").replace(|c: char| !c.is_ascii(), "?");
    report.truncate(LONGEST_REPORT);
    report
}

fn list(title: &str, entries: &[String]) -> Option<String> {
    (!entries.is_empty()).then(|| format!("{title}: {}", entries.join("; ")))
}

fn surroundings(scene: &Scene<'_>) -> Vec<String> {
    let in_post = scene.view.place() == Place::Post;
    let heading = |landmark: &Landmark| match landmark.sort {
        Sort::Monster(_) => "Monsters",
        Sort::Stairs => "Stairs",
        Sort::Item if in_post => "Wares",
        Sort::Item => "Items",
        Sort::Trap => "Traps",
        Sort::Boulder => "Boulders",
        Sort::Unexplored => "Unexplored",
        Sort::Door => "Doors",
        Sort::Sensed => "Sensed",
    };
    let mut lines = Vec::new();
    for title in [
        "Monsters",
        "Stairs",
        "Items",
        "Wares",
        "Traps",
        "Boulders",
        "Sensed",
        "Unexplored",
        "Doors",
    ] {
        let all: Vec<_> = scene.landmarks.iter().filter(|it| heading(it) == title).collect();
        let most = match title {
            "Wares" => all.len(),
            "Doors" => MOST_DOORS,
            _ => MOST_LISTED,
        };
        let entry = |it: &&Landmark| match title {
            "Wares" => format!("{} at {},{}", it.name, it.at.x(), it.at.y()),
            _ => it.to_string(),
        };
        let mut entries: Vec<_> = all.iter().take(most).map(entry).collect();
        if all.len() > most {
            entries.push(format!("and {} more", all.len() - most));
        }
        if title == "Stairs" && entries.is_empty() {
            entries.push("not found yet".into());
        }
        lines.extend(list(title, &entries));
    }
    lines
}

fn belongings(scene: &Scene<'_>) -> Vec<String> {
    let Scene { reporter, view, .. } = *scene;
    let line = |letter: char, item| format!("{letter}) {}", reporter.item(&item));
    let mut lines = Vec::new();
    let pile: Vec<_> = ('a'..='z').zip(view.pile()).map(|(letter, it)| line(letter, it)).collect();
    if pile.len() > 1 {
        lines.extend(list("Underfoot", &pile));
    }
    let pack: Vec<_> = view.pack().filter_map(|it| Some(line(it.letter?, it))).collect();
    lines.push(list("Pack", &pack).unwrap_or("Pack: empty".into()));
    for school in MagicSchool::ALL {
        let Ok(known) = view.repertoire(school) else { continue };
        let entries =
            known.entries.iter().map(|it| format!("{}) {} (costs {})", it.key, it.name, it.cost));
        let verb = ActionKind::Do(Verb::Invoke(school)).name();
        let title = format!("To {verb}, with {}/{} points", known.points, known.pool);
        lines.extend(list(&title, &entries.collect::<Vec<_>>()));
    }
    lines
}

fn question(scene: &Scene<'_>) -> Option<String> {
    let Scene { reporter, view, episode, .. } = *scene;
    if episode.can_confirm() {
        let risk = reporter.risk(episode.game().events()).unwrap_or("Go through with it?".into());
        return Some(format!("Question: {risk}\nAnswers: confirm; any other action in its place"));
    }
    let question = view.question()?;
    let mut entries = Vec::new();
    for answer in answers(view) {
        match meaning_of(view, episode.settings(), answer) {
            Some(meaning) => entries.push(format!("{answer} for {meaning}")),
            None if answer.choice.is_none() => entries.push(answer.to_string()),
            None => {}
        }
    }
    if question == Question::Destination {
        entries.insert(0, "choose x,y".into());
    }
    Some(format!("Question: {}\nAnswers: {}", reporter.question(question), entries.join("; ")))
}
