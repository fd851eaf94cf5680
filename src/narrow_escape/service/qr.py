"""QR codes, for a room's link."""

from io import BytesIO

import segno

from narrow_escape.rooms.errors import Refusal

_MAX_BYTES = 400


def qr_svg(text: str) -> bytes:
    if not 0 < len(text.encode()) <= _MAX_BYTES:
        raise Refusal(f"text is needed, of {_MAX_BYTES} bytes at most")
    picture = BytesIO()
    code = segno.make_qr(text, error="m")
    code.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
