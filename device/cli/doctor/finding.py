"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    text: str
    cure: str = ""

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.text}" + (f"\n      -> {self.cure}" if self.cure else "")


def judge(sound: bool, *, ok: str, fault: str, cure: str) -> Finding:
    return Finding("ok", ok) if sound else Finding("FAULT", fault, cure)
