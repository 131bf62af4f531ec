//! What monsters are, and how they move and hide.

use yendor_engine::rules::Place;

use super::*;

fn wizard_at(depth: i32, seed: u64) -> Board {
    let mut b = Board::from(Game::new(&ADVANCED, Setup::new(seed).wizard(true).class("fighter")));
    b.wizard(WizardCommand::Jump(Place::Dungeon, depth));
    b
}

/// Sends a wanderer and takes it off the level again.
fn wanderer(b: &mut Board) -> Option<Creature> {
    let before = b.monster_count();
    let new =
        b.wizard(WizardCommand::SendWanderer).world().level.monsters().get(before).cloned()?;
    b.remove(new.id);
    Some(new)
}

pub fn wakes_by_itself(nature: Trait) {
    let (mut b, id) = facing(nature);
    // He slips past 10 times in 25.
    b.odds(66 * 15, 100 * 25, |b| b.rest(1).monster(id).awake);
    b.clone().ringed("stealth").odds(0, 1, |b| b.rest(1).monster(id).awake);
    b.monster(id).traits.clear();
    b.odds(0, 1, |b| b.rest(1).monster(id).awake);
}

pub fn leaves_the_draw_until_it_is_left_behind(nature: Trait) {
    let name = "demon prince (Jubilex)";
    let comes = |b: &mut Board| {
        let species = b.species(name);
        let before = b.monster_count();
        let is_drawn = !b.world().dungeon.extinct.contains(&species);
        is_drawn && b.wizard(WizardCommand::CreateMonster(name.into())).monster_count() > before
    };
    let mut b = hall();
    assert!(comes(&mut b) && !comes(&mut b));
    assert!(comes(b.wizard(WizardCommand::Down)));

    let mut b = hall();
    let id = b.frail(name, BESIDE);
    b.strip(id).endow(id, nature);
    assert!(b.go(East, 1).is_gone(id) && !comes(&mut b));

    // It ignores a passed stealth test 49 times in 100.
    let mut b = hall();
    let id = b.ringed("stealth").sleeper(nature | Trait::Mean, BESIDE);
    b.odds(66 * 49, 100 * 100, |b| b.rest(1).monster(id).awake);
}

pub fn goes_to_the_gold_which_grows(nature: Trait) {
    let (mut b, id) = facing(nature);
    assert!(!b.rest(5).monster(id).awake);
    b.lay_gold(100, (9, 3));
    let mut hostile = b.clone();
    let purse = |b: &mut Board| b.rest(7).monster(id).pack.items()[0].count;
    b.tally(purse).averages(100.0 + 2.0 * 31.5);
    assert!(!b.rest(7).monster(id).awake && b.place_of(id) == (9, 3) && b.floor().is_empty());
    hostile.monster(id).traits.insert(Trait::Mean);
    assert_eq!(hostile.bear_attack().goods(id), ["gold"]);
}

pub fn a_death_wakes_the_room(nature: Trait) {
    let (mut b, id) = facing(nature);
    let [hostile, peaceful] =
        [(Trait::Mean, 2), (Trait::Rooted, 4)].map(|(kind, y)| b.sleeper(kind, (15, y)));
    b.monster(id).hp = 1;
    assert!(b.go(East, 1).monster(hostile).awake && !b.monster(peaceful).awake);

    let bat = ADVANCED.monsters.named("bat");
    let bats_on = |mut b: Board| b.world().level.monsters_where(|m| m.species == bat).len();
    let bats = (0..300).map(|seed| bats_on(wizard_at(2, seed))).filter(|&bats| bats > 0);
    assert!(bats.clone().count() > 20 && bats.min() >= Some(3));
}

pub fn offers_in_place_of_attacking(nature: Trait) {
    let (mut b, id) = beset(nature);
    b.load(id, Potion, "healing").hero().gold = 1000;
    // A step and a pace.
    assert_eq!(b.first_plan(id), (Some(Plan::Attack(at(HERO))), 2 * PACE));
    assert_eq!(b.rest(2).view().question(), Some(Question::Wares));
    assert!(b.step(Answer(None)).is_gone(id) && b.hp() == STURDY);
}

pub fn steps_in_half_the_time_over_traps(nature: Trait) {
    let mut b = hall();
    let id = b.trap(TrapKind::Trapdoor, (14, 3)).hunter(nature, (15, 3));
    let mut walker = b.clone();
    assert_eq!(b.rest(2).place_of(id), (12, 3));
    walker.monster(id).traits.clear();
    assert!(walker.rest(2).is_gone(id));
}

pub fn attacks_but_never_steps(nature: Trait) {
    let (mut b, id) = beset(nature);
    assert!(b.bear_attack().was_hit());
    assert_eq!(b.go(West, 1).rest(20).place_of(id), BESIDE);
}

pub fn comes_through_the_rock(nature: Trait) {
    let mut b = ground(APART);
    let id = b.hunter(nature | Trait::WalksThroughRock, (11, 1));
    let mut walled_in = b.clone();
    walled_in.monster(id).traits.clear();
    assert!(walled_in.rest(30).place_of(id).0 > 10);

    let digs = nature == Trait::Tunnels;
    while b.place_of(id) != (4, 1) {
        b.rest(1);
    }
    assert_eq!(b.shows_monster((4, 1)), digs);
    let dug = [4, 7, 10].map(|x| b.world().level.terrain(at((x, 1))));
    assert_eq!(dug == [Terrain::Door, Terrain::Corridor, Terrain::Door], digs);
    assert_eq!(dug.iter().any(|terrain| terrain.is_passable()), digs);
    // Inside the wall it is out of reach.
    b.monster(id).countdown = 100;
    assert_eq!(b.go(East, 1).damage_to(id, Move(East)).is_some(), digs);
}

