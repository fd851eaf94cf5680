"""Starting Chromium, for the browser tests and for screenshots."""

import os
import shutil

HOST_NAME = "game-night.test"
"""Chromium maps it to the loopback address. Unlike `localhost`, it is not a secure context."""

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}
TV = {"width": 1920, "height": 1080}
SIZES = {"phone": PHONE, "tablet": TABLET, "tv": TV}


def system_chromium():
    # The headless shell comes first: it does the same work in half the CPU time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    """The system's Chromium if it has one, or else the one that Playwright installed."""
    return playwright.chromium.launch(
        executable_path=system_chromium(),
        args=[
            f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
            "--ignore-certificate-errors",
            "--disable-gpu",
            "--disable-quic",
        ],
    )
