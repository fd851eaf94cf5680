"""Transcribes clips with Whisper, to find those that do not say what they should."""

import io
import re
from collections.abc import Iterator, Mapping

import jiwer
import numpy as np
import soundfile
from num2words import num2words
from scipy.signal import resample_poly
from transformers import AutoProcessor, WhisperForConditionalGeneration

from narration.script import Script
from narration.studio import Sound

_RATE = 16_000
_WINDOW = 28 * _RATE
"""Whisper takes as long over one word as over 30 seconds, so clips share a window."""
_GAP = np.zeros(_RATE // 2, np.float32)


class Listener:
    def __init__(self, script: Script, model: str) -> None:
        self._script = script
        self._language = script.language.partition("-")[0]
        self._processor = AutoProcessor.from_pretrained(model)
        self._model = WhisperForConditionalGeneration.from_pretrained(model)

    def words(self, text: str) -> list[str]:
        """In small letters, with numbers spelt out and no punctuation."""
        spelt = re.sub(
            r"\d+", lambda number: f" {num2words(number[0], lang=self._language)} ", text
        )
        return re.findall(r"\w+", spelt.lower())

    def hear(self, recordings: Mapping[str, bytes]) -> dict[str, str]:
        """The words that are heard in each clip."""
        heard: dict[str, str] = {}
        for window in _windows(recordings):
            sound = np.concatenate([part for clip in window.values() for part in (clip, _GAP)])
            heard |= self._shared_out(self.words(self._transcribe(sound)), list(window))
        return heard

    def _transcribe(self, sound: Sound) -> str:
        features = self._processor(sound, sampling_rate=_RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language=self._language, task="transcribe")
        return str(self._processor.decode(tokens[0], skip_special_tokens=True))

    def _shared_out(self, words: list[str], clips: list[str]) -> dict[str, str]:
        """Gives each word to the clip whose own word it lines up with."""
        wanted = [(word, clip) for clip in clips for word in self.words(self._script.clips[clip])]
        comparison = jiwer.process_words(" ".join(word for word, _ in wanted), " ".join(words))
        heard: dict[str, list[str]] = {clip: [] for clip in clips}
        for chunk in comparison.alignments[0]:
            last = max(chunk.ref_end_idx - 1, 0)
            for step, word in enumerate(words[chunk.hyp_start_idx : chunk.hyp_end_idx]):
                heard[wanted[min(chunk.ref_start_idx + step, last)][1]].append(word)
        return {clip: " ".join(found) for clip, found in heard.items()}


def _windows(recordings: Mapping[str, bytes]) -> Iterator[dict[str, Sound]]:
    """In the order of their ids, so that no clip is guessed from its neighbours."""
    window: dict[str, Sound] = {}
    for clip in sorted(recordings):
        samples, rate = soundfile.read(io.BytesIO(recordings[clip]), dtype="float32")
        sound = resample_poly(samples, _RATE, rate)
        if sum(len(other) + len(_GAP) for other in window.values()) + len(sound) > _WINDOW:
            yield window
            window = {}
        window[clip] = sound
    if window:
        yield window
