//! The signs that effects give. A test plays every item against this.

use crate::prelude::*;

impl Sign {
    /// The sign that an event is, if it is one. The end of a condition is not: it tells more of
    /// the hero than of the item.
    pub fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Felt(Sensation::NothingHappens) => return None,
            Event::Felt(sensation) => Self::Felt(sensation),
            Event::Began(condition) => Self::Began(condition),
            Event::Helpless(cause) => Self::Helpless(cause),
            Event::Detected { sought, ref marks } => {
                Self::Detected { sought, found: !marks.is_empty() }
            }
            Event::AttributeChanged(attribute, by) => {
                Self::AttributeChanged { attribute, rose: by > 0 }
            }
            Event::Hungrier(_) => Self::Hungrier,
            Event::WeaponEnchanted(_) => Self::WeaponEnchanted,
            Event::MonstersHeld(count) => Self::MonstersHeld { several: count > 1 },
            Event::Bewitched(_, condition) => Self::Bewitched(condition),
            Event::BoltBounced(element) => Self::BoltBounced(element),
            Event::Jolted => Self::Moved,
            _ => return None,
        })
    }
}

/// What the hero may notice of some effects.
#[derive(Default)]
pub struct Signs {
    /// Each sign that they can give.
    pub possible: Vec<Sign>,
    /// Whether they never pass without one.
    pub sure: bool,
}

/// The signs of an item, in any of its forms and uses.
pub fn signs_of(rules: &Ruleset, kind: &ItemKind, in_armor: bool) -> Signs {
    let magic = &kind.magic;
    let forecast = Forecast { rules, in_armor, on_hero: true };
    let mut signs = forecast.list(magic.effects);
    for form in [magic.if_blessed, magic.if_cursed, magic.if_used].into_iter().flatten() {
        signs = signs.or(forecast.list(form));
    }
    signs.and(forecast.list(magic.if_taken).unsure())
}

impl Signs {
    fn one_of(signs: impl IntoIterator<Item = Sign>) -> Self {
        Self { possible: signs.into_iter().collect(), sure: true }
    }

    fn maybe(signs: impl IntoIterator<Item = Sign>) -> Self {
        Self::one_of(signs).unsure()
    }

    fn unsure(self) -> Self {
        Self { sure: false, ..self }
    }

    /// Those of both together.
    fn and(mut self, other: Self) -> Self {
        for sign in other.possible {
            if !self.possible.contains(&sign) {
                self.possible.push(sign);
            }
        }
        self.sure |= other.sure;
        self
    }

    /// Those of one or the other.
    fn or(self, other: Self) -> Self {
        Self { sure: self.sure && other.sure, ..self.and(other) }
    }
}

#[derive(Clone, Copy)]
struct Forecast<'a> {
    rules: &'a Ruleset,
    in_armor: bool,
    on_hero: bool,
}

