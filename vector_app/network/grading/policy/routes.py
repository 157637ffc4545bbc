"""Judges what a BGP neighbour's filters and route map do to routes of every prefix and length."""

from collections.abc import Iterator, Sequence
from ipaddress import IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen
from vector_app.network.grading.policy.sets import Set, Space
from vector_app.network.ios.config.acl import ALL_ONES, AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.bgp import Bgp
from vector_app.network.ios.config.policy import Clause, Policy, PrefixList
from vector_app.network.ios.filters import finder
from vector_app.network.ios.live.bgp import LiveBgp
from vector_app.network.lab.checks.policy import RoutePolicy, Routes

ADDRESS, LENGTH = "address", "length"
LENGTHS = range(33)
OWN_PATH = ""


class Prefixes(Space):
    def __init__(self) -> None:
        super().__init__({LENGTH: 6, ADDRESS: 32})
        self.valid = self.union(
            self.matching(LENGTH, each) & self.matching(ADDRESS, 0, _mask(each)) for each in LENGTHS
        )

    def under(self, prefix: IPv4Network, shortest: int, longest: int) -> Set:
        addresses = self.matching(ADDRESS, int(prefix.network_address), int(prefix.hostmask))
        return addresses & self.between(LENGTH, max(shortest, prefix.prefixlen), longest)

    def exactly(self, prefix: IPv4Network) -> Set:
        return self.under(prefix, prefix.prefixlen, prefix.prefixlen)

    def permitted_by(self, prefix_list: PrefixList) -> Set:
        rules = []
        for _, rule in prefix_list.in_order():
            rules.append((self.under(rule.prefix, rule.shortest, rule.longest), rule.action == "permit"))
        return self.first_match(rules, otherwise=not rules)

    def witness(self, found: Set, known: Sequence[IPv4Network]) -> IPv4Network:
        """One that the lab has, or else an ordinary-looking one."""
        usual = [self.matching(LENGTH, 24), self.exactly(IPv4Network("198.18.0.0/24"))]
        record = found.example([self.union(map(self.exactly, known)), *usual])
        return IPv4Network((record[ADDRESS], record[LENGTH]))


def _mask(length: int) -> int:
    return ALL_ONES ^ (ALL_ONES >> length)


class Filters:
    """The prefixes that a router's lists and maps let through, as `emulator.policy` has the daemons apply them."""

    def __init__(self, config: Config, prefixes: Prefixes) -> None:
        self._config, self._prefixes = config, prefixes
        self._known: dict[tuple[str, str], Set] = {}

    def passing(self, kind: str, name: str, path: str) -> Set:
        if kind == "route-map":
            return self._prefixes.union(routes for _, routes in self.clauses(name, path))
        if kind == "filter-list":
            return self._prefixes.everything if self._permits_path(int(name), path) else self._prefixes.nothing
        if (kind, name) not in self._known:
            self._known[kind, name] = self._prefix_list(name) if kind == "prefix-list" else self._access_list(name)
        return self._known[kind, name]

    def clauses(self, name: str, path: str) -> Iterator[tuple[Clause, Set]]:
        """Each clause of a route map that permits, with the routes that it decides."""
        undecided = self._prefixes.everything
        for _, clause in sorted(self._config[Policy].route_maps.get(name, {}).items()):
            matched = undecided if not clause.tags or 0 in clause.tags else self._prefixes.nothing
            tests = {
                "prefix-list": clause.prefix_lists,
                "distribute-list": clause.access_lists,
                "filter-list": [str(number) for number in clause.path_lists],
            }
            for kind, names in tests.items():
                if names:
                    matched &= self._prefixes.union(self.passing(kind, each, path) for each in names)
            if clause.action == "permit":
                yield clause, matched
            undecided -= matched

    def _prefix_list(self, name: str) -> Set:
        return self._prefixes.permitted_by(self._config[Policy].prefix_lists.get(name, PrefixList()))

    def _access_list(self, name: str) -> Set:
        """An entry's source is matched with a route's address, and its destination with the mask."""
        prefixes, found = self._prefixes, self._config[AccessLists].in_force(name)
        rules = []
        for _, entry in found.in_order() if found else ():
            lengths = [each for each in LENGTHS if IPv4Network((0, each)).netmask in entry.destination]
            addresses = prefixes.matching(ADDRESS, int(entry.source.base), int(entry.source.wildcard))
            rules.append((addresses & prefixes.union(prefixes.matching(LENGTH, n) for n in lengths), entry.permits))
        return prefixes.first_match(rules, otherwise=not rules)

    def _permits_path(self, number: int, path: str) -> bool:
        for rule in self._config[Policy].path_lists.get(number, []):
            if finder(rule.expression.replace(" ", "_"))(path):
                return rule.action == "permit"
        return False


