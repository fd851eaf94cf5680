"""Hears a language's clips back, records again those that are misheard, and counts the errors."""

import re

import jiwer
import soundfile

from narration.listening import Listener
from narration.script import Script
from narration.studio import Studio

_MISHEARD = 0.2
"""The share of a clip's sounds that may be heard wrongly. Spellings that sound alike pass."""
_OTHER_SPEEDS = (0.9, 1.08)


class Check:
    def __init__(self, script: Script, studio: Studio) -> None:
        self._script = script
        self._studio = studio
        self._listener = Listener(script)
        self._heard = self._hear_all()

    def redo(self) -> None:
        """The model says the same words the same way, so each new take is at another speed."""
        script = self._script
        for speed in _OTHER_SPEEDS:
            texts = {clip: script.respelt(script.clips[clip]) for clip in self._misheard()}
            takes = {clip: self._studio.record(text, speed) for clip, text in texts.items()}
            again = self._listener.hear(takes)
            clear = [clip for clip in takes if self._distance(clip, again[clip]) <= _MISHEARD]
            for clip in clear:
                script.file(clip).write_bytes(takes[clip])
                self._heard[clip] = again[clip]
            print(f"{script.language}: {len(clear)} of {len(takes)} are clear at speed {speed}")
        # A take that was chosen for its transcript would flatter the count.
        self._heard = self._hear_all()

    def report(self) -> None:
        script, misheard = self._script, self._misheard()
        for clip in misheard:
            print(f"{clip}: {script.clips[clip]!r} is heard as {self._heard[clip]!r}")
        wanted = [" ".join(self._listener.words(script.clips[clip])) for clip in self._heard]
        rate = jiwer.wer(wanted, list(self._heard.values()))
        files = [script.file(clip) for clip in script.clips]
        minutes = sum(soundfile.info(file).duration for file in files) / 60
        size = sum(file.stat().st_size for file in files) / 1e6
        print(
            f"{script.language}: {len(files)} clips, {minutes:.1f} minutes, {size:.1f} MB; "
            f"word error rate {rate:.1%}; {len(misheard)} misheard"
        )

    def _hear_all(self) -> dict[str, str]:
        script = self._script
        return self._listener.hear({clip: script.file(clip).read_bytes() for clip in script.clips})

    def _misheard(self) -> list[str]:
        return [
            clip for clip, heard in self._heard.items() if self._distance(clip, heard) > _MISHEARD
        ]

    def _distance(self, clip: str, heard: str) -> float:
        wanted = " ".join(self._listener.words(self._script.clips[clip]))
        sounds = (
            re.sub(r"[\W\u02c8\u02cc\u02d0]", "", self._studio.phonemes(t)) for t in (wanted, heard)
        )
        return float(jiwer.cer(*sounds))
