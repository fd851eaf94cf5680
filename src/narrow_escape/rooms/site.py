"""What rooms know of the server that they run in."""

from dataclasses import dataclass


@dataclass
class Site:
    home_url: str
    public_url: str | None = None
    build: str = ""

    @property
    def url(self) -> str:
        """The address that links and QR codes use."""
        return self.public_url or self.home_url
