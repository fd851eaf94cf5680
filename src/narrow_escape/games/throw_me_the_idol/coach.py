"""A nudge for a player who is stuck, from what anyone at the table can see."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.plain import Plain
from narrow_escape.games.throw_me_the_idol.race.advice import position
from narrow_escape.games.throw_me_the_idol.race.track import ROW
from narrow_escape.games.throw_me_the_idol.words import words


def nudge(sight: Sight, question: Plain) -> Plain:
    """Names a card and a symbol, and leaves it to the player to find the place."""
    if sight.view["phase"] != "race":
        return {"text": words("coach.spoken.not_racing")}
    side = position(sight.view, sight.seat)
    if matches := side.matches():
        symbol = side.layout.matched_symbol(matches[0])
        return {"text": _look_for(symbol), "card": matches[0].card, "symbol": symbol}
    if sight.view["teams"][sight.seat % 2]["deck"] and len(side.row) < ROW:
        return {"text": words("coach.spoken.draw")}
    if not side.row:
        return {"text": words("coach.spoken.recycle")}
    if len(side.path) > 1:
        return {"text": words("coach.spoken.take_back")}
    return {"text": words("coach.spoken.restart")}


def _look_for(symbol: str) -> str:
    """A symbol from a family's own box keeps the name that they typed."""
    if (key := f"symbols.{symbol}.with_article") in words:
        return words("coach.spoken.look_for", symbol=words(key))
    return words("coach.spoken.look_for_typed", symbol=symbol)
