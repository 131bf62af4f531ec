//! The options screen. It takes the original's keys, and arrows and clicks as well.

use yendor_engine::{Direction, TEXT_LIMIT};
use yendor_variants::interface::Setting;

use super::base::{Change, Context, Intent, Pointer, Screen, Transition, click_away};
use super::prompts::TextField;
use crate::input::{Control, Hint, Key, KeyCode, Target};
use crate::panel::{Content, Field, FieldValue, Form, Panel};
use crate::settings::{PATH_LIMIT, Value, about};

pub struct OptionsScreen {
    listed: Vec<Setting>,
    cursor: usize,
    editing: Option<TextField>,
    /// The cursor came here by `j` or `k`, so on a line of text those go on moving it.
    by_letter: bool,
    draft: Option<Draft>,
}

/// What a host that edits text by itself has in the field under the cursor. It may not be a value
/// yet, or may end in a space that the value lacks.
struct Draft {
    text: String,
    /// The value before this editing began.
    original: String,
}

impl OptionsScreen {
    pub fn new(cx: &Context<'_>) -> Self {
        Self { listed: Self::listed(cx), cursor: 0, editing: None, by_letter: false, draft: None }
    }

    pub fn at(setting: Setting, cx: &Context<'_>) -> Self {
        let screen = Self::new(cx);
        Self { cursor: screen.listed.iter().position(|&it| it == setting).unwrap_or(0), ..screen }
    }

    /// The options that the player may change.
    pub fn listed(cx: &Context<'_>) -> Vec<Setting> {
        let is_forbidden = |setting| cx.host.restricted && cx.settings.value(setting).is_path();
        cx.settings.offered().filter(|&setting| !is_forbidden(setting)).collect()
    }

    fn value(&self, cx: &Context<'_>) -> Value {
        cx.settings.value(self.listed[self.cursor])
    }

    /// A field for the option under the cursor, if it is one that is typed.
    fn field(&self, cx: &Context<'_>) -> Option<TextField> {
        let value = self.value(cx);
        let limit = match value {
            Value::Switch(_) | Value::Choice { .. } => return None,
            Value::Word { .. } | Value::Percent(_) | Value::Text(_) => TEXT_LIMIT,
            Value::Path(_) => PATH_LIMIT,
        };
        Some(TextField::new(&value.to_string(), limit))
    }

    /// Moves the option to its next value or its last; or, if it is typed, begins to edit it.
    fn turn(&mut self, forwards: bool, cx: &Context<'_>) -> Transition {
        self.editing = self.field(cx);
        let next = match self.value(cx) {
            Value::Switch(on) => (!on).to_string(),
            Value::Choice { chosen, all } => {
                let now = all.iter().position(|&name| name == chosen).unwrap_or(0);
                all[(now + if forwards { 1 } else { all.len() - 1 }) % all.len()].into()
            }
            _ => return Transition::stay(),
        };
        Intent::SetOption(self.listed[self.cursor], next).into()
    }

    /// What sets the option under the cursor and tells of any cut; or else why the text will not do.
    fn setting(&self, text: &str, cx: &Context<'_>) -> Result<Vec<Intent>, Intent> {
        let setting = self.listed[self.cursor];
        let tell = |warning| Intent::say(format!("The option {warning}."));
        let notice = cx.settings.clone().put(setting, text).map_err(tell)?;
        Ok([Intent::SetOption(setting, text.into())].into_iter().chain(notice.map(tell)).collect())
    }

    /// Sets the option and goes on, if the value is a good one.
    fn set(&mut self, text: &str, notice: Option<String>, cx: &Context<'_>) -> Transition {
        match self.setting(text, cx) {
            Ok(mut intents) => {
                intents.extend(notice.map(Intent::say));
                Transition { intents, ..self.go_on() }
            }
            Err(complaint) => complaint.into(),
        }
    }

    /// What keeps the text that is being typed, or tells why it cannot be kept.
    fn keeping(&self, cx: &Context<'_>) -> Vec<Intent> {
        if let Some(field) = &self.editing {
            let mut intents = self.setting(&field.text, cx).unwrap_or_else(|fault| vec![fault]);
            intents.extend(field.notice().map(Intent::say));
            return intents;
        }
        // A draft that is any good is in effect already.
        let draft = self.draft.as_ref().filter(|draft| !draft.text.is_empty());
        draft.and_then(|draft| self.setting(&draft.text, cx).err()).into_iter().collect()
    }

