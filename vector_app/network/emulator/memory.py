"""What a running device knows that is in no config. It is saved with the configs, since checks rest on it too."""

from ipaddress import IPv4Address

from pydantic import BaseModel, Field

from vector_app.network.ios.config.port_security import ErrorCause

WINNER, DEPUTY, OTHER = range(3)
"""Places in an election."""


class GuardedPort(BaseModel):
    learned: list[str] = []
    violations: int = 0
    last_source: str = ""
    disabled_by: ErrorCause | None = None


class Memory(BaseModel):
    router_ids: dict[str, IPv4Address] = Field({}, description="By protocol. A process keeps the one it began with.")
    places: dict[str, int] = Field({}, description="In each election whose winner is whoever came first.")
    ports: dict[str, GuardedPort] = Field({}, description="What port security and BPDU guard have seen.")
    leases: dict[str, IPv4Address] = Field({}, description="Those that it has granted, by MAC address.")
