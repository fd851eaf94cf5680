"""Prints what bots score on the on-screen challenges: all of them, or those named."""

import argparse
from statistics import mean
from typing import get_args

from narrow_escape.games.throw_me_the_idol.challenges.card import Skill, find_card
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE, Entry
from narrow_escape.games.throw_me_the_idol.challenges.rehearsal import duels_won, mean_score

SKILLS: tuple[Skill, ...] = get_args(Skill)


def scored_row(entry: Entry, games: int) -> list[str]:
    card = find_card(entry.id)
    edges = (True,) if entry.shape == "block" else (True, False)
    means = {
        skill: [mean_score(card, skill, games, edge=edge) for edge in edges] for skill in SKILLS
    }
    gentle = mean(mean_score(card, "easy", games, edge=edge, gentle=True) for edge in edges)
    return [
        *(f"{mean(means[skill]):.2f}" for skill in SKILLS),
        " / ".join(f"{score:.2f}" for score in means["normal"]),
        f"{gentle:.2f}",
    ]


def duel_row(entry: Entry, games: int) -> list[str]:
    card = find_card(entry.id)
    shares = [duels_won(card, (skill, skill), games) for skill in SKILLS]
    shares += [1 - duels_won(card, ("normal", "easy"), games, gentle=on) for on in (False, True)]
    return [f"{share:.0%}" for share in shares]


def print_table(heads: list[str], rows: list[list[str]]) -> None:
    if rows:
        for row in (heads, ["---"] * len(heads), *rows):
            print(f"| {' | '.join(row)} |")
        print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", nargs="*", metavar="CARD", help=", ".join(TWELVE))
    parser.add_argument("--games", type=int, default=500, help="challenges for each figure")
    arguments = parser.parse_args()
    if unknown := set(arguments.cards) - set(TWELVE):
        parser.error(f"no such card: {', '.join(sorted(unknown))}")
    entries, games = [TWELVE[name] for name in arguments.cards or TWELVE], arguments.games
    print_table(
        ["Mean score", *SKILLS, "normal, with / without the edge", "easy, gentle"],
        [[each.title, *scored_row(each, games)] for each in entries if each.shape != "duel"],
    )
    print_table(
        ["Duels to the Race Winners", *SKILLS, "easy beats normal", "gentle easy beats normal"],
        [[each.title, *duel_row(each, games)] for each in entries if each.shape == "duel"],
    )


if __name__ == "__main__":
    main()
