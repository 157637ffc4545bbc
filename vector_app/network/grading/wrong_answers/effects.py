"""Whether two configs come to the same in one respect. An excuse names one of these, to hold only where they do.

They are worked out from the configs alone, and share no code with the checks that they are used to judge.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.grading.wrong_answers.list_effects import same_filtering, translates_as_much
from vector_app.network.grading.wrong_answers.static_paths import (
    Configs,
    static_routes_arrive,
    static_routes_reach_as_far,
)
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.bgp import Bgp
from vector_app.network.ios.config.etherchannel import ChannelGroup
from vector_app.network.ios.config.login import Lines, Login
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.policy import Policy
from vector_app.network.ios.config.rip import Rip, classful
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.mentions import Ip, addresses_in


def same_ospf_interfaces(solved: Config, answered: Config) -> bool:
    return _ospf_areas(solved) == _ospf_areas(answered)


def is_in_one_ospf_area(solved: Config, answered: Config) -> bool:
    return len(set(_ospf_areas(answered).values())) == 1


def same_rip_interfaces(solved: Config, answered: Config) -> bool:
    return _rip_interfaces(solved) == _rip_interfaces(answered)


def same_bgp_networks(solved: Config, answered: Config) -> bool:
    """Each is still announced, by its own line or as a connected network."""
    right, other = solved[Bgp].process, answered[Bgp].process
    if not (right and other):
        return False
    announced = set(other.networks)
    if RouteSource.CONNECTED in other.redistribution.rules:
        announced.update(own.network for port in answered.in_order() for own in port.addresses)
    return announced.issuperset(right.networks)


def has_no_static_subnets(solved: Config, answered: Config) -> bool:
    prefixes = [route.prefix for route in answered[StaticRoutes].routes if isinstance(route.prefix, IPv4Network)]
    return all(prefix == classful(prefix.network_address) for prefix in prefixes)


def announces_no_more(solved: Config, answered: Config) -> bool:
    """Any other BGP network is one that the router has no interface in or static route to."""
    right, other = solved[Bgp].process, answered[Bgp].process
    own = {address.network for port in answered.in_order() for address in port.addresses}
    routed = {route.prefix for route in answered[StaticRoutes].routes}
    return bool(right and other and (set(other.networks) - set(right.networks)).isdisjoint([*own, *routed]))


def same_vty_lines(solved: Config, answered: Config) -> bool:
    """The answer may have more of them, if they are like its last or have no password to admit anyone by."""
    right, other = solved[Lines].vtys, answered[Lines].vtys
    more = [line for line in other[len(right) :] if line.password or line.login is not Login.LINE]
    if "telnet" in right[-1].transports:
        # Where Telnet is let in, letting SSH in too gives nothing away.
        more = [replace(line, transports=right[-1].transports) for line in more]
    return other[: len(right)] == right and all(line == right[-1] for line in more)


def extra_lines_name_nobody(solved: Configs, answered: Configs) -> bool:
    """The first address in each line that the solution lacks is not one that another device has."""
    owners: dict[Ip, str] = {}
    for name, config in solved.items():
        for port in config.in_order():
            owners.update({own.ip: name for own in port.addresses})
            owners.update({own.ip: name for own in port.ipv6_addresses})
    for name, config in answered.items():
        for line in set(config.lines()) - set(solved[name].lines()):
            address, _ = next(addresses_in(line), (None, None))
            if address and owners.get(address, name) != name:
                return False
    return True


def sends_the_same_routes(solved: Config, answered: Config) -> bool:
    """Each other route map that it applies outbound only sets a local preference, which eBGP does not carry."""
    for line in set(answered.lines()) - set(solved.lines()):
        applied = re.fullmatch(r" *neighbor (\S+) route-map (\S+) out", line)
        if not applied:
            continue
        bgp, clauses = answered[Bgp].process, answered[Policy].route_maps.get(applied[2])
        if not (bgp and clauses) or f" neighbor {applied[1]} remote-as {bgp.as_number}" in answered.lines():
            return False
        for clause in clauses.values():
            if clause.action != "permit" or any(clause.matches()) or set(clause.sets) - {"local-preference"}:
                return False
    return True


def same_channel_members(solved: Config, answered: Config) -> bool:
    """The solution's port-channels are also set as they were."""
    for name, port in solved.interfaces.items():
        other = answered.interfaces.get(name)
        if name.startswith("Port-channel") and not (other and list(other.lines()) == list(port.lines())):
            return False
    return _channels(solved) == _channels(answered)


def _channels(config: Config) -> dict[str, object]:
    return {name: port[ChannelGroup].number for name, port in config.interfaces.items() if port[ChannelGroup].number}


def same_refused_prefixes(solved: Config, answered: Config) -> bool:
    return _prefix_rules(solved) == _prefix_rules(answered)


def _prefix_rules(config: Config) -> dict[str, list[object]]:
    lists = config[Policy].prefix_lists
    return {name: [(rule.action, rule.prefix) for _, rule in each.in_order()] for name, each in lists.items()}


def _ospf_areas(config: Config) -> dict[str, object]:
    ospf = config[Ospf].process
    return {name: ospf.area_of(port) for name, port in config.interfaces.items() if ospf and ospf.runs_on(port)}


def _rip_interfaces(config: Config) -> set[str]:
    rip = config[Rip].process
    return {name for name, port in config.interfaces.items() if rip and rip.runs_on(port)}


NETWORK_EFFECTS: dict[str, Callable[[Configs, Configs], bool]] = {
    "other-devices": extra_lines_name_nobody,
    "static-paths": static_routes_arrive,
    "static-reach": static_routes_reach_as_far,
}
"""Those that take every device's config to tell."""

EFFECTS: dict[str, Callable[[Config, Config], bool]] = {
    "bgp-networks": same_bgp_networks,
    "classful-statics": has_no_static_subnets,
    "bgp-announcements": announces_no_more,
    "bgp-routes-sent": sends_the_same_routes,
    "ospf-interfaces": same_ospf_interfaces,
    "one-ospf-area": is_in_one_ospf_area,
    "rip-interfaces": same_rip_interfaces,
    "channel-members": same_channel_members,
    "filtering": same_filtering,
    "translation": translates_as_much,
    "refused-prefixes": same_refused_prefixes,
    "vty-lines": same_vty_lines,
}
