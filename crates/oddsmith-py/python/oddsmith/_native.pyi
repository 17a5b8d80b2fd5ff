from typing import Any, Self, final

__all__ = ["Expr", "Field", "Move", "Pokemon", "answer", "ask", "roll_total"]

def answer(line: str, *, work_budget: float | None = None) -> str: ...
def roll_total(expr: str, dialect: str | None = None) -> int: ...
def ask(op: str, fields: object, work_budget: float | None) -> Any: ...  # noqa: ANN401

@final
class Expr:
    def __new__(cls, fields: object) -> Self: ...
    def total(self) -> int: ...
    def ask(self, op: str, fields: object, work_budget: float | None) -> Any: ...  # noqa: ANN401

@final
class Move:
    def __new__(cls, rules: str, fields: object) -> Self: ...

@final
class Field:
    def __new__(cls, fields: object) -> Self: ...

@final
class Pokemon:
    def __new__(cls, rules: str, fields: object) -> Self: ...
    def rolls(self, used: Move, defender: Pokemon, field: Field | None) -> list[int]: ...
    def damage(
        self, used: Move, defender: Pokemon, fields: object, work_budget: float | None
    ) -> Any: ...  # noqa: ANN401
