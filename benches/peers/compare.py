"""Times `oddsmith batch` beside its peers in one run, and prints the ratios.

    python3 benches/peers/compare.py target/release/oddsmith                 every suite
    python3 benches/peers/compare.py target/release/oddsmith simulate dist   some of them

All times are CPU seconds, so threads gain nothing. Oddsmith's are of the whole process, start-up
and JSON included; the peers' leave start-up out. The sides take turns for five runs each, and each
keeps its best. The peers are installed on first use.
The exit status is 0 only if every suite reaches its targets in workloads.json.
"""

import argparse
import json
import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from racing import HERE, Json, Timing, build_rust, conclude, judge, output, python_with, race

RUNS = 5

# How each generator is made, how it rolls a die of `$n` sides, and how it draws 64 bits.
GENERATORS = [
    ("fastrand::Rng::with_seed(1)", "rng.u32(1..=$n)", "rng.u64(..)"),
    (
        "rand::rngs::SmallRng::seed_from_u64(1)",
        "rng.random_range(1..=$n as u32)",
        "rng.random::<u64>()",
    ),
]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask(binary: Path, requests: list[Json]) -> tuple[float, Json]:
    """The CPU time of a fresh process, and its first reply."""
    text = "".join(json.dumps(request) + "\n" for request in requests)
    before = children_seconds()
    lines = output(binary, "batch", stdin=text).splitlines()
    seconds = children_seconds() - before
    replies = [json.loads(line) for line in lines]
    if len(replies) != len(requests):
        sys.exit(f"{len(requests)} requests got {len(replies)} replies")
    for reply in replies:
        if "error" in reply:
            sys.exit(f"oddsmith refused a workload: {reply['error']}")
    return max(seconds, 1e-6), replies[0]


def build_loops(workloads: list[Json]) -> Path:
    calls = ""
    for workload in workloads:
        size = workload.get("largest", 1000) + 1
        tally = f"tally::<{4 if size <= 1001 else 1}, {size}>"
        timer = "count" if workload["request"]["op"] == "catch_sim" else tally
        for new, die, word in GENERATORS:
            calls += (
                f"if name == {json.dumps(workload['name'])} {{ let mut rng = {new};\n"
                f"  macro_rules! d {{ ($n:expr) => {{ {die} }} }}\n"
                f"  macro_rules! word {{ () => {{ {word} }} }}\n"
                f"  {timer}(move || {{ {workload['rust']} }}); }}\n"
            )
    source = (HERE / "loops.rs").read_text().replace("// CALLS", calls)
    return build_rust("loops", 'fastrand = "2"\nrand = "0.10"', source)


def against_loop(binary: Path, loops: Path, workload: Json) -> Timing:
    name, trials = workload["name"], workload.get("trials", 200_000_000)
    requests = [{**workload["request"], "trials": trials, "seed": 1}]

    def peer() -> tuple[float, float]:
        seconds, mean = min(map(json.loads, output(loops, name).splitlines()))
        return seconds * trials, mean

    mean, reply = peer()[1], ask(binary, requests)[1]
    total = reply["caught"] if "caught" in reply else sum(v * n for v, n in reply["counts"])
    if abs(total / trials - mean) > 0.005 * mean:
        sys.exit(f"{name}: mean {total / trials}, but the peer's is {mean}")
    return race(name, lambda: peer()[0], lambda: ask(binary, requests)[0], RUNS)


def against_loops(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    return map(partial(against_loop, binary, build_loops(workloads)), workloads)


def against_one_icepool(binary: Path, workload: Json) -> Timing:
    # Each run is a process of its own, because icepool keeps what it has worked out.
    command = (python_with("icepool==2.1.3"), "-B", "time_icepool.py", json.dumps(workload))
    # A request that takes less time than start-up is asked `repeat` times of one process.
    requests = [workload["request"]] * workload.get("repeat", 1)
    reply = ask(binary, requests)[1]

    def peer() -> float:
        run = json.loads(output(*command))
        if any(reply.get(key) != value for key, value in json.loads(run["reply"]).items()):
            sys.exit(f"{workload['name']}: the answer differs from icepool's")
        return float(run["seconds"])

    return race(workload["name"], peer, lambda: ask(binary, requests)[0] / len(requests), RUNS)


def against_icepool(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    return map(partial(against_one_icepool, binary), workloads)


def damage_requests(cases: Path) -> list[Json]:
    """The requests that the calculator can answer too, asking only for the rolls."""
    return [
        {key: value for key, value in case["request"].items() if key != "ko"}
        for case in map(json.loads, cases.read_bytes().splitlines())
        if "error" not in case["expect"]
        and case["request"]["op"] == "damage"
        and case["request"]["rules"] != "guide"
    ]


def against_one_calc(binary: Path, workload: Json) -> Timing:
    cases = HERE / workload["cases"]
    requests = damage_requests(cases) * 20

    def peer() -> float:
        rate = json.loads(output("node", "time_calc.js", cases))["per_cpu_second"]
        return len(requests) / float(rate)

    return race(workload["name"], peer, lambda: ask(binary, requests)[0], RUNS)


def against_calc(binary: Path, workloads: list[Json]) -> Iterator[Timing]:
    if not (HERE / "node_modules/@smogon/calc").exists():
        output("npm", "install", "--silent", "--omit=dev")
    return map(partial(against_one_calc, binary), workloads)


PEERS: dict[str, Callable[[Path, list[Json]], Iterator[Timing]]] = {
    "loops": against_loops,
    "icepool": against_icepool,
    "calc": against_calc,
}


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

    verdicts = []
    for name in args.suites or suites:
        suite = suites[name]
        timings = PEERS[suite["peer"]](args.binary.resolve(), suite["workloads"])
        verdicts.append(judge(name, suite, timings))
    return conclude(verdicts)


if __name__ == "__main__":
    sys.exit(main())
