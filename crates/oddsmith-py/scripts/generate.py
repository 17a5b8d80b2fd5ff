"""Writes the package's types and functions from the protocol's schema.

With --check, fails if they are stale instead.
"""

import json
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

CRATE = Path(__file__).resolve().parent.parent
SCHEMA: Schema = json.loads((CRATE.parent / "oddsmith-ops/schema.json").read_text())
HEADER = "# Generated from the protocol's schema by scripts/generate.py. Do not edit."
TYPE_OPTIONS = """
    --input-file-type jsonschema --output-model-type typing.TypedDict --target-python-version 3.11
    --use-tuple-for-fixed-items --no-use-closed-typed-dict --use-generic-container-types
    --use-schema-description --use-field-description --use-single-line-docstring
    --enum-field-as-literal all --strict-nullable --skip-root-model --no-formatters
    --disable-warnings
"""
# A set that `team` read can be sent back, but a `TypedDict` fits only one with the same keys.
SENT_BACK = {
    "PokemonFields": "TeamSet",
    "FighterFields": "TeamSet",
    "Ivs": "Stats",
    "Evs": "Stats",
    "StatPoints": "Stats",
    "FinishedStats": "Stats",
    "Dvs": "SetDvs",
    "StatExp": "SetStatExp",
}


def piped(text: str, *command: str) -> str:
    arguments = [sys.executable, "-m", *command]
    return subprocess.check_output(arguments, input=text, encoding="utf-8", cwd=CRATE)


def formatted(source: str) -> str:
    settings = ["--config", str(CRATE / "../../.ci/ruff.toml"), "--quiet", "-"]
    source = piped(source, "ruff", "check", "--fix-only", *settings)
    return piped(source, "ruff", "format", *settings)


def with_fractions(schema: Schema) -> Schema:
    """Replies hold a `Fraction` for each exact number, and requests may."""
    fraction = {"type": "string", "customTypePath": "fractions.Fraction"}
    if schema.get("$ref") == "#/definitions/Fraction":
        return fraction
    if schema.get("allOf") == [fraction]:
        return fraction | {"description": schema.get("description", "")}
    if schema.get("format") == "fraction":
        forms = [{"type": schema["type"]}, fraction]
        return {"anyOf": forms, "description": schema.get("description", "")}
    # Each range would get an alias of `int` with a made-up name.
    return {key: value for key, value in schema.items() if key not in ("minimum", "maximum")}


def with_sets(schema: Schema) -> Schema:
    """Lets a field take a part of a set, in the form that `team` gives it."""
    if "$ref" in schema and (given := SENT_BACK.get(name_of(schema))):
        return {"anyOf": [schema, {"$ref": f"#/definitions/{given}"}]}
    match schema:
        # Left wrapped, each alternative would become a subclass with a made-up name.
        case {"allOf": [{"anyOf": forms}], **rest}:
            return {"anyOf": forms, **rest}
    return schema


def notation_options(request: Schema) -> Schema:
    properties = {name: field for name, field in request["properties"].items() if name != "expr"}
    description = "What an `Expr` takes beside its text."
    return request | {"description": description, "properties": properties, "required": []}


def types_module() -> str:
    definitions = json.loads(json.dumps(SCHEMA["definitions"]), object_hook=with_fractions)
    definitions = json.loads(json.dumps(definitions), object_hook=with_sets)
    del definitions["Fraction"], definitions["ErrorReply"], definitions["ErrorDetails"]
    definitions["NotationOptions"] = notation_options(definitions["DistRequest"])
    header = f'{HEADER}\n"""The requests and replies of the ops."""'
    options = [*TYPE_OPTIONS.split(), "--custom-file-header", header]
    return piped(json.dumps({"definitions": definitions}), "datamodel_code_generator", *options)


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).split("/")[-1]


def section(title: str, definition: Schema) -> str:
    """A docstring's list of fields, with the required ones first."""
    required, fields = definition.get("required", []), definition.get("properties", {})
    lines = [f"{title}:"]
    for name in sorted(fields, key=lambda name: name not in required):
        text = f"{name}: {fields[name].get('description', '')}"
        lines += textwrap.wrap(text, 96, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return "\n".join(lines)


def op_function(op: str, request: str, reply: str) -> str:
    fields = SCHEMA["definitions"][request]
    budget = "    work_budget: Units of work allowed for this call, or `math.inf`."
    paragraphs = [
        fields["description"],
        f"{section('Args', fields)}\n{budget}",
        section("Returns a dict of", SCHEMA["definitions"][reply]),
        "Raises:\n    OddsmithError: If the request is refused.",
    ]
    docstring = textwrap.indent("\n\n".join(paragraphs).replace("\\", "\\\\"), " " * 4).lstrip()
    return f'''
def {op}(*, work_budget: float | None = None, **request: Unpack[types.{request}]) -> types.{reply}:
    """{docstring}
    """
    reply: types.{reply} = ask("{op}", request, work_budget)
    return reply
'''


def ops_module() -> str:
    functions = [
        op_function(op, name_of(pair["request"]), name_of(pair["reply"]))
        for op, pair in SCHEMA["ops"].items()
    ]
    imports = "from typing import Unpack\n\nfrom . import types\nfrom ._native import ask\n"
    return f"{HEADER}\n\n{imports}\n__all__ = {list(SCHEMA['ops'])}\n{''.join(functions)}"


def main() -> None:
    for name, source in {"types.py": types_module(), "_ops.py": ops_module()}.items():
        file, source = CRATE / "python/oddsmith" / name, formatted(source)
        if "--check" not in sys.argv:
            file.write_text(source, encoding="utf-8")
        elif file.read_text(encoding="utf-8") != source:
            sys.exit(f"{name} is stale: run {__file__}")


if __name__ == "__main__":
    main()
