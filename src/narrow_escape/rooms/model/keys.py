"""Room codes, and the secrets that open a room."""

import re
import secrets
from hashlib import blake2b

# No vowels, so that a code spells no word.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# What still reads as a slur, a swear word or a hateful sign, with V taken for U.
_OFFENSIVE = re.compile(
    """
    [FP]H?V?[CKQ][CKQ] | FV[CKQ] | F[KQ] | FC[DNRS] | SHT | [CK]V?NT | [CK]VM | CLT
    | D[CK]K | DKS | C[CK]K | PRCK | PSS | TWT | TTS | JZZ | JZM | WNK | BT?CH | BSTR | SLV?T | WHR
    | DMN | CRP | PRN | PNS | VGN | SX | XXX | RP[DS] | RCT | BVTT | BLLS | BLWJ | DLD | MLF | PDF?L
    | WTF | STF | GTF | FFS | BDSM | N[GK][GRSZ] | FG[GST] | DK[RZ] | KK | SPC
    | SPK | CHN?K | GKS | PKS | WTB | TRN | RTR?D | SPZ | JWS | HTL | NZ | NSDP | SSS | HH
    | MRD | PTN | PVT | SLP | NTM | FDP | TBRN | CNNR | PND | SCHS | FTZ | KRW | BLT | PZD
    """,
    re.VERBOSE,
)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(_LETTERS) for _ in range(4))
        if not _OFFENSIVE.search(code):
            return code


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_invite() -> str:
    """Short enough for a small QR code. It lets a device in, and holds no seat."""
    return secrets.token_hex(6)


def digest(key: str) -> str:
    """What is stored in a key's place. Keys are long and random, so a fast hash is enough."""
    return blake2b(key.encode(), digest_size=16).hexdigest()
