"""Telling someone who has no terminal why the program did not start.

The page is served, not saved: the cause may be a full disk, and a browser in a sandbox cannot read
temporary files.
"""

import json
import re
import threading
import webbrowser
from html import escape
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from narrow_escape.core.languages import ENGLISH, languages, translation_file
from narrow_escape.core.words import flatten, shell_words

_BROWSER_SECONDS = 60
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
  body {{ margin: 0; padding: 12vh 1em; background: #34245e; font: 1.2em/1.4 sans-serif }}
  main {{ max-width: 32em; margin: auto; padding: 1em 2em; border-radius: 1em }}
  main {{ background: #fff8e7; color: #2b1b3d }}
  pre {{ padding: 1em; border-radius: 0.5em; background: #f3e4c2 }}
  pre {{ white-space: pre-wrap; overflow-wrap: anywhere }}
</style>
<main><h1>{title}</h1><p>{lead}</p><pre>{cause}</pre><p>{advice}</p></main>
</html>
"""


def failure_text(cause: str, accepted: str) -> bytes:
    """In the first of the browser's languages that is on offer."""
    wishes = re.findall(r"(?:^|,) *([a-z]+)", accepted)
    language = next((code for code in wishes if code in languages()), ENGLISH)
    file = translation_file(shell_words.name, shell_words.folder, Path(), language)
    lines = shell_words.templates | dict(flatten(json.loads(file.read_bytes())))
    parts = {part: escape(lines[f"start_failed.{part}"]) for part in ("title", "lead", "advice")}
    return _PAGE.format(language=language, cause=escape(cause), **parts).encode(errors="replace")


def show_failure(cause: str) -> None:
    """Returns once a browser has the page, or when none has come for it."""
    shown = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = failure_text(cause, self.headers.get("accept-language", ""))
            self.send_response(200)
            self.send_header("content-type", "text/html; charset=utf-8")
            self.send_header("content-length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
            shown.set()

        def log_message(self, *_: object) -> None:
            pass

    # With threads, since a browser opens spare connections and leaves them silent.
    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        shown.wait(_BROWSER_SECONDS)
        server.shutdown()
