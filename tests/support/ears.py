"""What a device plays of the narrator, by the clips that reach its loudspeaker."""

import zlib
from functools import cache
from itertools import pairwise

from narration.script import Script

_CLIPS_AHEAD = 6
_SHELL_MODULE = r"""(path) => import(document.querySelector("script[type=module]").src
    .replace(/(pocket\/)?web\/main.js/, `web/${path}`))"""
_EARS = """speechSynthesis.getVoices = () => [];
window.played = [];
window.announced = [];
{
  const adler32 = (bytes) => {
    let [a, b] = [1, 0];
    for (const byte of bytes) [a, b] = [(a + byte) % 65521, (a + byte + b) % 65521];
    return b * 65536 + a;
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (file) {
    const sum = adler32(new Uint8Array(file));
    const whole = await decodeAudioData.call(this, file);
    const length = window.clipSeconds ? window.clipSeconds * this.sampleRate : whole.length;
    const buffer = this.createBuffer(1, length, this.sampleRate);
    buffer.copyToChannel(whole.getChannelData(0), 0);
    return Object.assign(buffer, { sum });
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (from, ...rest) {
    const { sum, duration } = this.buffer;
    if (sum) played.push((this.noted = { sum, from, to: from + duration, cut: false }));
    start.call(this, from, ...rest);
  };
  AudioBufferSourceNode.prototype.stop = function (to) {
    if (to < this.noted?.to) Object.assign(this.noted, { to, cut: true });
    stop.call(this, to);
  };
}
addEventListener("DOMContentLoaded", async () => {
  const [{ Bar }, { templateOf }] = await Promise.all(
      ["screens/table/bar.js", "toolkit/words.js"].map(SHELL_MODULE));
  let shown = 0;
  const { announce } = Bar.prototype;
  Bar.prototype.announce = function (line) {
    // A prompt that is replaced within one task was never on the screen.
    announced.length = shown;
    setTimeout(() => { shown = announced.length; });
    for (const one of [line].flat())
      announced.push({ ...one, key: templateOf(one)?.key, at: played.length });
    return announce.call(this, line);
  };
});""".replace("SHELL_MODULE", _SHELL_MODULE)


def ears(clip_seconds=0.04):
    """A script for a device with no voices of its own. With `None`, clips keep their length."""
    return f"{_EARS}\nwindow.clipSeconds = {clip_seconds or 0};"


@cache
def _script(language):
    script = Script(language)
    return script, {zlib.adler32(script.file(clip).read_bytes()): clip for clip in script.clips}


def _call_speech(page, call):
    page.evaluate(f"({_SHELL_MODULE})('audio/speech.js').then((speech) => speech.{call})")


def wait_for_quiet(page):
    _call_speech(page, "quiet()")


def hush(page):
    _call_speech(page, "hush()")


def speak_unasked(page):
    """Has the page say a line as it would a prompt, with no tap that asks for it."""
    _call_speech(page, "speak({ key: 'shell:spoken.voice_sample' })")


def _whole_clips(page, language="en"):
    """The ids of those that were played, in order, with `None` for one that was cut short."""
    wait_for_quiet(page)
    by_sum = _script(language)[1]
    return [None if one["cut"] else by_sum[one["sum"]] for one in page.evaluate("played")]


def heard_on(page, language="en"):
    """The words of all that has been played to its end."""
    words = _script(language)[0].clips
    return " ".join(words[clip] for clip in _whole_clips(page, language) if clip)


def wait_to_hear(page, words, language="en"):
    """Until a clip with just these words has been begun."""
    script, by_sum = _script(language)
    [wanted] = [checksum for checksum, clip in by_sum.items() if script.clips[clip] == words]
    page.wait_for_function("(sum) => played.some((one) => one.sum === sum)", arg=wanted, polling=50)


def unheard_on(page, language="en"):
    """The keys of the lines that the bar has shown, of which no whole take followed soon after."""
    script, clips = _script(language)[0], _whole_clips(page, language)

    def is_heard(line):
        soon = " ".join(filter(None, clips[line["at"] :][:_CLIPS_AHEAD]))
        return any(
            _ids(script, take, line.get("args")) in soon for take in script.index[line["key"]]
        )

    return [line["key"] for line in page.evaluate("announced") if not is_heard(line)]


def assert_never_overlaps(page):
    sounded = [one for one in page.evaluate("played") if one["to"] > one["from"]]
    assert all(a["to"] <= b["from"] + 1e-6 for a, b in pairwise(sounded))


def _ids(script, take, args):
    clips = []
    for piece in take:
        match piece:
            case str():
                clips.append(piece)
            case {"by": name, "clips": table}:
                clips.append(table[_key_of(args[name])])
            case {"say": name}:
                for value in args[name] if isinstance(args[name], list) else [args[name]]:
                    clips.append(_ids(script, script.index[_key_of(value)][0], {}))
    return " ".join(clips)


def _key_of(value):
    if not isinstance(value, dict):
        return str(value)
    return value.get("key") or f"shell:characters.{value['character']}"
