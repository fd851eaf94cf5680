"""Turns words into an MP3 clip, with Kokoro."""

import io
from pathlib import Path

import numpy as np
import onnxruntime
import pyloudnorm
import soundfile
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from kokoro_onnx.trim import trim
from numpy.typing import NDArray

from narration.script import ScriptError
from narration.sources import Narrator

Sound = NDArray[np.float32]

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
LUFS = -20
"""Of one channel. It leaves room for the peaks."""
_PEAK = 0.8
_MARGIN = int(0.03 * RATE)
_BITRATE_32K = {"bitrate_mode": "CONSTANT", "compression_level": 0.85}


class Studio:
    def __init__(self, narrator: Narrator, voices: Path) -> None:
        """`voices` is that folder of the npm package `kokoro-js`."""
        options = onnxruntime.SessionOptions()
        # More threads cost more than they gain. Run a language on each core instead.
        options.intra_op_num_threads = 1
        model = hf_hub_download(MODEL, "onnx/model.onnx")
        self._session = onnxruntime.InferenceSession(model, options)
        self._tokenizer = Tokenizer()
        self._accent = narrator.accent
        self._styles = np.fromfile(voices / f"{narrator.voice}.bin", np.float32).reshape(-1, 1, 256)

    def phonemes(self, text: str) -> str:
        return str(self._tokenizer.phonemize(text, self._accent))

    def record(self, text: str, speed: float = 1) -> bytes:
        phonemes = self.phonemes(text)
        if "(" in phonemes:
            raise ScriptError(f"A word of {text!r} is read as foreign. Respell it: {phonemes}")
        tokens = self._tokenizer.tokenize(phonemes)
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": self._styles[len(tokens) - 1],
            "speed": np.array([speed], np.float32),
        }
        sound = _levelled(_trimmed(self._session.run(None, inputs)[0].ravel()))
        file = io.BytesIO()
        soundfile.write(file, sound, RATE, format="MP3", **_BITRATE_32K)
        return file.getvalue()


def _trimmed(sound: Sound) -> Sound:
    _, (start, end) = trim(sound, top_db=40, frame_length=512, hop_length=128)
    sound = sound[max(start - _MARGIN, 0) : end + _MARGIN].copy()
    fade = np.linspace(0, 1, _MARGIN, dtype=np.float32)
    sound[:_MARGIN] *= fade
    sound[-_MARGIN:] *= fade[::-1]
    return sound


def _levelled(sound: Sound) -> Sound:
    # The meter needs 400 ms, which one word may not last.
    loudness = pyloudnorm.Meter(RATE).integrated_loudness(np.tile(sound, 3))
    gain = min(10 ** ((LUFS - loudness) / 20), _PEAK / np.abs(sound).max())
    return sound * np.float32(gain)
