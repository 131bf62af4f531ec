//! The messages of many turns, in few words.

/// Of more messages than this, only the last are told.
const MOST_MESSAGES: usize = 24;

/// Each message once, with how often it was given, in the order of their last times.
#[derive(Default)]
pub struct News(Vec<(String, usize)>);

impl News {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, message: String) {
        let earlier = self.0.iter().position(|(text, _)| *text == message);
        let times = earlier.map_or(0, |place| self.0.remove(place).1);
        self.0.push((message, times + 1));
    }

    pub fn retract(&mut self, messages: &[String]) {
        self.0.retain(|(text, _)| !messages.contains(text));
    }

    pub fn condensed(&self) -> String {
        let dropped = self.0.len().saturating_sub(MOST_MESSAGES);
        let mut told = Vec::new();
        if dropped > 0 {
            told.push(format!("({dropped} earlier messages are left out.)"));
        }
        for (text, times) in &self.0[dropped..] {
            told.push(if *times > 1 { format!("{text} (x{times})") } else { text.clone() });
        }
        told.join(" ")
    }
}
