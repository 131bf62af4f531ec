//! Sharing out a new character's points: typed in turn, or stepped up and down in any order.

use yendor_engine::rules::{Attribute, Class, ClassRules};
use yendor_engine::{Command, Direction};

use super::base::{Context, Pointer, Screen, Transition};
use crate::grammar::capitalized;
use crate::input::{Control, Hint, Key, Target};
use crate::panel::{Content, Field, FieldValue, Form, Panel, Stepper};
use crate::style::{Ink, Row};

/// The field under the attributes, in a host that has no buttons.
const DONE: usize = Attribute::ALL.len();
/// It forgets all that was typed or stepped.
const START_AGAIN: char = 'n';

pub struct Allocation {
    rules: &'static ClassRules,
    class: &'static Class,
    /// The scores for whatever is not typed: the suggested ones, until they are stepped. They may
    /// leave points unspent.
    offered: [u8; 6],
    /// Those typed so far, in the order of [`Attribute::ALL`].
    chosen: Vec<u8>,
    /// The first digit of a number that needs two.
    tens: Option<u8>,
    /// Whether the last key ended a number. That needs no Enter, but many will press it.
    just_typed: bool,
    /// The stepper that the arrows work, once they have been used.
    cursor: Option<usize>,
}

impl Allocation {
    pub fn new(rules: &'static ClassRules, class: &'static Class) -> Self {
        let offered = rules.suggest(class);
        Self {
            rules,
            class,
            offered,
            chosen: Vec::new(),
            tens: None,
            just_typed: false,
            cursor: None,
        }
    }

    fn limits(&self) -> (u8, u8) {
        self.rules.limits(self.class, &self.chosen)
    }

    fn scores(&self) -> Option<[u8; 6]> {
        self.chosen.as_slice().try_into().ok()
    }

    /// What has been typed, and the rest as offered.
    fn shown(&self) -> [u8; 6] {
        let mut scores = self.offered;
        if !self.chosen.is_empty() {
            for next in 0..scores.len() {
                let (least, most) = self.rules.limits(self.class, &scores[..next]);
                let wanted = self.chosen.get(next).copied().unwrap_or(scores[next]);
                scores[next] = wanted.min(most).max(least);
            }
        }
        scores
    }

    fn points_left(&self, scores: &[u8]) -> u8 {
        scores.iter().copied().fold(self.rules.points, u8::saturating_sub)
    }

    fn stepper(&self, attribute: Attribute) -> Stepper {
        let scores = self.shown();
        let value = scores[attribute as usize];
        let (least, most) = self.class.score_limits(attribute);
        Stepper { value, least, most: most.min(value + self.points_left(&scores)) }
    }

    /// The rules give charisma what is left, so points can go unspent only once that is full.
    fn begin(&self) -> Transition {
        let scores = self.shown();
        if !self.rules.allows(self.class, scores) {
            let left = self.points_left(&scores);
            let points = if left == 1 { "point" } else { "points" };
            return Transition::say(format!("You have {left} {points} left to spend."));
        }
        Transition::finish(Command::Begin { class: self.class.name.into(), scores })
    }

    fn start_again(&mut self) {
        *self = Self::new(self.rules, self.class);
    }

    /// Takes a value, and then any in which there is no choice.
    fn accept(&mut self, value: u8) {
        self.chosen.push(value);
        let (least, most) = self.limits();
        if self.scores().is_none() && least == most {
            self.accept(least);
        }
    }

    /// What is offered for the next attribute, as far as the points allow.
    fn suggestion(&self) -> u8 {
        let (least, most) = self.limits();
        self.offered[self.chosen.len()].min(most).max(least)
    }

    /// Moves to an attribute, by undoing values or by taking the suggested ones.
    fn move_to(&mut self, index: usize) {
        self.tens = None;
        while self.chosen.len() < index {
            self.accept(self.suggestion());
        }
        if index < DONE {
            while self.chosen.len() > index && self.step_back() {}
        }
    }

    /// Undoes the last real choice, and tells whether there was one.
    fn step_back(&mut self) -> bool {
        self.chosen.pop().is_some() && (self.limits().0 < self.limits().1 || self.step_back())
    }

    /// Tells whether the digit could be part of a value within the limits.
    fn type_digit(&mut self, digit: u8) -> bool {
        let (least, most) = self.limits();
        let first = self.tens.take();
        let value = first.unwrap_or(0) * 10 + digit;
        if (least..=most).contains(&value) {
            self.accept(value);
            self.just_typed = true;
        } else if first.is_none() && digit > 0 && digit <= most / 10 {
            self.tens = Some(digit);
        } else {
            return false;
        }
        true
    }

