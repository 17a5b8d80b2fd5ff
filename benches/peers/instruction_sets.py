"""Times the simulators on x86-64 with only SSE2, with up to AVX2, and with the best there is.

    python3 benches/peers/instruction_sets.py                  every suite against a loop
    python3 benches/peers/instruction_sets.py simulate throws  some of them

It builds the command three times, with fearless_simd's switches for leaving instruction sets out of
its run-time choice, and runs compare.py on each. The loops are built for SSE2 every time.
"""

import json
import os
import subprocess
import sys

from racing import CACHE, HERE, ROOT

LEFT_OUT = {"sse2": ["avx512", "avx2", "sse4_2"], "avx2": ["avx512"], "best": []}


def main() -> None:
    suites = json.loads((HERE / "workloads.json").read_text())
    chosen = sys.argv[1:] or [name for name, suite in suites.items() if suite["peer"] == "loops"]
    for name, left_out in LEFT_OUT.items():
        target = CACHE / name
        flags = " ".join(f"--cfg disable_dispatch_{level}" for level in left_out)
        settings = os.environ | {"RUSTFLAGS": flags, "CARGO_TARGET_DIR": str(target)}
        build = ["cargo", "build", "-q", "--release", "-p", "oddsmith-cli"]
        subprocess.run(build, cwd=ROOT, env=settings, check=True)
        print(f"\n== {name} ==", flush=True)
        # The targets are for the best instruction set, so a miss is no failure here.
        binary = target / "release/oddsmith"
        subprocess.run([sys.executable, HERE / "compare.py", binary, *chosen], check=False)


if __name__ == "__main__":
    main()
