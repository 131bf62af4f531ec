//! What must hold between a game and one that is imagined from it.

use yendor_engine::Verb;
use yendor_engine::rules::MagicSchool;

use super::*;

/// All that a view shows and offers, a line for each thing.
pub fn looks(view: View<'_>) -> Vec<String> {
    use Verb::*;
    let Shown { tiles, facts: mut lines, burden } = shown(view);
    let cells = Rect::MAP.cells().zip(tiles).filter(|(_, seen)| *seen != Default::default());
    lines.extend(cells.map(|(at, seen)| format!("{at:?} {seen:?} {:?}", view.mark_at(at))));
    let verbs =
        [Move, Fight, Descend, Ascend, PickUp, EatHere, Quaff, Read, Eat, Use, Wear, Remove];
    let more = [Wield, Zap, Apply, Buy, Sell, Open, Answer, Decline, PutIn, TakeOut, TurnUndead];
    let schools = MagicSchool::ALL.map(Invoke);
    for verb in verbs.into_iter().chain(more).chain(schools) {
        lines.push(format!("{verb:?} {:?}", view.offers(verb)));
    }
    for monster in view.monsters() {
        let name = monster.name.map(|number| view.monster_name(number));
        lines.push(format!("{:?} {name:?}", monster.species));
    }
    for letter in view.pack().filter_map(|item| item.letter) {
        lines.push(format!("{:?}", view.appraisal(letter)));
    }
    let wares = view.stock().into_iter().flatten().map(|it| it.1).chain(view.wares());
    lines.extend(wares.map(|ware| format!("{ware:?}")));
    lines.push(format!("{burden:?} {:?} {:?}", view.contents(), view.powers()));
    lines.push(format!("{:?}", (view.max_depth(), view.levels_entered(), view.danger())));
    lines.push(format!("{:?}", (view.known_pets(), view.has_amulet(), view.is_wizard())));
    lines.push(format!("{:?}", (view.ending(), view.final_pack(), view.final_kills())));
    lines
}

/// The lines that only one of two views has.
pub fn differences(one: View<'_>, other: View<'_>) -> Vec<String> {
    let (one, other) = (looks(one), looks(other));
    if one == other {
        return Vec::new();
    }
    let lost = one.iter().filter(|line| !other.contains(line)).map(|line| format!("- {line}"));
    let new = other.iter().filter(|line| !one.contains(line)).map(|line| format!("+ {line}"));
    lost.chain(new).chain(["are the differences".into()]).collect()
}

/// For the tests of unusual games.
pub fn assert_can_be_imagined(real: &Board, moment: &str) {
    let game = real.view().imagine(real.game().seed());
    assert_eq!(game.check_invariants(), Ok(()), "{moment}");
    let is_alike = shown(game.view()) == shown(real.view());
    assert!(is_alike, "{moment}: {:?}", differences(real.view(), game.view()));
}

pub fn assert_sound_and_alike(real: &Board, game: Game, moment: &str) {
    assert_eq!(game.check_invariants(), Ok(()), "{moment}");
    let saved = save(&game);
    let loaded = load(real.rules(), &saved).unwrap_or_else(|error| panic!("{moment}: {error}"));
    assert!(save(&loaded) == saved, "{moment}");
    assert_eq!(differences(real.view(), game.view()), [""; 0], "{moment}");
}

/// The imagined game differs from the real one in every secret, so none can have counted.
pub fn assert_imagines_the_same(real: &Board, game: Game, moment: &str) {
    assert!(save(&game.view().imagine(5)) == save(&real.view().imagine(5)), "{moment}");
}

pub fn assert_playable(real: &Board, mut game: Game, moment: &str) {
    let mut monkey = monkey::Monkey::new(real.rules(), game.seed());
    for step in 0..30 {
        let command = monkey.command(game.view());
        game.step(command.clone());
        assert_eq!(game.check_invariants(), Ok(()), "{moment}, then {step}: {command:?}");
    }
}
