"""Which packets a policy's rules demand to be stopped, and which to pass. All others may go either way."""

from collections.abc import Callable, Sequence
from ipaddress import IPv4Address

from vector_app.network.grading.policy.packets import PORT, SOURCE, SOURCE_PORT, TARGET, Packets
from vector_app.network.grading.policy.sets import Set
from vector_app.network.lab.checks.policy import INTERNET, Rule, TrafficPolicy


def denied(packets: Packets, rules: Sequence[Rule], matching: Callable[[Rule], Set]) -> Set:
    return packets.first_match((matching(rule), not rule.permits) for rule in rules)


def exempted(packets: Packets, rules: Sequence[Rule]) -> Set:
    return packets.union(packets.of_rule(rule) | packets.replies_to(rule) for rule in rules)


class Demands:
    def __init__(self, check: TrafficPolicy, packets: Packets, routers: Sequence[IPv4Address]) -> None:
        self._check, self._packets, self._routers = check, packets, routers
        self._promised = packets.first_match((packets.replies_to(rule), rule.permits) for rule in check.rules)
        """The replies to what a rule permits in so many words."""
        self._exempt = exempted(packets, check.exempt)

    def must_stop(self) -> Set:
        """A packet that can only be an answer reaches nothing by itself, so it counts only where a rule names it."""
        check, packets = self._check, self._packets
        stopped = packets.everything
        if check.rules:
            naming = []
            for rule in check.rules:
                naming.append(
                    (packets.of_rule(rule), not rule.permits and (rule.established or rule.protocol == "icmp"))
                )
            stopped = denied(packets, check.rules, packets.of_rule) - packets.only_answers
            stopped = (stopped | packets.first_match(naming)) - self._promised - self._unnamed_routers()
        # A list on an uplink can stop what is sent to a shared address, though it would have reached no host.
        is_on_uplink = any(place in check.uplinks for place in check.example_places)
        return stopped - self._exempt - self._unpublished(TARGET, SOURCE, counts_shared=is_on_uplink)

    def must_pass(self) -> Set:
        """A list keeps no state, so a reply that a rule denies need pass only if another rule promised it."""
        check, packets = self._check, self._packets
        requests = packets.requests - self._unpublished(TARGET, SOURCE)
        replies = packets.replies - self._unpublished(SOURCE, TARGET)
        for rules in (check.rules, check.other_rules):
            replies -= denied(packets, rules, packets.replies_to)
        passing = (requests | replies) - denied(packets, check.rules, packets.of_rule)
        passing |= replies & self._promised
        return passing - denied(packets, check.other_rules, packets.of_rule) - self._exempt

    def _unnamed_routers(self) -> Set:
        """Whether a list sees these depends on where it is, which is the learner's choice."""
        packets, named = self._packets, set()
        for rule in self._check.rules:
            if not rule.permits and rule.target != INTERNET:
                named |= {block[0] for block in rule.target if block.num_addresses == 1}
        on_lans = packets.within(SOURCE, [lan.prefix for lan in self._check.lans])
        return packets.at(TARGET, set(self._routers) - named) | (packets.at(SOURCE, self._routers) & on_lans)

    def _unpublished(self, server: str, client: str, *, counts_shared: bool = False) -> Set:
        """Behind NAT, the Internet can begin an exchange only with what a static mapping publishes."""
        check, packets = self._check, self._packets
        if not check.disguises:
            return packets.nothing
        published = packets.at(server, [each.public for each in check.disguises])
        for each in check.disguises:
            if each.is_static or counts_shared:
                inside = packets.within(server, [each.inside])
                if each.port:
                    field = PORT if server == TARGET else SOURCE_PORT
                    inside &= (packets.tcp | packets.udp) & packets.matching(field, each.port)
                published |= inside
        return packets.within(client, INTERNET) - published
