"""Requests that choose, start, pause and skip a game."""

from msgspec import UNSET

from narrow_escape.core.words import shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.clock import COUNTDOWN_SECONDS
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import boxes, lessons, lobby
from narrow_escape.rooms.model.state import only_bots_play_on
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def start(room: Room, ticket: Ticket, request: incoming.Start) -> None:
    if room.status != "lobby":
        raise Refusal(shell_words("host.game.already_started"))
    with room.change(ticket) as draft:
        draft.match = lobby.start(draft.data)


def next_game(room: Room, ticket: Ticket, request: incoming.Next) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        if request.number not in (None, data.number):
            raise Refusal(shell_words("host.game.another_begun"), "stale")
        kit = find_kit(data.game if request.game is None else request.game)
        another, ordered = kit.name != data.game, bool(data.next_order)
        latecomers = bool(data.waiting)
        lobby.move_on(data, kit, room.clients.players())
        if another:
            lobby.spread_out(data)
        if request.game is not None:
            lobby.forget_one_off(data)
        if request.options is not None:
            lobby.set_options(data, request.options)
        if request.arrange and not ordered:
            lobby.arrange(data)
        if request.start and not (latecomers and lobby.obstacle(data)):
            draft.match = lobby.start(data, lobby.deal(data, fit=request.options is None))


def rematch(room: Room, ticket: Ticket, request: incoming.Rematch) -> None:
    if not (ticket.client.host or ticket.client.players):
        raise Refusal(shell_words("host.game.only_player_rematches"))
    if room.status != "over":
        raise Refusal(shell_words("host.game.under_way"), "stale")
    staying = sum(not player.left for player in room.data.seated + room.data.waiting)
    enough = staying in room.kit.rules.players
    next_game(room, ticket, incoming.Next(id=request.id, arrange=True, start=enough))


def skip(room: Room, ticket: Ticket, request: incoming.Skip) -> None:
    if not (ticket.client.host or ticket.client.players):
        raise Refusal(shell_words("host.game.only_player_skips"))
    if room.status == "over":
        raise Refusal(shell_words("host.game.over"), "stale")
    if not only_bots_play_on(room.data, room.game_in_play()):
        raise Refusal(shell_words("host.game.nothing_to_skip"))
    with room.change(ticket) as draft:
        draft.data.skipping = True


def configure(room: Room, ticket: Ticket, request: incoming.Configure) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        lobby.check_open(data)
        if request.game not in (None, data.game):
            lobby.move_on(data, find_kit(request.game), room.clients.players())
            lobby.spread_out(data)
            lobby.arrange(data)
        if request.game is not None:
            lobby.forget_one_off(data)
        lobby.set_options(data, data.options.get(data.game, {}) | request.options)
        if request.box is not None and request.components is not UNSET:
            raise Refusal("give a box or components, not both")
        if request.box is not None:
            boxes.choose_built_in(data, data.game, request.box)
        elif request.components is not UNSET:
            boxes.choose_own(data, request.components, request.box_title or "")


def pause_or_resume(room: Room, ticket: Ticket, request: incoming.Pause | incoming.Resume) -> None:
    with room.change(ticket) as draft:
        match = draft.match
        if match is None or match.winners is not None:
            raise Refusal(shell_words("host.game.none_in_play"))
        data = draft.data
        if isinstance(request, incoming.Pause):
            data.paused, data.paused_for_lesson = True, False
            room.countdown.cancel()
            match.advance(room.last_instant(match))
            return
        lessons.recall_players(data)
        if not (request.countdown and data.paused):
            data.paused = data.stalled = False
        elif room.countdown.left() is None or room.countdown.tip:
            room.countdown.start(COUNTDOWN_SECONDS)
