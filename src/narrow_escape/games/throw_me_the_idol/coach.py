"""A nudge for a player who is stuck, from what anyone at the table can see."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.plain import Plain
from narrow_escape.games.throw_me_the_idol.race.advice import position
from narrow_escape.games.throw_me_the_idol.race.track import ROW


def nudge(sight: Sight, question: Plain) -> Plain:
    """Names a card and a symbol, and leaves it to the player to find the place."""
    if sight.view["phase"] != "race":
        return {"text": "Ask me during a race."}
    side = position(sight.view, sight.seat)
    if matches := side.matches():
        symbol = side.layout.matched_symbol(matches[0])
        return {"text": f"Look for the {symbol}.", "card": matches[0].card, "symbol": symbol}
    if sight.view["teams"][sight.seat % 2]["deck"] and len(side.row) < ROW:
        return {"text": "Turn over another card from the deck."}
    if not side.row:
        return {"text": "Pick up two cards from the start of the path."}
    if len(side.path) > 1:
        return {"text": "Nothing fits. Take back a card, or start again."}
    return {"text": "Nothing fits. Start again with new cards."}
