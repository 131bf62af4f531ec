//! Writing a change into the text of `config.toml`, and leaving the rest as the player wrote it.

use yendor_variants::Variant;
use yendor_variants::interface::Setting;

use super::config::{ConfigLine, Content, Section, command_and_keys, lines, written, written_keys};
use super::keys::KeyChange;
use super::values::Value;
use super::{Settings, Warning, setting_named};
use crate::commands;

/// An option or some keys that the player changed, to be kept in `config.toml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingChange(Edit);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Edit {
    Option(Setting, Value),
    Keys(Vec<KeyChange>),
}

impl SettingChange {
    /// The change that gives an option this value, and a notice if the value had to be altered.
    pub fn read(setting: Setting, value: &str) -> Result<(Self, Option<Warning>), Warning> {
        let mut settings = Settings::new(Variant::default());
        let notice = settings.options.read(setting, value).map_err(Warning)?;
        Ok((Self::option(setting, settings.options.value(setting)), notice.map(Warning)))
    }

    pub(crate) fn option(setting: Setting, value: Value) -> Self {
        Self(Edit::Option(setting, value))
    }

    pub(crate) fn keys(changes: Vec<KeyChange>) -> Self {
        Self(Edit::Keys(changes))
    }

    /// The text of a `config.toml` with this change made and all else left as it was.
    #[must_use]
    pub fn apply_to(&self, config: &str) -> String {
        match &self.0 {
            Edit::Option(setting, value) => with_option(config, *setting, value),
            Edit::Keys(changes) => {
                changes.iter().fold(config.to_owned(), |text, change| with_keys(&text, change))
            }
        }
    }
}

fn with_option(config: &str, setting: Setting, value: &Value) -> String {
    let value = written(value);
    let mut text = config.to_owned();
    let mut found = None;
    let mut first_table = None;
    for ConfigLine { range, section, content, .. } in lines(config) {
        match content {
            Content::Table => first_table = first_table.or(Some(range.start)),
            Content::Entry { name, span, .. }
                if section == Section::Options && setting_named(name) == Some(setting) =>
            {
                found = Some(span);
            }
            _ => {}
        }
    }
    if let Some(span) = found {
        text.replace_range(span, &value);
    } else {
        let line = format!("{} = {value}", setting.name());
        insert_line(&mut text, first_table.unwrap_or(config.len()), &line);
    }
    text
}

/// The last of a command's entries is the one that counts, so it is rewritten and any others go.
fn with_keys(config: &str, KeyChange { command, keys }: &KeyChange) -> String {
    let mut entries = Vec::new();
    let mut end_of_table = None;
    for line in lines(config).filter(|line| line.section == Section::Keys) {
        if !matches!(line.content, Content::Blank) {
            end_of_table = Some(line.range.end);
        }
        if let Content::Entry { name, values, span } = line.content
            && command_and_keys(name, &values).is_ok_and(|(named, _)| named == *command)
        {
            entries.push((line.range, name, span));
        }
    }

    let mut text = config.to_owned();
    if let Some(value) = keys.as_deref().map(written_keys) {
        let entry = format!("{command} = {value}");
        match (entries.pop(), end_of_table) {
            (Some((_, name, span)), _) if commands::proper_name(name).is_some() => {
                text.replace_range(span, &value);
            }
            // It has the key first, which leaves no room for a list.
            (Some((line, _, span)), _) => {
                let start = line.end - config[line].trim_start().len();
                text.replace_range(start..span.end, &entry);
            }
            (None, Some(end)) => insert_line(&mut text, end, &entry),
            (None, None) => {
                append_line(&mut text, "[keys]");
                append_line(&mut text, &entry);
            }
        }
    }
    for (line, ..) in entries.into_iter().rev() {
        text.replace_range(line, "");
    }
    text
}

fn append_line(text: &mut String, line: &str) {
    insert_line(text, text.len(), line);
}

/// It ends as the text's other lines do.
fn insert_line(text: &mut String, at: usize, line: &str) {
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let before = text[..at].trim_start_matches('\u{feff}');
    let gap = if before.is_empty() || before.ends_with(['\r', '\n']) { "" } else { end };
    text.insert_str(at, &format!("{gap}{line}{end}"));
}