pub fn may_arrive_in_his_room(nature: Trait) {
    let mut near = 0;
    for seed in 0..40 {
        let mut b = wizard_at(24, seed);
        for monster in (0..30).filter_map(|_| wanderer(&mut b)).collect::<Vec<_>>() {
            let with_him = b.world().hero_area() == b.world().level.area(monster.at);
            assert!(!with_him || monster.has(nature));
            near += i32::from(with_him);
        }
    }
    assert!(near > 10);
}

pub fn is_left_out_of_a_draw(nature: Trait) {
    for depth in 1..=45 {
        let mut b = wizard_at(depth, depth as u64);
        let monsters = match nature {
            Trait::Sedentary => (0..60).filter_map(|_| wanderer(&mut b)).collect(),
            _ => b.world().level.monsters().to_vec(),
        };
        assert!(!monsters.is_empty() || nature == Trait::Unplaced);
        assert!(monsters.iter().all(|monster| !monster.has(nature)));
    }
}

pub fn jumps_from_half_his_attacks(nature: Trait) {
    let (mut b, id) = facing(nature);
    b.odds(1, 2, |b| {
        let hit = b.go(East, 1).hero_hit();
        assert!(hit == (b.place_of(id) == BESIDE) && b.monster(id).at.touches(at(HERO)));
        hit
    });
    b.monster(id).conditions.begin(Held);
    b.odds(1, 1, |b| b.go(East, 1).hero_hit());
}

pub fn lights_its_room(nature: Trait) {
    let mut b = plain(Board::dark(&ADVANCED, ROOM));
    b.sleeper(Trait::Rooted, AFAR);
    assert!(!b.rest(1).shows_monster(AFAR));
    let lamp = b.sleeper(nature, (9, 1));
    assert!(b.rest(1).shows_monster(AFAR));
    assert!(!b.remove(lamp).rest(1).shows_monster(AFAR));
}

pub fn heals_faster_when_idle(nature: Trait) {
    let (mut b, id) = covered(nature);
    b.monster(id).conditions.begin(Condition::Held);
    b.monster(id).hp = 500;
    let mut ordinary = b.clone();
    ordinary.monster(id).traits.remove(nature);
    assert_eq!([b.rest(10).monster(id).hp, ordinary.rest(10).monster(id).hp], [510, 500]);
}

pub fn wakes_to_an_invisible_hero(nature: Trait) {
    let (mut b, id) = facing(Trait::Mean);
    b.body().conditions.begin(Condition::Invisible);
    b.odds(0, 1, |b| b.rest(1).monster(id).awake);
    b.monster(id).traits.insert(nature);
    b.odds(66 * 15, 100 * 25, |b| b.rest(1).monster(id).awake);
}

pub fn is_unseen_and_unnamed(nature: Trait) {
    let (mut b, _) = beset(nature);
    let mut seeing = b.clone();
    assert!(seeing.ringed("extra sight").rest(1).shows_monster(BESIDE));
    let glimpses = tally(0..1500, |_| {
        b.rest(2).hero().food = 1000;
        assert!(b.blows().all(|(who, _)| who == Who::Unseen));
        b.shows_monster(BESIDE)
    });
    glimpses.has_odds(i32::from(nature == Trait::Shadowy), 10);
}

pub fn hides_until_it_acts_or_is_struck(nature: Trait) {
    let (mut b, id) = facing(nature);
    assert!(!b.clone().ringed("extra sight").rest(1).shows_monster(BESIDE));
    assert!(b.clone().ringed("alertness").rest(1).shows_monster(BESIDE));
    assert!(b.damage_to(id, Move(East)).is_none() && b.shows_monster(BESIDE));
    let (mut b, _) = beset(nature);
    assert!(!b.rest(1).shows_monster(BESIDE) && b.bear_attack().shows_monster(BESIDE));
    hall().odds(4, 5, |b| {
        let bugbear = b.add("bugbear", AFAR);
        b.monster(bugbear).has(nature)
    });
}

pub fn wastes_his_first_attack(nature: Trait) {
    let mut b = hall();
    let id = b.ringed("stealth").add(bearer_of(nature).name, BESIDE);
    assert!(!b.rest(1).shows_monster(BESIDE) && b.view().tile(at(BESIDE)).item.is_some());
    b.monster(id).armor_class = 50;
    assert!(b.damage_to(id, Move(East)).is_none() && b.shows_monster(BESIDE));
    assert!(b.damage_to(id, Move(East)).is_some());
}

pub fn escapes_detection(nature: Trait) {
    let mut b = ground(TWO_ROOMS);
    b.sleeper(nature, FAR_ROOM);
    b.sleeper(Trait::Rooted, (16, 1));
    b.body().conditions.begin(DetectingMonsters);
    assert!(b.rest(1).shows_monster((16, 1)) && !b.shows_monster(FAR_ROOM));
}

pub fn can_be_tried_once(nature: Trait) {
    let cleric = yendor_engine::scenario::Board::new(&ADVANCED).class("cleric").draw(ROOM);
    let mut b = plain(cleric.game.into());
    let id = b.sleeper(nature, BESIDE);
    b.monster(id).level = 2;
    b.body().level = 3;
    // 100 x (2m - T) / T is 33.
    b.odds(67, 100, |b| b.step(TurnUndead(East)).monster(id).is(Turned));
    assert!(!b.clone().step(TurnUndead(East)).monster(id).has(nature));
    b.body().level = 6;
    assert!(b.clone().step(TurnUndead(East)).is_gone(id));
    b.monster(id).traits.clear();
    assert!(b.step(TurnUndead(East)).witnessed(MonsterAction::Unmoved));
}
