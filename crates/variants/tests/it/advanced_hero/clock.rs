use super::*;

#[test]
fn a_beginner_with_a_long_sword_attacks_every_20_segments_and_steps_every_6() {
    let mut b = hero("fighter");
    using(&mut b, Weapon, "long sword");
    post(&mut b, "zombie");
    // He is asked a segment after a blow or a step ends, which the next step makes up.
    let times = [Move(East), Move(East), Move(West), Rest, Move(West)].map(|it| time(&mut b, it));
    assert_eq!(times, [21, 20, 6, 6, 7]);
}

#[test]
fn a_seasoned_fighter_attacks_twice_as_often() {
    let mut b = hero("fighter");
    using(promote(&mut b, 9), Weapon, "long sword");
    post(&mut b, "zombie");
    assert_eq!(time(b.go(East, 1), Move(East)), 10);
}

#[test]
fn armor_load_haste_and_flight_set_the_pace() {
    let pace = |change: &dyn Fn(&mut Board)| {
        let mut b = hero("fighter");
        change(&mut b);
        [time(&mut b, Rest), time(b.go(East, 1), Move(East))]
    };
    assert_eq!(
        pace(&|b| {
            using(b, Armor, "plate armor");
        }),
        [9, 9]
    );
    assert_eq!(
        pace(&|b| {
            let suit = using(b, Armor, "plate armor");
            b.item(suit).plus = 2;
        }),
        [7, 7]
    );
    assert_eq!(
        pace(&|b| {
            set(b, Attribute::Dexterity, 19);
            using(b, Armor, "chain mail");
        }),
        [6, 6]
    );
    assert_eq!(pace(&|b| set(b, Attribute::Dexterity, 7)), [7, 7]);
    assert_eq!(
        pace(&|b| for _ in 0..3 {
            b.give(Armor, "plate armor");
        }),
        [7, 7]
    );
    assert_eq!(pace(&|b| b.body().conditions.begin(Hasted)), [3, 3]);
    assert_eq!(pace(&|b| b.body().conditions.begin(Slowed)), [12, 12]);
    assert_eq!(pace(&|b| b.body().conditions.begin(Flying)), [6, 3]);
}

#[test]
fn other_actions_take_their_paces_and_one_segment_more() {
    type Use = fn(char) -> Command;
    let cases: [(ItemClass, &str, Use, i32); 7] = [
        (Food, "food ration", Eat, 7),
        (Food, "apple", Eat, 3),
        (Armor, "leather armor", Wear, 2),
        (Armor, "plate armor", Wear, 8),
        (Ring, "stealth", Wear, 2),
        (Weapon, "mace", Drop, 2),
        (Weapon, "dart", throw, 2),
    ];
    for (class, name, command, paces) in cases {
        let mut b = hero("fighter");
        b.hero().food = 500;
        let letter = b.give(class, name);
        assert_eq!(time(&mut b, command(letter)), 6 * paces + 1, "{name}");
    }
    assert_eq!(time(&mut hero("fighter"), Search), 31);
    assert_eq!(time(&mut hero("fighter"), CountGold), (4500 / 300 + 1) * 6 + 1);
}

#[test]
fn dropping_or_throwing_what_he_wears_takes_no_longer() {
    for command in [Drop, throw] {
        let mut b = hero("fighter");
        let suit = using(&mut b, Armor, "plate armor");
        // It makes his pace 9.
        assert_eq!(time(&mut b, command(suit)), 2 * 9 + 1);
    }
}

#[test]
fn a_wall_costs_the_step_and_a_forbidden_diagonal_nothing() {
    let mut b = drawn(
        "fighter",
        "
        -----
        |..@+#
        |...|
        -----",
    );
    assert_eq!(time(b.go(North, 1), Move(North)), 6);
    assert_eq!(time(b.go(South, 1), Move(NorthEast)), 0);
}

