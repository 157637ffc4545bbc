"""Caps on memory and CPU time, which the kernel enforces. Neither depends on how busy the machine is."""

import re
import resource
import signal
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.db import connection

on_one_database = pytest.mark.skipif(connection.vendor != "sqlite", reason="These limits are the same on any database")


def megabytes_of(figure):
    return int(re.search(rf"{figure}:\s+(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


@contextmanager
def capped(megabytes, cpu_seconds):
    """This process may take that much more than it has so far. `pytest -s` shows what it did take.

    The CPU time is a timer. RLIMIT_CPU counts from the process's start, by a clock that drifts from `process_time`.
    """
    Path("/proc/self/clear_refs").write_text("5")  # The peak is measured from here.
    started, resident = time.process_time(), megabytes_of("VmRSS")
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"It took over {cpu_seconds} s of CPU time"))
    try:
        resource.setrlimit(resource.RLIMIT_DATA, (int((megabytes_of("VmData") + megabytes) * 1e6), hard))
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
        signal.signal(signal.SIGPROF, handler)
    print(f"[{megabytes_of('VmHWM') - resident:.0f} MB more at the peak, {time.process_time() - started:.2f} s of CPU]")


def quickly():
    """What a refusal may take, with room for one garbage collection in a process that has run many tests."""
    return capped(megabytes=100, cpu_seconds=3)


def assert_refused(reply, *words):
    assert reply.status_code in (400, 409, 413), reply.content[:300]
    assert all(word in reply.json()["detail"] for word in words), reply.json()["detail"]
