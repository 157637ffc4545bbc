"""What became of each part of an imported file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import takewhile
from textwrap import shorten, wrap

MOST_SHOWN = 40
# Most commands that start with these are emulated, so the word alone would mislead.
_FAMILIES = ("ip", "ipv6", "crypto", "login", "service", "spanning-tree", "ssh", "switchport", "vlan", "vtp")


class Fate(StrEnum):
    EMULATED = "emulated"
    KEPT = "kept without effect"
    DROPPED = "dropped"


@dataclass(frozen=True)
class Remark:
    """Something that differs from the file, such as a feature that is not emulated or a device with a new name."""

    device: str
    text: str
    line: str = ""
    """The first config line that it is about, if it is about any."""


@dataclass
class Report:
    source: str = ""
    """The kind of file: `CML` or `containerlab`. A lab file of our own has none, and nothing to report."""
    lines: Counter[Fate] = field(default_factory=Counter)
    """How many lines of routers and switches met each fate. Comments are not counted, and a banner is one line."""
    kept: list[Remark] = field(default_factory=list)
    dropped: list[Remark] = field(default_factory=list)
    changed: list[Remark] = field(default_factory=list)

    def keep(self, device: str, line: str) -> None:
        self.lines[Fate.KEPT] += 1
        words = line.strip().removeprefix("no ").split()
        subject = " ".join(words[: len(list(takewhile(_FAMILIES.__contains__, words))) + 1])
        self.kept.append(Remark(device, subject, line.strip()))

    def drop(self, device: str, text: str, line: str = "", count: int = 1) -> None:
        self.lines[Fate.DROPPED] += count if line else 0
        self.dropped.append(Remark(device, text, line.strip()))

    def change(self, device: str, text: str) -> None:
        self.changed.append(Remark(device, text))

    def __str__(self) -> str:
        if not self.source:
            return ""
        counts = ", ".join(f"{self.lines[fate]:,} {fate}" for fate in Fate)
        text = [f"Imported from {self.source}. Config lines: {counts}."]
        for heading, remarks in (("Dropped", self.dropped), ("Changed", self.changed)):
            if found := list(_grouped(remarks)):
                text += [f"{heading}:", *(f"  {line}" for line in found[:MOST_SHOWN])]
                text += [f"  and {len(found) - MOST_SHOWN:,} more"] if len(found) > MOST_SHOWN else []
        if self.kept:
            subjects = ", ".join(sorted({remark.text for remark in self.kept}))
            text += ["Kept without effect:", *(f"  {line}" for line in wrap(subjects, 110, break_on_hyphens=False))]
        # The file's own text is in it, and must not steer the terminal that shows it.
        return "\n".join("".join(each if each.isprintable() else "?" for each in line) for line in text)


def _grouped(remarks: list[Remark]) -> Iterator[str]:
    groups: dict[str, list[Remark]] = {}
    for remark in remarks:
        groups.setdefault(remark.text, []).append(remark)
    for text, group in groups.items():
        devices = shorten(", ".join(dict.fromkeys(filter(None, (remark.device for remark in group)))), 60)
        example = f" [{group[0].line[:80]}{', ...' if len(group) > 1 else ''}]" if group[0].line else ""
        yield f"{devices}: {text[:200]}{example}" if devices else text[:200]
