"""Who may come into a room."""

from secrets import compare_digest

from narrow_escape.rooms import limits
from narrow_escape.rooms.client import HOME_NETWORK, TOO_MUCH, TURNED_AWAY, Client
from narrow_escape.rooms.room import Room
from narrow_escape.rooms.sheet import Sheet


def keys_fit(sheet: Sheet, client: Client) -> bool:
    return all(map(sheet.issued, client.keys))


def invited(sheet: Sheet, client: Client) -> bool:
    return compare_digest(client.invite.encode(), sheet.invite.encode())


def expected(room: Room, client: Client) -> bool:
    """Whether a client has more than the room's code, which could have been guessed."""
    return room.ledger.sheet.knows(client.digests) or invited(room.ledger.sheet, client)


def arrive(room: Room, client: Client) -> None:
    """Let a client in, or leave it waiting for the host."""
    sheet, audience = room.ledger.sheet, room.audience
    known = sheet.knows(client.digests)
    # A restart forgets a tunnel's address but not the tunnel, so the caller's address counts too.
    private = room.site.public_url is None and client.wire.network == HOME_NETWORK
    welcome = not sheet.locked and (private or invited(sheet, client))
    # Those who belong have places of their own, which watchers cannot use up.
    alike = sum(sheet.knows(other.digests) == known for other in audience.clients)
    if known or welcome:
        if alike < limits.SOCKETS_IN_ROOM:
            audience.add(client)
        else:
            client.wire.close(TOO_MUCH, "this room is full")
    elif len(audience.waiting) < limits.SOCKETS_AT_DOOR:
        audience.waiting.append(client)
        client.tell("waiting", locked=sheet.locked)
        audience.send_presence()
    else:
        client.wire.close(TOO_MUCH, "too many are waiting at this room's door")


def turn_away(room: Room, client: Client, reason: str) -> None:
    room.audience.remove(client)
    client.wire.close(TURNED_AWAY, reason)


def review(room: Room) -> None:
    """Those who wait try the door again, and a locked room sees out whoever was removed."""
    sheet = room.ledger.sheet
    for client in list(room.audience.clients) if sheet.locked else ():
        if not client.digests.isdisjoint(sheet.retired) and not sheet.knows(client.digests):
            turn_away(room, client, "you were removed, and the room is locked")
    waiting, room.audience.waiting = room.audience.waiting, []
    for client in waiting:
        arrive(room, client)