    fn fields(&self) -> Vec<Field> {
        let (least, most) = self.limits();
        let suggested = self.rules.suggest(self.class);
        let field = |(index, attribute): (usize, Attribute)| Field {
            label: capitalized(attribute.name()),
            value: if index == self.chosen.len() {
                FieldValue::Counting { tens: self.tens, least, most }
            } else {
                FieldValue::Number(self.chosen.get(index).copied())
            },
            about: format!("suggested {}", suggested[index]),
            stepper: Some(self.stepper(attribute)),
        };
        Attribute::ALL.into_iter().enumerate().map(field).collect()
    }

    /// A pointer needs something to choose, and an attribute must not serve.
    fn done_field(&self) -> Field {
        let last_step = if self.scores().is_some() { "begin" } else { "take the suggestions" };
        Field {
            label: "Done".into(),
            value: FieldValue::Fixed(last_step.into()),
            about: String::new(),
            stepper: None,
        }
    }

    fn is_untouched(&self) -> bool {
        self.chosen.is_empty() && self.tens.is_none()
    }

    fn out_of_range(&self) -> Transition {
        let (least, most) = self.limits();
        Transition::say(format!("Type a number from {least} to {most}."))
    }

    /// Enter begins the game only before anything is typed, or once all of it has been shown.
    fn enter(&mut self) -> Transition {
        if self.scores().is_some() || self.is_untouched() {
            return self.begin();
        }
        if self.tens.is_some() {
            return self.out_of_range();
        }
        self.accept(self.suggestion());
        Transition::stay()
    }

    /// Up and down choose a stepper, and left and right step it.
    fn steer(&mut self, way: Direction, cx: &Context<'_>) -> Transition {
        let Some(at) = self.cursor else {
            self.cursor = Some(0);
            return Transition::stay();
        };
        let (right, down) = way.offset();
        if down != 0 {
            self.cursor = Some((at as i32 + down).rem_euclid(DONE as i32) as usize);
            return Transition::stay();
        }
        let next = i32::from(self.shown()[at]) + right;
        let transition = self.fill(at, &next.to_string(), cx);
        self.cursor = Some(at);
        transition
    }

    fn hit_points_and_gold(&self, cx: &Context<'_>) -> String {
        let constitution = self.shown()[Attribute::Constitution as usize].into();
        let bonus = self.class.constitution_bonus(constitution);
        let hp = cx.view.rules().hero.hit_points + self.class.hit_die + bonus;
        format!("Hit points: {hp}  Gold: {}", self.class.gold)
    }

    fn summary(&self, cx: &Context<'_>) -> String {
        if cx.host.reflows {
            let left = self.points_left(&self.shown());
            format!("Points left: {left}  {}", self.hit_points_and_gold(cx))
        } else if self.scores().is_some() {
            self.hit_points_and_gold(cx)
        } else {
            format!("Points left: {}", self.points_left(&self.chosen))
        }
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        let back = Control::Back.to("back");
        let again = Control::Answer(START_AGAIN);
        let most = Control::Answer('m').to("most for each");
        let undo = Control::Undo.to("undo");
        if cx.host.reflows {
            vec![Control::Accept.to("begin"), again.to("as suggested"), back]
        } else if self.scores().is_some() {
            let begin = if self.just_typed { Control::Answer('y') } else { Control::Accept };
            vec![begin.to("begin"), again.to("start again"), undo, back]
        } else if self.is_untouched() {
            let own = Control::Type("digits").to("type your own");
            vec![Control::Accept.to("begin as suggested"), own, most, back]
        } else {
            vec![Control::Accept.to("next score"), most, undo, back]
        }
    }
}

