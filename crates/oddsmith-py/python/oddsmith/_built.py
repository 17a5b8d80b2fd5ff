"""Values that are built once. They never change, so threads can share them, and they pickle."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, Generic, TypeVar, Unpack

from . import _native, types

Native = TypeVar("Native")


class _Built(Generic[Native]):
    """A native value, with the arguments that build it again."""

    __slots__ = ("_arguments", "_value")

    def _build(self, native: Callable[..., Native], *arguments: object) -> None:
        self._value = native(*arguments)
        self._arguments = deepcopy(arguments)

    def __getstate__(self) -> tuple[object, ...]:
        return type(self._value), *self._arguments

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._build(*state)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {' '.join(map(str, self._arguments))}>"


class Expr(_Built[_native.Expr]):
    """A dice expression that is parsed once.

    >>> attack = Expr("1d20 + @bonus", vars={"bonus": 5})
    >>> attack.roll(faces=[12])["total"]
    17

    Raises:
        OddsmithError: If the notation is at fault.
    """

    __slots__ = ()

    def __init__(self, expr: str, **options: Unpack[types.NotationOptions]) -> None:
        self._build(_native.Expr, {"expr": expr, **options})

    def total(self) -> int:
        """The total of a fresh roll. It is the quickest way to roll."""
        return self._value.total()

    def roll(
        self,
        *,
        seed: int | str | None = None,
        faces: Sequence[int] | None = None,
        work_budget: float | None = None,
    ) -> types.RollReply:
        """One roll with every die shown: fresh, from a `seed`, or replayed from its `faces`."""
        fields = {"expr": "", "seed": seed, "faces": faces}
        reply: types.RollReply = self._value.ask("roll", fields, work_budget)
        return reply

    def dist(self, *, work_budget: float | None = None) -> types.DistReply:
        """The exact odds."""
        reply: types.DistReply = self._value.ask("dist", {"expr": ""}, work_budget)
        return reply

    def simulate(
        self, trials: int, *, seed: int | str | None = None, work_budget: float | None = None
    ) -> types.SimulateReply:
        """Many rolls, counted by total."""
        fields = {"expr": "", "trials": trials, "seed": seed}
        reply: types.SimulateReply = self._value.ask("simulate", fields, work_budget)
        return reply


class Move(_Built[_native.Move]):
    """A move that is looked up once: `Move("gen9", "Earthquake", crit=True)`.

    Raises:
        OddsmithError: If these rules lack it, or a field is at fault.
    """

    __slots__ = ()

    def __init__(
        self, rules: str, name: str | None = None, /, **fields: Unpack[types.MoveFields]
    ) -> None:
        self._build(_native.Move, rules, _named("name", name, fields))


class Field(_Built[_native.Field]):
    """A field of battle that is read once: `Field(weather="sun", reflect=True)`.

    Raises:
        OddsmithError: If a field is at fault.
    """

    __slots__ = ()

    def __init__(self, **fields: Unpack[types.FieldFields]) -> None:
        self._build(_native.Field, fields)


class Pokemon(_Built[_native.Pokemon]):
    """A Pokémon that is built once, from the fields of an `attacker` or `defender`.

    >>> garchomp = Pokemon("gen9", "Garchomp", item="Life Orb")
    >>> len(garchomp.rolls(Move("gen9", "Earthquake"), Pokemon("gen9", "Blissey")))
    16

    Raises:
        OddsmithError: If a field is at fault.
    """

    __slots__ = ()

    def __init__(
        self, rules: str, species: str | None = None, /, **fields: Unpack[types.PokemonFields]
    ) -> None:
        self._build(_native.Pokemon, rules, _named("species", species, fields))

    def rolls(self, move: Move, defender: "Pokemon", field: Field | None = None) -> list[int]:
        """The first hit's damage for each random factor, lowest first. It is the quickest call."""
        return self._value.rolls(move._value, defender._value, field._value if field else None)

    def damage(
        self,
        move: Move,
        defender: "Pokemon",
        field: Field | None = None,
        *,
        ko: types.KnockOutFields | None = None,
        work_budget: float | None = None,
    ) -> types.DamageReply:
        """The whole reply of `oddsmith.damage`, with this Pokémon attacking."""
        fields = {"rules": self._arguments[0], "field": field and field._arguments[0], "ko": ko}
        reply: types.DamageReply = self._value.damage(
            move._value, defender._value, fields, work_budget
        )
        return reply


def _named(key: str, name: str | None, fields: Mapping[str, Any]) -> Mapping[str, Any]:
    """Adds a name that was given by position. `dict` refuses one that is given twice."""
    return fields if name is None else dict(**{key: name}, **fields)
