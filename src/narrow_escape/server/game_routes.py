"""Routes about games that need no room: the catalogue, components files and replays."""

import asyncio
import gzip
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from narrow_escape.core import components
from narrow_escape.core.bots import LEVELS
from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.kit import Age, Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.record import read_record
from narrow_escape.core.words import with_phrases
from narrow_escape.games import KITS, find_kit, replay_match
from narrow_escape.rooms import limits
from narrow_escape.rooms.messages import read_json
from narrow_escape.server.context import context_of
from narrow_escape.server.exchange import charge, read_body, reply
from narrow_escape.service.assets import Assets

# Uploads are read on one thread, however many there are, so that rooms do not notice them.
_READER = ThreadPoolExecutor(1, "uploads")
_UPLOAD_COST = 10


def routes() -> list[Route]:
    return [
        Route("/api/games", _catalogue),
        Route("/api/games/{game}/components", _components, methods=["GET", "POST"]),
        Route("/api/replay", _replay, methods=["POST"]),
    ]


async def _catalogue(request: Request) -> Response:
    assets = context_of(request).assets
    kits = sorted(KITS.values(), key=lambda kit: (kit.ages, kit.name))
    return reply(
        {
            "games": [with_phrases(_describe(kit, assets)) for kit in kits],
            "levels": LEVELS,
            "ages": get_args(Age),
            "limits": {"name": limits.NAME, "party": limits.PARTY},
        }
    )


def _describe(kit: Kit, assets: Assets) -> Plain:
    return {
        "name": kit.name,
        "title": kit.title,
        "blurb": kit.blurb,
        "marks": kit.marks,
        "ages": kit.ages,
        "minutes": kit.minutes,
        "players": [kit.rules.players[0], kit.rules.players[-1]],
        "web": assets.folder(kit),
        "options": kit.rules.options(),
        "settings": kit.settings,
        "helps": kit.helps,
        "pages": kit.pages,
        "teams": kit.teams,
        "starter": kit.starter,
        "options_editor": kit.options_editor,
        "coach": kit.coach is not None,
    }


async def _components(request: Request) -> Response:
    try:
        rules = find_kit(request.path_params["game"]).rules
    except SetupError as error:
        raise HTTPException(404, str(error)) from None
    if request.method != "POST":
        return PlainTextResponse(components.default_text(rules))
    content = await read_body(request, components.MAX_BYTES)
    charge(request, _UPLOAD_COST)
    loop = asyncio.get_running_loop()
    box = await loop.run_in_executor(_READER, components.read_components, rules, content)
    return reply({"components": box})


async def _replay(request: Request) -> Response:
    content = await read_body(request, limits.RECORD_BYTES)
    charge(request, _UPLOAD_COST)
    loop = asyncio.get_running_loop()
    film = await loop.run_in_executor(_READER, _film, content)
    headers = {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        film = await loop.run_in_executor(_READER, gzip.compress, film, 1)
        headers["content-encoding"] = "gzip"
    return Response(film, 200, headers, "application/json")


def _film(content: bytes) -> bytes:
    """A record as the frames that a shared screen saw."""
    data = read_json(content.removeprefix(b"\xef\xbb\xbf"))
    record = read_record(data)
    if len(record.steps) > limits.STEPS:
        raise RecordError(f"a replay may have {limits.STEPS} steps at most")
    match = Match.opening(replay_match(data).rules, record)
    frames = [_frame(match, 0)]
    for step in record.steps:
        told = len(match.events)
        match.redo(step)
        frames.append(_frame(match, told))
    return msgspec.json.encode({"game": record.game, "setup": match.setup, "frames": frames})


def _frame(match: Match, told: int) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode({"view": match.view(), "events": match.events[told:]}))
