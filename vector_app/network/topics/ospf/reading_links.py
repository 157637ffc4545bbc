"""OSPF settings that are said by their purpose, or in a short form: timers, network types, router IDs and paths."""

import re
from ipaddress import IPv4Address, ip_interface

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token, reads
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.lab import ports
from vector_app.network.topics.ospf.settings import OspfSettings
from vector_app.network.topics.routing.cues import cues

ANY_ROUTER = (None,)


@reads(*OspfSettings.topics)
def timer_pairs(sentence: Sentence) -> None:
    """ "Timers 5/20" gives the hello and the dead interval."""
    cue = sentence.find("timers", "intervals")
    if not cue or cue[0].used or sentence.has("hello", "dead", "rip", "bgp", "hsrp", "standby", "vrrp"):
        return
    first = sentence.next_past(cue[0], ("of", "to", "are", "at", "set", ":", "(", "="))
    second = sentence.next_past(first, ("/", "and", ",")) if first else None
    if first and second and {first.kind, second.kind} <= {Kind.NUMBER, Kind.DURATION, Kind.MASK}:
        clause = sentence.clause_of(cue[0])
        for key, number in (("ospf.hello", first), ("ospf.dead", second)):
            for scope in clause.scopes(key):
                sentence.state(key, number.value, [*cue, first, second], scope)


def _loopback_names(passage: Passage) -> list[str]:
    names = [statement.scope.port or "" for statement in passage.stated("interface.address")]
    names += [name for each in passage.sentences for port in each.of(Kind.PORT, used=True) for name in port.value]
    return [name for name in dict.fromkeys(names) if ports.family(name) == "Loopback"] or ["Loopback0"]


@reads("ospf", "ospf-multi-area")
def loopbacks_as_networks(sentence: Sentence) -> None:
    """A loopback is advertised with its own mask only if its network type is point-to-point."""
    named = [port for port in sentence.of(Kind.PORT, used=True) if ports.family(port.value[0]) == "Loopback"]
    masks = [mask for mask in sentence.of(Kind.MASK) if sentence.next_past(mask, ("a",), -1) in sentence.find("as")]
    if len(named) == 1 and masks and masks[0].value < 32 and sentence.has("show up", "appear", "advertise", "seen"):
        words = [*sentence.find("show up", "appear", "advertise", "seen"), *masks]
        for device in sentence.clause_of(named[0]).devices[:1] or ANY_ROUTER:
            sentence.state(
                "ospf.network_type", NetworkType.POINT_TO_POINT, words, device=device, port=named[0].value[0]
            )
        return
    nouns = sentence.find("loopback")
    words = [token for match in sentence.find_all("point-to-point", "p2p", *cues("own_mask")) for token in match]
    if not (nouns and words) or sentence.has("link", "serial", "ethernet", "bgp") or sentence.is_negated(words):
        return
    if sentence.of(Kind.PORT, used=True) and sentence.has("point-to-point"):
        return
    words += [*sentence.find("advertised"), *sentence.find("network type"), *sentence.of(Kind.MASK)]
    words += [token for token in sentence.of(Kind.WORD) if re.fullmatch(r"/\d\ds", token.text)]
    for device in sentence.clause_of(nouns[0]).devices or ANY_ROUTER:
        for name in _loopback_names(sentence.passage):
            sentence.state("ospf.network_type", NetworkType.POINT_TO_POINT, words, device=device, port=name)
        sentence.state("igp.loopbacks", True, nouns, device=device)


@reads(*OspfSettings.topics)
def links_with_no_election(sentence: Sentence) -> None:
    for clause in sentence.clauses:
        words = clause.find(*cues("no_election"))
        if words and sentence.has("link", "point-to-point", "p2p") and not words[-1].used:
            words += clause.find("election")
            if sentence.has("point-to-point", "p2p"):
                clause.use(words)
                continue
            for scope in clause.scopes("ospf.network_type"):
                clause.state(
                    "ospf.network_type", NetworkType.POINT_TO_POINT, words, scope.model_copy(update={"group": None})
                )


@reads(*OspfSettings.topics)
def numbered_router_ids(sentence: Sentence) -> None:
    """ "Router IDs x.x.x.x" gives R2 the ID 2.2.2.2."""
    cue = sentence.find("router id", "rid", "rids")
    patterns = [token for token in sentence.of(Kind.WORD) if re.fullmatch(r"([a-z#])(\.\1){3}", token.word)]
    if not (cue and patterns) or sentence.has("loopback") or sentence.of(Kind.PORT):
        return
    words = [*cue, *patterns, *(token for match in sentence.find_all(*cues("own_number")) for token in match)]
    words += [token for token in sentence.of(Kind.WORD) if token.word == patterns[0].word[0]]
    counts = [each.typed for each in sentence.passage.stated("network.count") if each.scope.group == "routers"]
    names = [name for name, kind in sentence.passage.devices.items() if kind == "router"]
    for name in names or [f"R{number + 1}" for number in range(max(counts, default=2))]:
        if number := re.fullmatch(r"R(\d+)", name):
            sentence.state("ospf.router_id", ".".join([number[1]] * 4), words, device=name)


