"""The guest's stay in a room: joining, following its states, coming back and leaving."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from secrets import token_urlsafe

from websockets.exceptions import ConnectionClosed, WebSocketException

from narrow_escape.core.plain import Plain
from narrow_escape.lab.entrants import Entrant
from narrow_escape.lab.guest.line import Invitation, Line, open_line
from narrow_escape.lab.guest.seat import Seat
from narrow_escape.rooms.protocol import close_codes

_REDIAL_SECONDS = 0.5
_LEAVING_SECONDS = 1.5
_FOR_GOOD = (
    close_codes.BAD_HELLO,
    close_codes.WRONG_KEY,
    close_codes.NO_SUCH_ROOM,
    close_codes.DAMAGED,
)
_JOIN = "join"
"""The request's id, which is always the same, so that the bot cannot be seated twice."""


class CannotStay(Exception):
    """The room cannot be reached, or will not have the bot."""


class _Dismissed(Exception):
    pass


class Visit:
    def __init__(
        self, invitation: Invitation, entrant: Entrant, name: str, say: Callable[[str], None]
    ) -> None:
        self._invitation = invitation
        self._entrant = entrant
        self._name = name
        self._say = say
        self._device = token_urlsafe(24)
        self._state: Plain = {}
        """The newest, with the newest `you` and `room`."""
        self._joined: int | None = None
        """The version of the room that first had the bot in it."""
        self._seat: Seat | None = None
        self._game: object = None
        self._decision: object = None
        self._turn: asyncio.Task[None] | None = None
        self._news = ""

    async def stay(self) -> None:
        """Play until the bot is removed, or raise `CannotStay`."""
        try:
            while True:
                try:
                    await self._follow()
                except (OSError, WebSocketException) as error:
                    self._check_loss(error)
                self._tell("The connection is lost. Trying again until it is back.")
                await asyncio.sleep(_REDIAL_SECONDS)
        except _Dismissed as dismissal:
            self._tell(str(dismissal))

    async def leave(self) -> None:
        """On a new line, since Ctrl+C may have struck anywhere in the old one."""
        with suppress(OSError, WebSocketException):
            async with asyncio.timeout(_LEAVING_SECONDS), self._dial() as line:
                async for message in line.messages():
                    if message["type"] == "ack":
                        self._tell(f"{self._name} has left the room.")
                    if message["type"] in ("ack", "refused", "waiting"):
                        return
                    if message["type"] == "state" and "you" in message:
                        if not (ids := _ids_in(message["you"])):
                            return
                        await line.send({"type": "remove", "id": "leave", "player": ids[0]})

    def _dial(self) -> AbstractAsyncContextManager[Line]:
        return open_line(self._invitation, self._device, self._name)

    def _check_loss(self, error: Exception) -> None:
        close = error.rcvd if isinstance(error, ConnectionClosed) else None
        if close and close.code == close_codes.TURNED_AWAY and self._joined is not None:
            raise _Dismissed(f"{self._name} was removed from the room.")
        if close and (close.code in (*_FOR_GOOD, close_codes.TURNED_AWAY) or not self._news):
            raise CannotStay(close.reason or str(error))
        if not self._news:
            cause = getattr(error, "strerror", None) or str(error) or "timed out"
            raise CannotStay(f"no room answers there; is its server running? ({cause})")

    async def _follow(self) -> None:
        try:
            # In a group, so that a fault of ours in a turn ends the visit and is seen.
            async with self._dial() as line, asyncio.TaskGroup() as turns:
                self._state, self._decision = {}, None
                async for message in line.messages():
                    if await self._take(line, message):
                        self._take_turn(line, turns)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _take(self, line: Line, message: Plain) -> bool:
        """Whether the bot's decision has changed."""
        match message["type"]:
            case "waiting" if self._joined is not None:
                raise _Dismissed(f"{self._name} was removed from the room.")
            case "waiting":
                self._tell("Waiting for the host to let the bot in.")
            case "live":
                return self._decision is not None and bool(self._seat and self._seat.hears(message))
            case "refused" if message["id"] == _JOIN:
                raise CannotStay(message["reason"])
            case "ack" if message["id"] == _JOIN:
                self._joined = message["version"]
                return self._review()
            case "state":
                if not self._state and self._joined is None:
                    join = {"type": "join", "id": _JOIN, "name": self._name}
                    await line.send(join | {"outside": True, "wait": True})
                kept = {key: self._state.get(key) for key in ("you", "room")}
                self._state = kept | message
                return self._review()
        return False

    def _review(self) -> bool:
        state = self._state
        if self._joined is None or state["version"] < self._joined:
            return False
        self._check_place()
        self._tell(self._situation())
        number = next(iter(state["you"]["seats"]), None)
        decision = None
        if number is not None and state["status"] == "playing" and state.get("skip") != "chosen":
            self._sit_at(number)
            decision = (state["prompt"][str(number)], bool(state["legal"][str(number)]))
        if decision == self._decision:
            return False
        self._decision = decision
        if self._seat is not None:
            self._seat.live = []
        return True

    def _check_place(self) -> None:
        room, ids = self._state["room"], _ids_in(self._state["you"])
        ours = [
            one for one in room["seats"] + room["sharers"] + room["waiting"] if one["id"] in ids
        ]
        if not ours:
            raise _Dismissed(f"{self._name} was removed from the room.")
        if "outside" not in ours[0]:
            raise CannotStay("its server is of an older release, which seats no outside bot")
        if not ours[0]["outside"]:
            raise _Dismissed(f"The host has given the seat of {self._name} to a built-in bot.")

    def _situation(self) -> str:
        state, name = self._state, self._name
        if state["you"]["waiting"]:
            return f"{name} is in room {state['room']['code']}, and waits for the next game."
        if state["status"] == "lobby":
            return f"{name} is in the lobby of room {state['room']['code']}."
        game = f"game {state['number']}, {state['game']}"
        if state["status"] != "over":
            return f"{name} is playing {game}."
        won = not set(state["you"]["seats"]).isdisjoint(state["view"]["winners"])
        return f"{name} has {'won' if won else 'lost'} {game}."

    def _sit_at(self, number: int) -> None:
        state = self._state
        if self._game != (game := (state["number"], number)):
            if self._seat is not None:
                self._seat.leave()
            setup = {"game": state["game"], **state["room"]["setup"]}
            self._game, self._seat = game, Seat(self._entrant, number, setup, self._complain)

    def _take_turn(self, line: Line, turns: asyncio.TaskGroup) -> None:
        if self._turn is not None:
            self._turn.cancel()
        if self._decision is not None and self._seat is not None:
            self._turn = turns.create_task(self._seat.attend(line))

    def _complain(self, cause: str) -> None:
        self._say(f"A random move is made for {self._name}, which {cause}")

    def _tell(self, news: str) -> None:
        if news != self._news:
            self._news = news
            self._say(news)


def _ids_in(you: Plain) -> list[int]:
    return [*you["players"], *you["waiting"]]
