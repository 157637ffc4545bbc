"""A whole `vector-labs generate`, in a new process and with no model."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ONLY_START = "--help"
"""In place of a prompt: Python starts, imports all that the command needs, and stops."""


def ring_of(routers: int) -> str:
    return f"OSPF on {routers} routers in a ring"


@contextmanager
def generating(prompt: str) -> Iterator[subprocess.Popen[bytes]]:
    """The running command. Leaving waits for it, and ends the benchmark unless the lab was proven."""
    with tempfile.TemporaryDirectory(prefix="vector-") as folder:
        log, lab = Path(folder, "log"), Path(folder, "lab")
        command = [str(Path(sys.executable).with_name("vector-labs")), "generate", prompt, "--out", str(lab)]
        environment = os.environ | {"ANTHROPIC_API_KEY": "", "VECTOR_DATA_DIR": folder}
        with log.open("w") as output, subprocess.Popen(command, env=environment, stdout=output, stderr=output) as run:
            yield run
        if run.returncode or not (prompt == ONLY_START or _is_proven(lab)):
            raise SystemExit(f"generate did not prove {prompt!r}:\n{log.read_text()}")


def seconds_to_prove(prompt: str) -> float:
    started = time.perf_counter()
    with generating(prompt) as run:
        run.wait()
        return time.perf_counter() - started


def _is_proven(lab: Path) -> bool:
    return bool(json.loads((lab / "proof.json").read_text())["verdict"] == "passed")
