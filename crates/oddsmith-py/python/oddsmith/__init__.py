"""Exact odds and fair rolls for games: dice notation, d20 combat and Pokémon mechanics.

Each op is a function that takes keywords and returns a dict, whose exact numbers are `Fraction`s:

>>> dict(dist(expr="2d6")["pmf"])[7]
Fraction(1, 6)

`oddsmith.types` describes those dicts. `Expr` and `Pokemon` are built once, for many questions.
"""

from . import _ops, types
from ._built import Expr, Field, Move, Pokemon
from ._error import OddsmithError
from ._native import answer, roll_total
from ._ops import *  # noqa: F403

__all__ = ["Expr", "Field", "Move", "OddsmithError", "Pokemon", "answer", "roll_total", "types"]
__all__ += _ops.__all__
