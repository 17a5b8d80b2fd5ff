"""What compare.py and library.py share: turns, ratios, targets, and peers built on first use."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHE = ROOT / "target/peers"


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


def race(name: str, peer: Callable[[], float], oddsmith: Callable[[], float], runs: int) -> Timing:
    """The sides take turns for the same number of runs, and each keeps its best."""
    times = [(peer(), oddsmith()) for _ in range(runs)]
    return Timing(name, min(theirs for theirs, _ in times), min(ours for _, ours in times))


def build_rust(name: str, dependencies: str, source: str) -> Path:
    """Builds a program outside the workspace, with the settings of Oddsmith's own release."""
    project = CACHE / name
    (project / "src").mkdir(parents=True, exist_ok=True)
    (project / "Cargo.toml").write_text(
        f'[package]\nname = "{name}"\nversion = "0.0.0"\nedition = "2024"\n[workspace]\n'
        f'[dependencies]\ncpu-time = "1"\n{dependencies}\n'
        '[profile.release]\nlto = "fat"\ncodegen-units = 1\n'
    )
    (project / "src/main.rs").write_text(source)
    output("cargo", "build", "-q", "--release", "--target-dir", "target", cwd=project)
    return project / "target/release" / name


def python_with(requirement: str) -> Path:
    """The interpreter of an environment that has this package, as in `icepool==2.1.3`."""
    environment = CACHE / requirement.replace("==", "-")
    python, ready = environment / "bin/python", environment / "ready"
    if not ready.exists():
        output(sys.executable, "-m", "venv", environment)
        output(python, "-m", "pip", "install", "-q", "--disable-pip-version-check", requirement)
        ready.touch()
    return python


def judge(name: str, suite: Json, timings: Iterable[Timing]) -> tuple[bool, str]:
    """Prints a line for each workload. Gives whether the targets were met, and a summary."""
    print(f"{name}: against {suite['against']}", flush=True)
    ratios = []
    for workload, theirs, ours in timings:
        ratios.append(theirs / ours)
        times = f"peer {theirs * 1e6:14.3f} us   oddsmith {ours * 1e6:14.3f} us"
        print(f"  {workload:36} {times}   {ratios[-1]:8.2f}x", flush=True)
    mean, least = statistics.geometric_mean(ratios), min(ratios)
    summary = f"{name} {mean:.1f}x (target {suite['mean']}), least {least:.1f}x ({suite['least']})"
    return mean >= suite["mean"] and least >= suite["least"], summary


def conclude(verdicts: list[tuple[bool, str]]) -> int:
    """Prints the summaries, and gives the exit status."""
    print("; ".join(summary for _, summary in verdicts))
    return 0 if all(met for met, _ in verdicts) else 1
