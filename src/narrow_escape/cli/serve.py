"""`narrow-escape serve`."""

import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from narrow_escape.cli.banner import print_banner
from narrow_escape.cli.data_folder import leaving_address, sole_use_of
from narrow_escape.cli.mistakes import Mistake
from narrow_escape.cli.network import (
    DEFAULT_PORT,
    EVERYWHERE,
    home_urls,
    is_loopback,
    listen,
    loopback_url,
    own_url,
)

DOUBLE_CLICKED = object()
"""The context's `obj` when there is no terminal."""


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = EVERYWHERE,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=65535,
            help=f"The port. Without it: the last one used, or the first free from {DEFAULT_PORT}.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept; by default your data folder."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that others use, behind a proxy or tunnel."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Whose X-Forwarded-For to believe, or none. By default, this machine's.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the games."""
    # The other commands start faster without the web server's imports.
    from narrow_escape import server
    from narrow_escape.rooms import StoreError

    try:
        public = None if public_url is None else server.check_public_url(public_url)
    except ValueError as error:
        raise Mistake(f"--public-url {error}") from None
    try:
        proxies = server.Proxies.named(proxy or []) if proxy or public else server.Proxies()
    except ValueError as error:
        raise Mistake(f"--proxy {error}") from None
    folder = (data or user_data_path("narrow-escape", appauthor=False)).expanduser()
    with sole_use_of(folder), listen(host, port, folder / "port") as sock:
        network = server.Network(loopback_url(sock), partial(home_urls, sock), is_loopback(sock))
        here, to_open = own_url(sock), not no_browser

        def announce(shared_urls: list[str]) -> None:
            nonlocal to_open
            print_banner(here, shared_urls, folder)
            if to_open:
                to_open = False
                # Some browsers keep their launcher waiting until they close.
                threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

        try:
            with leaving_address(folder, here), suppress(KeyboardInterrupt):
                server.serve(
                    sock,
                    folder,
                    public_url=public,
                    network=network,
                    proxies=proxies,
                    announce=announce,
                    # A service opens no browser, and is for its manager to stop.
                    page_may_quit=not no_browser or context.obj is DOUBLE_CLICKED,
                )
        except StoreError as error:
            raise Mistake(str(error)) from None
