import json


class OddsmithError(ValueError):
    """A request was refused.

    Attributes:
        kind: `syntax`, `out_of_range`, `unknown_name`, `unsupported`, `limit`, `undefined` or
            `randomness`. Later releases may add kinds.
        message: The cause, for people. Its wording may change.
        span: Where the fault is in a text, if it is in one: `text[slice(*span)]`.
        code: The warning that `strict` turned into this error, if any.
    """

    __module__ = "oddsmith"

    def __init__(
        self, kind: str, message: str, span: tuple[int, int] | None = None, code: str | None = None
    ) -> None:
        super().__init__(kind, message, span, code)
        self.kind = kind
        self.message = message
        self.span = span
        self.code = code

    def __str__(self) -> str:
        return self.message


def from_reply(line: str) -> OddsmithError:
    """The error that a reply line reports."""
    error = json.loads(line)["error"]
    span = tuple(error["span"]) if "span" in error else None
    return OddsmithError(error["kind"], error["message"], span, error.get("code"))
