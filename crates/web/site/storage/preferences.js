// How this device shows the game. The game's own options are with its files.

const KEY = "yendor view";

export class Preferences {
  tiles = true;
  sound = false;
  /** The map's size in each view, as a multiple of the usual one. */
  zoom = { letters: 1, tiles: 1 };

  constructor() {
    try {
      const { tiles, sound, zoom } = { ...this, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
      this.tiles = tiles === true;
      this.sound = sound === true;
      this.zoom = { letters: Number(zoom.letters) || 1, tiles: Number(zoom.tiles) || 1 };
    } catch {
      // If they cannot be read, the defaults stand.
    }
  }

  keep() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch {
      // They last until the page is closed.
    }
  }
}
