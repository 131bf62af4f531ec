// A few notes for each cue.

/**
 * A waveform, the seconds that each note lasts, and the notes in semitones from the A above middle C.
 * @type {Record<string, [OscillatorType, number, number[]]>}
 */
const TUNES = {
  miss: ["sine", 0.04, [-5, -9]],
  throw: ["sine", 0.025, [14, 10, 6, 2]],
  item: ["triangle", 0.06, [3, 10]],
  gold: ["square", 0.06, [14, 19]],
  hit: ["square", 0.03, [-12, -19]],
  magic: ["sine", 0.045, [7, 14, 11, 18, 23]],
  hurt: ["sawtooth", 0.05, [-22, -28]],
  kill: ["square", 0.045, [-7, -14, -26]],
  alarm: ["sawtooth", 0.09, [0, -6, 0, -6]],
  stairs: ["triangle", 0.09, [-2, -5, -9, -14]],
  growth: ["triangle", 0.09, [3, 7, 10, 15]],
  death: ["triangle", 0.3, [-7, -8, -12, -19]],
  victory: ["triangle", 0.16, [3, 10, 7, 15, 10, 19, 22, 27]],
};
const VOLUME = 0.07;

export class Sound {
  /** Made at the first note, so that a silent game never opens the audio device. @type {AudioContext | undefined} */
  #context;

  /** @param {string} cue */
  play(cue) {
    if (!(cue in TUNES)) return;
    const context = (this.#context ??= new AudioContext());
    // Browsers hold sound back until the player has touched the page.
    if (context.state !== "running") context.resume().catch(() => {});
    const [type, length, notes] = TUNES[cue];
    notes.forEach((note, index) => {
      const start = context.currentTime + index * length;
      const end = start + length * 1.8;
      const voice = new OscillatorNode(context, { type, frequency: 440 * 2 ** (note / 12) });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.001, end);
      voice.connect(envelope).connect(context.destination);
      voice.start(start);
      voice.stop(end);
    });
  }
}
