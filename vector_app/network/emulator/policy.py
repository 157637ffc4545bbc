"""A router's prefix lists and route maps, as any FRR daemon takes them.

    policy = FrrPolicy(node.running, "ospfd")
    lines = [f"redistribute static route-map {policy.route_map(name)}"]
    daemon.configure(policy.ahead_of({("router ospf",): lines}))

Each is named after a hash of what it holds. So typed names never reach a daemon, and an edit changes the line that uses
it, which makes the daemon apply it at once.
"""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import product

from vector_app.network.emulator.frr import Context, Stanzas
from vector_app.network.ios.config.acl import AccessLists, Entry
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.policy import Clause, Policy, PrefixList

MapEntry = tuple[str, list[str]]
"""An entry of a route map: its action, and its FRR lines."""

ONLY_IN = dict.fromkeys(("local-preference", "weight", "origin", "as-path prepend"), "bgpd") | {"metric-type": "ospfd"}


class FrrPolicy:
    def __init__(self, config: Config, daemon: str) -> None:
        self._config, self._policy, self._daemon = config, config[Policy], daemon
        self._lists: dict[str, list[str]] = {}
        self._maps: dict[Context, list[str]] = {}

    def ahead_of(self, stanzas: Stanzas) -> dict[Context, list[str]]:
        """A daemon's config, after all that has been asked for by name."""
        top = [*(line for lines in self._lists.values() for line in lines), *stanzas.get((), ())]
        rest = {context: list(lines) for context, lines in stanzas.items() if context}
        return ({(): top} if top else {}) | self._maps | rest

    def prefix_list(self, name: str) -> str:
        """As on IOS, a list that does not exist permits everything."""
        rules = [str(rule) for _, rule in self._policy.prefix_lists.get(name, PrefixList()).in_order()]
        return self.literal_list(rules or ["permit 0.0.0.0/0 le 32"])

    def literal_list(self, rules: list[str]) -> str:
        """A prefix list of a driver's own."""
        return self._list("ip prefix-list", rules)

    def access_list(self, name: str) -> str:
        """A standard list matches a route's address, and an extended one its mask too, as the destination."""
        found = self._config[AccessLists].in_force(name)
        return self._list("access-list", [_filter(entry) for _, entry in found.in_order()] if found else ["permit any"])

    def path_list(self, number: int) -> str:
        rules = [
            f"{rule.action} {rule.expression.replace(' ', '_')}" for rule in self._policy.path_lists.get(number, [])
        ]
        return self._list("bgp as-path access-list", rules or ["deny .*"])

    def route_map(self, name: str) -> str:
        """As on IOS, a map that does not exist denies everything."""
        clauses = [clause for _, clause in sorted(self._policy.route_maps.get(name, {}).items())] or [Clause("deny")]
        return self.literal_map((clause.action, lines) for clause in clauses for lines in self._entries(clause))

    def literal_map(self, entries: Iterable[MapEntry]) -> str:
        """A route map of a driver's own."""
        name = _name(listed := list(entries))
        self._maps |= {(f"route-map {name} {action} {n}",): lines for n, (action, lines) in enumerate(listed, start=1)}
        return name

    def _entries(self, clause: Clause) -> Iterator[list[str]]:
        """FRR takes one value for each kind of match, so a clause with several becomes several entries."""
        kinds = [
            [f"match ip address prefix-list {self.prefix_list(name)}" for name in clause.prefix_lists],
            [f"match ip address {self.access_list(name)}" for name in clause.access_lists],
            [f"match as-path {self.path_list(number)}" for number in clause.path_lists if self._daemon == "bgpd"],
            [f"match tag {tag}" for tag in clause.tags],
        ]
        sets = [f"set {key} {value}" for key, value in clause.sets.items() if ONLY_IN.get(key) in (None, self._daemon)]
        return ([*matches, *sets] for matches in product(*filter(None, kinds)))

    def _list(self, command: str, rules: list[str]) -> str:
        name = _name([command, rules])
        self._lists[name] = [f"{command} {name} seq {n} {rule}" for n, rule in enumerate(dict.fromkeys(rules), start=1)]
        return name


def _filter(entry: Entry) -> str:
    address, mask = (f"{each.base} {each.wildcard}" for each in (entry.source, entry.destination))
    return f"{'permit' if entry.permits else 'deny'} ip {address} {mask}"


def _name(content: object) -> str:
    return f"p{hashlib.sha256(repr(content).encode()).hexdigest()[:12]}"
