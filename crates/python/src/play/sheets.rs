//! The arrays into which episodes are written.

use yendor_engine::prefetch;
use yendor_ui::Tiles;
use yendor_variants::Variant;

use super::{Episode, Options};
use crate::Error;
use crate::observe::{
    CELLS, Glyph, INVENTORY_FIELDS, INVENTORY_ROWS, MESSAGE_BYTES, STATUS_FIELDS, crop,
    fill_message, status_of,
};

macro_rules! sheets {
    ($options:ident, $steps:ident; $($(#[$doc:meta])* $name:ident: [$element:ty; $width:expr],)*) => {
        /// Arrays with a row for each of some episodes. One that is not wanted is empty.
        #[derive(Default)]
        pub struct Sheets<'a> { $($(#[$doc])* pub $name: &'a mut [$element],)* }

        /// The length of a row of each, which is 0 if it is not wanted.
        pub(super) struct Widths { $($name: usize,)* }

        impl Sheets<'_> {
            /// Checks that each array is empty or has so many rows, for a call of so many steps.
            pub(super) fn check(
                &self,
                $options: &Options,
                rows: usize,
                $steps: usize,
            ) -> Result<Widths, Error> {
                $(let $name = if self.$name.is_empty() { 0 } else { $width };
                if self.$name.len() != rows * $name {
                    let name = stringify!($name);
                    return Err(Error::Invalid(format!("the array for {name} has the wrong size")));
                })*
                Ok(Widths { $($name,)* })
            }

            /// Takes away the first so many rows.
            pub(super) fn take_rows(&mut self, widths: &Widths, rows: usize) -> Self {
                Self { $($name: self.$name.split_off_mut(..rows * widths.$name).unwrap_or_default(),)* }
            }
        }
    };
}

sheets! {
    options, steps;
    /// The glyph of every cell.
    map: [Glyph; CELLS],
    /// The same, in an array that is given at each call and that nothing else changes. So only
    /// what is new is written.
    kept_map: [Glyph; CELLS],
    /// The glyphs round the hero.
    crop: [Glyph; options.crop_size * options.crop_size],
    /// The same cells, as a picture.
    pixels: [u8; (options.crop_size * Tiles::SIZE).pow(2) * 3],
    /// The place of the game among all the variants.
    variant: [i8; 1],
    /// The hero's state.
    status: [i32; STATUS_FIELDS.len()],
    /// His pack.
    inventory: [i32; INVENTORY_ROWS * INVENTORY_FIELDS.len()],
    /// What he was told in the last step.
    message: [u8; MESSAGE_BYTES],
    /// Which actions make sense.
    action_mask: [i8; options.actions.count()],
    /// What the bot would do.
    expert: [i64; 1],
    /// The reward of each step of the call, and 0 for those that were not taken.
    reward: [f64; steps],
    /// How many were taken.
    taken: [i64; 1],
    /// Whether the game has ended.
    terminated: [bool; 1],
    /// Whether the limit on steps has been reached.
    truncated: [bool; 1],
}

/// Writes one row of a sheet, if that is wanted.
#[inline]
fn fill<T>(sheet: &mut [T], width: usize, row: usize, write: impl FnOnce(&mut [T])) {
    if width > 0 {
        write(&mut sheet[row * width..][..width]);
    }
}

impl Sheets<'_> {
    /// Takes one episode through some actions, for as long as it lasts, and writes what they paid.
    #[inline]
    pub(super) fn play(
        &mut self,
        widths: &Widths,
        row: usize,
        options: &Options,
        episode: &mut Episode,
        actions: &[i64],
    ) {
        let mut taken = 0;
        for step in 0..widths.reward.max(actions.len()) {
            let mut reward = 0.0;
            if step < actions.len() && !episode.is_done(options) {
                episode.step(options, actions[step] as u16);
                reward = episode.reward();
                taken += 1;
            }
            fill(self.reward, widths.reward, row, |rewards| rewards[step] = reward);
        }
        fill(self.taken, widths.taken, row, |it| it[0] = taken);
    }

    /// Begins to bring the longest of the rows that are always written into the cache.
    #[inline]
    pub(super) fn prefetch(&self, widths: &Widths, row: usize) {
        prefetch(&self.map[row * widths.map..][..widths.map]);
        prefetch(&self.status[row * widths.status..][..widths.status]);
    }

    /// Writes an episode as it stands into one row.
    #[inline]
    pub(super) fn write(
        &mut self,
        widths: &Widths,
        row: usize,
        options: &Options,
        episode: &mut Episode,
    ) {
        fill(self.expert, widths.expert, row, |it| it[0] = episode.advice(options).0.into());
        fill(self.kept_map, widths.kept_map, row, |it| episode.rewrite_map(it));
        fill(self.inventory, widths.inventory, row, |it| episode.write_inventory(it));
        let (game, ids) = (episode.game(), episode.ids());
        let view = game.view();
        let side = options.crop_size;
        fill(self.map, widths.map, row, |it| episode.map().write(game, ids, it));
        fill(self.crop, widths.crop, row, |it| {
            let maps = if widths.map > 0 { &*self.map } else { &*self.kept_map };
            match maps.get(row * CELLS..(row + 1) * CELLS) {
                Some(written) => crop(written, view.hero_at(), side, it),
                None => crop(&episode.map().glyphs(game, ids), view.hero_at(), side, it),
            }
        });
        fill(self.pixels, widths.pixels, row, |it| {
            Tiles::get().paint_round_hero(view, episode.settings(), side as i32, it);
        });
        fill(self.variant, widths.variant, row, |it| {
            it[0] = Variant::ALL.iter().take_while(|&&it| it != episode.variant()).count() as i8;
        });
        fill(self.status, widths.status, row, |it| {
            it.copy_from_slice(&status_of(view, ids, episode.can_confirm()));
        });
        fill(self.message, widths.message, row, |it| fill_message(game, episode.settings(), it));
        fill(self.action_mask, widths.action_mask, row, |it| episode.write_mask(options, it));
        fill(self.terminated, widths.terminated, row, |it| it[0] = episode.is_terminated());
        fill(self.truncated, widths.truncated, row, |it| it[0] = episode.is_truncated(options));
    }
}
