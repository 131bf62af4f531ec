//! `config.toml`. It is read a line at a time, so that one bad line costs only itself.

use std::fmt::Write;
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::rogueopts::unquote;
use super::values::{Value, quoted};
use super::{Settings, Warning, Warnings};
use crate::commands::{self, letters};
use crate::input::Key;
use crate::keymap::Rebinding;

impl Settings {
    /// Reads the text of `config.toml`, skipping each faulty line with a warning that names it.
    pub fn read_config(&mut self, text: &str) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        for ConfigLine { number, section, content, .. } in lines(text) {
            let result = match (content, section) {
                (Content::Blank, _) | (Content::Table, Section::Options | Section::Keys) => {
                    continue;
                }
                (Content::Table, Section::Unknown) => {
                    Err(Warning("the only table is [keys]; this one is skipped".into()))
                }
                (_, Section::Unknown) => continue,
                (Content::Faulty(line), _) => {
                    Err(Warning(format!("{} is not of the form name = value", quoted(line))))
                }
                (Content::Entry { name, values, .. }, Section::Keys) => self.rebind(name, &values),
                (Content::Entry { name, values, .. }, Section::Options) => match &values[..] {
                    [value] => self.set(name, value),
                    _ => Err(Warning(format!("{} takes one value", quoted(name)))),
                },
            };
            warnings.note(format_args!("config.toml line {number}"), result);
        }
        warnings.finish()
    }

    /// The settings in effect, as a `config.toml` that gives them.
    pub fn to_config(&self) -> String {
        let mut text = String::new();
        for setting in self.offered() {
            let _ = writeln!(text, "{} = {}", setting.name(), written(&self.value(setting)));
        }
        text.push_str("\n[keys]\n");
        for Rebinding { command, keys } in &self.rebindings {
            let _ = writeln!(text, "{command} = {}", written_keys(keys));
        }
        text
    }

    fn rebind(&mut self, name: &str, values: &[String]) -> Result<Option<Warning>, Warning> {
        let (command, keys) = command_and_keys(name, values)?;
        let read = |text: &str| match Key::written(text) {
            Some(key) if key.cancels() => {
                Err(Warning("Esc always cancels, and cannot be bound".into()))
            }
            Some(key) => Ok(key),
            None => Err(Warning(format!("there is no key {}", quoted(text)))),
        };
        let keys =
            keys.into_iter().filter(|key| !key.is_empty()).map(read).collect::<Result<_, _>>()?;
        self.rebindings.retain(|earlier| earlier.command != command);
        self.rebindings.push(Rebinding { command, keys });
        Ok(None)
    }
}

/// An entry under `[keys]` may be written either way round: `explore = "g"` or `g = "explore"`.
pub(super) fn command_and_keys<'a>(
    name: &'a str,
    values: &'a [String],
) -> Result<(String, Vec<&'a str>), Warning> {
    let (command, keys) = match values {
        [value] if commands::proper_name(name).is_none() && Key::written(name).is_some() => {
            (value.as_str(), vec![name])
        }
        _ => (name, values.iter().map(String::as_str).collect()),
    };
    let unknown = || Warning(format!("there is no command {}", quoted(command)));
    Ok((commands::proper_name(command).ok_or_else(unknown)?, keys))
}

pub(super) fn written_keys(keys: &[Key]) -> String {
    let mut keys: Vec<_> = keys.iter().map(|key| toml::Value::from(key.to_string())).collect();
    let value = if keys.len() == 1 { keys.remove(0) } else { keys.into() };
    value.to_string()
}