@reads(*OspfSettings.topics)
def preferred_path(sentence: Sentence) -> None:
    """ "So that traffic goes via R2", where costs are to bring it about."""
    if not any(each.has("cost", "bandwidth", "metric") for each in sentence.passage.sentences):
        return
    for clause in sentence.clauses:
        words = clause.find(*cues("steering"))
        ways = [token for token in clause.of(Kind.DEVICE) if clause.word_before(token) in ("via", "through", "over")]
        ways += [
            token for token in clause.of(Kind.DEVICE) if clause.word_after(token) == "path" and clause.has("prefer")
        ]
        if not words and (words := clause.find("only ... is used")):
            ways = clause.of(Kind.DEVICE)
        if (
            words
            and not words[0].used
            and len(ways) == 1
            and not clause.has("not", "never", "default", "static", "bgp")
        ):
            named = [token for token in clause.part(0, ways[0].index).tokens if token.index >= words[0].index]
            named = [token for token in named if token.kind is Kind.DEVICE or token.word in cues("steering_words")]
            means = [match[0] for match in clause.find_all("push", "force", "steer", "prefer", "raise", "increase")]
            clause.state("ospf.through", ways[0].value, [*words, *named, *means, ways[0]])
            # It is no end of the link whose cost the clause may go on to set.
            for place in clause.places:
                if "peer" in place and place["peer"].token is ways[0]:
                    del place["peer"]


@reads("ospfv3")
def enabled_on_interfaces(sentence: Sentence) -> None:
    """OSPFv3 has no other way."""
    words = sentence.find("per interface", "interface level", "directly on ... interface", "under ... interface")
    if words and sentence.passage.topics.isdisjoint({"ospf"}):
        sentence.use(words)


def _values_by_router(sentence: Sentence, kind: Kind) -> list[tuple[Token, Token]]:
    """ "R1 uses 1, R2 2" or "1 on R1 and 2 on R2"."""
    pairs = []
    is_value_first = False
    for place, value in enumerate(sentence.of(kind)):
        before = sentence.next_past(value, ("uses", "use", "is", "gets", "has", "runs", ":", "=", "("), -1)
        after = sentence.after(value, 2) if sentence.word_after(value) in ("on", "for", "(") else None
        is_value_first |= place == 0 and after is not None and after.kind is Kind.DEVICE
        router = after if is_value_first else before
        if router and router.kind is Kind.DEVICE:
            pairs.append((router, value))
    return pairs


@reads(*OspfSettings.topics)
def different_process_ids(sentence: Sentence) -> None:
    cue = sentence.find("different process id", "mismatched process id", "process ids", "process numbers")
    pairs = _values_by_router(sentence, Kind.NUMBER)
    if cue and len(pairs) > 1 and not sentence.has("priority", "cost", "area", "hello"):
        sentence.use([*cue, *sentence.find("on purpose", "deliberately"), *sentence.find("locally significant")])
        for router, number in pairs:
            sentence.state("ospf.process_id", number.value, [router, number], device=router.value)


@reads(*OspfSettings.topics)
def ids_from_a_named_loopback(sentence: Sentence) -> None:
    """ "Router IDs come from Loopback0: R1 10.0.0.1, R2 10.0.0.2" gives the loopbacks those addresses."""
    cue = sentence.find(
        "from ... router id", "as router id", "for router id", "becomes router id", "router id ... from"
    )
    loopbacks = [port for port in sentence.of(Kind.PORT) if ports.family(port.value[0]) == "Loopback"]
    if not (cue and loopbacks) or sentence.has("not", "bgp"):
        return
    pairs = _values_by_router(sentence, Kind.ADDRESS)
    for router, address in pairs:
        tokens = [router, address, loopbacks[0]]
        sentence.state(
            "interface.address", ip_interface(address.value), tokens, device=router.value, port=loopbacks[0].value[0]
        )
    owners = [] if pairs else sentence.clause_of(loopbacks[0]).devices
    if not sentence.of(Kind.ADDRESS):
        cue += [loopbacks[0], *sentence.find("come", "taken")]
    for device in owners or ANY_ROUTER:
        sentence.state("ospf.id_from_loopback", True, cue, device=device)


@reads(*OspfSettings.topics)
def listed_router_ids(sentence: Sentence) -> None:
    """ "Router IDs 1.1.1.1 (R1), 2.2.2.2 (R2)" and "set the IDs by hand, R1 1.1.1.1 and R2 2.2.2.2"."""
    cue = sentence.find("router id", "rid", "rids", "ids")
    is_other = sentence.has("loopback", "bgp", "lan", "link", "gateway", "ospfv3 router id") or sentence.of(Kind.PORT)
    pairs = _values_by_router(sentence, Kind.ADDRESS)
    if not cue or cue[0].used or is_other or len(pairs) < 2 or sentence.word_before(cue[0]) in ("process", "vlan"):
        return
    if all(address.index > cue[0].index and isinstance(address.value, IPv4Address) for _, address in pairs):
        sentence.use([*cue, *sentence.find("by hand", "manually"), *sentence.find("no ipv4")])
        for router, address in pairs:
            sentence.state("ospf.router_id", address.value, [router, address], device=router.value)
        # The first router of the list is not the subject of what stands before it, such as the process ID.
        clause = sentence.clause_of(cue[0])
        if clause.subject == [pairs[0][0]]:
            clause.places = []
