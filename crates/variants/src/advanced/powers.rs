//! What monsters do, beyond their blows. A species lists them in the order in which they are tried.

use yendor_engine::rules::Check::{All, Any, Fails, Gripped, HasTalent, Is, IsHero, PassesRock, Resists, Rolls, Saves, Succumbs, Wears};
use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::HitPoints::Half;

use crate::rogue_5_4::powers as classic;
use crate::table::*;

pub const CONFUSION: Amount = Amount::between(50, 79);
pub const SLOWNESS: Amount = Amount::roll(11, 11);
pub const DISEASE: Amount = Amount::roll(30, 25);
/// The hero fears this monster now, and no other.
pub const FRIGHTEN: Effect = Apply { condition: Afraid, rounds: None, stacking: Stacking::Wasted, told: Told::IfNew };
pub const AGE: Effect = ChangeAttribute { attribute: Some(Attribute::Constitution), points: exactly(-1), lasting: true };
/// A touch that works once is used up only on the hero, and on him even if he is proof against it.
const SPEND_ON_HERO: Effect = when(IsHero, &[Spend]);
const HEALTHY: Check = Any(&[Wears(ItemProperty::SustainHealth), HasTalent(Talent::Healthy)]);
const SUSTAINED: Check = Wears(ItemProperty::SustainAttributes);
const FAILS_TO_PETRIFICATION: Check = Fails(Save::Petrification.at(0));
const STIFFEN: Effect = stun(Amount::roll(10, 2));
const RESISTS_DRAIN: Check = Saves(Save::Poison.at(3).by_level(-5));

/// A touch that takes a point of an attribute.
macro_rules! drains {
    ($name:literal, $attribute:ident, $save:ident, $words:literal) => {
        touch($name, &[
            Unless(saves(Save::$save)),
            either(SUSTAINED, &[Feel(Sensation::BiteResisted)], &[Tell($words), change(Attribute::$attribute, -1)]),
        ])
    };
}

