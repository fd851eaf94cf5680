"""The web server: routes, pages, and each room's WebSocket."""

from narrow_escape.server.address_book import Network
from narrow_escape.server.guards import Proxies
from narrow_escape.server.run import serve
from narrow_escape.server.urls import check_public_url

__all__ = ["Network", "Proxies", "check_public_url", "serve"]
