"""Room codes, and the secrets that open a room."""

import secrets
from hashlib import blake2b

# No vowels, so that a code spells no word.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(4))


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_invite() -> str:
    """Short enough for a small QR code. It lets a device in, and holds no seat."""
    return secrets.token_hex(6)


def digest(key: str) -> str:
    """What is stored in a key's place. Keys are long and random, so a fast hash is enough."""
    return blake2b(key.encode(), digest_size=16).hexdigest()
