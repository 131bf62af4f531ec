//! What a screen reader is told: each message once, and what is new in a question or a menu.

use yendor_ui::App;

#[derive(Default)]
pub struct Speech {
    unspoken: Vec<String>,
    news: Vec<String>,
    reading: Vec<String>,
}

impl Speech {
    /// A new command may bring the very messages that the last one did.
    pub fn start_afresh(&mut self) {
        self.news.clear();
    }

    pub fn listen(&mut self, app: &App) {
        let news = app.news();
        let reading = app.reading();
        let heard = news.iter().zip(&self.news).take_while(|(now, then)| now == then).count();
        self.unspoken.extend_from_slice(&news[heard..]);
        self.unspoken.extend(reading.iter().filter(|line| !self.reading.contains(line)).cloned());
        self.news = news;
        self.reading = reading;
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unspoken)
    }
}
