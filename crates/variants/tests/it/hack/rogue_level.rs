//! The Rogue level. How it is drawn is tested with the interface.

use super::*;

fn rogue_level() -> Board {
    specials(Place::Dungeon).next().unwrap().sturdy().clone()
}

#[test]
pub fn it_is_laid_out_as_in_rogue_with_two_staircases_and_few_lights() {
    let mut lights = Vec::new();
    for mut b in specials(Place::Dungeon) {
        assert!(b.felt(Ancient) && b.boulders().is_empty());
        assert_eq!([Fixture::StairsUp, Fixture::StairsDown].map(|it| b.fixtures(it).len()), [1, 1]);
        let level = &b.world().level;
        assert!((6..=9).contains(&level.rooms.len()) && level.rooms.iter().all(|room| !room.maze));
        assert!(level.items().iter().all(|(_, item)| item.class() != Tool));
        let mut terrain = Rect::MAP.cells().map(|at| level.terrain(at));
        assert!(terrain.all(|it| !it.is_doorway() || it == Terrain::Door));
        lights.extend(level.rooms.iter().map(|room| level.is_lit(room.bounds.interior().min)));
    }
    lights.into_iter().collect::<Tally>().has_odds(1, 7);
}

#[test]
pub fn only_capital_letters_are_made_there_but_others_can_be_brought() {
    let is_old = |name: &str| name == "ghost" || ROGUE_5_4.monsters.named(name).is_some();
    assert!(specials(Place::Dungeon).all(|mut b| b.monster_names().into_iter().all(is_old)));
    let mut b = rogue_level().cleared().clone();
    b.odds(1, 1, |b| is_old(b.summon()));
    for _ in 0..100 {
        assert!(is_old(RULES.species(b.sturdy().next_wanderer().1.species.unwrap()).name));
    }
    assert!(b.wizard(WizardCommand::CreateMonster("newt".into())).refused(Refusal::Impossible));

    let mut b = wizard_game(0);
    let beside = b.view().hero_at().neighbours().find(|&at| b.world().is_safe_footing(at));
    b.pet("kitten", cell(beside.unwrap()));
    assert_eq!(b.wizard(WizardCommand::Jump(Place::Dungeon, 0)).count_of("kitten"), 1);
}

#[test]
pub fn its_doors_allow_no_diagonals_and_cannot_be_closed_locked_or_destroyed() {
    let mut b = rogue_level().cleared().clone();
    let level = &b.world().level;
    let is_floor =
        |at: Pos| level.terrain(at) == Terrain::Floor && level.cell(at).fixture.is_none();
    let fits = |&at: &Pos| {
        level.terrain(at) == Terrain::Door
            && is_floor(at.step(West))
            && is_floor(at.step(NorthWest))
    };
    let door = Rect::MAP.cells().find(fits).unwrap();
    assert!(b.put_hero(cell(door.step(NorthWest))).go(SouthEast, 1).view().hero_at() != door);
    assert!(b.apply("pick-axe", Some(East)).refused(Refusal::TooHard));
    assert!(b.put_hero(cell(door.step(West))).step(Close(East)).refused(Refusal::DoorFixed));
    assert!(b.apply("key", Some(East)).refused(Refusal::DoorFixed));
    assert!(b.apply("pick-axe", Some(East)).refused(Refusal::TooHard));
    for _ in 0..30 {
        b.cleared().step(Kick(East));
    }
    assert_eq!(
        (b.terrain(cell(door)), b.cleared().go(East, 1).hero_at()),
        (Terrain::Door, cell(door))
    );
}

fn ghost_name(b: &mut Board) -> String {
    let ghost = b.the("ghost");
    let number = b.monster(ghost).name.unwrap();
    b.world().lore.names[usize::from(number)].to_string()
}

#[test]
pub fn a_ghost_sleeps_on_its_possessions_and_a_plastic_amulet() {
    let mut rations = Vec::new();
    for mut b in specials(Place::Dungeon) {
        let ghost = b.the("ghost");
        let (awake, at) = (b.monster(ghost).awake, b.monster(ghost).at);
        let goods: Vec<_> = b.world().level.pile(at).map(|it| RULES.kind(it.kind).name).collect();
        let has = |names: &[&str]| names.iter().any(|name| goods.contains(name));
        assert!(
            !awake && has(&["plastic Amulet of Yendor"]) && has(&["short bow"]) && has(&["arrow"])
        );
        assert!(has(&["mace", "two handed sword"]) && has(&["ring mail", "plate mail"]));
        rations.push(has(&["ration"]));
        let shown = b.cleared().put_hero(cell(at)).view().pile().find(|it| it.class == Amulet);
        assert_eq!(RULES.kind(shown.unwrap().kind.unwrap()).name, "plastic Amulet of Yendor");
    }
    rations.into_iter().collect::<Tally>().has_odds(3, 4);
}

#[test]
pub fn the_ghost_is_one_of_rogues_authors_unless_the_player_names_it() {
    let names: BTreeSet<_> = specials(Place::Dungeon).map(|mut b| ghost_name(&mut b)).collect();
    assert!(names.iter().eq(["Glenn Wichman", "Kenneth Arnold", "Michael Toy"]));
    let mut setup = Setup::new(1).wizard(true);
    setup.ghost = Some("Zoë".into());
    let mut b = Board::from(Game::new(RULES, setup));
    assert_eq!(ghost_name(b.wizard(WizardCommand::Jump(Place::Dungeon, 0))), "Zoë");
}
