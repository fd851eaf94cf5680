"""Servers whose waits do not depend on the machine's speed."""

from tests.support.server import Server

# Only `hosts` sees this limit: elsewhere a short one would count a quiet socket as a lost one.
_HOST_AWAY = 'patch("narrow_escape.rooms.clients.hosts.limits", HOST_AWAY_SECONDS={}).start()'
_NO_COUNTDOWN = 'patch("narrow_escape.rooms.requests.games.COUNTDOWN_SECONDS", 0.1).start()'
_ENDLESS_TIPS = 'patch("narrow_escape.rooms.requests.tips.TIP_SECONDS", 3600).start()'


def _patched(*patches):
    imports = "from unittest.mock import patch; from narrow_escape.cli import main"
    return "-c", "\n".join([imports, *patches, "main()"])


class TrustingServer(Server):
    """It never misses a host, so a slow test meets no news of one."""

    program = _patched(_HOST_AWAY.format(3600))


class WatchfulServer(Server):
    """It misses a host at once."""

    program = _patched(_HOST_AWAY.format(0.1))


class PatientServer(Server):
    """A tip stays until someone ends it."""

    program = _patched(_ENDLESS_TIPS)


class HastyServer(Server):
    """It keeps tips too, but misses a host at once, and ends a pause with next to no countdown."""

    program = _patched(_ENDLESS_TIPS, _HOST_AWAY.format(0.1), _NO_COUNTDOWN)