def judge_routes(check: RoutePolicy, network: Network) -> Seen:
    node, prefixes = network.nodes[check.device], Prefixes()
    with node.lock:
        process = node.running[Bgp].process
        neighbor = process.neighbors.get(check.neighbor) if process else None
        if not neighbor:
            return Seen(False, f"{check.device} has no BGP neighbour {check.neighbor}")
        in_use = {kind: name for (kind, way), name in neighbor.filters.items() if way == check.direction}
        filters = Filters(node.running, prefixes)
        for path in [OWN_PATH, *check.as_paths] if check.direction == "out" else check.as_paths:
            flaws = _attribute_flaws if check.attribute else _filter_flaws
            for found, flaw in flaws(check, prefixes, filters, in_use, path):
                if found:
                    known = [each.prefix for each in network.remembered(node.live(LiveBgp).paths)]
                    route = f"{prefixes.witness(found, known)}" + (f" with the AS path {path}" if path else "")
                    way = "from" if check.direction == "in" else "to"
                    return Seen(False, f"{route} {way} {network.owner(check.neighbor) or check.neighbor} {flaw}")
    return Seen(True, "no route of any prefix or length fares otherwise")


def _demanded(check: RoutePolicy, prefixes: Prefixes, path: str, must: str) -> Set:
    """A standard access list cannot tell a named prefix from another of the same address, so those are left open."""
    rules, named, namesakes = [], prefixes.nothing, prefixes.nothing
    for routes in check.routes:
        if routes.prefix.prefixlen:
            named |= prefixes.exactly(routes.prefix)
            namesakes |= prefixes.matching(ADDRESS, int(routes.prefix.network_address))
        if routes.origin in (None, "own" if path == OWN_PATH else "foreign"):
            rules.append((_matched(prefixes, routes), routes.must == must))
    return (prefixes.first_match(rules) & prefixes.valid) - (namesakes - named)


def _matched(prefixes: Prefixes, routes: Routes) -> Set:
    return prefixes.under(routes.prefix, 0, LENGTHS[-1]) if routes.or_longer else prefixes.exactly(routes.prefix)


def _filter_flaws(
    check: RoutePolicy, prefixes: Prefixes, filters: Filters, in_use: dict[str, str], path: str
) -> Iterator[tuple[Set, str]]:
    passing = unstopped = prefixes.everything
    for kind, name in in_use.items():
        passing &= filters.passing(kind, name, path)
        if not check.prefix_list or (kind, name) == ("prefix-list", check.prefix_list):
            unstopped &= filters.passing(kind, name, path)
    by_whom = f" by prefix list {check.prefix_list}" if check.prefix_list else ""
    yield _demanded(check, prefixes, path, "stop") & unstopped, f"is let through{by_whom}, and must not be"
    yield _demanded(check, prefixes, path, "pass") - passing, "is filtered out, and must not be"


def _attribute_flaws(
    check: RoutePolicy, prefixes: Prefixes, filters: Filters, in_use: dict[str, str], path: str
) -> Iterator[tuple[Set, str]]:
    waiting = _demanded(check, prefixes, path, "pass")
    for clause, routes in filters.clauses(in_use.get("route-map", ""), path):
        value = clause.sets.get(str(check.attribute))
        if value is not None and value != check.value:
            yield waiting & routes, f"gets {check.attribute} {value}, and must not"
        elif value == check.value:
            waiting -= routes
    if check.value is not None:
        yield waiting, f"does not get {check.attribute} {check.value}, and must"
