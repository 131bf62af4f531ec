//! The originals' environment variable, such as `passgo,notombstone,name=Ada`.

use strum::VariantArray;
use yendor_variants::interface::Setting;

use super::values::{Value, quoted};
use super::{Settings, Warning, Warnings, setting_named};
use crate::commands::letters;

impl Settings {
    /// Reads the value of `ROGUEOPTS`, skipping each faulty entry with a warning.
    pub fn read_rogueopts(&mut self, text: &str) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        let text = unquote(text.trim_start_matches('\u{feff}').trim());
        for entry in text.split([',', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            warnings.note("ROGUEOPTS", self.read_entry(entry));
        }
        warnings.finish()
    }

    fn read_entry(&mut self, entry: &str) -> Result<Option<Warning>, Warning> {
        let unknown = |name| Warning(format!("there is no option {}", quoted(name)));
        if let Some((name, value)) = entry.split_once('=') {
            let setting = self.beginning(name).ok_or_else(|| unknown(name))?;
            let notice = self.put(setting, unquote(value.trim()))?;
            if setting == Setting::Name && self.variant.rules().geography().is_some() {
                self.ghost =
                    if value.trim().is_empty() { None } else { Some(self.name().to_owned()) };
            }
            return Ok(notice);
        }
        let negated = || self.beginning(letters(entry).strip_prefix("no")?);
        let found = self.beginning(entry).map(|setting| (setting, "true"));
        let (setting, value) =
            found.or_else(|| Some((negated()?, "false"))).ok_or_else(|| unknown(entry))?;
        if !matches!(self.value(setting), Value::Switch(_)) {
            return Err(Warning(format!("{0} needs a value, as in {0}=...", setting.name())));
        }
        self.put(setting, value)
    }

    /// The option with this name, or else the variant's first whose name begins so.
    fn beginning(&self, prefix: &str) -> Option<Setting> {
        let prefix = Some(letters(prefix)).filter(|prefix| !prefix.is_empty())?;
        let mut all = self.offered().chain(Setting::VARIANTS.iter().copied());
        setting_named(&prefix).or_else(|| all.find(|it| letters(it.name()).starts_with(&prefix)))
    }
}

/// Text without the quotation marks, plain or curly, that someone put round it.
pub(super) fn unquote(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inner = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inner).unwrap_or(text)
}
