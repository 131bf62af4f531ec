//! Format 1 gave each creature one set of abilities. These are what they became.

pub enum Became<'a> {
    Trait(&'a str),
    Resistance(&'static str),
    Power(&'static str),
    NeedsPlus(u8),
    /// What it carries now goes by its species.
    Nothing,
}

pub fn became(ability: &str) -> Became<'_> {
    let among =
        |table: &[(&str, &'static str)]| table.iter().find(|row| row.0 == ability).map(|row| row.1);
    match ability {
        "NeedsPlus1" => Became::NeedsPlus(1),
        "NeedsPlus2" => Became::NeedsPlus(2),
        "NeedsPlus3" => Became::NeedsPlus(3),
        "RenewsGaze" => Became::Trait("RenewsPowers"),
        "Haunts" => Became::Trait("Ghost"),
        "CarriesDaggers" => Became::Trait(ability),
        carries if carries.starts_with("Carries") => Became::Nothing,
        other => among(POWERS)
            .map(Became::Power)
            .or(among(RESISTANCES).map(Became::Resistance))
            .unwrap_or(Became::Trait(other)),
    }
}

#[rustfmt::skip]
const RESISTANCES: &[(&str, &str)] = &[
    ("Fireproof", "Fire"), ("Coldproof", "Cold"), ("Shockproof", "Lightning"),
    ("Acidproof", "Acid"), ("Chlorineproof", "Chlorine"), ("Sleepless", "SleepGas"),
    ("Unslowable", "SlowGas"), ("Fearless", "FearGas"), ("Unparalysable", "NerveGas"),
    ("Unconfusable", "ConfusionGas"),
];

#[rustfmt::skip]
const POWERS: &[(&str, &str)] = &[
    ("Explodes", "explosion"), ("Shrieks", "shriek"), ("CastsMissile", "magic missile"),
    ("CastsSlow", "slowing spell"), ("Summons", "summoning"), ("SonicBlast", "sonic blast"),
    ("BreathesRandom", "any breath"), ("BreathesAcid", "acid breath"),
    ("BreathesFire", "fire breath"), ("BreathesLightning", "lightning breath"),
    ("BreathesChlorine", "chlorine breath"), ("BreathesIce", "ice breath"),
    ("BreathesNerveGas", "nerve gas breath"), ("BreathesSleepGas", "sleep gas breath"),
    ("BreathesSlowGas", "slow gas breath"), ("BreathesConfusionGas", "confusion gas breath"),
    ("BreathesFearGas", "fear gas breath"), ("ConfusingGaze", "confusing gaze"),
    ("SleepGaze", "sleep gaze"), ("FrighteningSight", "frightening sight"),
    ("BlindingGaze", "blinding gaze"), ("AgeingSight", "ageing sight"),
    ("PetrifyingGaze", "petrifying gaze"), ("HalvesLife", "halving touch"), ("Hugs", "hug"),
    ("VenomousBite", "venomous bite"), ("VenomousSting", "venomous sting"),
    ("PetrifyingTouch", "petrifying touch"), ("DrainsLife", "life drain"),
    ("DrainsLevel", "level drain"), ("DrainsTwoLevels", "double level drain"),
    ("Freezes", "freezing touch"), ("Transfixes", "transfixing stare"),
    ("ParalysingTouch", "paralysing touch"), ("PainfulWound", "painful wound"),
    ("SickeningStench", "sickening stench"), ("ChillingTouch", "chilling touch"),
    ("DrainsDexterity", "dexterity drain"), ("Diseases", "disease"), ("Rusts", "rusting touch"),
    ("DissolvesLeather", "dissolving touch"), ("Infests", "infestation"),
    ("DrainsWisdom", "wisdom drain"), ("DrainsIntelligence", "intelligence drain"),
    ("FrighteningTouch", "frightening touch"), ("ForcesDance", "dancing touch"),
    ("Suffocates", "suffocation"), ("Grips", "grip"), ("SucksBlood", "blood drain"),
    ("WeakeningOdor", "weakening odor"), ("SlowingTouch", "slowing touch"),
    ("RotsFlesh", "rotting touch"), ("StealsGold", "gold theft"), ("StealsMagic", "item theft"),
];
