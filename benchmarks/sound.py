"""How loud the narrator, music and effects are, whether they clip, and whether speech is clear.

    python -m benchmarks.sound [--keep FOLDER]

Chromium renders the pages' own code offline, with every volume at its highest. Loudness is that of
ITU-R BS.1770, by pyloudnorm. It fails if a figure is out of bounds.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyloudnorm
from matplotlib.figure import Figure
from numpy.typing import NDArray
from playwright.sync_api import Page
from scipy.io import wavfile
from scipy.signal import resample_poly

from narration.sources import narrated_languages
from narrow_escape.core.languages import VOICES
from tests.support.pages import open_devices
from tests.support.server import Server

Samples = NDArray[np.float32]

RATE = 44_100
METER = pyloudnorm.Meter(RATE)
EVERY_NTH_CLIP = 5
LEAST_CLEARANCE = 20
"""WCAG's criterion 1.4.7 asks for as many decibels between speech and what is behind it."""
MOST_SPREAD = 2
HIGHEST_PEAK = -1
SLOT_SECONDS = 3
MOMENT_SECONDS = 0.4


def peak(samples: Samples) -> float:
    """In decibels below full scale, between the samples too."""
    return float(20 * np.log10(np.abs(resample_poly(samples, 4, 1)).max()))


def loudest_moment(samples: Samples) -> float:
    width = round(MOMENT_SECONDS * RATE)
    starts = range(0, len(samples) - width, width // 4)
    return float(max(METER.integrated_loudness(samples[at : at + width]) for at in starts))


def draw(samples: Samples, title: str, file: Path) -> None:
    figure = Figure(figsize=(18, 7), layout="constrained")
    wave, spectrum = figure.subplots(2, sharex=True, height_ratios=(1, 3))
    mono = samples.mean(axis=1)
    wave.plot(np.arange(0, len(mono), 8) / RATE, mono[::8], linewidth=0.3)
    wave.set(title=title)
    # Silence has no level in decibels.
    mono += np.random.default_rng(1).normal(0, 1e-7, len(mono))
    spectrum.specgram(
        mono,
        NFFT=4096,
        Fs=RATE,
        noverlap=2048,
        vmin=-115,
        vmax=-35,
    )
    spectrum.set(yscale="log", ylim=(50, 16_000), xlabel="Seconds", ylabel="Hertz")
    figure.savefig(file)


class Studio:
    def __init__(self, page: Page, keep: Path | None) -> None:
        self.page, self.keep = page, keep
        page.evaluate(f"() => {{ {Path(__file__).with_suffix('.js').read_text('utf-8')} }}")
        games = page.evaluate("fetch('api/games').then((answer) => answer.json())")["games"]
        self.games = {game["name"]: game for game in games}

    def file(self, game: str, name: str) -> str:
        return self.page.url + str(self.games[game]["web"]) + name

    def render(self, title: str, kind: str, **wish: object) -> tuple[Samples, list[str]]:
        with self.page.expect_download(timeout=0) as download:
            names = self.page.evaluate(f"offline.{kind}", wish)
        samples = np.fromfile(download.value.path(), np.float32).reshape(2, -1).T
        download.value.delete()
        if self.keep:
            wavfile.write(self.keep / f"{title}.wav", RATE, samples)
            draw(samples, title, self.keep / f"{title}.png")
        return samples, names

    def music(self, title: str, module: str | None, **wish: object) -> Samples:
        return self.render(title, "music", module=module, **wish)[0]

    def effects(self, title: str, **wish: object) -> dict[str, Samples]:
        """A page can render them, or speech, only once."""
        valley, temple = (self.file(g, "sounds.js") for g in ("dinosaur-escape", "temple-run"))
        samples, names = self.render(
            title, "effects", valley=valley, temple=temple, slot=SLOT_SECONDS, **wish
        )
        return dict(zip(names, np.split(samples, len(names)), strict=True))


def measure_speech(studio: Studio, code: str, levels: list[float]) -> Iterator[str]:
    """Like those below, it prints its figures, and yields what is out of bounds."""
    clips = sorted(file.stem for file in (VOICES / code).glob("*.mp3"))[::EVERY_NTH_CLIP]
    speech = studio.render(f"Narrator, {code}", "speech", code=code, clips=clips)[0]
    levels.append(METER.integrated_loudness(speech))
    print(f"The narrator in {code}: {levels[-1]:.1f} LUFS, with a peak of {peak(speech):.1f} dB.")
    if peak(speech) > HIGHEST_PEAK:
        yield f"The narrator in {code} clips."
    if np.ptp(levels) > MOST_SPREAD:
        yield "The narrators' levels disagree."


def measure_music(studio: Studio, speech_lufs: float) -> Iterator[str]:
    themes = {"home": None} | {
        name: studio.file(name, game["music"])
        for name, game in studio.games.items()
        if game["music"]
    }
    print("| Theme | Length | Calm, LUFS | Tense, LUFS | Peak, dB | Speech above it, LU |")
    print("|---|---|---|---|---|---|")
    levels = []
    for title, module in themes.items():
        height = {"tension": 1 if module else 0}
        calm = studio.music(f"{title}, calm", module, mood={})
        tense = studio.music(f"{title}, tense", module, mood=height) if module else calm
        ducked = studio.music(f"{title}, ducked", module, mood=height, underSpeech=True, seconds=30)
        levels.append(METER.integrated_loudness(calm))
        highest = max(peak(calm), peak(tense))
        clearance = speech_lufs - METER.integrated_loudness(ducked)
        minutes, seconds = divmod(len(calm) // RATE, 60)
        row = [levels[-1], METER.integrated_loudness(tense), highest, clearance]
        print(f"| {title} | {minutes}:{seconds:02} |", *(f"{one:.1f} |" for one in row), flush=True)
        if highest > HIGHEST_PEAK:
            yield f"{title} clips."
        if clearance < LEAST_CLEARANCE:
            yield f"Speech does not stand clear of {title}."
    if np.ptp(levels) > MOST_SPREAD:
        yield "The themes' levels disagree."


def measure_effects_under_speech(studio: Studio, speech_lufs: float) -> Iterator[str]:
    effects = studio.effects("Effects, under speech", underSpeech=True)
    del effects["all at once"]
    clearance = speech_lufs - max(map(loudest_moment, effects.values()))
    print(f"Speech is {clearance:.1f} LU above the loudest moment of any effect under it.")
    if clearance <= 0:
        yield "An effect is louder than speech."


def measure_effects(studio: Studio) -> Iterator[str]:
    print("\n| Effect | Loudest 400 ms, LUFS | Peak, dB |\n|---|---|---|")
    effects = studio.effects("Effects", underSpeech=False)
    for name, effect in effects.items():
        print(f"| {name} | {loudest_moment(effect):.1f} | {peak(effect):.1f} |")
        if peak(effect) > HIGHEST_PEAK:
            yield f"The effect {name} clips."
    theme = studio.file("temple-run", "music.js")
    for drum, only in (("slow drum", "tune"), ("fast drum", "chords")):
        behind = studio.music(f"Behind the {drum}", theme, mood={"only": only}, seconds=30)
        clearance = loudest_moment(effects[drum]) - METER.integrated_loudness(behind)
        print(f"A beat of the {drum} is {clearance:.1f} LU above the music.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keep", type=Path, help="a folder for the sound files and spectrograms")
    keep = parser.parse_args().keep
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        open_devices(server) as devices,
    ):
        faults: list[str] = []
        voices: list[float] = []
        for code in narrated_languages():
            faults += measure_speech(Studio(devices.open(), keep), code, voices)
        studio = Studio(devices.open(), keep)
        faults += [*measure_music(studio, min(voices)), *measure_effects(studio)]
        faults += measure_effects_under_speech(Studio(devices.open(), keep), min(voices))
    raise SystemExit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
