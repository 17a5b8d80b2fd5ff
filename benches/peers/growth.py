"""Times requests of a usual size and of ten times that, and says how the costs grow.

python3 benches/peers/growth.py target/release/oddsmith
"""

import json
import subprocess
import sys

from racing import ROOT
from strain import ask

REQUESTS = ROOT / "crates/oddsmith-ops/tests/ops/growth.jsonl"
LEAST_SECONDS = 0.2


def costs(binary: str, line: str) -> tuple[float, float, float]:
    """The CPU seconds of one request, the bytes of its reply, and the most MiB held."""
    command, times = [binary, "batch"], 1
    reply = subprocess.check_output(command, input=line.encode())
    while True:
        outcome, seconds, _ = ask(command, "\n".join([line] * times))
        if outcome != "answered":
            sys.exit(f"{line}: {outcome}")
        if seconds >= LEAST_SECONDS:
            return seconds / times, len(reply), ask(command, line)[2]
        times *= 4


def main(binary: str) -> None:
    lines = REQUESTS.read_text().splitlines()
    print(f"{'ten times the':26}{'time':>9}{'reply':>9}{'MiB':>9}")
    for usual, tenfold in zip(lines[::2], lines[1::2], strict=True):
        usual_seconds, usual_bytes, _ = costs(binary, usual)
        seconds, size, mib = costs(binary, tenfold)
        figures = f"{seconds / usual_seconds:8.1f}x{size / usual_bytes:8.1f}x{mib:9.0f}"
        print(f"{json.loads(usual)['id']:26}{figures}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
