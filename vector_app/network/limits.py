"""How large a request, a lab and its file may be. Each limit is an environment variable, read when it is used."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    variable: str
    default: int
    unit: str

    @property
    def value(self) -> int:
        text = os.environ.get(self.variable) or str(self.default)
        if not text.isdecimal():
            raise ValueError(f"{self.variable} must be a whole number of {self.unit}, not {text!r}")
        return int(text)

    def __str__(self) -> str:
        return f"the limit of {self.value:,} {self.unit} ({self.variable})"


MESSAGE_CHARS = Limit("VECTOR_MAX_MESSAGE_CHARS", 20_000, "characters")
DEVICES = Limit("VECTOR_MAX_DEVICES", 60, "devices")
FILE_BYTES = Limit("VECTOR_MAX_LAB_FILE_BYTES", 5 * 1024 * 1024, "bytes")
FILE_VALUES = Limit("VECTOR_MAX_LAB_FILE_VALUES", 200_000, "values")
FILE_DEPTH = Limit("VECTOR_MAX_LAB_FILE_DEPTH", 20, "levels of nesting")
IMPORT_LINES = Limit("VECTOR_MAX_IMPORT_LINES", 30_000, "config lines")
CONSOLE_LINES = Limit("VECTOR_MAX_CONSOLE_LINES", 5000, "lines")
SSH_SESSIONS = Limit("VECTOR_MAX_SSH_SESSIONS", 64, "SSH sessions")
CAPTURE_SECONDS = Limit("VECTOR_MAX_CAPTURE_SECONDS", 300, "seconds")
CAPTURE_PACKETS = Limit("VECTOR_MAX_CAPTURE_PACKETS", 10_000, "packets")
CAPTURE_BYTES = Limit("VECTOR_MAX_CAPTURE_BYTES", 2_000_000, "bytes")