    /// Ends any typing, and gives the same.
    fn keep_typed(&mut self, cx: &Context<'_>) -> Vec<Intent> {
        let intents = self.keeping(cx);
        self.editing = None;
        self.draft = None;
        intents
    }

    fn move_to(&mut self, index: usize) {
        self.cursor = index;
        self.by_letter = false;
        self.draft = None;
    }

    fn shown_value(&self, index: usize, cx: &Context<'_>) -> FieldValue {
        if index == self.cursor {
            if let Some(field) = &self.editing {
                return FieldValue::Editing(field.input());
            }
            if let Some(draft) = &self.draft {
                return FieldValue::Text(draft.text.clone());
            }
        }
        match cx.settings.value(self.listed[index]) {
            Value::Switch(on) => FieldValue::Switch(on),
            Value::Choice { chosen, all } | Value::Word { chosen, all } => {
                FieldValue::Choice { chosen, all }
            }
            typed => FieldValue::Text(typed.to_string()),
        }
    }

    /// After the last option it closes.
    fn go_on(&mut self) -> Transition {
        self.cursor += 1;
        Transition::of(if self.cursor < self.listed.len() { Change::Stay } else { Change::Pop })
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        // Each field there is a control of its own.
        if cx.host.reflows {
            return vec![Control::Back.to("close")];
        }
        if self.editing.is_some() {
            return vec![Control::Accept.to("keep"), Control::Back.to("drop")];
        }
        let mut hints = match self.value(cx) {
            Value::Switch(_) => [Control::Change, Control::Type("t"), Control::Type("f")]
                .map(|it| it.to("set"))
                .into(),
            Value::Choice { .. } => vec![Control::Change.to("change")],
            _ => vec![Control::Type("type").to("replace"), Control::Change.to("edit")],
        };
        hints.extend([Control::Accept.to("next"), Control::Back.to("close")]);
        hints
    }
}

