//! Format 1, of release 0.1.0. Each function gives none if its value lacks something that it needs.

use ciborium::Value;

use super::creatures::{Powers, attributes};
use super::values::{
    at, case, each, each_at, field, members, number, record, rename, set, split_case, take,
};
use crate::container::{decode, encode};

pub fn game(game: &mut Value) -> Option<()> {
    let mut powers = Powers::new(field(game, "rules")?.as_text() == Some("advanced"));
    let world = field(game, "world")?;
    rename(world, &[("wizardry", "wizard")]);
    hero(world)?;
    powers.creature(at(world, &["hero", "body"])?)?;
    powers.level(field(world, "level")?)?;
    let dungeon = field(world, "dungeon")?;
    each_at(dungeon, &["fallen"]).try_for_each(|monster| powers.creature(monster))?;
    rename(dungeon, &[("abroad", "living_uniques")]);
    if let Some(atlas) = field(dungeon, "atlas") {
        rename(atlas, &[("hauntings", "waiting_bones"), ("haunted", "bones_met")]);
    }
    for waiting in each_at(dungeon, &["atlas", "waiting_bones"]) {
        powers.level(each(waiting).nth(1)?)?;
    }
    powers.add_to_legend(game)?;
    each_at(game, &["levels"]).try_for_each(dormant_level)
}

pub fn dormant_level(stored: &mut Value) -> Option<()> {
    let mut powers = Powers::default();
    powers.level(at(stored, &["dormant", "level"])?)?;
    powers.add_to_legend(stored)
}

pub fn bones(bones: &mut Value) -> Option<()> {
    let sealed = field(bones, "sealed")?.as_bytes_mut()?;
    let mut remains: Value = decode(&mut sealed.as_slice()).ok()?;
    let mut powers = Powers::default();
    powers.level(field(&mut remains, "level")?)?;
    powers.add_to_legend(&mut remains)?;
    *sealed = encode(&remains);
    Some(())
}

/// A step of today's is left as it is, since an old journal is appended to.
pub fn step(step: &mut Value) -> Option<()> {
    field(step, "c").map_or(Some(()), command)
}

fn command(command: &mut Value) -> Option<()> {
    if let Some(inner) = field(command, "Insist") {
        self::command(inner)?;
    }
    if let Some(handed_over) = field(command, "Haunt") {
        bones(handed_over)?;
    }
    if let Some(invoked) = field(command, "Invoke") {
        rename(invoked, &[("art", "school")]);
    }
    if let Some(cheat) = field(command, "Wizard")
        && cheat.as_text() == Some("Exalt")
    {
        *cheat = "SuperWizard".into();
    }
    rename(command, &[("Insist", "Confirm"), ("Haunt", "LoadBones"), ("Rummage", "Container")]);
    Some(())
}

fn hero(world: &mut Value) -> Option<()> {
    let mut merchant = Value::Null;
    let mut crusher = None;
    for monster in each_at(world, &["level", "monsters"]) {
        let is_due = field(monster, "countdown").and_then(|it| number(it)) == Some(1);
        if is_due && merchant.is_null() && at(monster, &["tactics", "plan", "Offer"]).is_some() {
            merchant = field(monster, "id")?.clone();
        }
        if each_at(monster, &["abilities"]).any(|it| it.as_text() == Some("Crushes")) {
            crusher = Some(field(monster, "id")?.clone());
        }
    }
    let hero = field(world, "hero")?;
    let helpless = take(hero, "helpless");
    if number(&helpless)? > 0 {
        at(hero, &["body", "conditions", "active"])?.as_array_mut()?.push("Frozen".into());
        set(field(hero, "body")?, "countdown", helpless)?;
    }
    grip(hero, crusher)?;
    let best_faculties = take(field(hero, "career")?, "best_faculties");
    let best = attributes(take(hero, "best_strength"), best_faculties)?;
    set(hero, "best", best)?;
    rename(hero, &[("career", "progress"), ("plight", "afflictions")]);
    if let Some(action) = field(hero, "action").filter(|action| !action.is_null()) {
        let delayed = delayed_action(take(action, "deed"))?;
        set(action, "delayed", delayed)?;
    }
    let mut asked = take(hero, "pending");
    if !asked.is_null() {
        set(hero, "reading", take(&mut asked, "scroll"))?;
        set(hero, "pending", pending(asked, merchant)?)?;
    }
    Some(())
}

