"""Writes a broad set of requests, and the command's replies, for other builds to match.

Usage: transcript.py COMMAND FOLDER
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CRATES = Path(__file__).resolve().parent.parent / "crates"
SCHEMA = json.loads((CRATES / "oddsmith-ops/schema.json").read_text())

# Long enough for several chunks, and between them on every path of the simulator.
SIMULATED = [
    "1d6",
    "1d100",
    "1d70000",
    "8d6",
    "200d2",
    "4d6kh3",
    "3d6!",
    "10d10>=7",
    "2d6ro<=2+1d8+4",
    "{1d8!,1d6!}kh1",
    "1d100/1d100",
    "(1d4)d(1d8)",
    "{1d(1d100)+3d6}kh2",
    "$r = 2d6+1; n: $r, big: $r > 9",
]


def takes_seed(op: object) -> bool:
    request = SCHEMA["definitions"].get(SCHEMA["ops"][op]["request"]["$ref"].split("/")[-1])
    return "seed" in request["properties"]


def requests() -> Iterator[str]:
    seeded_ops = [op for op in SCHEMA["ops"] if takes_seed(op)]
    for file in sorted((CRATES / "oddsmith-ops/tests/reference").glob("*.jsonl")):
        for line in file.read_bytes().splitlines():
            request = json.loads(line)["request"]
            if request.get("op") in seeded_ops and "faces" not in request:
                request.setdefault("seed", 1)
            yield json.dumps(request, ensure_ascii=False, separators=(",", ":"))
    released = (CRATES / "oddsmith-cli/tests/released/requests.txt").read_bytes()
    yield from map(bytes.decode, released.splitlines()[::2])
    for expr in SIMULATED:
        for trials in (100, 300_000):
            yield json.dumps({"op": "simulate", "expr": expr, "trials": trials, "seed": 7})


def main(command: str, folder: Path) -> None:
    lines = "".join(f"{line}\n" for line in requests()).encode()
    replies = subprocess.run(
        [command, "batch"], input=lines, capture_output=True, check=True
    ).stdout
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "requests.txt").write_bytes(lines)
    (folder / "replies.txt").write_bytes(replies)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
