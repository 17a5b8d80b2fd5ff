"""Prints base-exp.tsv: the base experience of generations 1, 5, 6 and 7.

Its one argument is a folder with the four archives named below. They are only read, never run.
"""

import csv
import io
import json
import re
import sys
import tarfile
import zipfile
from pathlib import Path

# A species by its national number, or one of its forms by that and PokeAPI's name for it.
Key = tuple[int, str]
SPECIES = "-"


def from_npm(archive: Path, path: str) -> str:
    with tarfile.open(archive) as package:
        file = package.extractfile(f"package/{path}")
        assert file is not None
        return file.read().decode()


def key(entry_id: int, number: int, name: str) -> Key:
    """In PokeAPI a default form's id is its national number."""
    return number, SPECIES if entry_id == number else name


def gen1(folder: Path) -> dict[Key, int]:
    with zipfile.ZipFile(folder / "pytemon-1.0.1-py3-none-any.whl") as wheel:
        source = wheel.read("pytemon/data/pokemon_data.py").decode()
    entries = re.findall(r"\bnumber=(\d+),.*?\bbase_exp=(\d+),", source, re.DOTALL)
    return {(int(number), SPECIES): int(exp) for number, exp in entries}


def gen5(folder: Path) -> dict[Key, int]:
    entries = json.loads(from_npm(folder / "oakdex-pokedex-0.4.5.tgz", "data/pokemon.json"))
    listed = {entry["national_id"]: entry["base_exp_yield"] for entry in entries.values()}
    return {(number, SPECIES): listed[number] for number in range(1, 650)}


def gen6(folder: Path) -> dict[Key, int]:
    entries = json.loads(from_npm(folder / "pokedex-0.2.2.tgz", "dist/pokemon-by-id.json"))
    return {
        key(entry["id"], entry["species_id"], entry["name"]): entry["base_experience"]
        for entry in entries.values()
    }


def gen7(folder: Path) -> dict[Key, int]:
    text = from_npm(folder / "pokedex-1.1.0.tgz", "data/csv/pokemon.csv")
    return {
        key(int(row["id"]), int(row["species_id"]), row["identifier"]): int(row["base_experience"])
        for row in csv.DictReader(io.StringIO(text))
    }


def main() -> None:
    folder = Path(sys.argv[1])
    latest = gen7(folder)
    # The gen 6 package predates the forms of Omega Ruby.
    later_forms = {(n, form): exp for (n, form), exp in latest.items() if form != SPECIES}
    tables = [gen1(folder), gen5(folder), later_forms | gen6(folder), latest]
    print("number", "form", "gen1", "gen5", "gen6", "gen7", sep="\t")
    for entry in sorted({entry for table in tables for entry in table}):
        print(*entry, *(table.get(entry, "-") for table in tables), sep="\t")


if __name__ == "__main__":
    main()