pub const HALVES_LIFE: Power = touch("halving touch", &[Unless(saves(Save::Magic)), Tell("{It} takes half your life at a stroke."), harm(Half)]).on_monsters(true);
pub const HUGS: Power = touch("hug", &[Only(Any(&[Rolls(18), Rolls(18)])), Tell("{It} crushes you in a hug."), harm(HitPoints::Roll(d(2, 8)))]).on_monsters(true);
pub const VENOMOUS_STING: Power = classic::VENOMOUS_STING.on_monsters(true);
pub const PETRIFYING_TOUCH: Power = touch("petrifying touch", &[
    SPEND_ON_HERO, Unless(PassesRock), Tell("{It} stiffens your flesh."),
    either(All(&[FAILS_TO_PETRIFICATION, chance(10, 100)]), &[Petrify], &[Unless(Is(Frozen)), STIFFEN]),
]).on_monsters(true);
pub const DRAINS_LEVEL: Power = touch("level drain", &[Unless(RESISTS_DRAIN), Tell("Your skill drains away."), LoseLevels { levels: 1, cause: None }]).on_monsters(true);
pub const DRAINS_TWO_LEVELS: Power = touch("double level drain", &[Unless(RESISTS_DRAIN), Tell("Your skill pours out of you."), LoseLevels { levels: 2, cause: None }]).on_monsters(true);
pub const PARALYSING_TOUCH: Power = touch("paralysing touch", &[
    Unless(Is(Frozen)), SPEND_ON_HERO, Unless(PassesRock), Unless(saves(Save::Poison)), Tell("{It} numbs you."), stun(exactly(11)),
]).on_monsters(true);
pub const PAINFUL_WOUND: Power = touch("painful wound", &[
    Unless(Is(Frozen)), SPEND_ON_HERO, Unless(Wears(ItemProperty::Alertness)), Unless(saves(Save::Poison)),
    Tell("{It} deals a wound too painful to bear."), stun(Amount::roll(2, 12)),
]).on_monsters(true);
pub const SICKENING_STENCH: Power = touch("sickening stench", &[Spend, Unless(saves(Save::Poison)), Tell("{It} reeks."), inflict(Sickened, exactly(16))]);
pub const CHILLING_TOUCH: Power = touch("chilling touch", &[
    Unless(SUSTAINED), Unless(saves(Save::Poison)), Tell("{It} chills the strength out of you."),
    Sap { points: exactly(1), rounds: Amount::roll(20, 4), cumulative: true },
]);
pub const DRAINS_DEXTERITY: Power = drains!("dexterity drain", Dexterity, Poison, "{It} deadens your fingers.");
pub const DISEASES: Power = touch("disease", &[Unless(HEALTHY), Unless(Is(Diseased)), Only(Succumbs), Tell("{It} leaves filth in the wound."), inflict(Diseased, DISEASE)]);
pub const RUSTS: Power = classic::RUSTS;
pub const DISSOLVES_LEATHER: Power = touch("dissolving touch", &[Corrode(Material::Soft)]);
pub const INFESTS: Power = touch("infestation", &[Unless(HEALTHY), Only(Succumbs), Spend, Tell("{It} leaves something alive in the wound."), make(Infested)]);
pub const DRAINS_WISDOM: Power = drains!("wisdom drain", Wisdom, Magic, "{It} clouds your judgment.");
pub const DRAINS_INTELLIGENCE: Power = drains!("intelligence drain", Intelligence, Magic, "{It} feeds on your mind.");
pub const FRIGHTENING_TOUCH: Power = touch("frightening touch", &[Spend, Unless(Resists(Element::FearGas)), Unless(saves(Save::Wand)), Tell("{It} fills you with dread."), FRIGHTEN]);
pub const FORCES_DANCE: Power = touch("dancing touch", &[
    Unless(Any(&[Is(Frozen), Is(Dancing), Saves(Save::Magic.at(-4))])), Spend, Tell("{It} bewitches your feet."), inflict(Dancing, Amount::roll(2, 4)),
]);
pub const SUFFOCATES: Power = touch("suffocation", &[
    Unless(Wears(ItemProperty::FreeAction)), Unless(Is(Suffocating)), Only(chance(25, 100)),
    Tell("{It} wraps itself round your face."), inflict(Suffocating, Amount::roll(9, 3)),
]);
pub const GRIPS: Power = touch("grip", &[Unless(Wears(ItemProperty::FreeAction)), Unless(Gripped), Grip, Tell("{It} takes hold of you.")]);
pub const SUCKS_BLOOD: Power = touch("blood drain", &[Spend, On(Targets::Source, &[make(Fleeing)]), Tell("{It} drinks your blood."), harm(points(12))]);
pub const WEAKENING_ODOR: Power = touch("weakening odor", &[
    Spend, Unless(SUSTAINED), Unless(saves(Save::Magic)), Tell("{It} gives off an odor that saps you."),
    Sap { points: Amount::roll(1, 6), rounds: exactly(20), cumulative: false },
]);
pub const SLOWING_TOUCH: Power = touch("slowing touch", &[Spend, Unless(saves(Save::Poison)), Tell("{It} turns your limbs to lead."), inflict(Slowed, SLOWNESS)]);
pub const ROTS_FLESH: Power = touch("rotting touch", &[Unless(HEALTHY), Unless(Is(Rotting)), Unless(saves(Save::Poison)), Tell("{It} blights your flesh."), make(Rotting)]);
const NOTICES_THIEF: Check = Saves(Save::Magic.at(0).by_level(10));
const PILFER: &[Effect] = &[StealGold { piles: 2, flees: true }];
pub const STEALS_GOLD: Power = touch("gold theft", &[either(NOTICES_THIEF, PILFER, &[StealGold { piles: 6, flees: true }])]);
pub const STEALS_MUCH_GOLD: Power = touch("gold theft", &[either(NOTICES_THIEF, PILFER, &[StealGold { piles: 10, flees: true }])]);
pub const STEALS_MAGIC: Power = touch("item theft", &[StealItem { bundles: true }]).on_monsters(true);

pub const CONFUSING_GAZE: Power = gaze("confusing gaze", &[either(
    saves(Save::Magic),
    &[Only(chance(67, 100)), Spend],
    &[Unless(Is(ClearHeaded)), Tell("The gaze of {it} confuses you."), dose(Confused, CONFUSION, Stacking::Extends, Told::Never)],
)]);
pub const SLEEP_GAZE: Power = gaze("sleep gaze", &[
    Unless(Any(&[Is(Frozen), Wears(ItemProperty::Alertness), saves(Save::Poison)])), when(chance(1, 2), &[Spend]),
    Tell("The gaze of {it} weighs on your eyelids."), stun(exactly(7)),
]);
pub const FRIGHTENING_SIGHT: Power = gaze("frightening sight", &[
    Unless(Is(Afraid)), Spend, Unless(Saves(Save::Wand.at(0).by_level(-10))), Unless(Resists(Element::FearGas)),
    Tell("The sight of {it} appalls you."), FRIGHTEN,
]);
pub const BLINDING_GAZE: Power = gaze("blinding gaze", &[Spend, Unless(saves(Save::Wand)), Tell("The gaze of {it} sears your eyes."), inflict(Blind, Amount::between(20, 49))]);
pub const AGEING_SIGHT: Power = gaze("ageing sight", &[Spend, Unless(saves(Save::Magic)), Tell("The sight of {it} ages you."), AGE]);
pub const PETRIFYING_GAZE: Power = gaze("petrifying gaze", &[
    Spend, Unless(PassesRock), Tell("The gaze of {it} stiffens your flesh."),
    either(All(&[FAILS_TO_PETRIFICATION, chance(5, 100)]), &[Petrify], &[STIFFEN]),
]);

