from typing import Literal

from vector_app.network.lab.checks.base import Check


class Ipv6Forwarding(Check):
    """A router forwards IPv6 packets."""

    type: Literal["ipv6-forwarding"] = "ipv6-forwarding"

    def claim(self) -> str:
        return f"{self.device} forwards IPv6"
