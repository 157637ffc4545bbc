"""What running processes have used. One that has just ended counts as nothing."""

import os
from collections.abc import Iterable
from pathlib import Path


def children(pid: int) -> list[int]:
    return [int(child) for listing in _threads(pid) for child in _read(listing / "children").split()]


def descendants(pid: int) -> list[int]:
    return [member for child in children(pid) for member in (child, *descendants(child))]


def megabytes(pids: Iterable[int]) -> float:
    """Proportional set size, which shares out the pages that processes have in common."""
    lines = (line for pid in pids for line in _read(Path(f"/proc/{pid}/smaps_rollup")).splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    ticks = _read(Path(f"/proc/{pid}/stat")).rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def program(pid: int) -> Path:
    return Path(_read(Path(f"/proc/{pid}/cmdline")).partition("\0")[0])


def _threads(pid: int) -> list[Path]:
    try:
        return list(Path(f"/proc/{pid}/task").iterdir())
    except (FileNotFoundError, ProcessLookupError):
        return []


def _read(path: Path) -> str:
    try:
        return path.read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""
