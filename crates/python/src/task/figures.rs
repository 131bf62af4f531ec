//! The figures that rewards and goals are made of. Each comes from what the hero knows.

use std::collections::BTreeMap;

use enumset::{EnumSet, EnumSetType};
use yendor_engine::rules::{ItemClass, Sensation, Site};
use yendor_engine::{Event, Fate, Game, View};

use crate::Error;
use crate::ids::Ids;
use crate::observe::GlyphMap;

/// Something that can be counted in an episode. The Python package documents each.
#[derive(Debug, EnumSetType, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub enum Figure {
    Score,
    Gold,
    Depth,
    Stairs,
    Experience,
    Level,
    Hp,
    Armor,
    Kills,
    Identified,
    Explored,
    Gaps,
    Turns,
    Steps,
    Amulet,
    Win,
    Death,
    Goal,
}

impl Figure {
    /// The one with this name among some, which are those that the option can take.
    pub fn named(option: &str, name: &str, among: EnumSet<Self>) -> Result<Self, Error> {
        let found = among.iter().find(|&figure| <&str>::from(figure) == name);
        found.ok_or_else(|| Error::unknown(option, name, among.iter().map(<&str>::from)))
    }
}

/// What has happened in an episode that the game does not show afterwards.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The actions taken.
    pub steps: u64,
    /// Whether the goal has been reached.
    pub reached_goal: bool,
    first_depth: i32,
    kills: u32,
    /// Those filled on each level, since a puzzle can be begun again.
    gaps: BTreeMap<Option<Site>, u32>,
    explored: u32,
    /// The level on the map, and how many of its cells were known at the last look.
    charted: Option<(u64, u32)>,
}

impl Tally {
    /// That of an episode which begins here.
    pub fn new(view: View<'_>) -> Self {
        Self { first_depth: view.max_depth(), ..Self::default() }
    }

    /// Takes in a game's last step, as far as the `wanted` figures need.
    #[inline]
    pub fn follow(&mut self, game: &Game, map: &GlyphMap, ids: &Ids, wanted: EnumSet<Figure>) {
        if !wanted.is_disjoint(Figure::Kills | Figure::Gaps) {
            self.count_events(game);
        }
        if wanted.contains(Figure::Explored) {
            self.count_cells(game, map, ids);
        }
    }

    #[inline(never)]
    fn count_events(&mut self, game: &Game) {
        let site = game.view().site();
        for event in game.events() {
            match event {
                Event::Killed(_) => self.kills += 1,
                Event::Felt(Sensation::GapFilled) => *self.gaps.entry(site).or_default() += 1,
                Event::Felt(Sensation::PuzzleRestarts) => {
                    self.gaps.remove(&site);
                }
                _ => {}
            }
        }
    }

    #[inline(never)]
    fn count_cells(&mut self, game: &Game, map: &GlyphMap, ids: &Ids) {
        let level = game.view().levels_entered();
        let known = map.glyphs(game, ids).iter().filter(|&&glyph| glyph != 0).count() as u32;
        // What he sees on arriving does not count, or else going up and down would pay.
        let before = self.charted.filter(|it| it.0 == level).map_or(known, |it| it.1);
        self.explored += known.saturating_sub(before);
        self.charted = Some((level, known.max(before)));
    }

    /// A figure as it stands.
    #[inline]
    pub fn read(&self, figure: Figure, view: View<'_>) -> i64 {
        let fate = || view.ending().map(|ending| ending.fate);
        match figure {
            Figure::Score => view.score(),
            Figure::Gold => view.status().gold.into(),
            Figure::Depth => view.max_depth().into(),
            Figure::Stairs => (view.max_depth() - self.first_depth).into(),
            Figure::Experience => view.status().experience.into(),
            Figure::Level => view.status().level.into(),
            Figure::Hp => view.status().hp.into(),
            Figure::Armor => (10 - view.status().armor_class).into(),
            Figure::Kills => self.kills.into(),
            Figure::Identified => {
                let classes = EnumSet::<ItemClass>::all().into_iter();
                let found = classes.flat_map(|class| view.discoveries(class));
                found.filter(|item| item.kind.is_some()).count() as i64
            }
            Figure::Explored => self.explored.into(),
            Figure::Gaps => self.gaps.values().sum::<u32>().into(),
            Figure::Turns => view.turn() as i64,
            Figure::Steps => self.steps as i64,
            Figure::Amulet => view.has_amulet().into(),
            Figure::Win => (fate() == Some(Fate::Won)).into(),
            Figure::Death => matches!(fate(), Some(Fate::Died(_))).into(),
            Figure::Goal => self.reached_goal.into(),
        }
    }
}