pub(super) fn written(value: &Value) -> String {
    match value {
        Value::Switch(_) | Value::Percent(_) => value.to_string(),
        _ => toml::Value::from(value.to_string()).to_string(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Options,
    Keys,
    Unknown,
}

pub(super) struct ConfigLine<'a> {
    pub number: usize,
    /// Where it stands in the whole text, with its end.
    pub range: Range<usize>,
    pub section: Section,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Blank,
    Table,
    /// `span` is where its value stands in the whole text.
    Entry {
        name: &'a str,
        values: Vec<String>,
        span: Range<usize>,
    },
    Faulty(&'a str),
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = ConfigLine<'_>> {
    let mut next = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut next_number = 1;
    let mut section = Section::Options;
    std::iter::from_fn(move || {
        let start = next;
        let number = next_number;
        let line = logical_line(&text[start..])?;
        next += line.len();
        next_number += physical_lines(line).count();
        let trimmed = line.trim();
        let content = if trimmed.is_empty() || trimmed.starts_with('#') {
            Content::Blank
        } else if let Some((table, _)) =
            trimmed.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        {
            section = match letters(unquote(table)).as_str() {
                "keys" => Section::Keys,
                "options" | "settings" => Section::Options,
                _ => Section::Unknown,
            };
            Content::Table
        } else {
            entry(line, start).unwrap_or(Content::Faulty(trimmed))
        };
        Some(ConfigLine { number, range: start..next, section, content })
    })
}

/// Each line with its end, which may be LF, CRLF or a lone CR.
fn physical_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .find(['\r', '\n'])
            .map_or(text.len(), |at| at + 1 + usize::from(text[at..].starts_with("\r\n")));
        let line;
        (line, text) = text.split_at(end);
        Some(line).filter(|line| !line.is_empty())
    })
}

/// The next line; or several, if it opens a list of keys that the following lines close.
fn logical_line(text: &str) -> Option<&str> {
    let mut lines = physical_lines(text);
    let first = lines.next()?;
    if first.trim_end().ends_with(['[', ',']) && first.contains('[') {
        let mut length = first.len();
        for line in lines.take(16) {
            length += line.len();
            if line.trim_end().ends_with(']') {
                return Some(
                    Some(&text[..length])
                        .filter(|all| DeTable::parse(all).is_ok())
                        .unwrap_or(first),
                );
            }
        }
    }
    Some(first)
}

/// Reads `name = value` as TOML if it is that, and otherwise as it was surely meant.
fn entry(line: &str, start: usize) -> Option<Content<'_>> {
    // The name may itself be a quoted equals sign.
    let skip = line.len() - line.trim_start().len() + 2;
    let quoted_name = line.trim_start().starts_with(['"', '\'']);
    let (equals, _) = line.match_indices('=').find(|&(at, _)| !quoted_name || at >= skip)?;
    let name = Some(unquote(line[..equals].trim())).filter(|name| !name.is_empty())?;
    let rest = line[equals + 1..]
        .trim_start_matches(|c: char| c.is_whitespace() && !matches!(c, '\r' | '\n'));
    let bare = rest.split_once(" #").map_or(rest, |(value, _)| value).trim_end();
    let (values, length) = match as_toml(rest.trim_end()) {
        Some(read) => read,
        None if unquote(bare) == bare && bare.starts_with(['"', '\'', '[', '{', '#']) => {
            return None;
        }
        None => (vec![unquote(bare).to_owned()], bare.len()),
    };
    let from = start + line.len() - rest.len();
    Some(Content::Entry { name, values, span: from..from + length })
}

/// The string or strings with which the text begins, and the length that they take.
fn as_toml(text: &str) -> Option<(Vec<String>, usize)> {
    let line = format!("v={text}");
    let table = DeTable::parse(&line).ok()?.into_inner();
    let value = table.values().next()?;
    let string = |value: &DeValue<'_>| value.as_str().map(str::to_owned);
    let values = match value.get_ref() {
        DeValue::Array(all) => {
            all.iter().map(|one| string(one.get_ref())).collect::<Option<_>>()?
        }
        one => vec![string(one)?],
    };
    // A Windows path in double quotes is often valid TOML, with its `\n` or `\t` misread.
    let misread = values.iter().any(|value: &String| value.contains(char::is_control))
        && text.contains(":\\");
    (!misread).then_some((values, value.span().end - 2))
}
