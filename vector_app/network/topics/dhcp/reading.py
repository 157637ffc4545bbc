"""Reads a request's pools, and which routers serve and relay for which LANs."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.dhcp.reading_options import read_options
from vector_app.network.topics.dhcp.reading_pools import is_of_nat, read_pools, words
from vector_app.network.topics.dhcp.reading_ranges import read_exclusions, read_leased_ranges


@reads("dhcp")
def pools(sentence: Sentence) -> None:
    """Whether an option is for one pool depends on the other pools, so the first sentence reads them all."""
    if sentence.previous is not None:
        return
    named = read_pools(sentence.passage)
    read_options(sentence.passage, named)
    for each in sentence.passage.sentences:
        read_exclusions(each, named)
        read_leased_ranges(each)


@reads("dhcp")
def servers(sentence: Sentence) -> None:
    """`DHCP on R1`. With a port after it, the router is a client."""
    for cue in sentence.find_all("dhcp on", "dhcpv4 on", "dhcp pool on", "dhcp service on"):
        device = sentence.after(cue[-1])
        if (
            not device
            or device.kind is not Kind.DEVICE
            or sentence.word_before(cue[0]) in ("by", "via", "from", "through")
        ):
            continue
        devices = sentence.list_from(device)
        following = sentence.after(devices[-1])
        is_hosts = any(sentence.passage.devices.get(each.value) is DeviceKind.HOST for each in devices)
        if not (is_hosts or (following and following.kind is Kind.PORT) or sentence.has("dhcp server")):
            for each in devices:
                sentence.state("dhcp.server", True, [cue[-1], each], device=each.value)


@reads("dhcp")
def served_lans(sentence: Sentence) -> None:
    """`DHCP for VLANs 10 and 20`, `the DHCP server for the /24 LANs behind R1 and R3`."""
    for cue in sentence.find_all(*words("serving")):
        token = sentence.next_past(cue[-1], words("before_lans"))
        if token and token.word == "router":
            token = sentence.next_past(token, words("before_lans"))
        if token and token.kind is Kind.DEVICE and sentence.word_after(token) == "for":
            token = sentence.next_past(token, words("before_lans"))
        if token and token.kind is Kind.MASK:
            token = sentence.next_past(token, words("before_lans"))
        if token and token.kind is Kind.WORD and (vlan := sentence.passage.vlans.get(token.word.removesuffix("s"))):
            token.become(Kind.VLAN, vlan, sentence.between(cue[-1], token).find("only", "just"))
        if token and token.kind is Kind.PREFIX and _is_one_lan(sentence, token):
            sentence.state("network.subnets", token.value, [token])
        while token and token.kind in (Kind.VLAN, Kind.LAN) and not token.used:
            where = {"vlan" if token.kind is Kind.VLAN else "lan": token.value}
            sentence.state("dhcp.serve", True, [token], **where)
            token = sentence.next_past(token, ("and", ",", "&", "vlan", "lan", "the"))


def _is_one_lan(sentence: Sentence, prefix: Token) -> bool:
    """A prefix this large is otherwise taken for a block to cut LANs from."""
    is_large = prefix.value.version == 4 and 16 <= prefix.value.prefixlen < 24
    return (
        is_large and not prefix.used and not {"lans", "vlans", "subnets", "vlsm", "pools"}.intersection(sentence.words)
    )


@reads("dhcp")
def leased_subnets(sentence: Sentence) -> None:
    """`R1 gives out 10.1.1.0/24 by DHCP`."""
    for cue in sentence.find_all("give out", "hand out"):
        prefix = sentence.after(cue[-1])
        if prefix and prefix.kind is Kind.PREFIX and not prefix.used and prefix.value.version == 4:
            sentence.state("network.subnets", prefix.value, [prefix])
            sentence.state(
                "dhcp.serve", True, [*cue, prefix, *sentence.clause_of(prefix).find("by dhcp")], lan=str(prefix.value)
            )


@reads("dhcp")
def pool_holders(sentence: Sentence) -> None:
    """`R2 holds the pool`, `the PCs get their addresses from R2`."""
    for cue in sentence.find_all("address from", "lease from", "served by", "dhcp from"):
        router = sentence.next_past(cue[-1], ("the", "router"))
        if router and _is_router(sentence, router) and not router.word.startswith("isp"):
            sentence.state("dhcp.server", True, [*cue, router], device=router.value)
    for cue in sentence.find_all(*words("holding")):
        router = sentence.next_past(cue[0], ("also", "should", "must", "will"), -1)
        if router and _is_router(sentence, router) and not is_of_nat(sentence, cue[-1]):
            sentence.state("dhcp.server", True, [router, *cue], device=router.value)


def _is_router(sentence: Sentence, token: Token) -> bool:
    return token.kind is Kind.DEVICE and sentence.passage.devices[token.value] is not DeviceKind.HOST


@reads("dhcp")
def relays(sentence: Sentence) -> None:
    """`R1 forwards the requests to 10.0.0.2`, `R1 G0/1 needs a helper that points at R2`."""
    for cue in sentence.find_all(*words("relaying")):
        clause = sentence.clause_of(cue[0])
        relayed = clause.find_all(*words("relayed"))
        if cue[0].used or not relayed or clause.is_negated(cue) or sentence.passage.is_troubleshooting:
            continue
        rest = clause.part(cue[-1].index + 1)
        ends = [each for each in rest.of(Kind.ADDRESS, Kind.DEVICE) if _lead(sentence, each) in ("to", "at", "towards")]
        if not ends and cue[0].word in ("relay", "helper"):
            continue
        said = [*cue, *(token for match in relayed for token in match if token.word != "dhcp"), *rest.find("point")]
        before = sentence.part(0, cue[0].index).of(Kind.DEVICE, used=True)
        placed = [each for each in rest.of(Kind.DEVICE, used=True) if sentence.word_before(each) == "on"]
        owners = [each for each in placed or before[-1:] if _is_router(sentence, each)]
        for owner in owners:
            ports = [] if clause.of(Kind.ADDRESS, Kind.PREFIX) != ends else clause.of(Kind.PORT)
            sentence.state(
                "dhcp.relay", True, [*said, *([owner] if owner in clause else []), *ports], device=owner.value
            )
        for end in ends[:1]:
            _state_server(sentence, end, said)


def _lead(sentence: Sentence, token: Token) -> str:
    before = sentence.next_past(token, ("the", "server", "dhcp", "router", "address", "("), -1)
    return before.word if before else ""


def _state_server(sentence: Sentence, end: Token, said: list[Token]) -> None:
    """By its address, its name, or both as in `to R2 (10.0.0.2)`."""
    address = end if end.kind is Kind.ADDRESS else sentence.next_past(end, ("(", "at", ",", "address"))
    if end.kind is Kind.DEVICE and _is_router(sentence, end):
        sentence.state("dhcp.server", True, [*said, end], device=end.value)
    if address and address.kind is Kind.ADDRESS and not address.used:
        sentence.state("dhcp.helper", address.ip, [*said, address])


@reads("dhcp")
def clients(sentence: Sentence) -> None:
    """`PC1 gets a lease`, `R1 G0/1 gets its address from the ISP`."""
    for cue in sentence.find_all(*words("leased_to")):
        clause = sentence.clause_of(cue[0])
        subjects = clause.part(0, cue[0].index).of(Kind.DEVICE, used=True)
        if cue[-1].used or clause.has("not", "never", "no") or sentence.passage.is_troubleshooting:
            continue
        ports = clause.part(0, cue[0].index).of(Kind.PORT)
        for device in subjects:
            if not _is_router(sentence, device) and sentence.word_before(device) not in ("on", "at", "behind"):
                sentence.state("interface.dhcp", True, [device, *cue], device=device.value)
            elif ports and cue[-1].word in ("isp", "provider"):
                sentence.state(
                    "interface.dhcp", True, [device, *ports, *cue], device=device.value, port=ports[0].value[0]
                )
