//! What the player sits at: the host, his settings and keys, and the size of his screen.

use ratatui::layout::Rect;
use yendor_engine::{HEIGHT, WIDTH};
use yendor_variants::interface::Setting;

use crate::draw::{Layout, Typesetter};
use crate::host::HostContext;
use crate::input::Device;
use crate::keymap::Keymap;
use crate::request::Request;
use crate::settings::{KeyChange, SettingChange, Settings};

/// The keys and the layout are worked out when something changes them, and not for each input.
pub struct Console {
    pub host: HostContext,
    pub settings: Settings,
    pub keymap: Keymap,
    pub typesetter: Typesetter,
    /// What the host is yet to be asked.
    pub requests: Vec<Request>,
    is_wizard: bool,
}

impl Console {
    pub fn new(host: HostContext, settings: Settings, is_wizard: bool) -> Self {
        let screen = Rect::new(0, 0, WIDTH as u16, HEIGHT as u16);
        Self {
            keymap: settings.keymap(is_wizard, host.device),
            typesetter: typesetter(screen, &settings),
            host,
            settings,
            requests: Vec::new(),
            is_wizard,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.typesetter.layout
    }

    pub fn animates(&self) -> bool {
        let options = &self.settings.options;
        options.animation
            && !options.screen_reader
            && !self.host.scripted
            && !self.host.reduced_motion
    }

    pub fn resize(&mut self, screen: Rect) {
        self.typesetter = typesetter(screen, &self.settings);
    }

    pub fn use_device(&mut self, device: Device) {
        self.host.device = device;
        self.keymap.device = device;
    }

    pub fn set_wizard(&mut self, is_wizard: bool) {
        self.is_wizard = is_wizard;
        self.remake_keymap();
    }

    /// A value that is no good changes nothing. The options screen has said why.
    pub fn set_option(&mut self, setting: Setting, text: &str) {
        let before = self.settings.value(setting);
        if self.settings.put(setting, text).is_err() {
            return;
        }
        self.remake_keymap();
        self.resize(self.layout().screen);
        let value = self.settings.value(setting);
        if value != before {
            self.keep(SettingChange::option(setting, value));
        }
    }

    pub fn change_keys(&mut self, changes: Vec<KeyChange>) {
        self.settings.change_keys(&changes);
        self.remake_keymap();
        self.keep(SettingChange::keys(changes));
    }

    fn remake_keymap(&mut self) {
        self.keymap = self.settings.keymap(self.is_wizard, self.host.device);
    }

    fn keep(&mut self, change: SettingChange) {
        if self.host.can_save {
            self.requests.push(Request::KeepSetting(change));
        }
    }

    pub fn discard_type_ahead(&mut self) {
        if !self.host.scripted && !self.requests.contains(&Request::DiscardTypeAhead) {
            self.requests.push(Request::DiscardTypeAhead);
        }
    }
}

fn typesetter(screen: Rect, settings: &Settings) -> Typesetter {
    let status_lines = settings.variant().interface().status.len();
    let layout = Layout::new(screen, status_lines, settings.options.screen_reader);
    Typesetter { layout, theme: settings.theme() }
}
