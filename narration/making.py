"""Brings a language's folder of clips up to date with its script."""

from rich.progress import track

from narration.script import Script
from narration.studio import Studio


def make(script: Script, studio: Studio) -> None:
    """It records only what is missing, so an interrupted run carries on where it stopped."""
    script.folder.mkdir(parents=True, exist_ok=True)
    missing = [clip for clip in script.clips if not script.file(clip).exists()]
    for clip in track(missing, f"{script.language}: {len(missing)} to record"):
        script.file(clip).write_bytes(studio.record(script.respelt(script.clips[clip])))
    for file in script.folder.glob("*.mp3"):
        if file.stem not in script.clips:
            file.unlink()
    (script.folder / "index.json").write_text(script.index_text(), "utf-8", newline="\n")
