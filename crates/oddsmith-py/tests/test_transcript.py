"""The package beside the command. `.ci/run python` writes the transcript and names its folder."""

import json
import os
import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest

import oddsmith

FOLDER = os.environ.get("ODDSMITH_TRANSCRIPT", "")
pytestmark = pytest.mark.skipif(not FOLDER, reason="ODDSMITH_TRANSCRIPT is not set")

# Keys whose strings can look like numbers, and are text all the same.
TEXTS = {"seed", "text", "notation", "expr", "comment", "label", "nickname"}


def transcript() -> Iterator[tuple[str, str]]:
    requests, replies = (
        map(bytes.decode, Path(FOLDER, name).read_bytes().splitlines())
        for name in ("requests.txt", "replies.txt")
    )
    return zip(requests, replies, strict=True)


def answered() -> Iterator[tuple[str, dict[str, Any], dict[str, Any]]]:
    for line, reply_line in transcript():
        if '"id"' not in line and "error" not in (reply := json.loads(reply_line)):
            request = json.loads(line.removeprefix("\ufeff"))
            yield request.pop("op"), request, reply


def as_json(value: object, key: str = "") -> object:
    """The value as the protocol writes it. It fails on a fraction that was left as a string."""
    if isinstance(value, dict):
        return {key: as_json(item, key) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item, key) for item in value]
    if isinstance(value, str) and key not in TEXTS:
        assert not re.fullmatch(r"-?\d+/\d+", value), key
    return str(value) if isinstance(value, Fraction) else value


def test_every_request_gets_the_commands_bytes() -> None:
    pairs = list(transcript())
    assert len(pairs) > 5000
    for line, reply in pairs:
        assert oddsmith.answer(line) == reply, line


def test_each_function_gives_its_ops_reply() -> None:
    sys.set_int_max_str_digits(0)
    asked = set()
    for op, request, reply in answered():
        assert as_json(getattr(oddsmith, op)(**request)) == reply, request
        asked.add(op)
    assert len(asked) > 25


def test_built_objects_answer_as_the_ops_do() -> None:
    hits = rolls = 0
    for op, request, reply in answered():
        if op == "damage" and request.get("defender"):
            rules, used = request["rules"], request["move"]
            attacker = oddsmith.Pokemon(rules, **request["attacker"])
            defender = oddsmith.Pokemon(rules, **request["defender"])
            move = oddsmith.Move(rules, **(used if isinstance(used, dict) else {"name": used}))
            field = oddsmith.Field(**request.get("field") or {})
            assert as_json(attacker.damage(move, defender, field, ko=request.get("ko"))) == reply
            assert attacker.rolls(move, defender, field) == reply["rolls"]
            hits += 1
        elif op == "roll":
            seed, faces = request.pop("seed", None), request.pop("faces", None)
            assert as_json(oddsmith.Expr(**request).roll(seed=seed, faces=faces)) == reply
            rolls += 1
    assert hits > 1000
    assert rolls > 100