impl Screen for Allocation {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let mut fields = self.fields();
        if !cx.host.reflows {
            fields.push(self.done_field());
        }
        // Among steppers, no field is ahead of the others until something is typed.
        let focus = if cx.host.reflows && self.is_untouched() {
            self.cursor
        } else {
            self.scores().is_none().then_some(self.chosen.len())
        };
        let form = Form {
            fields,
            focus,
            in_order: true,
            summary: Some(Row::new(self.summary(cx), Ink::Title)),
        };
        let title = format!("The scores of your {}", self.class.name);
        Panel::new(title, Content::Form(form)).hinting(self.hints(cx))
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if cx.host.reflows {
            match (key.typed(), key.arrow()) {
                (None, Some(way)) => return self.steer(way, cx),
                (Some(START_AGAIN), _) => {
                    self.start_again();
                    return Transition::stay();
                }
                _ => {}
            }
        }
        let just_typed = std::mem::take(&mut self.just_typed);
        if key.accepts() {
            return if just_typed { Transition::stay() } else { self.enter() };
        }
        if key.erases() {
            if self.tens.take().is_none() && !self.step_back() {
                return Transition::pop();
            }
        } else if self.scores().is_some() {
            if key.is_yes() {
                return self.begin();
            }
            if key.typed() == Some(START_AGAIN) {
                self.start_again();
            }
        } else if key.typed() == Some('m') {
            self.tens = None;
            while self.scores().is_none() {
                self.accept(self.limits().1);
            }
        } else {
            let digit = key.typed().and_then(|typed| typed.to_digit(10));
            if !digit.is_some_and(|digit| self.type_digit(digit as u8)) {
                return self.out_of_range();
            }
        }
        Transition::stay()
    }

    /// Beside steppers all six scores are on show, so the buttons do not depend on what is typed.
    fn press(&mut self, control: Control, cx: &Context<'_>) -> Option<Transition> {
        match control {
            Control::Accept if cx.host.reflows => Some(self.begin()),
            Control::Answer(START_AGAIN) => {
                self.start_again();
                Some(Transition::stay())
            }
            _ => None,
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        if !cx.host.reflows
            && let Pointer::Click(Target { entry: Some(field @ ..=DONE), .. }) = pointer
        {
            self.just_typed = false;
            if field == DONE && self.scores().is_some() {
                return self.begin();
            }
            self.move_to(field);
        }
        Transition::stay()
    }

    fn fill(&mut self, field: usize, text: &str, _: &Context<'_>) -> Transition {
        let Some(&attribute) = Attribute::ALL.get(field) else { return Transition::stay() };
        let Stepper { least, most, .. } = self.stepper(attribute);
        let Some(value) = text.trim().parse().ok().filter(|it| (least..=most).contains(it)) else {
            let name = attribute.name();
            return Transition::say(format!("Your {name} can be from {least} to {most} just now."));
        };
        let mut offered = self.shown();
        offered[field] = value;
        *self = Self { offered, ..Self::new(self.rules, self.class) };
        Transition::stay()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::Intent;
    use crate::screens::base::testing::Bench;

    fn fighter(keys: &str) -> Vec<Intent> {
        let mut bench = Bench::classless();
        let rules = bench.board.view().rules().classes.as_ref().unwrap();
        bench.open(Allocation::new(rules, &rules.classes[0])).keys(keys)
    }

    fn begun(scores: [u8; 6]) -> Intent {
        Command::Begin { class: "fighter".into(), scores }.into()
    }

    #[test]
    fn scores_are_typed_undone_or_given_their_most_in_turn() {
        assert_eq!(fighter("my"), [begun([18, 18, 15, 7, 7, 7])]);
        assert_eq!(fighter("1818<BS>1<BS>17m<Enter>"), [begun([18, 17, 16, 7, 7, 7])]);
        assert_eq!(fighter("mn7my"), [begun([7, 18, 18, 15, 7, 7])]);
    }

    #[test]
    fn enter_after_a_score_keeps_it_and_begins_nothing() {
        let typed = "18<Enter>11<Enter>7<Enter>12<Enter>14<Enter>";
        assert_eq!(fighter(typed), []);
        assert_eq!(fighter(&format!("{typed}<Enter>")), [begun([18, 11, 7, 12, 14, 10])]);
        assert_eq!(fighter("1<Enter>"), [Intent::say("Type a number from 7 to 18.")]);
    }

    #[test]
    fn enter_on_an_empty_score_takes_as_much_of_the_suggestion_as_is_left() {
        assert_eq!(fighter("18<Enter><Enter><Enter><Enter>y"), [begun([18, 17, 7, 16, 7, 7])]);
    }

    #[test]
    fn a_stray_key_loses_no_scores() {
        assert_eq!(fighter("m5x y"), [begun([18, 18, 15, 7, 7, 7])]);
    }

    #[test]
    fn a_score_out_of_range_is_refused_with_the_range() {
        assert_eq!(fighter("19"), [Intent::say("Type a number from 7 to 18.")]);
    }
}
