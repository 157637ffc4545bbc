import re
from contextlib import suppress
from ipaddress import IPv4Address

from vector_app.network.emulator.bgp_config import CONNECT_TIMER, FAMILY
from vector_app.network.emulator.frr import Daemon


class Bgpd(Daemon):
    def call(self, as_number: int, address: IPv4Address) -> None:
        """Call a neighbour now, where bgpd would wait a second, or after a refusal many.

        Setting the connect timer stops a neighbour's session if it has an address family, and starts it if it has none.
        The family must be back before the session opens, so those lines go in one write, which bgpd runs with no pause.
        """
        neighbor = f"neighbor {address}"
        timer = f"{neighbor} {CONNECT_TIMER}"
        start = [FAMILY, f"no {neighbor} activate", "exit", timer, FAMILY, f"{neighbor} activate", "end"]
        # A daemon that has died is revived by the next command.
        with self._lock, suppress(OSError):
            self._together(["configure terminal", f"router bgp {as_number}", timer])
            self._together(start)

    def choose_again(self, as_number: int) -> None:
        """Run best path selection on every prefix. No command does just that, but any `bestpath` line sets it off."""
        self.send((f"router bgp {as_number}",), ["no bgp bestpath as-path confed"])

    def _together(self, lines: list[str]) -> None:
        assert self._vty
        self._vty.sendall("".join(f"{line}\0" for line in lines).encode())
        replies = b""
        while not re.fullmatch(rb"(?:[^\0]*\0\0\0.){%d}" % len(lines), replies, re.DOTALL):
            if not (data := self._vty.recv(1 << 16)):
                raise ConnectionResetError
            replies += data
