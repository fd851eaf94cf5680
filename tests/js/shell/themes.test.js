import assert from "node:assert/strict";
import { test } from "node:test";
import * as valley from "../../../src/narrow_escape/games/dinosaur_escape/web/music.js";
import * as temple from "../../../src/narrow_escape/games/temple_run/web/music.js";
import * as idol from "../../../src/narrow_escape/games/throw_me_the_idol/web/music.js";
import { Arrangement } from "../../../src/narrow_escape/web/audio/music/arrangement.js";
import * as home from "../../../src/narrow_escape/web/audio/music/home-theme.js";
import { readTheme } from "../../../src/narrow_escape/web/audio/music/notation.js";

const themeOf = (section, rest) => ({
  tempo: 60,
  beats: 4,
  form: "one",
  sections: { one: { chords: "C", parts: [], ...section } },
  ...rest,
});
const brief = (notes) => notes.map(({ pitch, at, beats }) => [pitch, at, beats]);

test("a bar is shared among its signs, and a note is held over the bar line", () => {
  const { one } = readTheme(themeOf({ chords: "C | C", melody: "C4 - F#4 Bb3 | - ." }));
  assert.deepEqual(brief(one[0].melody).flat(), [60, 0, 2, 66, 2, 1, 58, 3, 3]);
  assert.deepEqual(one[1].melody, []);
});

test("an accompaniment takes its notes from the chord, and changes with it", () => {
  const played = (part) => readTheme(themeOf({ chords: "Am G7/D", parts: [part] })).one[0].parts;
  const pitches = (part) => played(part).map(({ pitch }) => pitch);
  assert.deepEqual(pitches(["bass", "1 3 5 8 1 3 5 8"]), [45, 48, 40, 57, 38, 47, 38, 50]);
  assert.deepEqual(pitches(["strings", "x"]), [57, 60, 64, 55, 59, 62, 65]);
});

for (const [section, fault] of [
  [{ melody: "C4 H4" }, /"one": "H4" is not a note/],
  [{ melody: "C4 D4 E4" }, /"C4 D4 E4" does not share out a bar of 4 beats/],
  [{ melody: "C4 | D4" }, /2 bars of notes go with 1 of chords/],
  [{ chords: "Cmaj9" }, /"Cmaj9" is not a chord/],
  [{ parts: [["kazoo", "x"]] }, /no instrument "kazoo"/],
  [{ parts: [["bass", "2"]] }, /"2" is not one of/],
]) {
  test(`a slip of the pen is named: ${JSON.stringify(section)}`, () => {
    assert.throws(() => readTheme(themeOf(section)), fault);
  });
}

/** Each note of a line, with its time in the section and the chords that it sounds over. */
function notesOf(bars, line, beats) {
  const timed = (field) =>
    bars.flatMap((bar, index) =>
      bar[field].map((one) => ({ ...one, bar: index + 1, at: index * beats + one.at })),
    );
  return timed(line).map((note) => ({
    ...note,
    fits: timed("chords")
      .filter((chord) => overlap(chord, note) > 0.01)
      .every(({ root, steps }) => steps.includes((note.pitch - root) % 12)),
  }));
}
const overlap = (a, b) => Math.min(a.at + a.beats, b.at + b.beats) - Math.max(a.at, b.at);

for (const [name, { theme }] of Object.entries({ home, valley, temple, idol })) {
  const sections = Object.entries(readTheme(theme));
  /** Where a rule is broken. It is given a note, the two beside it, and the section's bars. */
  const breaches = (line, breaks) =>
    sections.flatMap(([section, bars]) => {
      const notes = notesOf(bars, line, theme.beats);
      return notes
        .filter((note, index) => breaks(note, notes[index - 1], notes[index + 1], bars))
        .map(({ bar }) => `${section}, bar ${bar}`);
    });

  test(`${name}: a note outside its chord is short, off the downbeat, and moves by step`, () => {
    const jars = (note, before, after) => {
      const steps = [before, after].some((other) => Math.abs(other?.pitch - note.pitch) <= 2);
      return !note.fits && !(steps && note.beats <= 1 && note.at % theme.beats > 0);
    };
    assert.deepEqual([...breaches("melody", jars), ...breaches("counter", jars)], []);
  });

  test(`${name}: the melody leaps no more than an octave, and keeps within two`, () => {
    const strains = ({ pitch }, before) =>
      pitch < 60 || pitch > 84 || Math.abs(before?.pitch - pitch) > 12;
    assert.deepEqual(breaches("melody", strains), []);
  });

  test(`${name}: the two lines never hold a semitone against each other`, () => {
    const rubs = (note, _before, _after, bars) =>
      notesOf(bars, "melody", theme.beats).some(
        (other) =>
          overlap(note, other) >= 1 && [1, 11].includes(Math.abs(other.pitch - note.pitch) % 12),
      );
    assert.deepEqual(breaches("counter", rubs), []);
  });

  test(`${name}: it lasts two minutes, has three tunes, and is scored anew the next time`, () => {
    const arrangement = new Arrangement(theme);
    const [first, second] = [1, 2].map(() => {
      const bars = [];
      while (arrangement.section) bars.push(arrangement.nextBar(0));
      assert.deepEqual(arrangement.nextBar(0).strokes, []);
      return bars;
    });
    assert.ok(first.length * first[0].seconds > 120);
    assert.ok(sections.filter(([, bars]) => bars[0].melody.length).length >= 3);
    assert.equal(second.length, first.length);
    assert.notDeepEqual(second, first);
  });
}

test("tension quickens the next bar and adds parts, and the climax waits for the phrase's end", () => {
  const arrangement = new Arrangement(valley.theme);
  const [calm, tense] = [0, 1].map((tension) => arrangement.nextBar(tension));
  const hasDrum = ({ strokes }) => strokes.some(({ instrument }) => instrument === "drum");
  assert.deepEqual([hasDrum(calm), hasDrum(tense)], [false, true]);
  assert.equal((calm.seconds / tense.seconds).toFixed(2), "1.12");
  const sections = [1, 1, 1].map((tension) => arrangement.nextBar(tension) && arrangement.section);
  assert.deepEqual(sections, ["sunrise", "stroll", "volcano"]);
});

test("the valley's tension grows with the volcano", () => {
  const setup = { components: { volcano_pieces: 5 } };
  const tensions = [0, 2, 4, 5].map((volcano) => valley.mood({ volcano }, setup).tension);
  assert.deepEqual(tensions, [0, 0.5, 1, 1]);
});

test("Temple Run's follows the last runner still in, and makes way for the drums", () => {
  const mood = (phase, deadline) =>
    temple.mood({ runners: [12, null, 7], monkey: 2, phase, deadline });
  assert.deepEqual(mood("monkey", null), { tension: 0.5 });
  assert.deepEqual([mood("ready", null).only, mood("rolling", 9000).only], ["tune", "chords"]);
});

test("the Idol's is at its height when a team is near, and rests for every try", () => {
  const chamber = { x: [20, 21], y: [0, 1] };
  const race = (...left) =>
    idol.mood({ phase: "race", teams: left.map((distance) => ({ distance, chamber })) }).tension;
  assert.ok(race(18, 18) < race(18, 10) && race(18, 10) < race(3, 10));
  assert.equal(race(3, 10), 1);
  const stages = ["brief", "set", "try", "room"].map(
    (stage) => idol.mood({ phase: "challenge", challenge: { stage } }).only,
  );
  assert.deepEqual(stages, ["tune", "nothing", "nothing", "nothing"]);
  assert.equal(idol.mood({ phase: "countdown", challenge: null }).only, "nothing");
});
