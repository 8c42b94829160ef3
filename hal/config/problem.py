"""What is wrong with a hardware file, and how to mend it."""

from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["syntax", "key", "value", "pin"]


class Mistake(Exception):
    """Raised by the checks, which do not know what file they are reading."""

    def __init__(self, kind: Kind, where: str, cause: str, cure: str) -> None:
        super().__init__(cause)
        self.kind, self.where, self.cause, self.cure = kind, where, cause, cure


class ConfigProblem(NamedTuple):
    path: Path
    kind: Kind
    where: str  # a dotted key, or a line number if the kind is "syntax"
    cause: str
    cure: str

    def __str__(self) -> str:
        place = f"line {self.where}" if self.kind == "syntax" else self.where
        return " ".join(f"{self.path}: {place}: {self.cause}; {self.cure}".split())
