//! What the hero feels. Items that must not be told apart share a sensation, and so its words.

use yendor_engine::rules::Sensation;

use super::Voice;
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    pub(super) fn sensation(self, sensation: Sensation) -> (String, Ink) {
        use Sensation::*;
        let (text, ink) = match sensation {
            Stronger => ("Your muscles swell.", Good),
            Warmth => ("Warmth spreads through your limbs.", Good),
            Healed => ("Your wounds begin to close.", Good),
            GreatlyHealed => ("Health floods through you.", Good),
            Poisoned => ("Poison! Your strength ebbs.", Bad),
            PoisonResisted => ("A wave of sickness comes and goes.", Text),
            BiteResisted => ("The bite burns, but the weakness passes.", Text),
            StingResisted => ("The sting burns, but the weakness passes.", Text),
            Insight => ("Years of practice come to you at once.", Good),
            Bland => ("It tastes of nothing at all.", Text),
            Loss => ("You have a vague feeling of having lost something.", Text),
            OddFeeling => (
                self.or_hallucinating(
                    "An odd feeling comes and goes.",
                    "For a moment, all is dull and sane.",
                ),
                Text,
            ),
            Mapped => ("The writing flows into a map.", Good),
            Laughter => ("Far away, someone laughs.", Text),
            FarCry => ("Far away, something cries out.", Text),
            WatchedOver => (
                self.or_hallucinating("You feel watched over.", "The universe gives you a wink."),
                Good,
            ),
            Hum => ("A shrill hum fills the dungeon.", Warning),
            Blank => ("There is nothing written on it.", Text),
            ScrollVanishes => ("The scroll fades from your hands.", Ink::Faint),
            ArmorGlowsSilver => {
                return (format!("Your armor gleams {}.", self.tint("silver")), Good);
            }
            ArmorGlowsFaintly => ("Your armor gleams faintly.", Good),
            ArmorProtected => {
                return (
                    format!("A shimmer of {} settles on your armor.", self.tint("gold")),
                    Good,
                );
            }
            ArmorRusts => (self.or_terse("Rust eats into your armor.", "Your armor rusts."), Bad),
            RustResisted => ("Rust blooms on your armor, and is gone.", Text),
            RoomLit => return (format!("The room fills with {} light.", self.tint("blue")), Good),
            PassingGlow => ("A glow passes along the corridor.", Text),
            StickEmpty => ("Nothing comes of it.", Text),
            MissileFizzles => ("The magic missile goes up in smoke.", Text),
            Tingle => ("Your skin tingles.", Text),
            NothingToIdentify => ("You carry nothing that it could identify.", Text),
            GenocideOffered => ("The scroll brings a gift: genocide.", Good),
            ScrollCrumbles => ("The scroll crumbles at your touch.", Warning),
            GlowFades => {
                return (format!("The {} glow leaves your hands.", self.tint("red")), Text);
            }
            CanMoveAgain => ("Your limbs obey you again.", Text),
            StuckInTrap => ("You tug at the bear trap.", Warning),
            Gripped => ("Something holds you fast.", Warning),
            GoodMeal => {
                (self.or_hallucinating("That was a good meal.", "Every crumb is a symphony."), Text)
            }
            BadMeal => (
                self.or_hallucinating(
                    "That was stale and foul.",
                    "That tasted of the wrong color.",
                ),
                Text,
            ),
            Fruit => return (format!("There is nothing like a ripe {}.", self.fruit()), Text),
            Wrench => ("Something wrenches at you as you climb.", Text),
            DoorFound => ("You find a secret door.", Good),
            Satiated => ("You finish it, and have no room for more.", Warning),
            Choked => ("It goes down the wrong way.", Bad),
            TooAfraid => ("You dare not go any nearer.", Warning),
            Uneasy => ("Your conscience pricks you.", Warning),
            TrapBotched => ("The trap falls apart in your hands.", Text),
            GoldSensed => ("You smell gold on this level.", Text),
            Withered => ("Half your life withers away.", Bad),
            Sunrise => ("The sun rises.", Text),
            Sunset => ("The sun sets.", Text),
            PostEntrance => ("Here is a trading post.", Text),
            Overloaded => ("Your load is too much for you.", Warning),
            AimFails => ("You cannot go there, and are flung elsewhere.", Warning),
            DartSickens => ("The poison takes half your life.", Bad),
            PoolStill => ("The murky water laps at your knees.", Text),
            PoolWhirls => ("The murky water whirls you away.", Warning),
            Pain => ("Pain shoots through you.", Bad),
            Diminished => ("You forget much that you knew.", Bad),
            Deft => ("Everything seems easier.", Good),
            Clumsy => ("Everything seems harder.", Bad),
            Queasy => ("Your stomach turns over.", Bad),
            Wiser => ("You have learnt a little.", Good),
            Hardier => ("You feel a little hardier.", Good),
            ThickSkinned => ("Your skin toughens.", Good),
            Refreshed => ("Your mind is refreshed.", Good),
            LevelLit => ("Light floods the whole level.", Good),
            RoomDarkened => ("The light dies.", Warning),
            Stillness => ("All around you grows still.", Text),
            Lullaby => ("A drowsy hush spreads around you.", Text),
            StaysAwake => ("You yawn, and shake it off.", Text),
            PackIdentified => ("You know everything that you carry.", Good),
            PackCursed => ("Something spiteful settles on your pack.", Bad),
            Lifted => ("You are hauled up through the rock.", Warning),
            Plunged => ("You are hurled into the depths.", Bad),
            Entombed => ("The ground rises round you, and hardens.", Warning),
            TrapsSensed => ("You sense where the traps are.", Good),
            RunesExplode => ("The runes explode in your face.", Bad),
            NothingHappens => ("Nothing seems to happen.", Text),
            EyesTingle => ("Your eyes prickle.", Text),
            Strangled => ("It tightens round your throat.", Bad),
            JugEmpty => ("The jug is dry.", Text),
            Chime => ("A clear note rings out.", Text),
            Din => ("A dreadful din rolls through the dungeon.", Text),
            DustCloud => ("Dust fills your lungs.", Bad),
            PoisonWasted => ("The poison drips away, wasted.", Text),
            FusesToHand => ("It fuses to your hand.", Warning),
            EntersEye => ("It burrows into your eye socket.", Bad),
            PiercesNose => ("It fastens itself through your nose.", Warning),
            Agony => ("Your artifact racks you with pain.", Bad),
            LastCoin => ("Your last coin is eaten. You are next.", Warning),
            TooFewCharges => ("It has too few charges for that.", Text),
            FoodSensed => ("You smell food on this level.", Text),

            DoorOpens => ("You open the door.", Ink::Faint),
            DoorSticks => ("The door sticks.", Text),
            DoorLocked => ("The door is locked.", Warning),
            DoorShuts => ("You shut the door.", Text),
            DoorResists => ("The door will not shut this time.", Text),
            Unlocked => ("The lock gives.", Good),
            Locked => ("You lock the door.", Text),
            LockDefeats => ("The lock defeats you.", Text),
            DoorBreaks => ("You kick the door in.", Good),
            DoorSplinters => ("You kick the door to splinters.", Good),
            DoorHolds => ("The door shudders, and holds.", Text),
            KickHurts => ("Your foot comes off worse.", Bad),
            KickMisses => ("You kick the air.", Text),
            PassageFound => ("The rock hides a passage.", Good),
            GapFilled => ("The boulder drops in and levels the floor.", Good),
            BoulderSinks => ("The boulder sinks, and leaves dry footing.", Good),
            BoulderShatters => ("The boulder splits into gravel.", Text),
            Squeezed => ("You worm in beside the boulder.", Text),
            Earthfall => ("Boulders thud down all round you.", Warning),
            DugThrough => ("Your pick breaks through.", Good),
            DugDown => ("The floor gives way under your pick.", Text),
            WorkStopped => ("You have company, and stop work.", Warning),
            Climbing => ("You claw at the side of the pit.", Text),
            Ducked => ("You drop into deep water, and flounder ashore.", Bad),
            Whistled => ("You blow a piercing note.", Text),
            Anchored => ("Something in this place forbids teleporting.", Warning),
            LuckRises => ("Your luck rises.", Good),
            LuckFalls => ("Your luck falls.", Bad),
            FullMoon => ("A full moon: good luck.", Good),
            Friday13 => ("Friday the 13th: bad luck.", Warning),
            Ancient => ("This place feels older and simpler.", Ink::Title),
            PuzzleBegins => ("Push boulders to fill every gap in the lane.", Ink::Title),
            PuzzleSolved => ("The lane is open.", Good),
            PuzzleRestarts => ("The boulders grind back to their places.", Text),
            RawMeal => ("You eat it raw.", Text),
            FodderMeal => ("You keep half of it down.", Text),
            FoodPoisoning => ("Your stomach heaves.", Bad),
            CorpseRots => ("A corpse in your pack has rotted away.", Text),
            Hunted => ("Something has scented the Amulet.", Warning),
            Rebounds => ("Your mirror charm throws it back.", Good),
        };
        (text.into(), ink)
    }

    pub(super) fn fruit(&self) -> &str {
        &self.settings.options.fruit
    }
}
