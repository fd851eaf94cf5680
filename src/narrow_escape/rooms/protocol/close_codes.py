"""Why a connection is closed. The numbers are WebSocket close codes, on any kind of channel."""

RESTARTING = 1012
TRY_LATER = 1013
BAD_HELLO = 4400
WRONG_KEY = 4401
TURNED_AWAY = 4403
NO_SUCH_ROOM = 4404
TOO_MUCH = 4429
DAMAGED = 4500
