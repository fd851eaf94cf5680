"""Reading addresses that people type and browsers send."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from narrow_escape.core.errors import shown

_MAX_LENGTH = 300
_DEFAULT_PORTS = (":80", ":443")
_HOME_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")


def check_public_url(text: str) -> str:
    """The address without a final slash, or a `ValueError` that begins with "must"."""
    with suppress(ValueError):
        url = urlsplit(text.strip())
        whole = url.geturl()
        extras = url.query or url.fragment or url.username or " " in whole
        fits = whole.isprintable() and len(whole) <= _MAX_LENGTH
        if (
            url.scheme in ("http", "https")
            and url.hostname
            and url.port != 0
            and fits
            and not extras
        ):
            return whole.rstrip("/")
    raise ValueError(f"must look like https://games.example.org, not {shown(text)}")


def is_home_name(host: str) -> bool:
    """Whether a `Host` header names the server in a way that means nothing on the internet."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    with suppress(ValueError):
        return ip_address(name).is_private
    return "." not in name or name.endswith(_HOME_ENDINGS)


def authority(url: str) -> str:
    """The host and port of a URL, or of a `Host` header, in one spelling."""
    found = url.partition("://")[2] or url
    found = found.partition("/")[0].strip().lower()
    return found.rpartition(":")[0] if found.endswith(_DEFAULT_PORTS) else found
