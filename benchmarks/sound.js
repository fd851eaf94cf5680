/** Renders the pages' own music, effects and narrator offline, for `sound.py`, which runs it in a page. */

const RATE = 44_100;
const TICK = 0.2;

const shell = (file) => import(new URL(file, document.querySelector("script[type=module]").src));

/** Calls `act` every `step` seconds of the render, then downloads the samples, channel by channel. */
async function render(audio, step, act) {
  for (let index = 0; (index + 0.5) * step < audio.length / RATE; index += 1) {
    audio.suspend(index * step).then(() => {
      act(index);
      audio.resume();
    });
  }
  const done = await audio.startRendering();
  const file = new Blob([done.getChannelData(0), done.getChannelData(1)]);
  const link = { href: URL.createObjectURL(file), download: "samples" };
  Object.assign(document.createElement("a"), link).click();
}

/** A theme at full volume: its whole form, unless `seconds` are given. */
async function music({ module, mood, underSpeech, seconds }) {
  const { theme } = await (module ? import(module) : shell("audio/music/home-theme.js"));
  const { Arrangement } = await shell("audio/music/arrangement.js");
  const { Conductor } = await shell("audio/music/conductor.js");
  const arrangement = new Arrangement(theme);
  let whole = 0;
  do whole += arrangement.nextBar(mood.tension ?? 0).seconds;
  while (arrangement.section);
  const audio = new OfflineAudioContext(2, Math.round(RATE * (seconds ?? whole + 2)), RATE);
  const conductor = new Conductor(audio, audio.destination);
  conductor.play(theme, mood, 1, underSpeech);
  await render(audio, TICK, () => conductor.tick());
  conductor.rest();
}

/** Each effect at full volume, in a slot of its own. Returns their names. */
async function effects({ valley, temple, slot, underSpeech }) {
  const { sound, softenEffects } = await shell("audio/sound.js");
  const { setVolume } = await shell("audio/volume.js");
  const [dinosaurs, { effects: cries, Drums }] = await Promise.all([
    import(valley),
    import(temple),
  ]);
  const shared = "tap pick drop refuse dice flip good bad tick win lose".split(" ");
  const drum = (pace) => () => {
    const drums = new Drums(
      sound,
      () => 1,
      () => {},
    );
    drums.play(pace);
    drums.play(null);
  };
  const all = {
    ...Object.fromEntries(shared.map((name) => [name, () => sound.play(name)])),
    hop: () => dinosaurs.hop(sound, 0),
    roar: () => dinosaurs.roar(sound),
    rumble: () => dinosaurs.rumble(sound, 1.5),
    hooray: () => dinosaurs.hooray(sound),
    ...cries(sound),
    "slow drum": drum("slow"),
    "fast drum": drum("fast"),
  };
  const acts = Object.values(all);
  const together = () => {
    for (const act of acts) act(0);
  };
  const audio = new OfflineAudioContext(2, RATE * slot * (acts.length + 1), RATE);
  // The page makes its context at the first tap, and gets this one.
  Object.defineProperty(audio, "state", { value: "running" });
  window.AudioContext = new Proxy(AudioContext, { construct: () => audio });
  dispatchEvent(new Event("pointerup"));
  setVolume("sound", 1);
  softenEffects(audio, underSpeech);
  await render(audio, slot, (index) => (acts[index] ?? together)(0));
  return [...Object.keys(all), "all at once"];
}

/** A language's clips at full volume, one after another. The page must not have made a sound yet. */
async function speech({ code, clips }) {
  const { fetchClip, playClips } = await shell("audio/narrator/clips.js");
  (await shell("audio/volume.js")).setVolume("voice", 1);
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const run = await Promise.all(
    clips.map(async (clip) => decoder.decodeAudioData(await fetchClip({ clip, code }))),
  );
  const seconds = run.reduce((sum, { duration }) => sum + duration, 1);
  const audio = new OfflineAudioContext(2, Math.round(RATE * seconds), RATE);
  playClips(audio, run, new AbortController().signal);
  await render(audio, seconds, () => {});
}

window.offline = { music, effects, speech };
