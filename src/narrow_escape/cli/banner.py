"""What the terminal shows once the server is up."""

import io
from pathlib import Path

import segno
from rich.console import Console


def print_banner(own_url: str, shared_urls: list[str], data: Path) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print("\nNarrow Escape is ready.\n", style="bold")
    console.print(f"On this computer:  {own_url}")
    if shared_urls:
        console.print(f"On other devices:  {shared_urls[0]}", style="bold")
        for url in shared_urls[1:]:
            console.print(f"        or perhaps {url}")
        if console.encoding.startswith("utf"):
            console.print()
            for line in _qr_lines(shared_urls[0]):
                # Fixed colours, since a camera needs dark on light whatever the terminal's theme.
                console.print(line, style="bright_white on black")
    else:
        console.print("Other devices cannot join: the server is not listening on a network.")
    console.print(f"\nGames are kept in {data}. Press Ctrl+C to stop.")


def _qr_lines(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(out=drawing, compact=True, border=2)
    return drawing.getvalue().splitlines()
