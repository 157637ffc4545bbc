"""Fuzzes the console: `python -m fuzz.console -max_total_time=180`. An input is the choices that make one session."""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["vector_app.network.ios"]):
    from fuzz.console_sessions import Session
    from vector_app.network.ios.modes import load_commands
    from vector_app.network.lab.topology import DeviceKind

    load_commands()

KINDS = [DeviceKind.ROUTER, DeviceKind.ROUTER, DeviceKind.SWITCH, DeviceKind.SWITCH, DeviceKind.HOST]
SLOW_SECONDS = 2.0
"""Of CPU, for one line. Instrumented code is about ten times slower than the real thing."""
SEEDS, SEED_BYTES = 100, 1000


def run_session(choices: bytes) -> None:
    provider = atheris.FuzzedDataProvider(choices)
    session = Session(provider.PickValueInList(KINDS), lambda n: provider.ConsumeIntInRange(0, n - 1), SLOW_SECONDS)
    try:
        while provider.remaining_bytes():
            session.step()
        session.type_back()
    except Exception as error:
        error.add_note("\n".join([f"Typed at a {session.device.kind}:", *map(repr, session.typed)]))
        raise


def main() -> None:
    with TemporaryDirectory() as corpus:
        for number in range(SEEDS):
            Path(corpus, str(number)).write_bytes(random.randbytes(SEED_BYTES))
        replays = any(not argument.startswith("-") for argument in sys.argv[1:])
        atheris.Setup(sys.argv if replays else [*sys.argv, corpus], run_session)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
