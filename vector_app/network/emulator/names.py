"""Linux allows an interface 15 characters and no slash, so `GigabitEthernet0/1` runs as `Gi0-1`."""

from vector_app.network.lab import ports

TWIN = "+"
"""Starts the suffix of a second Linux interface that works for the same IOS one, as in `Lo0+host`."""


def linux_name(interface: str) -> str:
    return ports.short(interface).replace("/", "-")


def ios_name(linux: str) -> str | None:
    """None for an interface of the emulator's own, which no console shows."""
    try:
        return ports.canonical(linux.partition(TWIN)[0].replace("-", "/"))
    except ValueError:
        return None
