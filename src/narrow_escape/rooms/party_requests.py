"""Requests about who plays and who may come in. Each commits its draft, or raises."""

from msgspec import UNSET

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.rules import Adjust
from narrow_escape.rooms import door, lobby, messages, party
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.helps import helps_of
from narrow_escape.rooms.room import Room, Ticket
from narrow_escape.rooms.sheet import Player, Sheet


def join(room: Room, draft: Sheet, ticket: Ticket, request: messages.Join) -> None:
    host, shares = ticket.client.host, None if request.shares is UNSET else request.shares
    if shares is None or not host:
        lobby.check_open(draft)
    if request.bot and not host:
        raise Refusal("only the host can add a bot")
    if shares is not None:
        _own(draft, ticket, shares)
    player = party.add(draft, request, [] if request.bot else [_device(ticket)])
    party.share(draft, player, shares)
    room.commit(ticket, draft)


def edit(room: Room, draft: Sheet, ticket: Ticket, request: messages.Edit) -> None:
    player = _own(draft, ticket, request.player)
    party.describe(player, request)
    if request.hush is not UNSET:
        player.hush = request.hush
    if request.shares is not UNSET:
        lobby.check_open(draft)
        if not ticket.client.host:
            raise Refusal("only the host can say who shares a seat")
        party.share(draft, player, request.shares)
    player.left = player.left and player.bot is not None
    _adjust_rules(room, draft, player)
    room.commit(ticket, draft)


def remove(room: Room, draft: Sheet, ticket: Ticket, request: messages.Remove) -> None:
    party.remove(draft, _own(draft, ticket, request.player), in_play=not draft.lobby)
    room.commit(ticket, draft)
    door.review(room)


def offer(room: Room, draft: Sheet, ticket: Ticket, request: messages.Offer) -> None:
    _own(draft, ticket, request.player).open = request.open
    room.commit(ticket, draft)


def claim(room: Room, draft: Sheet, ticket: Ticket, request: messages.Claim) -> None:
    player = draft.player(request.player)
    if not (player.open or ticket.client.host):
        raise Refusal("that seat is taken: the host can offer it")
    # Whoever gives up a seat may still watch, even if the room is locked.
    party.remember(draft.guests, player.holders)
    party.hand_over(draft, player, [_device(ticket)])
    player.bot, player.left = None, False
    room.commit(ticket, draft)


def appoint(room: Room, draft: Sheet, ticket: Ticket, request: messages.Appoint) -> None:
    """Only a device that is here can become the host, so that the role is not sent to nowhere."""
    player = draft.player(request.player)
    others = (one for one in room.audience.clients if player.id in one.players and not one.host)
    device = next(filter(None, (one.device for one in others)), None)
    if device is None:
        raise Refusal("that player must be here, on a device of their own")
    party.remember(draft.guests, [draft.host])
    draft.host = device
    room.commit(ticket, draft)


def reorder(room: Room, draft: Sheet, ticket: Ticket, request: messages.Reorder) -> None:
    party.reorder(draft, request.players)
    room.commit(ticket, draft)


def youngest(room: Room, draft: Sheet, ticket: Ticket, request: messages.Youngest) -> None:
    draft.youngest = None if request.player is None else draft.player(request.player).id
    if draft.lobby and room.ledger.kit.starter == "youngest":
        lobby.arrange(draft)
    room.commit(ticket, draft)


def lock(room: Room, draft: Sheet, ticket: Ticket, request: messages.Lock) -> None:
    draft.locked = request.locked
    if request.locked:
        welcome = [device for device in room.audience.devices() if device not in draft.retired]
        party.remember(draft.guests, welcome)
    room.commit(ticket, draft)
    door.review(room)


def admit(room: Room, draft: Sheet, ticket: Ticket, request: messages.Admit) -> None:
    guest = next((one for one in room.audience.waiting if one.number == request.guest), None)
    if guest is None:
        raise Refusal("they are no longer waiting", "stale")
    if request.allow and guest.device is not None:
        party.remember(draft.guests, [guest.device])
    room.commit(ticket, draft)
    if request.allow:
        room.audience.waiting.remove(guest)
        room.audience.add(guest)
    else:
        door.turn_away(room, guest, "the host did not let you in")


def _own(draft: Sheet, ticket: Ticket, player_id: int) -> Player:
    if not ticket.client.host and player_id not in ticket.client.players:
        raise Refusal("that player belongs to another device")
    return draft.player(player_id)


def _device(ticket: Ticket) -> str:
    if ticket.client.device is None:
        raise Refusal("taking a seat needs a device in the hello")
    return ticket.client.device


def _adjust_rules(room: Room, draft: Sheet, player: Player) -> None:
    """Pass changed helps to the game in play: all of them, or if its rules refuse one, none."""
    sheet, kit, match = room.ledger.sheet, room.ledger.kit, room.ledger.match
    if match is None or match.winners is not None or player.shares is not None:
        return
    before, after = helps_of(kit, sheet, sheet.player(player.id)), helps_of(kit, draft, player)
    for help_ in kit.helps:
        if help_.option and before[help_.key] != after[help_.key]:
            order = Adjust(draft.seat_of(player), help_.key, after[help_.key])
            try:
                if Adjust not in kit.rules.orders:
                    raise IllegalMove("it is fixed once the game has started")
                match.obey(order, room.last_instant(match))
            except IllegalMove as error:
                room.ledger.revert()
                room.bots.recast()
                raise Refusal(f"“{help_.label}” must wait for the next game: {error}") from None
