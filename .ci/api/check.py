#!/usr/bin/env python3
"""Fails if a library has lost or changed any of its released public API.

Each line of CRATE.tsv has a public path and then what it promised in the release: its signature,
variants or traits, and whether it needs a feature. Today's API must make every one of those
promises, and may make more. Run with --record at a release, to add its promises.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from signatures import Json, Printer, variant

HERE = Path(__file__).resolve().parent
LIBRARIES = [
    "oddsmith-core",
    "d20-odds",
    "dice-engine",
    "poke-mechanics",
    "oddsmith-ops",
    "oddsmith",
]
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}

Promises = dict[str, set[str]]


class Api:
    """The promises in one crate's documentation."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.crate = json.loads(file.read_text())
        self.printer = Printer(self.crate["paths"])
        self.promises: Promises = defaultdict(set)
        self.module(file.stem, self.item(self.crate["root"]))

    def item(self, item_id: int) -> Json:
        return self.crate["index"].get(str(item_id))

    def module(self, path: str, module: Json) -> None:
        for item in map(self.item, module["inner"]["module"]["items"]):
            kind, use = variant(item["inner"])
            if kind != "use":
                self.add(f"{path}::{item['name']}", item, self.printer)
            elif target := self.item(use["id"]):
                self.add(path if use["is_glob"] else f"{path}::{use['name']}", target, self.printer)
            elif use["is_glob"]:
                self.glob(path, Api(self.file.with_stem(use["source"])))
            elif str(use["id"]) in self.crate["paths"]:
                self.promises[f"{path}::{use['name']}"].add(f"= {self.printer.name(use['id'])}")

    def glob(self, path: str, other: "Api") -> None:
        for source, promises in other.promises.items():
            if source.count("::") == 1 and " " not in source:
                alias = next((text for text in promises if text.startswith("= ")), f"= {source}")
                self.promises[f"{path}::{source.split('::')[1]}"].add(alias)

    def add(self, path: str, item: Json, printer: Printer) -> None:
        promises = self.promises[path]
        is_open = "non_exhaustive" in json.dumps(item["attrs"])
        kind, inner = variant(item["inner"])
        match kind:
            case "module":
                promises.add("mod")
                self.module(path, item)
            case "function":
                promises |= printer.function(inner)
            case "constant" | "assoc_const" | "static" | "assoc_type":
                promises.add(f"{kind}: {printer.type(inner['type'])}")
            case "type_alias":
                promises.add(
                    f"type{printer.generics(inner['generics'])} = {printer.type(inner['type'])}"
                )
            case "struct":
                promises |= self.fields(inner["kind"], is_open)
            case "enum":
                self.variants(path, inner, is_open)
            case "trait":
                self.trait(path, inner)
            case _:
                promises.add(kind)
        if kind in ("struct", "enum", "trait"):
            promises.add(kind + printer.generics(inner["generics"]))
            for parameter in inner["generics"]["params"]:
                if default := parameter["kind"].get("type", {}).get("default"):
                    promises.add(f"{parameter['name']} = {printer.type(default)}")
            for block in inner.get("impls", []):
                self.impl(path, self.item(block)["inner"]["impl"])

    def fields(self, shape: Json, is_open: bool) -> set[str]:
        _, inner = variant(shape)
        ids = inner["fields"] if isinstance(inner, dict) else inner or []
        public = [self.item(field) for field in ids if field is not None]
        fields = {f"{f['name']}: {self.printer.type(f['inner']['struct_field'])}" for f in public}
        has_private = inner["has_stripped_fields"] if isinstance(inner, dict) else None in ids
        if fields and not (is_open or has_private):
            fields.add(f"only {len(fields)} fields")
        return fields

    def variants(self, path: str, enum: Json, is_open: bool) -> None:
        promises, number = self.promises[f"{path} variants"], -1
        for item in map(self.item, enum["variants"]):
            inner = item["inner"]["variant"]
            number = int(inner["discriminant"]["value"]) if inner["discriminant"] else number + 1
            if fields := self.fields(inner["kind"], "non_exhaustive" in json.dumps(item["attrs"])):
                promises |= {f"{item['name']} {field}" for field in fields}
            else:
                promises.add(f"{item['name']} = {number}")
        if not (is_open or enum["has_stripped_variants"]):
            promises.add(f"only {len(enum['variants'])} variants")

    def trait(self, path: str, trait: Json) -> None:
        required = []
        for item in map(self.item, trait["items"]):
            self.add(f"{path}::{item['name']}", item, self.printer)
            if not item["inner"].get("function", {}).get("has_body"):
                required.append(item["name"])
        self.promises[path].add(
            f"requires {sorted(required)} {self.printer.bounds(trait['bounds'])}"
        )
        if trait["is_dyn_compatible"]:
            self.promises[path].add("dyn")
        for block in (self.item(number)["inner"]["impl"] for number in trait["implementations"]):
            # An impl for one of our types is listed with that type.
            if not self.item(block["for"].get("resolved_path", {}).get("id")):
                self.impl(path, block)

    def impl(self, path: str, block: Json) -> None:
        if block["is_negative"]:
            return
        if block["blanket_impl"]:
            if self.printer.name(block["trait"]["id"]).startswith("oddsmith_core::"):
                self.promises[f"{path} impls"].add(self.printer.path(block["trait"]))
            return
        printer = Printer(self.crate["paths"], self.printer.type(block["for"]))
        generics = printer.generics(block["generics"])
        items = [item for item in map(self.item, block["items"]) if item]
        if block["trait"] is None:
            for item in items:
                self.add(f"{path}::{item['name']}", item, printer)
                if generics or "<" in printer.self_type:
                    self.promises[f"{path}::{item['name']}"].add(
                        f"of{generics} {printer.self_type}"
                    )
        elif (trait := printer.path(block["trait"])) not in UNSTABLE_TRAITS:
            target = "" if printer.self_type == path else f" for {printer.self_type}"
            types = sorted(
                f", {item['name']} = {printer.type(item['inner']['assoc_type']['type'])}"
                for item in items
                if "assoc_type" in item["inner"]
            )
            promise = f"{generics} {trait}{target}{''.join(types)}"
            self.promises[f"{path} impls"].add(promise.strip())


