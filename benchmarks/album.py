"""Prints how often bots earn each sticker, and each number of stars in the challenges."""

import argparse
from collections import Counter
from collections.abc import Sequence

from narrow_escape import lab, new_game
from narrow_escape.core.kit import Kit, Sticker
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import Catalogue
from narrow_escape.games import BUILT_IN, KITS
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE

IDOL = KITS["throw-me-the-idol"]


def earned(
    kit: Kit, levels: Sequence[str], seed: int, options: Plain, box: str | None = None
) -> list[Sticker]:
    """What seat 0 earns in one game."""
    game = new_game(kit.name, players=len(levels), seed=seed, options=options, box=box)
    bots = [lab.make_bot(kit.name, level, seed=10 * seed + n) for n, level in enumerate(levels)]
    lab.play_out(game, bots)
    assert kit.stickers is not None
    return [one for one in kit.stickers(game._match.events, game._match.setup) if one.seat == 0]


def little_ones_options(kit: Kit, players: int) -> Plain:
    """A little one at seat 0, among grown-ups."""
    ages = ["little", *["grown-up"] * (players - 1)]
    return {
        one.key: [one.by_age.get(age, one.choices[0][0]) for age in ages]  # type: ignore[call-overload]
        for one in kit.helps
        if one.option
    }


def sticker_rows(kit: Kit, games: int, box: str | None) -> list[list[str]]:
    entries = Catalogue(kit.name, kit.web.parent / "locales").templates
    keys = [key.split(".")[1] for key in entries if key.startswith("stickers.")]
    columns = []
    for players in (2, 4):
        levels, options = ["easy", *["normal"] * (players - 1)], little_ones_options(kit, players)
        found = (earned(kit, levels, seed, options, box) for seed in range(games))
        columns.append(Counter(key for each in found for key in {one.key for one in each}))
    return [[key, *(f"{n[key] / games:.0%}" for n in columns)] for key in dict.fromkeys(keys)]


def star_row(card: str, games: int) -> list[str]:
    """As in the Arcade, against its easy bot."""
    row = [TWELVE[card].title]
    for level, gentle in (("easy", True), ("easy", False), ("normal", False)):
        options = {"arcade": card, "gentle": [gentle, False]}
        found = (earned(IDOL, [level, "easy"], seed, options) for seed in range(games))
        bests = [max((one.stars for one in each), default=0) for each in found]
        shares = (sum(best >= stars for best in bests) / games for stars in (1, 2, 3))
        row.append(" / ".join(f"{share:.0%}" for share in shares))
    return row


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=[*BUILT_IN, "stars"])
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    parser.add_argument("--box", help="one of the game's built-in boxes")
    given = parser.parse_args()
    if given.table == "stars":
        heads = ["At least 1 / 2 / 3 stars", "easy, gentle", "easy", "normal"]
        print_table(heads, [star_row(card, given.games) for card in TWELVE])
    else:
        rows = sticker_rows(BUILT_IN[given.table], given.games, given.box)
        print_table(["Sticker", "Two players", "Four players"], rows)


if __name__ == "__main__":
    main()