pub const BLAST: Effect = Blast { damage: d(6, 6), reach: 5 };
pub const EXPLODES: Power = Power::new("explosion", Trigger::Struck, &[BLAST]).on_monsters(true).innate(true);
pub const SHRIEKS: Power = Power::new("shriek", Trigger::Struck, &[Spend, Announce("{It} shrieks to wake the dead."), AGGRAVATE]).on_monsters(true);

pub const fn ranged(name: &'static str, ranged: Ranged, effects: &'static [Effect]) -> Power {
    Power::new(name, Trigger::Ranged(ranged), effects)
}

const SPELL: Ranged = Ranged { spoilt_by: SpoiltBy::Anyone, ..Ranged::shot(Urge::Casting, 3) };
pub const MISSILE: Effect = MagicMissile { damage: HitPoints::PerLevel { sides: 4 }, to_hit: Some(50), borrows_weapon: false };
pub const CASTS_MISSILE: Power = ranged("magic missile", SPELL, &[Spend, Announce("{It} casts a magic missile."), MISSILE]).on_monsters(true);
pub const CASTS_SLOW: Power = ranged(
    "slowing spell",
    Ranged { within: 225, aimed: false, spoilt_by: SpoiltBy::Hero, ..SPELL },
    &[Spend, Announce("{It} casts a spell of sloth."), inflict(Slowed, SLOWNESS)],
);
pub const SONIC_BLAST: Power = ranged("sonic blast", Ranged { within: 20, ..Ranged::shot(Urge::Chance(Chance::percent(75)), 2) }, &[
    Spend, Tell("{It} lets out a shattering cry."),
    either(Saves(Save::Breath.at(-3)), &[Disrupt, harm(points(75))], &[Disrupt, harm(points(150))]),
]).innate(true);

pub const fn summons(effects: &'static [Effect]) -> Power {
    ranged("summoning", Ranged { within: 144, aimed: false, urge: Urge::Summoning, paces: 1, ..SPELL }, effects)
}

const fn gas(element: Element, effects: &'static [Effect]) -> Bolt {
    Bolt { element, damage: None, effects }
}

const ACID: Bolt = Bolt {
    effects: &[Only(IsHero), Unless(Saves(Save::Breath.at(-2))), Corrode(Material::Any)],
    ..bolt(Element::Acid, HitPoints::OfSource)
};
const FIRE: Bolt = bolt(Element::Fire, HitPoints::OfSource);
const LIGHTNING: Bolt = bolt(Element::Lightning, HitPoints::OfSource);
const CHLORINE: Bolt = bolt(Element::Chlorine, HitPoints::OfSource);
const ICE: Bolt = bolt(Element::Cold, HitPoints::OfSource);
const NERVE_GAS: Bolt = gas(Element::NerveGas, &[stun(exactly(11))]);
const SLEEP_GAS: Bolt = gas(Element::SleepGas, &[stun(exactly(7))]);
const SLOW_GAS: Bolt = gas(Element::SlowGas, &[inflict(Slowed, SLOWNESS)]);
/// A monster is confused for good. It throws the gas's own die all the same, as replays expect.
const CONFUSION_GAS: Bolt = gas(Element::ConfusionGas, &[
    either(IsHero, &[inflict(Confused, Amount::between(50, 69).plus_below(30))], &[Only(chance(20, 20)), make(Confused)]),
]);
const FEAR_GAS: Bolt = gas(Element::FearGas, &[either(IsHero, &[FRIGHTEN], &[Wake, make(Fleeing)])]);

/// One of these, once.
macro_rules! breath {
    ($name:literal, $($bolt:ident),+) => {
        ranged($name, Ranged { within: 100, ..Ranged::shot(Urge::Breath(Chance::percent(75)), 1) }, &[Spend, Breathe(&[$($bolt),+])])
            .on_monsters(true).innate(true)
    };
}

pub const BREATHES_RANDOM: Power = breath!("any breath", ACID, FIRE, LIGHTNING, CHLORINE, ICE, NERVE_GAS, SLEEP_GAS, SLOW_GAS, CONFUSION_GAS, FEAR_GAS);
pub const BREATHES_ACID: Power = breath!("acid breath", ACID);
pub const BREATHES_FIRE: Power = breath!("fire breath", FIRE);
pub const BREATHES_LIGHTNING: Power = breath!("lightning breath", LIGHTNING);
pub const BREATHES_CHLORINE: Power = breath!("chlorine breath", CHLORINE);
pub const BREATHES_ICE: Power = breath!("ice breath", ICE);
pub const BREATHES_NERVE_GAS: Power = breath!("nerve gas breath", NERVE_GAS);
pub const BREATHES_SLEEP_GAS: Power = breath!("sleep gas breath", SLEEP_GAS);
pub const BREATHES_SLOW_GAS: Power = breath!("slow gas breath", SLOW_GAS);
pub const BREATHES_CONFUSION_GAS: Power = breath!("confusion gas breath", CONFUSION_GAS);
pub const BREATHES_FEAR_GAS: Power = breath!("fear gas breath", FEAR_GAS);
