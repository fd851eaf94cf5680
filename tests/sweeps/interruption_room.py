"""A room as it really is: what its store has kept, and what its host sees."""

from contextlib import closing

from narrow_escape.rooms.storage.disk import DiskStore
from tests.support.server import PATIENCE


class WatchedRoom:
    def __init__(self, server, keys):
        self._store = DiskStore(server.data, PATIENCE)
        self._code = keys.code
        self._first = self._stored()
        self.host = server.connect(keys.code, keys.host_key)
        self._watcher = server.connect(keys.code)

    def close(self):
        with closing(self._store), self.host, self._watcher:
            pass

    @property
    def state(self):
        version = self._stored().version
        return self._watcher.until(lambda state: state["version"] >= version)

    @property
    def view(self):
        return self.state["view"]

    def until(self, holds):
        return self._watcher.until(lambda state: holds(state["view"]))["view"]

    def is_in_a_try(self):
        challenge = (self.view or {}).get("challenge")
        return bool(challenge) and challenge["stage"] == "try"

    def news(self):
        """What has been kept since the scene was set, as `(kind, details)`, without the times.

        How far a try had come is left out: an interruption is meant to add to that.
        """
        before, now = self._first.data, self._stored().data
        changes = self._store.changes(self._code, self._first.version + 1, 1000)
        steps = [step for change in changes for step in change.steps]
        games = range(before.number - before.lobby, now.number - now.lobby)
        return [
            *(("player", player.bot) for player in now.players[len(before.players) :]),
            *(("game", number + 1) for number in games),
            *(("undo", change.number) for change in changes if change.undo),
            *(
                (kind, (step.seat, step.move, step.chance))
                for step in steps
                if (kind := (step.move or step.order or {"do": "deadline"})["do"]) != "keep"
            ),
        ]

    def wait_for_news(self, count):
        self._watcher.until(lambda _: len(self.news()) >= count)

    def _stored(self):
        return self._store.room(self._code)