/// It was not recorded which monster was crushing him. Any will do, as they all let go together.
fn grip(hero: &mut Value, crusher: Option<Value>) -> Option<()> {
    let hold = |monster, how: &str| Value::Array(vec![monster, how.into()]);
    let plight = field(hero, "plight")?;
    let choker = take(plight, "choker");
    let holders = take(plight, "holders").into_array().unwrap_or_default();
    let mut holds: Vec<Value> = holders.into_iter().map(|holder| hold(holder, "Body")).collect();
    if take(hero, "gripped").as_bool()? && holds.is_empty() {
        holds.extend(crusher.map(|crusher| hold(crusher, "Crushing")));
    }
    if !choker.is_null() {
        holds.push(hold(choker, "Throat"));
    }
    let squeezes = take(hero, "grip_count");
    set(hero, "grip", record([("holds", holds.into()), ("squeezes", squeezes)]))
}

fn delayed_action(deed: Value) -> Option<Value> {
    let (name, content) = split_case(deed)?;
    Some(match name.as_str() {
        "Command" => {
            let [mut given, serial] = members(content)?;
            command(&mut given)?;
            case("Command", [("command", given), ("serial", serial)])
        }
        "Step" => {
            let [direction, picks_up] = members(content)?;
            case(
                "Step",
                [("direction", direction), ("picks_up", picks_up), ("confirmed", false.into())],
            )
        }
        "Swing" => case("Swing", [("at", content)]),
        "Gather" => case("PickUp", [("corpses", true.into())]),
        _ => case(&name, [("fixture", content)]),
    })
}

fn pending(mut old: Value, merchant: Value) -> Option<Value> {
    let (question, about) = split_case(take(&mut old, "question"))?;
    let mut had = |name| take(&mut old, name);
    Some(match question.as_str() {
        "Identify" => record([("Identify", about)]),
        "Wares" => case("Wares", [("merchant", merchant)]),
        "Genocide" | "Species" => case(
            "Genocide",
            [("by_name", (question == "Species").into()), ("reported", had("reported"))],
        ),
        "Item" => case(
            "Alter",
            [("purpose", about), ("potency", had("potency")), ("teaches", had("teaches"))],
        ),
        "Power" => case("Spell", [("artifact", had("source"))]),
        "Container" => case("Container", [("class", about), ("serial", had("source"))]),
        _ => question.into(),
    })
}

#[cfg(test)]
mod tests {
    use ciborium::cbor;
    use yendor_engine::rules::MagicSchool;
    use yendor_engine::{Command, ContainerCommand, WizardCommand};

    use super::*;

    #[test]
    fn renamed_commands_are_migrated_and_todays_are_left_alone() {
        let pray = Command::Invoke { school: MagicSchool::Prayer, entry: 'a', direction: None };
        let old_pray =
            cbor!({"Invoke" => {"art" => "Prayer", "entry" => "a", "direction" => null}});
        for (old, new) in [
            (cbor!({"Insist" => old_pray.unwrap()}), Command::Confirm(Box::new(pray))),
            (
                cbor!({"Rummage" => {"PutIn" => "b"}}),
                Command::Container(ContainerCommand::PutIn('b')),
            ),
            (cbor!({"Wizard" => "Exalt"}), Command::Wizard(WizardCommand::SuperWizard)),
        ] {
            for mut stored in [old.unwrap(), Value::serialized(&new).unwrap()] {
                command(&mut stored).unwrap();
                assert_eq!(stored.deserialized::<Command>().unwrap(), new);
            }
        }
    }
}