impl Screen for OptionsScreen {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let field = |(index, &setting): (usize, &Setting)| Field {
            label: setting.name().into(),
            value: self.shown_value(index, cx),
            about: about(setting).into(),
            stepper: None,
        };
        let mut fields: Vec<_> = self.listed.iter().enumerate().map(field).collect();
        if let Some(kind) = cx.view.quest() {
            let value = FieldValue::Fixed(cx.view.rules().kind(kind).name.into());
            fields.push(Field {
                label: "quested item".into(),
                value,
                about: "The artifact that you seek".into(),
                stepper: None,
            });
        }
        let form = Form { fields, focus: Some(self.cursor), in_order: false, summary: None };
        Panel::new("Options", Content::Form(form)).hinting(self.hints(cx))
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        // In a page, any way out of a field keeps its text.
        let leaves = matches!(key.code, KeyCode::Up | KeyCode::Down | KeyCode::Enter);
        if cx.host.reflows && leaves && (self.editing.is_some() || self.draft.is_some()) {
            let intents = self.keep_typed(cx);
            return Transition { intents, ..self.key(key, cx) };
        }
        self.draft = None;
        let came_by_letter = std::mem::take(&mut self.by_letter);
        if let Some(field) = self.editing.take_if(|_| key.accepts()) {
            return self.set(&field.text, field.notice(), cx);
        }
        if let Some(field) = &mut self.editing {
            field.edit(key);
            return Transition::stay();
        }
        if key.accepts() {
            return self.go_on();
        }
        let value = self.value(cx);
        let is_text = matches!(value, Value::Word { .. } | Value::Text(_) | Value::Path(_));
        let takes_letters = is_text && !came_by_letter;
        let count = self.listed.len();
        let typed = if key.arrow().is_none() { key.typed() } else { None };
        match (typed, key.arrow()) {
            (Some(letter @ ('j' | 'k')), _) if !takes_letters => {
                self.cursor = (self.cursor + if letter == 'j' { 1 } else { count - 1 }) % count;
                self.by_letter = true;
            }
            (_, Some(Direction::South)) => self.cursor = (self.cursor + 1) % count,
            (_, Some(Direction::North)) => self.cursor = (self.cursor + count - 1) % count,
            (Some('-'), _) => self.cursor = self.cursor.saturating_sub(1),
            (_, Some(Direction::West)) => return self.turn(false, cx),
            (Some(' '), _) | (_, Some(Direction::East)) => return self.turn(true, cx),
            (Some(letter), _) if matches!(value, Value::Switch(_) | Value::Choice { .. }) => {
                return self.set(&letter.to_string(), None, cx);
            }
            _ if typed.is_some() || key.erases() || key.is_ctrl('u') => {
                self.editing = self.field(cx);
                if let Some(field) = &mut self.editing {
                    field.edit(key);
                }
            }
            _ => {}
        }
        Transition::stay()
    }

    fn escaped(&self, cx: &Context<'_>) -> Transition {
        let intents = if cx.host.reflows { self.keeping(cx) } else { Vec::new() };
        Transition { intents, ..Transition::stay() }
    }

    /// Only a terminal's Escape key drops what is being typed.
    fn press(&mut self, control: Control, cx: &Context<'_>) -> Option<Transition> {
        (control == Control::Back)
            .then(|| Transition { intents: self.keep_typed(cx), ..Transition::pop() })
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        let (kept, mut transition) = match pointer {
            // That is how a page tells which of its controls has the focus.
            Pointer::Hover(Target { entry: Some(entry), .. })
                if cx.host.reflows && entry != self.cursor && entry < self.listed.len() =>
            {
                let kept = self.keep_typed(cx);
                self.move_to(entry);
                (kept, Transition::stay())
            }
            Pointer::Hover(_) => return Transition::stay(),
            Pointer::Wheel(arrow) => return self.key(arrow, cx),
            Pointer::Click(Target { entry: Some(entry), .. }) => {
                if entry >= self.listed.len() || (entry == self.cursor && self.editing.is_some()) {
                    return Transition::stay();
                }
                let kept = self.keep_typed(cx);
                self.move_to(entry);
                (kept, self.turn(true, cx))
            }
            Pointer::Click(_) | Pointer::RightClick(_) => {
                (self.keep_typed(cx), click_away(pointer, cx))
            }
        };
        transition.intents.splice(..0, kept);
        transition
    }

    fn fill(&mut self, field: usize, text: &str, cx: &Context<'_>) -> Transition {
        if field >= self.listed.len() {
            return Transition::stay();
        }
        let mut intents = Vec::new();
        if field != self.cursor {
            intents = self.keep_typed(cx);
            self.move_to(field);
        }
        self.editing = None;
        let is_choice = matches!(self.value(cx), Value::Word { .. });
        if !is_choice && let Some(mut typed) = self.field(cx) {
            let original = self.draft.take().map_or(typed.text.clone(), |draft| draft.original);
            typed.fill(text);
            self.draft = Some(Draft { text: typed.text, original });
        }
        match (self.setting(text, cx), &self.draft) {
            (Ok(setting), _) => intents.extend(setting),
            // A good start, such as the 15 of 150 or the last letter of a name, must not stay.
            (Err(_), Some(draft)) => {
                intents.push(Intent::SetOption(self.listed[field], draft.original.clone()));
            }
            (Err(complaint), None) => intents.push(complaint),
        }
        Transition { intents, ..Transition::stay() }
    }

    fn paste(&mut self, text: &str, cx: &Context<'_>) {
        self.draft = None;
        if self.editing.is_none() {
            self.editing = self.field(cx);
        }
        if let Some(field) = &mut self.editing {
            field.paste(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    fn at(setting: Setting, keys: &str) -> Vec<Intent> {
        let mut bench = Bench::classic();
        bench.open(OptionsScreen::at(setting, &bench.cx())).keys(keys)
    }

    #[test]
    fn each_type_of_field_is_changed_in_its_own_way() {
        for (setting, keys, value) in [
            (Setting::Terse, " ", "true"),
            (Setting::Theme, "<Left>", "light"),
            (Setting::Theme, "p", "p"),
            (Setting::Name, "jo<Enter>", "jo"),
            (Setting::HpWarning, " <BS>5<Enter>", "35"),
        ] {
            assert_eq!(at(setting, keys), [Intent::SetOption(setting, value.into())], "{keys}");
        }
    }

    #[test]
    fn a_bad_value_is_named_and_not_set() {
        let told = "The option hp_warning must be a number from 0 to 100, not \"101\".";
        assert_eq!(at(Setting::HpWarning, "101<Enter>"), [Intent::say(told)]);
    }

    #[test]
    fn a_restricted_player_is_offered_no_paths() {
        let mut bench = Bench::classic();
        assert!(OptionsScreen::listed(&bench.cx()).contains(&Setting::File));
        bench.host.restricted = true;
        assert!(!OptionsScreen::listed(&bench.cx()).contains(&Setting::File));
    }
}
