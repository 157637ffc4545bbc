"""The folder that holds an installation's state."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path


def data_dir() -> Path:
    default = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "vector-labs"
    return Path(os.environ.get("VECTOR_DATA_DIR") or default).expanduser().resolve()


def stored_secret_key(directory: Path) -> str:
    return stored_secret(directory / "secret-key", lambda: secrets.token_urlsafe(50))


def stored_secret(path: Path, make: Callable[[], str]) -> str:
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(make())
            draft.flush()
            # A link appears whole and never replaces a file, so processes that start together agree on one key.
            with contextlib.suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
