// Every kind of screen, reached as a player would reach it.

/** Each tour stops at its screens in turn, and gives their names. */
export const TOURS = {
  async *play(player, url) {
    await player.open(url);
    yield "first screen";
    await player.open(`${url}?seed=12`);
    await player.press("Explore");
    yield "play";
    await player.press(/kestrel/);
    yield "cell menu";
    await player.press(/^look/i);
    yield "looking";
    await player.press("Close", "Pack");
    yield "pack";
    await player.press(/mace/);
    yield "item menu";
    await player.press(/^name/i);
    yield "naming";
    await player.press("Cancel", "Pack", /arrow/, /^throw/i);
    yield "aiming";
    await player.press("Cancel", "Menu");
    yield "commands";
    await player.press(/^list the monsters/i);
    yield "monsters";
    await player.press("Close");
    await player.command("message history");
    yield "history";
    await player.press("Close");
    await player.command("quit for good");
    yield "question";
    await player.press("No");
    await player.command("let the bot play");
    await player.start("Yes");
    await player.button("Stop").waitFor();
    yield "bot";
    await player.press("Stop");
  },

  async *menus(player, url) {
    await player.open(`${url}?seed=7`);
    await player.press("Rest", "Games, view and files");
    yield "menu";
    await player.press("New game");
    yield "new game";
    await player.press("Tutorial");
    yield "tutorial";
    for (const name of ["Saved games", "Guide", "Help", "Options", "Keys", "Book"]) {
      await player.choose(name);
      await player.idle();
      yield name.toLowerCase();
      if (name === "Book") {
        await player.press(/hobgoblin/i);
        yield "article";
        await player.press(/^(Close|Back)$/);
      }
      await player.press(/^(Close|Back)$/);
    }
    await player.choose("Watch the bot");
    await player.press("Pause");
    yield "demo";
  },

  async *advanced(player, url) {
    await player.open(`${url}?variant=advanced&seed=7`);
    yield "classes";
    await player.press(/^magician/i);
    yield "scores";
    await player.press("Begin");
    yield "shop";
    await player.press(/dagger/);
    yield "deal";
    await player.press(/^leave it/i, "Close");
    yield "post";
    await player.press(player.main, /ready-made kit/);
    await player.command("character sheet");
    yield "character";
    await player.press("Close");
    await player.press("Cast");
    yield "spells";
    await player.open(`${url}?variant=hack&seed=3`);
    await player.press("Explore", "Explore");
    yield "hack";
    await player.command("kick");
    yield "direction";
  },

  async *ending(player, url) {
    await player.open(`${url}?seed=12`);
    await player.die();
    yield "death";
    await player.press("Go on");
    yield "tombstone";
    await player.press("Go on");
    yield "final scores";
    await player.press("Review");
    yield "review";
    for (const name of ["Unknown items", "Scores", "Morgue file", "Share"]) {
      await player.press(new RegExp(`^${name}`));
      yield `review ${name.toLowerCase()}`;
      await player.press("Close");
    }
    await player.press(/^Last turns/);
    yield "replay";
    await player.press("Leave", "Games, view and files");
    await player.button("Watch").scrollIntoViewIfNeeded();
    yield "files";
  },
};
