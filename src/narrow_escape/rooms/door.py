"""Who may come into a room."""

from secrets import compare_digest

from narrow_escape.rooms import limits
from narrow_escape.rooms.client import TOO_MUCH, Client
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
    welcome = not sheet.locked and (room.site.public_url is None or invited(sheet, client))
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


def review(room: Room) -> None:
    """The lock or the site has changed, so those who wait try the door again."""
    waiting, room.audience.waiting = room.audience.waiting, []
    for client in waiting:
        arrive(room, client)
