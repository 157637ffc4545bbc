"""Access lists on interfaces and vty lines, as stateless nftables rules."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING

from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.emulator.drivers.nat import Translator
from vector_app.network.emulator.drivers.traffic import VTY_PORTS
from vector_app.network.emulator.nftables import Ruleset, Table, through
from vector_app.network.ios.config.acl import AccessLists, Entry, applied
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.config.nat import NatSide
from vector_app.network.ios.live.acl import LiveAccessLists

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

PROHIBIT = "reject with icmp type admin-prohibited"
REFUSE = "meta l4proto tcp reject with tcp reset"
# As on IOS, an inbound list sees a packet before it is translated (at -100), and an outbound one after (at 100).
PRIORITIES = {"prerouting": -150, "input": 0, "forward": 0, "postrouting": 150}


def filter_rules(config: Config) -> Ruleset:
    ruleset = Ruleset()
    hooks: dict[str, list[str]] = {hook: [] for hook in PRIORITIES}
    for interface, direction, access_list in applied(config):
        if direction == "in":
            hook, side, deny = "prerouting", "iifname", PROHIBIT
        elif interface[NatSide].side == "outside":
            # This late the kernel can no longer answer, and only their way in tells transit packets from our own.
            hook, side, deny = "postrouting", "meta iif != 0 oifname", "drop"
        else:
            hook, side, deny = "forward", "oifname", PROHIBIT
        chain = ruleset.entries(access_list, permit="accept", deny=deny)
        hooks[hook] += [f"{test} goto {chain}" for test in through(side, interface.name)]
    for transport, port in VTY_PORTS.items():
        line = config[Lines].vty_for(transport)
        if guard := config[AccessLists].in_force(line.access_class if line else None):
            chain = ruleset.entries(guard, permit="accept", deny=REFUSE)
            hooks["input"].append(f"tcp dport {port} tcp flags & (syn | ack) == syn goto {chain}")
    for hook, rules in hooks.items():
        ruleset.hook("filter", hook, PRIORITIES[hook], rules)
    return ruleset


class Filters(Driver, LiveAccessLists):
    # Before the protocols, so that no hello slips through while a device boots.
    order = Stage.ADDRESSES + 50

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self._table = Table(node.namespace, "filters")

    def apply(self) -> None:
        self._table.load(filter_rules(self.node.running))

    def _tallies(self) -> list[Counter[Hashable]]:
        """A list also counts the flows that it picks for translation."""
        translators = (driver.table for driver in self.node.drivers if isinstance(driver, Translator))
        return [table.counts() for table in (self._table, *translators)]

    def hits(self) -> Mapping[tuple[str, Entry], int]:
        with self.node.lock:
            totals: Counter[Hashable] = sum(self._tallies(), Counter())
        return {key: count for key, count in totals.items() if isinstance(key, tuple)}

    def clear_hits(self, name: str | None = None) -> None:
        with self.node.lock:
            for tally in self._tallies():
                for key in [key for key in tally if isinstance(key, tuple) and name in (None, key[0])]:
                    del tally[key]
