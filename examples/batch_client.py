"""Ask `oddsmith batch` from Python, keeping one process open.

python3 examples/batch_client.py [path to oddsmith]
"""

import json
import subprocess
import sys
from fractions import Fraction
from typing import Any


class Oddsmith:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(
            [command, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, op: str, **fields: object) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise ValueError(f"{reply['error']['kind']}: {reply['error']['message']}")
        return reply

    def close(self) -> None:
        self.process.communicate()


def main() -> None:
    oddsmith = Oddsmith(sys.argv[1] if len(sys.argv) > 1 else "oddsmith")
    print(oddsmith.ask("roll", expr="4d6kh3")["text"])

    pmf = oddsmith.ask("dist", expr="8d6")["pmf"]
    print("8d6 deals 30 or more:", sum(Fraction(chance) for total, chance in pmf if total >= 30))

    try:
        oddsmith.ask("dist", expr="2d6>=7")
    except ValueError as error:
        print(error)
    oddsmith.close()


if __name__ == "__main__":
    main()
