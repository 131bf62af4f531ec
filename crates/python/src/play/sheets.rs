//! The arrays into which episodes are written.

use yendor_ui::Tiles;
use yendor_variants::Variant;

use super::{Episode, Options};
use crate::Error;
use crate::observe::{
    CELLS, Glyph, INVENTORY_FIELDS, INVENTORY_ROWS, MESSAGE_BYTES, STATUS_FIELDS, fill_inventory,
    fill_message, status_of,
};

macro_rules! sheets {
    ($options:ident; $($(#[$doc:meta])* $name:ident: [$element:ty; $width:expr],)*) => {
        /// Arrays with a row for each of some episodes. One that is not wanted is empty.
        #[derive(Default)]
        pub struct Sheets<'a> { $($(#[$doc])* pub $name: &'a mut [$element],)* }

        impl Sheets<'_> {
            /// Checks that each array is empty or has so many rows.
            pub(super) fn check(&self, $options: &Options, rows: usize) -> Result<(), Error> {
                $(if !self.$name.is_empty() && self.$name.len() != rows * $width {
                    let name = stringify!($name);
                    return Err(Error::Invalid(format!("the array for {name} has the wrong size")));
                })*
                Ok(())
            }

            /// Takes away the first so many rows.
            #[inline]
            pub(super) fn take_rows(&mut self, $options: &Options, rows: usize) -> Self {
                Self { $($name: self.$name.split_off_mut(..rows * $width).unwrap_or_default(),)* }
            }
        }
    };
}

sheets! {
    options;
    /// The glyph of every cell.
    map: [Glyph; CELLS],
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
    /// The reward of the last step.
    reward: [f64; 1],
    /// Whether the game has ended.
    terminated: [bool; 1],
    /// Whether the limit on steps has been reached.
    truncated: [bool; 1],
}

fn fill<T>(row: &mut [T], write: impl FnOnce(&mut [T])) {
    if !row.is_empty() {
        write(row);
    }
}

impl Sheets<'_> {
    /// Writes an episode into sheets of one row.
    #[inline]
    pub(super) fn write(self, options: &Options, episode: &mut Episode) {
        fill(self.expert, |row| row[0] = episode.advice(options).0.into());
        let game = episode.game();
        let view = episode.game().view();
        let can_confirm = episode.can_confirm();
        fill(self.map, |row| row.copy_from_slice(episode.map().glyphs()));
        fill(self.crop, |row| episode.map().crop(view.hero_at(), options.crop_size, row));
        fill(self.pixels, |row| {
            Tiles::get().paint_round_hero(view, episode.settings(), options.crop_size as i32, row);
        });
        fill(self.variant, |row| {
            row[0] = Variant::ALL.iter().take_while(|&&it| it != episode.variant()).count() as i8;
        });
        fill(self.status, |row| row.copy_from_slice(&status_of(view, episode.ids(), can_confirm)));
        fill(self.inventory, |row| fill_inventory(view, episode.ids(), row));
        fill(self.message, |row| fill_message(game, episode.settings(), row));
        fill(self.action_mask, |row| options.actions.fill_mask(view, can_confirm, row));
        fill(self.reward, |row| row[0] = episode.reward());
        fill(self.terminated, |row| row[0] = episode.is_terminated());
        fill(self.truncated, |row| row[0] = episode.is_truncated(options));
    }
}
