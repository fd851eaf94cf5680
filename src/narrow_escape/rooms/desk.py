"""Where a room takes requests: who may ask for what, and what each one changes."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import UNSET

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.core.rules import Adjust
from narrow_escape.games import find_kit
from narrow_escape.rooms import door, lobby, messages, party, questions
from narrow_escape.rooms.client import TURNED_AWAY, Client
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.helps import helps_of
from narrow_escape.rooms.room import Room, Ticket
from narrow_escape.rooms.sheet import Player, Sheet

_log = logging.getLogger(__name__)


def handle(room: Room, client: Client, request: messages.Request) -> None:
    """Answer a request, now or soon, with exactly one `ack`, `answer` or `refused`."""
    try:
        if isinstance(request, messages.Move):
            _move(room, client, request)
        elif isinstance(request, questions.Question):
            questions.answer(room, client, request)
        else:
            _change(room, client, request)
    except Refusal as refusal:
        client.refuse(request.id, refusal.code, str(refusal))
    except (IllegalMove, SetupError) as error:
        client.refuse(request.id, "illegal", str(error))
    except StoreError as error:
        client.refuse(request.id, "unavailable", str(error))
    except Exception:
        _log.exception("room %s: a request failed", room.ledger.code)
        room.ledger.revert()
        room.bots.recast()
        client.refuse(request.id, "unavailable", "the server failed; its log says more")


def _is_new(room: Room, ticket: Ticket) -> bool:
    """Repeat the `ack` of a request that was carried out before; for a new one, get ready."""
    version = room.ledger.receipts.get(ticket.receipt)
    if version is not None:
        ticket.acknowledge(version)
    elif room.ledger.trouble is not None:
        room.mend()
    return version is None


def _move(room: Room, client: Client, request: messages.Move) -> None:
    seat, ledger = request.seat, room.ledger
    client.check_may_play(seat)
    ticket = Ticket(client, request.id, seat)
    if not _is_new(room, ticket):
        return
    room.expire(max(client.allowance, room.allowance()))
    if request.prompt is not None and ledger.match is not None:
        current = ledger.prompt(ledger.match, ledger.match.check_seat(seat))
        if request.prompt != current:
            raise Refusal("the game has moved on", "stale")
    match = ledger.game_in_play()
    wait = room.play(seat, match.read_move(request.move), client.allowance, ticket)
    if wait:
        room.hold(wait, lambda: handle(room, client, request))


def _change(room: Room, client: Client, request: messages.Request) -> None:
    kind = type(request)
    if kind in _FOR_HOST and not client.host:
        raise Refusal("only the host can do that")
    if not client.digests:
        raise Refusal("that needs a key, or a device in the hello")
    ticket = Ticket(client, request.id, "host" if client.host else min(client.digests)[:12])
    if _is_new(room, ticket):
        (_FOR_HOST | _FOR_ANYONE)[kind](room, room.ledger.sheet.draft(), ticket, request)


def _own(draft: Sheet, ticket: Ticket, player_id: int) -> Player:
    if not ticket.client.host and player_id not in ticket.client.players:
        raise Refusal("that player belongs to another device")
    return draft.player(player_id)


def _device(ticket: Ticket) -> str:
    if ticket.client.device is None:
        raise Refusal("taking a seat needs a device in the hello")
    return ticket.client.device


def _check_lobby(draft: Sheet) -> None:
    if not draft.lobby:
        raise Refusal("the game has started: that must wait for the next one")


def _start(room: Room, draft: Sheet, ticket: Ticket, request: object) -> None:
    if not draft.lobby:
        raise Refusal("the game has already started")
    match = lobby.deal(draft)
    lobby.begin(draft, match)
    room.commit(ticket, draft, match)


def _next(room: Room, draft: Sheet, ticket: Ticket, request: messages.Next) -> None:
    if request.number not in (None, draft.number):
        raise Refusal("another game has already begun", "stale")
    kit = find_kit(draft.game if request.game is None else request.game)
    another = kit.name != draft.game
    lobby.move_on(draft, kit)
    if another:
        lobby.spread_out(draft)
    if request.options is not None:
        lobby.set_options(draft, request.options)
    if request.arrange:
        lobby.arrange(draft)
    if request.start:
        _start(room, draft, ticket, request)
    else:
        room.commit(ticket, draft)


def _rematch(room: Room, draft: Sheet, ticket: Ticket, request: messages.Rematch) -> None:
    if not (ticket.client.host or ticket.client.players):
        raise Refusal("only a player can ask for a rematch")
    if room.ledger.status != "over":
        raise Refusal("a game is already under way", "stale")
    staying = sum(not player.left for player in draft.seated)
    enough = staying in room.ledger.kit.rules.players
    _next(room, draft, ticket, messages.Next(id=request.id, arrange=True, start=enough))


def _configure(room: Room, draft: Sheet, ticket: Ticket, request: messages.Configure) -> None:
    _check_lobby(draft)
    if request.game not in (None, draft.game):
        lobby.move_on(draft, find_kit(request.game))
        lobby.spread_out(draft)
        lobby.arrange(draft)
    lobby.set_options(draft, draft.options.get(draft.game, {}) | request.options)
    if request.components is not UNSET:
        lobby.set_components(draft, request.components)
    room.commit(ticket, draft)


def _pause(room: Room, draft: Sheet, ticket: Ticket, request: messages.Request) -> None:
    match = room.ledger.match
    if match is None or match.winners is not None:
        raise Refusal("no game is being played")
    draft.paused = isinstance(request, messages.Pause)
    if draft.paused:
        match.advance(room.last_instant(match))
    room.commit(ticket, draft)


def _order(room: Room, draft: Sheet, ticket: Ticket, request: messages.Order) -> None:
    match = room.ledger.match
    if match is None:
        raise Refusal("the game has not started")
    match.obey(match.read_order(request.order), room.last_instant(match))
    room.commit(ticket)


def _undo(room: Room, draft: Sheet, ticket: Ticket, request: messages.Undo) -> None:
    if request.version not in (None, room.ledger.version):
        raise Refusal("the game has moved on", "stale")
    earlier, seat = room.ledger.game_in_play().undone(), room.ledger.undoable_seat()
    if seat is None:
        raise Refusal("a bot's move cannot be taken back")
    ticket.client.check_may_play(seat)
    draft.undos += 1
    room.commit(ticket, draft, earlier)


def _join(room: Room, draft: Sheet, ticket: Ticket, request: messages.Join) -> None:
    host, shares = ticket.client.host, None if request.shares is UNSET else request.shares
    if shares is None or not host:
        _check_lobby(draft)
    if request.bot and not host:
        raise Refusal("only the host can add a bot")
    if shares is not None:
        _own(draft, ticket, shares)
    player = party.add(draft, request, [] if request.bot else [_device(ticket)])
    party.share(draft, player, shares)
    room.commit(ticket, draft)


def _edit(room: Room, draft: Sheet, ticket: Ticket, request: messages.Edit) -> None:
    player = _own(draft, ticket, request.player)
    party.describe(player, request)
    if request.hush is not UNSET:
        player.hush = request.hush
    if request.shares is not UNSET:
        _check_lobby(draft)
        if not ticket.client.host:
            raise Refusal("only the host can say who shares a seat")
        party.share(draft, player, request.shares)
    player.left = player.left and player.bot is not None
    _adjust_rules(room, draft, player)
    room.commit(ticket, draft)


def _adjust_rules(room: Room, draft: Sheet, player: Player) -> None:
    """Pass changed helps to the game in play. What its rules will not take waits for the next."""
    sheet, kit, match = room.ledger.sheet, room.ledger.kit, room.ledger.match
    if match is None or Adjust not in kit.rules.orders or player.shares is not None:
        return
    before, after = helps_of(kit, sheet, sheet.player(player.id)), helps_of(kit, draft, player)
    for key in (help_.key for help_ in kit.helps if help_.option):
        if before[key] != after[key]:
            with suppress(IllegalMove):
                match.obey(Adjust(draft.seat_of(player), key, after[key]), room.last_instant(match))


def _remove(room: Room, draft: Sheet, ticket: Ticket, request: messages.Remove) -> None:
    party.remove(draft, _own(draft, ticket, request.player), in_play=not draft.lobby)
    room.commit(ticket, draft)


def _offer(room: Room, draft: Sheet, ticket: Ticket, request: messages.Offer) -> None:
    _own(draft, ticket, request.player).open = request.open
    room.commit(ticket, draft)


def _claim(room: Room, draft: Sheet, ticket: Ticket, request: messages.Claim) -> None:
    player = draft.player(request.player)
    if not (player.open or ticket.client.host):
        raise Refusal("that seat is taken: the host can offer it")
    # Whoever gives up a seat may still watch, even if the room is locked.
    party.remember(draft.guests, player.holders)
    party.hand_over(draft, player, [_device(ticket)])
    player.bot, player.left = None, False
    room.commit(ticket, draft)


def _reorder(room: Room, draft: Sheet, ticket: Ticket, request: messages.Reorder) -> None:
    _check_lobby(draft)
    party.reorder(draft, request.players)
    room.commit(ticket, draft)


def _youngest(room: Room, draft: Sheet, ticket: Ticket, request: messages.Youngest) -> None:
    draft.youngest = None if request.player is None else draft.player(request.player).id
    if draft.lobby and room.ledger.kit.starter == "youngest":
        lobby.arrange(draft)
    room.commit(ticket, draft)


def _lock(room: Room, draft: Sheet, ticket: Ticket, request: messages.Lock) -> None:
    draft.locked = request.locked
    if request.locked:
        party.remember(draft.guests, room.audience.devices())
    room.commit(ticket, draft)
    door.review(room)


def _admit(room: Room, draft: Sheet, ticket: Ticket, request: messages.Admit) -> None:
    guest = next((one for one in room.audience.waiting if one.number == request.guest), None)
    if guest is None:
        raise Refusal("they are no longer waiting", "stale")
    if request.allow and guest.device is not None:
        party.remember(draft.guests, [guest.device])
    room.commit(ticket, draft)
    room.audience.remove(guest)
    if request.allow:
        room.audience.add(guest)
    else:
        guest.wire.close(TURNED_AWAY, "the host did not let you in")


_Handlers = dict[type[messages.Request], Callable[[Room, Sheet, Ticket, Any], None]]
_FOR_HOST: _Handlers = {
    messages.Start: _start,
    messages.Next: _next,
    messages.Configure: _configure,
    messages.Pause: _pause,
    messages.Resume: _pause,
    messages.Order: _order,
    messages.Reorder: _reorder,
    messages.Youngest: _youngest,
    messages.Lock: _lock,
    messages.Admit: _admit,
}
_FOR_ANYONE: _Handlers = {
    messages.Rematch: _rematch,
    messages.Undo: _undo,
    messages.Join: _join,
    messages.Edit: _edit,
    messages.Remove: _remove,
    messages.Offer: _offer,
    messages.Claim: _claim,
}
