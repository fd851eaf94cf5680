"""Hears a language's clips back, records again those that are misheard, and counts the errors."""

import re
from collections.abc import Iterable, Mapping

import jiwer
import soundfile

from narration.listening import Listener
from narration.script import Script
from narration.studio import Studio

_QUICK, _CAREFUL = "openai/whisper-base", "openai/whisper-small"
"""One hears every clip. It often fails on a lone word, so the other hears those that it misses."""
_MISHEARD = 0.2
"""The share of a clip's sounds that may be heard wrongly. Spellings that sound alike pass."""
_OTHER_SPEEDS = (0.9, 1.1, 0.8)
"""At one speed, the model says the same words the same way."""
_NO_SOUND = re.compile(r"[\W\u02c8\u02cc\u02d0]")


class Check:
    def __init__(self, script: Script, studio: Studio) -> None:
        self._script = script
        self._studio = studio
        self._quick, self._careful = Listener(script, _QUICK), Listener(script, _CAREFUL)
        self._heard = self._quick.hear(self._recordings(script.clips))
        doubtful = self._recordings(self._wrong(self._heard))
        self._misheard = self._wrong(self._careful.hear(doubtful))

    def redo(self) -> None:
        script, redone = self._script, []
        for speed in _OTHER_SPEEDS:
            texts = {clip: script.respelt(script.clips[clip]) for clip in self._misheard}
            takes = {clip: self._studio.record(text, speed) for clip, text in texts.items()}
            for clip in takes.keys() - self._wrong(self._careful.hear(takes)):
                script.file(clip).write_bytes(takes[clip])
                del self._misheard[clip]
                redone.append(clip)
        self._heard |= self._quick.hear(self._recordings(redone))
        print(f"{script.language}: {len(redone)} clips have a clearer take")

    def report(self) -> None:
        script = self._script
        for clip, heard in self._misheard.items():
            print(f"{clip}: {script.clips[clip]!r} is heard as {heard!r}")
        rate = jiwer.wer([self._wanted(clip) for clip in self._heard], list(self._heard.values()))
        files = [script.file(clip) for clip in script.clips]
        minutes = sum(soundfile.info(file).duration for file in files) / 60
        size = sum(file.stat().st_size for file in files) / 1e6
        print(
            f"{script.language}: {len(files)} clips, {minutes:.1f} minutes, {size:.1f} MB; "
            f"word error rate {rate:.1%}; {len(self._misheard)} misheard"
        )

    def _recordings(self, clips: Iterable[str]) -> dict[str, bytes]:
        return {clip: self._script.file(clip).read_bytes() for clip in clips}

    def _wanted(self, clip: str) -> str:
        return " ".join(self._quick.words(self._script.clips[clip]))

    def _wrong(self, heard: Mapping[str, str]) -> dict[str, str]:
        return {
            clip: words
            for clip, words in heard.items()
            if jiwer.cer(self._sounds(self._wanted(clip)), self._sounds(words)) > _MISHEARD
        }

    def _sounds(self, words: str) -> str:
        return _NO_SOUND.sub("", self._studio.phonemes(words))
