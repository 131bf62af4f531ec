use super::*;

const NAMES: [&str; 9] =
    ["fighter", "ranger", "paladin", "magician", "cleric", "thief", "assassin", "druid", "monk"];

#[test]
fn each_class_starts_with_its_own_hit_points_gold_and_titles() {
    let figures = [(12, 4500, 9), (8, 2700, 10), (10, 2700, 9), (6, 2700, 17), (8, 2700, 9)];
    let more = [(6, 3300, 10), (6, 3300, 15), (8, 2700, 14), (6, 2700, 17)];
    for (name, (die, gold, titles)) in NAMES.into_iter().zip(figures.into_iter().chain(more)) {
        let b = new_game(name, 1);
        let status = b.status();
        let character = b.view().character().unwrap();
        let constitution = character.scores[Attribute::Constitution as usize];
        assert_eq!((status.max_hp, status.gold), (12 + die + (constitution - 14).max(0), gold));
        assert_eq!(character.class.titles.iter().collect::<BTreeSet<_>>().len(), titles, "{name}");
        assert!(character.class.titles.iter().all(|title| title.len() <= 20));
        assert_eq!((character.scores.iter().sum::<i32>(), b.letters()), (72, String::new()));
    }
}

#[test]
fn the_game_asks_who_the_hero_is_and_takes_only_a_fair_allocation() {
    let mut b = Board::from(Game::new(&ADVANCED, Setup::new(1)));
    let begin = |class: &str, scores| Begin { class: class.into(), scores };
    for wrong in [
        Move(East),
        begin("bard", [12; 6]),
        begin("thief", [13, 13, 13, 10, 13, 10]),
        begin("thief", [19, 11, 10, 11, 11, 10]),
        begin("thief", [13; 6]),
    ] {
        assert_eq!(b.step(wrong).view().question(), Some(Question::Character));
    }
    b.step(begin("thief", [7, 7, 7, 11, 7, 18]));
    assert_eq!(b.view().character().unwrap().scores, [7, 7, 7, 11, 7, 18]);
    assert!(b.saw(Event::QuestGiven(b.view().quest().unwrap())));
}

#[test]
fn the_limits_leave_enough_for_the_attributes_to_come() {
    let classes = ADVANCED.classes.unwrap();
    let thief = classes.matching("Thi").unwrap();
    assert_eq!(classes.limits(thief, &[18, 18]), (7, 11));
    assert_eq!(classes.limits(thief, &[18, 18, 11]), (11, 11));
    assert_eq!(classes.matching("magic user").unwrap().name, "magician");
}

#[test]
fn experience_doubles_to_level_16_and_then_grows_evenly() {
    let fighter = ADVANCED.classes.unwrap().classes[0];
    assert_eq!(
        [2, 3, 16, 17, 18].map(|l| fighter.experience_for(l)),
        [80, 160, 1_310_720, 2_621_440, 3_932_160]
    );
}

#[test]
fn a_level_adds_a_hit_die_and_the_bonus_of_constitution_up_to_the_cap() {
    for (class, range) in [("fighter", 12..=23), ("magician", 5..=10)] {
        let mut b = hero(class);
        set(&mut b, Attribute::Constitution, 25);
        let id = b.frail("zombie", BESIDE);
        b.monster(id).experience = 130;
        let before = b.status().max_hp;
        assert_eq!(b.range(|b| b.go(East, 1).status().max_hp - before), range);
    }
}

#[test]
fn a_class_refuses_what_it_may_not_use_at_no_cost() {
    for (class, item, name, allowed) in [
        ("ranger", Weapon, "two-handed sword", true),
        ("assassin", Weapon, "two-handed sword", false),
        ("assassin", Weapon, "bastard sword", true),
        ("cleric", Weapon, "bastard sword", false),
        ("magician", Armor, "plate armor", true),
        ("thief", Armor, "studded leather armor", true),
        ("thief", Armor, "ring mail", false),
        ("monk", Armor, "leather armor", false),
    ] {
        let mut b = hero(class);
        let letter = b.give(item, name);
        let taken = time(&mut b, if item == Weapon { Wield(letter) } else { Wear(letter) });
        assert_eq!(
            (taken > 0, b.item(letter).slot.is_some()),
            (allowed, allowed),
            "{class} {name}"
        );
    }
}

#[test]
fn a_command_that_the_class_lacks_says_so_and_costs_nothing() {
    for (command, talent) in [
        (TurnUndead(East), Talent::TurnsUndead),
        (Steal(East), Talent::Steals),
        (SetTrap, Talent::SetsTraps),
        (SenseGold, Talent::SensesGold),
    ] {
        let mut b = hero("fighter");
        assert_eq!(time(&mut b, command), 0);
        assert!(b.refused(Refusal::Lacks(talent)));
    }
}

#[test]
fn each_class_hits_by_its_own_table() {
    // Against class 5, with +1 for being unburdened.
    for (class, level, twentieths) in [
        ("fighter", 1, 7),
        ("fighter", 5, 11),
        ("magician", 5, 8),
        ("cleric", 4, 9),
        ("thief", 5, 9),
    ] {
        let mut b = hero(class);
        let id = post(promote(&mut b, level), "zombie");
        b.monster(id).armor_class = 5;
        b.monster(id).awake = true;
        b.odds(twentieths, 20, |b| b.go(East, 1).hero_hit());
    }
}

#[test]
fn strength_and_dexterity_help_every_class_but_the_monk() {
    for (class, twentieths, damage) in [("thief", 10, 5..=8), ("monk", 7, 1..=4)] {
        let mut b = hero(class);
        set(&mut b, Attribute::Strength, 18);
        set(&mut b, Attribute::Dexterity, 18);
        let id = post(&mut b, "zombie");
        b.monster(id).armor_class = 5;
        b.monster(id).awake = true;
        b.odds(twentieths, 20, |b| b.go(East, 1).hero_hit());
        assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), damage);
    }
}

#[test]
fn a_monk_grows_into_his_own_armor_and_weapon() {
    let mut b = hero("monk");
    let id = post(promote(&mut b, 6), "manes");
    assert_eq!((b.status().armor_class, time(b.clone().go(West, 1), Move(North))), (6, 5));
    assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), 3..=12);
    promote(&mut b, 5).odds(0, 1, |b| b.go(East, 1).hero_hit());
}

#[test]
fn killing_the_peaceful_costs_a_paladin_experience_and_in_time_his_class() {
    let mut b = hero("paladin");
    let id = promote(&mut b, 3).frail("gnome", BESIDE);
    b.monster(id).experience = 50;
    let mut first = b.clone();
    assert!(first.go(East, 1).felt(Uneasy));
    assert_eq!((first.status().experience, first.status().level, first.hp()), (190, 2, b.hp()));

    let fell = |b: &mut Board| b.go(East, 1).view().character().unwrap().class.name == "fighter";
    b.hero().progress.offences = 1;
    b.odds(0, 1, fell);
    b.hero().progress.offences = 31;
    b.odds(30, 100, fell);
}