impl Forecast<'_> {
    fn list(self, effects: &[Effect]) -> Signs {
        let mut signs = Signs::default();
        let mut may_have_ended = false;
        for effect in effects {
            may_have_ended |= matches!(effect, Effect::Only(_) | Effect::Unless(_));
            let more = self.effect(effect);
            signs = signs.and(if may_have_ended { more.unsure() } else { more });
        }
        signs
    }

    fn effect(self, effect: &Effect) -> Signs {
        match *effect {
            Effect::If { then, otherwise, .. } => self.list(then).or(self.list(otherwise)),
            Effect::OneOf(effects) => {
                effects.iter().map(|it| self.effect(it)).reduce(Signs::or).unwrap_or_default()
            }
            Effect::On(targets, effects) => {
                Self { on_hero: targets == Targets::Source, ..self }.list(effects).unsure()
            }
            Effect::Feel(Sensation::NothingHappens) => Signs::default(),
            Effect::Feel(sensation) => Signs::one_of([Sign::Felt(sensation)]),
            Effect::Apply { condition, .. } if !self.on_hero => self.bewitching(condition),
            Effect::Paralyze { .. } if !self.on_hero => self.bewitching(Condition::Frozen),
            _ if self.on_hero => self.on_hero(effect),
            _ => Signs::default(),
        }
    }

    fn bewitching(self, condition: Condition) -> Signs {
        Signs::maybe(self.rules.sight.shows_conditions.then_some(Sign::Bewitched(condition)))
    }

    fn changing(self, attributes: &[Attribute], rose: bool) -> Signs {
        if self.rules.hero.strength_scale != StrengthScale::Attribute {
            return Signs::default();
        }
        Signs::maybe(attributes.iter().map(|&attribute| Sign::AttributeChanged { attribute, rose }))
    }

    fn detecting(self, sought: Sought) -> Signs {
        let in_vain = if self.rules.sight.detects_floor_only(sought) {
            Sign::Detected { sought, found: false }
        } else {
            Sign::Felt(Sensation::OddFeeling)
        };
        Signs::one_of([Sign::Detected { sought, found: true }, in_vain])
    }

    fn on_hero(self, effect: &Effect) -> Signs {
        use Effect::*;
        use Sensation as S;
        let feels = |all: &[Sensation]| Signs::one_of(all.iter().copied().map(Sign::Felt));
        let may_feel = |sensation| feels(&[sensation]).unsure();
        match *effect {
            Apply { told: Told::Never, .. } => Signs::default(),
            Apply { condition, stacking, told, .. } => {
                let sure = told == Told::Always
                    && stacking != Stacking::ExtendsTimer
                    && matches!(condition, Condition::HandsGlowing | Condition::SeeingInvisible);
                Signs { possible: vec![Sign::Began(condition)], sure }
            }
            Hasten(_) => Signs::maybe([
                Sign::Began(Condition::Hasted),
                Sign::Helpless(HelplessCause::Overdose),
            ]),
            Paralyze { cause, .. } => Signs::maybe(cause.map(Sign::Helpless)),
            ChangeAttribute { attribute: Some(it), points, .. } => {
                self.changing(&[it], points.max() > 0)
            }
            ChangeAttribute { points, .. } => self.changing(&Attribute::ALL, points.max() > 0),
            RestoreAttributes { .. } => self.changing(&Attribute::ALL, true),
            Sap { .. } => self.changing(&[Attribute::Strength], false),
            LendLevels { levels, .. } => feels(&[if levels > 0 { S::Deft } else { S::Clumsy }]),
            Famish { .. } => Signs::maybe([Sign::Hungrier]),
            Teleport if self.rules.geography().is_some() => {
                Signs::one_of([Sign::Moved, Sign::Felt(S::Anchored)])
            }
            Teleport => Signs::one_of([Sign::Moved]),
            HoldMonsters { reported: true, .. } => {
                let held = [false, true].map(|several| Sign::MonstersHeld { several });
                Signs::one_of(held).or(feels(&[S::Loss]))
            }
            Charm { .. } => self.bewitching(Condition::Charmed).and(may_feel(S::Loss)),
            CreateMonster(_) => may_feel(S::FarCry),
            Shoot(bolt) => Signs::maybe([Sign::BoltBounced(bolt.element)]),
            MagicMissile { .. } => may_feel(S::MissileFizzles),
            DrainLife(_) => may_feel(S::Tingle),
            Corrode(_) => may_feel(S::ArmorRusts).and(may_feel(S::RustResisted)),
            EatGold => may_feel(S::LastCoin),
            EnchantArmor(glow) => Signs { sure: self.in_armor, ..feels(&[glow]) },
            ProtectArmor => feels(&[S::ArmorProtected, S::Loss]),
            EnchantWeapon { .. } => Signs::one_of([Sign::WeaponEnchanted, Sign::Felt(S::Loss)]),
            // These two can always work on themselves.
            Identify { classes, .. }
                if classes.contains(ItemClass::Scroll) && self.rules.items.scrolls_linger =>
            {
                Signs::default()
            }
            Alter { purpose: Purpose::Charge, .. } => Signs::default(),
            Identify { .. } => may_feel(S::NothingToIdentify),
            Alter { .. } => may_feel(S::Loss),
            IdentifyPack => feels(&[S::PackIdentified]),
            RemoveCurse { .. } => feels(&[S::WatchedOver]),
            CursePack => feels(&[S::PackCursed]),
            Coat => may_feel(S::PoisonWasted),
            Detect(sought) => self.detecting(sought),
            SenseMonsters { .. } => may_feel(S::OddFeeling),
            Map { .. } => feels(&[S::Mapped]),
            FindTraps => feels(&[S::TrapsSensed, S::OddFeeling]),
            FindDoors => may_feel(S::DoorFound),
            Light { whole_level: true } => feels(&[S::LevelLit]),
            Light { whole_level: false } => feels(&[S::RoomLit, S::PassingGlow]),
            Darken => feels(&[S::RoomDarkened, S::Loss]),
            Entomb => feels(&[S::Entombed, S::Loss]),
            DropBoulders => feels(&[S::Earthfall]),
            Rise { .. } => feels(&[S::Lifted]).and(Signs::one_of([Sign::Moved])),
            Plunge => feels(&[S::Plunged]).and(Signs::one_of([Sign::Moved])),
            // The rest give none, name the item outright, or borrow the signs of another item.
            _ => Signs::default(),
        }
    }
}