#[test]
fn a_slanting_corridor_can_be_walked_and_run() {
    let mut b = drawn(
        "fighter",
        "
        @#
          #
           ##",
    );
    assert_eq!(b.step(run(East)).hero_at(), (4, 2));
}

#[test]
fn picking_up_follows_the_step_and_takes_a_whole_pile() {
    let mut b = hero("fighter");
    b.lay(Weapon, "mace", BESIDE);
    b.lay(Weapon, "pike", BESIDE);
    let mut choosy = b.clone();
    assert_eq!((time(&mut b, Move(East)), b.letters()), (6 + 12 + 12 + 1, "ab".into()));

    choosy.step(SetAutoPickup(false)).go(East, 1);
    assert_eq!(choosy.view().pile().count(), 2);
    assert_eq!(time(&mut choosy, PickUpOne(1)), 12);
    assert_eq!(choosy.letter(Weapon, "mace"), 'a');
}

/// A hero who is hit once, ten segments from now, and then left alone.
fn ambushed() -> Board {
    let mut b = hero("fighter");
    let id = b.sturdy().sure_foe("zombie");
    b.monster(id).tactics.plan = Some(scenario::Plan::Attack(at(HERO)));
    b.monster(id).countdown = 10;
    b.monster(id).conditions.begin(Slowed);
    b
}

#[test]
fn a_blow_spoils_a_search_and_leaves_the_hero_idle_for_a_pace() {
    let mut b = ambushed();
    assert_eq!(time(&mut b, Search), 9 + 6);
    assert!(b.saw(Event::Started(Task::Search, 30)) && b.saw(Event::Disrupted(Task::Search)));
}

#[test]
fn a_spoilt_meal_feeds_nobody_and_half_the_time_is_lost() {
    let mut b = ambushed();
    b.hero().food = 500;
    let ration = b.give(Food, "food ration");
    b.odds(1, 2, |b| b.step(Eat(ration)).letters().is_empty() && b.felt(Choked));
    assert!(b.step(Eat(ration)).hero().food <= 500);
}

#[test]
fn spoilt_counting_scatters_coins_and_loses_none() {
    let mut b = ambushed();
    b.step(CountGold);
    let scattered: i32 = b.world().level.items().iter().map(|(_, coins)| coins.count).sum();
    assert!(scattered > 0 && scattered + b.status().gold == 4500);
}

#[test]
fn a_blow_does_not_spoil_putting_on_armor() {
    let mut b = ambushed();
    let suit = b.give(Armor, "ring mail");
    assert!(b.step(Wear(suit)).was_hit() && b.item(suit).slot == Some(Slot::Body));
}

#[test]
fn a_blow_aimed_at_a_cell_that_the_hero_has_left_is_lost() {
    assert_eq!(ambushed().go(West, 1).rest(1).blows_taken(), 0);
}

#[test]
fn lingering_brings_deeper_monsters() {
    let mut b = hero("fighter");
    b.world().dungeon.elapsed = 1199;
    assert_eq!(b.view().danger(), 2);
    assert_eq!(b.rest(2).view().danger(), 3);
}

#[test]
fn a_phasing_hero_walks_into_rock_but_does_not_run_into_it() {
    let mut b = hero("fighter");
    b.body().conditions.begin(Phasing);
    assert_eq!(b.step(run(West)).hero_at(), (1, 3));
    assert_eq!(b.go(West, 1).hero_at(), (0, 3));
}

#[test]
fn a_run_stops_on_a_known_trap_that_does_not_spring() {
    let mut b = hero("fighter");
    b.known_trap(TrapKind::Pool, (5, 3)).trap(TrapKind::Dart, (6, 3));
    assert_eq!(b.known_trap(TrapKind::Bear, (8, 3)).step(run(East)).hero_at(), (5, 3));
    b.body().conditions.begin(Flying);
    assert_eq!(b.step(run(East)).hero_at(), (8, 3));
}