def promises_of(library: str, metadata: Json) -> Promises:
    def documented(features: str) -> Promises:
        command = ["cargo", "rustdoc", "--quiet", "--lib", "--package", library, features]
        subprocess.run(command, check=True, env={**os.environ, "RUSTDOC": str(HERE / "rustdoc")})
        file = Path(metadata["target_directory"], "doc", f"{library.replace('-', '_')}.json")
        return Api(file).promises

    bare = documented("--no-default-features")
    promises = documented("--all-features")
    for path in bare:
        promises[path].add("no feature")
    features = next(p for p in metadata["packages"] if p["name"] == library)["features"]
    for feature, turns_on in features.items():
        implied = {f"turns on {other}" for other in turns_on if other in features}
        promises[f"feature {feature}"] = {"exists", *implied}
    return promises


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", nargs="*", default=LIBRARIES)
    parser.add_argument("--record", action="store_true")
    options = parser.parse_args()
    command = ["cargo", "metadata", "--no-deps", "--format-version", "1"]
    metadata = json.loads(subprocess.check_output(command))
    broken = 0
    for library in options.libraries:
        today, listing = promises_of(library, metadata), HERE / f"{library}.tsv"
        if options.record:
            rows = ("\t".join([path, *sorted(today[path])]) for path in sorted(today))
            listing.write_text("".join(f"{row}\n" for row in rows))
        for path, *released in (line.split("\t") for line in listing.read_text().splitlines()):
            if lost := set(released) - today[path]:
                broken += 1
                gained = sorted(today[path] - set(released))
                print(f"{path}\n  lost: {'; '.join(sorted(lost))}\n  new: {'; '.join(gained)}")
    print(f"{broken} released items are changed or gone")
    return int(broken > 0)


if __name__ == "__main__":
    sys.exit(main())
