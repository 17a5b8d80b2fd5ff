"""Sends the hardest known requests, each to a process of its own, and reports time and memory.

    python3 benches/peers/strain.py target/release/oddsmith
    python3 benches/peers/strain.py js      the npm package, once it is built
    python3 benches/peers/strain.py python  the wheel, once it is installed

The exit status is 0 only if each is answered, or refused as `limit`, within 10 s and 1 GiB.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile

from racing import ROOT

REQUESTS = ROOT / "crates/oddsmith-ops/tests/ops/strain.jsonl"
MOST_SECONDS, MOST_MIB = 10, 1024

# Both call the op's typed function, whose reply takes more memory than its text.
JAVASCRIPT = f"""
const oddsmith = require({json.dumps(str(ROOT / "crates/oddsmith-js/dist/node.js"))});
const {{ id, op, ...fields }} = JSON.parse(require("fs").readFileSync(0));
try {{
  oddsmith[op.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](fields);
}} catch ({{ kind }}) {{
  console.log(JSON.stringify({{ error: {{ kind }} }}));
}}
"""
PYTHON = """
import json, oddsmith
fields = json.loads(input())
del fields["id"]
try:
    getattr(oddsmith, fields.pop("op"))(**fields)
except oddsmith.OddsmithError as error:
    print(json.dumps({"error": {"kind": error.kind}}))
"""
PACKAGES = {"js": ["node", "-e", JAVASCRIPT], "python": [sys.executable, "-c", PYTHON]}


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (3 * MOST_SECONDS, 3 * MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (3 * MOST_MIB << 20, 3 * MOST_MIB << 20))


def ask(command: list[str], line: str) -> tuple[str, float, float]:
    """The kind of the reply's error or `answered`, the CPU seconds, and the most MiB held."""
    with tempfile.TemporaryFile("w+") as request, tempfile.TemporaryFile() as reply:
        print(line, file=request, flush=True)
        request.seek(0)
        process = subprocess.Popen(command, stdin=request, stdout=reply, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        reply.seek(0)
        start = reply.read(2000)
    outcome = json.loads(start)["error"]["kind"] if b'"error":' in start else "answered"
    return "crashed" if status else outcome, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(way: str) -> int:
    failures = 0
    for line in REQUESTS.read_text().splitlines():
        outcome, seconds, mib = ask(PACKAGES.get(way, [way, "batch"]), line)
        passed = outcome in ("answered", "limit") and seconds <= MOST_SECONDS and mib <= MOST_MIB
        failures += not passed
        figures = f"{seconds:6.2f} s {mib:6.0f} MiB  {outcome}{'' if passed else '  FAILED'}"
        print(f"{json.loads(line)['id']:32}{figures}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
