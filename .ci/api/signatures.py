"""Prints the types of rustdoc's JSON as Rust, without what a caller cannot depend on.

That is the names of parameters, and the private module in which a type happens to be defined.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

Json = Any


def variant(value: Json) -> tuple[str, Json]:
    """The tag and contents of one of rustdoc's enums."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: Iterable[str]) -> str:
    inside = ", ".join(parts)
    return f"<{inside}>" if inside else ""


@dataclass
class Printer:
    paths: Json
    self_type: str = "Self"

    def name(self, item_id: int) -> str:
        crate, *rest = self.paths[str(item_id)]["path"]
        if crate in ("core", "alloc", "std"):
            return str(rest[-1])
        return "::".join([crate.replace("serde_core", "serde"), *rest[-1:]])

    def path(self, path: Json) -> str:
        return self.name(path["id"]) + self.arguments(path["args"])

    def arguments(self, arguments: Json) -> str:
        if arguments is None:
            return ""
        kind, inner = variant(arguments)
        if kind == "parenthesized":
            return f"({', '.join(map(self.type, inner['inputs']))}) -> {self.type(inner['output'])}"
        bindings = [
            constraint["name"] + self.binding(constraint["binding"])
            for constraint in inner["constraints"]
        ]
        return angled([*map(self.argument, inner["args"]), *bindings])

    def argument(self, argument: Json) -> str:
        kind, inner = variant(argument)
        if kind == "type":
            return self.type(inner)
        return str(inner["expr"] if kind == "const" else inner)

    def type(self, value: Json) -> str:
        match variant(value or {"tuple": []}):
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", members:
                return f"({', '.join(map(self.type, members))})"
            case "slice", member:
                return f"[{self.type(member)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", borrow:
                lifetime = f"{borrow['lifetime']} " if borrow["lifetime"] else ""
                return f"&{lifetime}{'mut ' * borrow['is_mutable']}{self.type(borrow['type'])}"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                return "dyn " + " + ".join(sorted(self.path(t["trait"]) for t in dyn["traits"]))
            case "function_pointer", pointer:
                inputs = ", ".join(self.type(kind) for _, kind in pointer["sig"]["inputs"])
                return f"fn({inputs}) -> {self.type(pointer['sig']['output'])}"
            case "qualified_path", path:
                return f"{self.type(path['self_type'])}::{path['name']}"
        raise ValueError(f"cannot print the type {value}")

    def bound(self, bound: Json) -> str:
        kind, inner = variant(bound)
        if kind == "trait_bound":
            return ("?" if inner["modifier"] == "maybe" else "") + self.path(inner["trait"])
        if kind == "use":
            return f"use<{', '.join(variant(captured)[1] for captured in inner)}>"
        return str(inner)

    def binding(self, binding: Json) -> str:
        if "equality" in binding:
            return f" = {self.type(binding['equality']['type'])}"
        return f": {self.bounds(binding['constraint'])}"

    def bounds(self, bounds: Json) -> str:
        return " + ".join(sorted(map(self.bound, bounds)))

    def generics(self, generics: Json) -> str:
        """Bounds print alike whether they stand beside a parameter or after `where`."""
        bounds: dict[str, list[Json]] = {}
        for parameter in generics["params"]:
            kind, inner = variant(parameter["kind"])
            if kind == "const":
                bounds[f"const {parameter['name']}: {self.type(inner['type'])}"] = []
            elif kind == "type" and not inner["is_synthetic"]:
                bounds[parameter["name"]] = list(inner["bounds"])
        for kind, inner in map(variant, generics["where_predicates"]):
            if kind == "bound_predicate":
                bounds.setdefault(self.type(inner["type"]), []).extend(inner["bounds"])
        return angled(
            f"{name}: {self.bounds(own)}" if own else name for name, own in bounds.items()
        )

    def function(self, function: Json) -> set[str]:
        """What a function promises. It may come to promise more, such as `const`."""
        inputs = ", ".join(
            ("self: " if name == "self" else "") + self.type(kind)
            for name, kind in function["sig"]["inputs"]
        )
        header, output = function["header"], function["sig"]["output"]
        prefix = "unsafe " * header["is_unsafe"] + "async " * header["is_async"]
        promises = {f"{prefix}fn{self.generics(function['generics'])}({inputs})"}
        if output and "impl_trait" in output:
            promises |= {f"-> impl {self.bound(bound)}" for bound in output["impl_trait"]}
        else:
            promises.add(f"-> {self.type(output)}")
        return promises | {"const"} if header["is_const"] else promises
