import doctest
from pathlib import Path

import oddsmith


def test_examples_print_what_they_show() -> None:
    readme = Path(__file__).parent.parent / "README.md"
    for results in (
        doctest.testfile(str(readme), module_relative=False, encoding="utf-8"),
        doctest.testmod(oddsmith),
    ):
        assert results.attempted > 0
        assert results.failed == 0
