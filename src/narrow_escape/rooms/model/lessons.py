"""Who is in a lesson. A lesson runs beside the room's game, and never touches it."""

from collections.abc import Set

from narrow_escape.core.lesson import Lesson
from narrow_escape.core.words import shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.protocol.outgoing import Course


def lesson_of(game: str) -> Lesson:
    kit = find_kit(game)
    if kit.lesson is None:
        raise Refusal(shell_words("host.lessons.none", game=kit.title))
    return kit.lesson


def course_of(data: RoomData, own: Set[int], host: bool) -> Course | None:
    """That of a device's own players. A host that has none, such as a TV, follows the party's."""
    for course in data.lessons:
        if not own.isdisjoint(course.learners) or (course.party and host and not own):
            return course
    return None


def begin(data: RoomData, course_id: int, own: Set[int], host: bool) -> None:
    """A host begins the lesson for everyone. Others join that, or else begin their own."""
    lesson_of(data.game)
    people = [one.id for one in data.players + data.waiting if not (one.is_bot or one.left)]
    # A lesson whose learners have all been removed has nobody to end it.
    data.lessons = [course for course in data.lessons if set(people) & set(course.learners)]
    party = next((course for course in data.lessons if course.party), None)
    learners = people if host and party is None else [one for one in people if one in own]
    if not learners:
        raise Refusal(shell_words("host.lessons.nobody"))
    if party is not None:
        party.learners += learners
    elif host:
        data.lessons = [Course(course_id, learners, beat=0, party=True)]
    else:
        data.lessons.append(Course(course_id, learners, beat=0, party=False))


def leave(data: RoomData, own: Set[int], connected: Set[int]) -> None:
    """A lesson goes on while a learner is there. A host with no player ends the party's."""
    for course in list(data.lessons):
        if own.isdisjoint(course.learners) and (own or not course.party):
            continue
        course.learners = [one for one in course.learners if one not in own]
        if not own or connected.isdisjoint(course.learners):
            data.lessons.remove(course)


def holds_up_game(data: RoomData) -> bool:
    """Whether someone who has a seat is in a lesson."""
    return any(one.id in course.learners for course in data.lessons for one in data.players)


def recall_players(data: RoomData) -> None:
    """The game goes on, so only those who wait for the next one may stay in a lesson."""
    waiting = {one.id for one in data.waiting}
    data.lessons = [one for one in data.lessons if waiting.issuperset(one.learners)]
    data.paused_for_lesson = False
