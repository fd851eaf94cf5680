"""What is agreed about the challenges before a game, and how the lobby offers it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from narrow_escape.core.kit import Choice, Help, Page, Setting
from narrow_escape.games.throw_me_the_idol.challenges.deck import Entry, Prop, RoomRules, Shape
from narrow_escape.games.throw_me_the_idol.words import words

Form = Literal["screen", "living-room"]


class OwnCard(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A living-room card that the players wrote."""

    title: Annotated[str, Meta(min_length=1, max_length=40)]
    rules: Annotated[str, Meta(min_length=1, max_length=300)]
    props: Annotated[tuple[Prop, ...], Meta(max_length=4)] = ()
    shape: Shape = "ladder"
    seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    """The time for one try; with 0 there is no timer."""

    def entry(self, number: int) -> Entry:
        room = RoomRules(
            props=tuple(dict.fromkeys(self.props)),
            rules=self.rules,
            clock="countdown" if self.seconds else None,
            seconds=self.seconds,
        )
        return Entry(id=f"own-{number}", title=self.title, shape=self.shape, room=room)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    challenges: Form = "screen"
    gentle: bool | tuple[bool, ...] = False
    """Easier on-screen tries, for all or for each seat."""
    deck: Literal["ours", "real"] = "ours"
    own_cards: Annotated[tuple[OwnCard, ...], Meta(max_length=12)] = ()
    arcade: str | None = None
    """The id of a card to play by itself, with no race."""


SETTINGS = (
    Setting(
        words("challenges.setting.label"),
        (
            Choice(
                words("challenges.setting.screen"),
                {"challenges": "screen", "deck": "ours"},
                words("challenges.setting.screen_note"),
            ),
            Choice(
                words("challenges.setting.living_room"),
                {"challenges": "living-room", "deck": "ours"},
                words("challenges.setting.living_room_note"),
            ),
            Choice(
                words("challenges.setting.real"),
                {"challenges": "living-room", "deck": "real"},
                words("challenges.setting.real_note"),
            ),
        ),
    ),
)
HELPS = (
    Help(
        key="gentle",
        label=words("challenges.gentle.label"),
        choices=((False, words("challenges.gentle.off")), (True, words("challenges.gentle.on"))),
        by_age={"little": True, "kid": True},
        option=True,
        note=words("challenges.gentle.note"),
    ),
)
PAGES = (
    Page(
        path="arcade",
        title=words("challenges.arcade.title"),
        blurb=words("challenges.arcade.blurb"),
        script="challenges/arcade/arcade.js",
        picture="challenges/arcade/arcade.svg",
    ),
)
EDITOR = "challenges/living-room/editor.js"
