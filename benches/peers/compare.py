"""Times `oddsmith batch` beside its peers in one run, and prints the ratios.

    python3 benches/peers/compare.py target/release/oddsmith                 every suite
    python3 benches/peers/compare.py target/release/oddsmith simulate dist   some of them

All times are CPU seconds, so threads gain nothing. Oddsmith's are of the whole process, start-up
and JSON included; the peers' leave start-up out. The peers are installed on first use.
The exit status is 0 only if every suite reaches its targets in workloads.json.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = ROOT / "target/peers"

LOOPS_MANIFEST = """\
[package]
name = "peers"
version = "0.0.0"
edition = "2024"

[workspace]

[dependencies]
cpu-time = "1"
fastrand = "2"
rand = "0.10"

[profile.release]
lto = "fat"
codegen-units = 1
"""

# How each generator is made, and how it rolls a die of `$n` sides.
GENERATORS = {
    "fastrand::Rng::with_seed(1)": "rng.u32(1..=$n)",
    "rand::rngs::SmallRng::seed_from_u64(1)": "rng.random_range(1..=$n as u32)",
}


class Timing(NamedTuple):
    """The CPU seconds that each side took for one workload."""

    workload: str
    peer: float
    oddsmith: float


def output(*command: str | Path, cwd: Path = HERE, stdin: str | None = None) -> str:
    """What a command prints. It must succeed."""
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, cwd=cwd, input=stdin
    ).stdout


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_oddsmith(binary: Path, requests: list[Json], runs: int) -> tuple[float, list[Json]]:
    """The least CPU time of several fresh processes, and the replies."""
    text = "".join(json.dumps(request) + "\n" for request in requests)
    times = []
    for _ in range(runs):
        before = children_seconds()
        lines = output(binary, "batch", stdin=text).splitlines()
        times.append(children_seconds() - before)
    replies = [json.loads(line) for line in lines]
    if len(replies) != len(requests):
        sys.exit(f"{len(requests)} requests got {len(replies)} replies")
    for reply in replies:
        if "error" in reply:
            sys.exit(f"oddsmith refused a workload: {reply['error']}")
    return max(min(times), 1e-6), replies


def run_loops(workloads: list[Json]) -> list[tuple[str, float, float]]:
    """For each workload and generator: the name, the seconds for one trial and the mean."""
    calls = "".join(
        f"{{ let mut rng = {new}; macro_rules! d {{ ($n:expr) => {{ {draw} }} }}\n"
        f"  time({json.dumps(workload['name'])}, move || {{ {workload['rust']} }}); }}\n"
        for workload in workloads
        for new, draw in GENERATORS.items()
    )
    project = CACHE / "loops"
    (project / "src").mkdir(parents=True, exist_ok=True)
    (project / "Cargo.toml").write_text(LOOPS_MANIFEST)
    (project / "src/main.rs").write_text((HERE / "loops.rs").read_text().replace("// CALLS", calls))
    lines = output("cargo", "run", "-q", "--release", cwd=project).splitlines()
    return [tuple(json.loads(line)) for line in lines]


def against_loops(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    rows = run_loops(workloads)
    for workload in workloads:
        name, trials = workload["name"], workload.get("trials", 200_000_000)
        seconds, mean = min(row[1:] for row in rows if row[0] == name)
        request = {**workload["request"], "trials": trials, "seed": 1}
        ours, (reply,) = time_oddsmith(binary, [request], runs=3)
        total = reply["caught"] if "caught" in reply else sum(v * n for v, n in reply["counts"])
        if abs(total / trials - mean) > 0.005 * mean:
            sys.exit(f"{name}: mean {total / trials}, but the peer's is {mean}")
        yield Timing(name, seconds * trials, ours)


def python_with_icepool() -> Path:
    """The interpreter of an environment that has the pinned icepool."""
    environment, pins = CACHE / "venv", ROOT / ".ci/requirements.txt"
    python, installed = environment / "bin/python", environment / "pins.txt"
    if not installed.exists() or installed.read_text() != pins.read_text():
        output(sys.executable, "-m", "venv", environment)
        output(python, "-m", "pip", "install", "-q", "--constraint", pins, "icepool")
        installed.write_text(pins.read_text())
    return python


def against_icepool(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    python = python_with_icepool()
    for workload in workloads:
        # Each run is a process of its own, because icepool keeps what it has worked out.
        command = (python, "-B", "time_icepool.py", json.dumps(workload))
        runs = [json.loads(output(*command)) for _ in range(2)]
        ours, (reply,) = time_oddsmith(binary, [workload["request"]], runs=5)
        if any(reply.get(key) != value for key, value in json.loads(runs[0]["reply"]).items()):
            sys.exit(f"{workload['name']}: the answer differs from icepool's")
        yield Timing(workload["name"], min(run["seconds"] for run in runs), ours)


def damage_requests(cases: Path) -> list[Json]:
    """The requests that the calculator can answer too, asking only for the rolls."""
    return [
        {key: value for key, value in case["request"].items() if key != "ko"}
        for case in map(json.loads, cases.read_bytes().splitlines())
        if "error" not in case["expect"] and case["request"]["rules"] != "guide"
    ]


def against_calc(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    if not (HERE / "node_modules/@smogon/calc").exists():
        output("npm", "install", "--silent", "--omit=dev")
    for workload in workloads:
        cases = HERE / workload["cases"]
        requests = damage_requests(cases) * 20
        rate = json.loads(output("node", "time_calc.js", cases))["per_cpu_second"]
        ours, _ = time_oddsmith(binary, requests, runs=3)
        yield Timing(workload["name"], len(requests) / rate, ours)


PEERS: dict[str, Callable[[Path, list[Json]], Iterator[Timing]]] = {
    "loops": against_loops,
    "icepool": against_icepool,
    "calc": against_calc,
}


def run_suite(binary: Path, name: str, suite: Json) -> tuple[bool, str]:
    """Prints a line for each workload. Gives whether the targets were met, and a summary."""
    print(f"{name}: against {suite['against']}", flush=True)
    ratios = []
    for workload, theirs, ours in PEERS[suite["peer"]](binary, suite["workloads"]):
        ratios.append(theirs / ours)
        times = f"peer {theirs:9.4f} s   oddsmith {ours:9.4f} s"
        print(f"  {workload:28} {times}   {ratios[-1]:8.2f}x", flush=True)
    mean, least = statistics.geometric_mean(ratios), min(ratios)
    summary = f"{name} {mean:.1f}x (target {suite['mean']}), least {least:.1f}x ({suite['least']})"
    return mean >= suite["mean"] and least >= suite["least"], summary


def main() -> int:
    suites: dict[str, Json] = json.loads((HERE / "workloads.json").read_text())
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("binary", type=Path, help="a release build of the command")
    parser.add_argument("suites", nargs="*", metavar="suite", help=", ".join(suites))
    args = parser.parse_args()
    if not args.binary.is_file():
        parser.error(f"there is no {args.binary}; `cargo build --release` makes the command")
    for name in args.suites:
        if name not in suites:
            parser.error(f"unknown suite `{name}`; choose from {', '.join(suites)}")

    binary = args.binary.resolve()
    verdicts = [run_suite(binary, name, suites[name]) for name in args.suites or suites]
    print("; ".join(summary for _, summary in verdicts))
    return 0 if all(met for met, _ in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
