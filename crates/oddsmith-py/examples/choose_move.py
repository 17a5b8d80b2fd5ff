"""A battle AI's choice of move: the likeliest to knock out this turn, and then the strongest."""

from fractions import Fraction
from typing import cast

import oddsmith
from oddsmith.types import FighterFields, TeamSet

RULES = "gen9"
PASTE = """
Garchomp @ Life Orb
Ability: Rough Skin
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Stone Edge
- Dragon Claw
- Swords Dance

Dragonite @ Heavy-Duty Boots
Ability: Multiscale
EVs: 252 HP
- Extreme Speed
"""


def in_battle(member: TeamSet, hp: int | None = None) -> FighterFields:
    # mypy cannot tell that a `TypedDict` with more keys is made here.
    return cast("FighterFields", {**member, "hp": hp, "already_in": True})


def worth(move: str, ours: FighterFields, theirs: FighterFields) -> tuple[Fraction, Fraction]:
    """The chance that the move knocks out, and the mean HP that it takes."""
    try:
        odds = oddsmith.fight(
            rules=RULES,
            attackers=[ours],
            defender=theirs,
            turns=[[move]],
            accuracy=True,
            crits=True,
        )
    except oddsmith.OddsmithError as error:
        if error.kind != "unsupported":
            raise
        return Fraction(0), Fraction(0)
    left = sum((hp * chance for hp, chance in odds["hp"]), Fraction(0))
    return odds["ko"][0], (theirs.get("hp") or odds["max_hp"]) - left


def main() -> None:
    garchomp, dragonite = oddsmith.team(rules=RULES, paste=PASTE)["sets"]
    for hp in (386, 380, 300):
        ours, theirs = in_battle(garchomp), in_battle(dragonite, hp)
        worths = {move: worth(move, ours, theirs) for move in garchomp["moves"]}
        best = max(worths, key=worths.__getitem__)
        print(f"At {hp} HP: {best}, which knocks out {float(worths[best][0]):.1%} of the time")


if __name__ == "__main__":
    main()
