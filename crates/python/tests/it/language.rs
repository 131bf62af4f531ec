//! Replies that are read without a game.

use yendor_python::actions::ACTIONS;
use yendor_python::language::{LONGEST_REPLY, Order, Unclear, gist, number_of, parse};

fn read(reply: &str) -> Result<String, Unclear> {
    number_of(reply).map(|number| ACTIONS[number].to_string())
}

#[test]
fn every_exact_name_keeps_its_number() {
    for (number, action) in ACTIONS.iter().enumerate() {
        assert_eq!(number_of(&action.to_string()), Ok(number), "{action}");
    }
}

#[test]
fn an_action_is_understood_however_it_is_put() {
    let table: &[(&str, &[&str])] = &[
        ("move north", &["move n", "go north", "north", "N", "Go North.", "walk northward"]),
        ("move north", &["move to the north", "move one step north", "move_north", "attack n"]),
        ("move north", &["I will move north to reach the door.", "head north because it is safe"]),
        ("move northeast", &["NE", "north-east", "north east", "move North-East", "go ne"]),
        ("move west", &["left", "move left", "push the boulder west", "move west (12, 7)"]),
        ("rest", &["wait", "rest", "Wait a turn.", "do nothing", "stay put", "wait for the bat"]),
        ("move west", &["retreat west", "flee to the west", "move west, away from the bat"]),
        (
            "move west",
            &[r#"{"action": "move", "args": ["west"]}"#, "Action: rest\nActually, go west."],
        ),
        ("search", &["search for secret doors", "search the walls", "search here"]),
        ("descend", &["go down the stairs", "go down", "go downstairs", "climb down", "down"]),
        ("descend", &["descend the stairs", "take the stairs down", "descend to the next level"]),
        ("ascend", &["go up", "climb up the stairs", "go back up the stairs", "up"]),
        ("quaff a", &["drink a", "quaff (a)", "quaff a)", "drink item a", "quaff 'a'"]),
        ("eat i", &["eat i", "I eat i", r#"{"action": "eat", "target": "i"}"#]),
        ("remove b", &["take off b", "take b off"]),
        ("wear b", &["put on b", "put b on"]),
        ("pick_up", &["pick up", "pickup", "pick it up", "pick up everything"]),
        ("zap n", &["zap n"]),
        ("zap n east", &["zap n e", "zap n to the east"]),
        ("throw e southwest", &["throw e sw", "fire e south-west"]),
        ("run east", &["far east", "run e", "run to the east", "run east, away from the bat"]),
        ("confirm", &["yes"]),
        ("decline", &["no", "cancel"]),
    ];
    for (name, replies) in table {
        for reply in *replies {
            assert_eq!(read(reply).as_deref(), Ok(*name), "{reply}");
        }
    }
}

#[test]
fn the_action_is_found_in_whatever_surrounds_it() {
    for reply in [
        "Action: explore.",
        "\"explore\"",
        "`explore`",
        "**EXPLORE**",
        "> - explore!",
        "1. explore",
        "```text\nexplore\n```",
        "```python\nexplore\n```",
        "**Action:** explore\n**Reason:** I would rather not rest.",
        "Thought: I could move north, or rest.\nAction:\n  explore",
        "Last action: rest\nNext action: explore",
        "My final answer is: explore",
        "I weigh each action: none is urgent.\nexplore",
        "Explore the remaining rooms",
        r#"{"action": "explore"}"#,
        "```json\n{\n \"thought\": \"not {action: rest}\",\n \"action\": \"explore\"\n}\n```",
        r#"{"name": "act", "arguments": {"action": "explore"}}"#,
        "{'action': 'explore', 'reason': 'nothing is near'}",
        "<think>Action: rest</think>\nexplore",
        "I am well.\n<action>explore</action>\nGood luck.",
        "<|ACTION|>explore<|END|>",
        r"\boxed{\text{explore}}",
        "I could fight, but nothing is here.\nMove north is pointless.\n\nexplore",
        "Nothing is in sight. I'll explore the level further.",
        "Nothing is in sight, so I will explore.",
        "I think the best thing is `explore`.",
        "explore (nothing is near)",
        "explore - nothing is near",
        "explore\n\nThe room is empty.",
        "explore 🙂\0",
        "I should look for the stairs.\nexplore",
        "Plan:\n1. explore\n2. descend\n\nexplore",
        "I'll rest. Actually, explore.",
        "All is quiet. Then explore.",
        "Action: explore\nReason: there is no monster to fight instead.",
    ] {
        assert_eq!(parse(&gist(reply)), Ok(Order::Explore), "{reply}");
    }
    let with_arguments = r#"{"action": "throw", "item": "c", "direction": "ne"}"#;
    assert_eq!(read(with_arguments).as_deref(), Ok("throw c northeast"));
    let long = format!("{}\nAction: go north", "é and so on. ".repeat(LONGEST_REPLY));
    assert_eq!(read(&long).as_deref(), Ok("move north"));
}

#[test]
fn no_verb_is_guessed() {
    for reply in [
        "",
        "?!",
        "dance",
        "move",
        "wait what",
        "quaf c",
        "mve north",
        "don't move north",
        "I will not `descend`",
        "descend if it is safe",
        "Should I go north?",
        "north or south",
        "Last action: search\ngo north",
        "move north east south",
        "move north then search",
        "search and descend",
        "move north\nmove east",
        "go north\nActually, that is a wall.",
        "move up",
        "move down one step",
        "go up to the bat",
        "go down to the stairs",
        "go down the corridor",
        "no idea",
        "up to you",
        "search 0",
        "choose 65537",
        "North of me is a bat.",
        "Wait, the bat is awake.",
        "Wait - search",
        "It would be foolish to `descend`.",
        "I decided against \"search\".",
        "Action: search\nActually no, rest.",
        "go north - actually, that is a wall",
        "Action: go north\nNo, that is a wall.",
        "Options:\n- wait\n- search",
        "I am hurt. I'll rest first.\nThen search.",
        "<think>I could\nsearch",
    ] {
        assert!(read(reply).is_err(), "{reply:?} is read as {:?}", read(reply));
    }
}

#[test]
fn no_word_that_changes_the_action_is_dropped() {
    for (reply, plainly) in [
        ("wait until you are healed", "rest"),
        ("search for secret doors 10 times", "search 10"),
        ("run to the stairs", "travel stairs"),
        ("pass through the door", "travel door"),
        ("attack the bat (it is weak)", "attack bat"),
        ("attack the bat (to the west)", "attack bat to west"),
        ("attack again", "attack"),
        ("go get the gold", "travel gold"),
        (r#"{"action": "attack", "monster": "bat"}"#, "attack bat"),
        (r#"{"action": "search", "times": 5}"#, "search 5"),
    ] {
        assert_eq!(parse(&gist(reply)), Ok(parse(plainly).unwrap()), "{reply}");
    }
}

#[test]
fn each_fault_has_its_own_advice() {
    for (reply, advice) in [
        ("quaf c", "the nearest is 'quaff c'"),
        ("move down", "it could mean 'south' or 'descend'"),
        ("north then east", "give one action at a time"),
        ("search 101", "a count is from 1 to 100"),
        ("move", "the form is 'move DIRECTION [COUNT]'"),
        ("zap", "the form is 'zap ITEM DIRECTION'"),
        ("drink the blue potion", "only yendor/Text-v0 takes skills, counts and things by name"),
        ("xyzzy", "it does not begin with a verb of the game's"),
    ] {
        assert_eq!(read(reply).unwrap_err().to_string(), advice, "{reply}");
    }
}
