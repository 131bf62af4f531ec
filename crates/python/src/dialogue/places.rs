//! Finds the place or the monster that a name means.

use yendor_engine::{Direction, HEIGHT, MonsterView, Pos, WIDTH};
use yendor_ui::{Landmark, Sort};

use super::objects::prefer;
use super::scene::{Objection, Scene};
use crate::language::Name;

/// The cell whose coordinates a name gives, if it gives any.
pub fn cell(name: &Name) -> Result<Option<Pos>, Objection> {
    if name.coordinates().is_some() && name.cell().is_none() {
        let (right, bottom) = (WIDTH - 1, HEIGHT - 1);
        return Err(Objection::Unclear(format!(
            "x is from 0 to {right}, and y from 0 to {bottom}."
        )));
    }
    Ok(name.cell())
}

/// The words that a landmark answers to besides its name.
fn also(scene: &Scene<'_>, landmark: &Landmark) -> String {
    match landmark.sort {
        Sort::Monster(it) if it.is_friendly() => "pet".into(),
        Sort::Monster(it) if it.is_awake() => "monster it".into(),
        Sort::Monster(_) => "monster it sleeping".into(),
        Sort::Item => {
            let class = scene.view.tile(landmark.at).item.map_or("", |class| class.name());
            format!("loot pile {class}")
        }
        Sort::Trap => "trap".into(),
        Sort::Unexplored => "unexplored way exit area".into(),
        Sort::Door => "exit".into(),
        Sort::Stairs | Sort::Boulder | Sort::Sensed => String::new(),
    }
}

/// The landmarks that a name fits, the nearest first. A direction in it leaves those on that side.
pub fn fitting<'a>(scene: &'a Scene<'_>, name: &Name) -> Vec<&'a Landmark> {
    let here = scene.view.hero_at();
    let (way, name) = name.split_way();
    let is_that_way = |at: Pos, way: Direction| {
        let (right, down) = way.offset();
        (right == 0 || (at.x() - here.x()) * right > 0)
            && (down == 0 || (at.y() - here.y()) * down > 0)
    };
    let mut found: Vec<_> = scene.landmarks.iter().collect();
    found.retain(|it| name.fits(&format!("{} {}", it.name, also(scene, it)), None));
    if let Some(way) = way {
        found.retain(|it| is_that_way(it.at, way));
        prefer(&mut found, |it| here.line_to(it.at) == Some(way));
    }
    // A gnome lord is not what `gnome` means while there is a gnome.
    let species = |it: MonsterView| scene.view.rules().species(it.species).name;
    prefer(&mut found, |it| matches!(it.sort, Sort::Monster(it) if name.covers(species(it))));
    found
}

pub fn unknown(what: &str, name: &Name) -> Objection {
    Objection::Unclear(format!(
        "you know of no {what} \"{name}\" here. Name one that is listed below, or give its x,y."
    ))
}

/// The cell that a name gives, or else the nearest thing of that name that he is not standing on.
pub fn place(scene: &Scene<'_>, name: &Name) -> Result<Pos, Objection> {
    if let Some(at) = cell(name)? {
        return Ok(at);
    }
    let mut found = fitting(scene, name);
    prefer(&mut found, |it| it.at != scene.view.hero_at());
    found.first().map(|it| it.at).ok_or_else(|| unknown("place", name))
}

/// The nearest monster of a name. It is unclear if two are as near.
pub fn monster(scene: &Scene<'_>, name: &Name) -> Result<MonsterView, Objection> {
    if let Some(at) = cell(name)? {
        let nobody = || Objection::Refused(format!("You see no monster at {},{}.", at.x(), at.y()));
        return scene.view.monster_at(at).ok_or_else(nobody);
    }
    let mut found = fitting(scene, name);
    found.retain(|it| matches!(it.sort, Sort::Monster(_)));
    prefer(&mut found, |it| matches!(it.sort, Sort::Monster(it) if !it.is_friendly()));
    let at = nearest(scene, &found)?.ok_or_else(|| unknown("monster", name))?;
    scene.view.monster_at(at).ok_or_else(|| unknown("monster", name))
}

fn nearest(scene: &Scene<'_>, found: &[&Landmark]) -> Result<Option<Pos>, Objection> {
    let steps = |it: &Landmark| it.at.steps_to(scene.view.hero_at());
    match found {
        [first, second, ..] if steps(first) == steps(second) && first.at != second.at => {
            Err(Objection::Unclear(format!("say which, by its x,y: {first} or {second}.")))
        }
        _ => Ok(found.first().map(|it| it.at)),
    }
}

/// The direction that a name gives, or in which the thing of that name lies.
pub fn aim(scene: &Scene<'_>, name: &Name, must_touch: bool) -> Result<Direction, Objection> {
    if let Some(way) = name.way() {
        return Ok(way);
    }
    let here = scene.view.hero_at();
    let at = match cell(name)? {
        Some(at) => at,
        None => {
            let mut found = fitting(scene, name);
            found.retain(|it| it.at != here);
            prefer(&mut found, |it| here.line_to(it.at).is_some());
            nearest(scene, &found)?.ok_or_else(|| unknown("target", name))?
        }
    };
    let (x, y) = (at.x(), at.y());
    if must_touch && !here.touches(at) {
        return Err(Objection::Refused(format!("That is at {x},{y}: you must be next to it.")));
    }
    here.line_to(at).ok_or_else(|| {
        Objection::Refused(format!("That is at {x},{y}, out of your row, column and diagonals."))
    })
}
