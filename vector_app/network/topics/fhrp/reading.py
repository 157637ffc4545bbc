from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads, reads_leftovers
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import (
    all_found,
    in_order_words,
    named,
    physical_ports,
    vlan_ids,
)

VIRTUAL = (
    "virtual ip address",
    "virtual ip",
    "virtual address",
    "virtual gateway",
    "vip",
    "hsrp address",
    "standby ip",
    "virtual",
)
PLACES = {
    1: (
        "first usable address",
        "first usable ip",
        "first usable",
        "first address",
        "first host address",
        "lowest usable address",
    ),
    -1: (
        "last usable address",
        "last usable ip",
        "last usable",
        "last address",
        "last host address",
        "highest usable address",
    ),
}
LINKING = ("end in", "ending in", "ends with", "of each subnet", "in each subnet", "of the subnet", "in each vlan")
SHARING = ("share", "shared", "gateway", "default gateway", "answer", "address", "ip", "virtual", "group", "point at")
BEFORE_ADDRESS = ("the", "address", "ip", "gateway", "of", "with", "on", "using", "for", "=", ":", "is", "(", "at")
SHARED_BY = ("share", "shares", "sharing", "protect", "protects", "protecting", "present", "presents", "presenting")
GROUPS = ("group", "hsrp", "vrrp", "standby")
FAILING = ("go down", "goes down", "fail", "dies", "is lost", "is down", "is cut")
LOWERING = ("drop ... by", "decrement", "lower ... by", "reduce ... by", "lose", "decrease", "fall by", "track")
NEAR = 7


@reads("fhrp")
def virtual_address_place(sentence: Sentence) -> None:
    """ ".1 as the virtual address", "the virtual IP is the last usable address"."""
    for cue in sentence.find_all(*VIRTUAL):
        clause = sentence.clause_of(cue[0])
        places = [(octet.value, [octet]) for octet in clause.of(Kind.OCTET)]
        places += [(number, tokens) for number, phrases in PLACES.items() for tokens in clause.find_all(*phrases)]
        places.sort(key=lambda place: abs(place[1][0].index - cue[0].index))
        if places and not cue[0].used and abs(places[0][1][0].index - cue[0].index) <= NEAR:
            number, tokens = places[0]
            linking = [token for found in clause.find_all(*LINKING) for token in found]
            has_own_place = clause.of(Kind.VLAN, Kind.LAN, used=True)
            for scope in clause.scopes("fhrp.address_number") if has_own_place else [None]:
                clause.state("fhrp.address_number", number, [*cue, *tokens, *linking], scope)


@reads("fhrp")
def both_timers(sentence: Sentence) -> None:
    """ "Timers 2 6", "timers of 1 and 3 seconds". OSPF's have names."""
    cue = sentence.find("timers")
    if not cue or sentence.has("hello", "ospf", "rip", "bgp", "msec"):
        return
    hello = sentence.next_past(cue[0], ("of", "to", "at", ":"))
    hold = hello and sentence.next_past(hello, ("and", "/", ","))
    if hello and hold and {hello.kind, hold.kind} <= {Kind.NUMBER, Kind.DURATION}:
        sentence.state("fhrp.hello", hello.value, [*cue, hello])
        sentence.state("fhrp.hold", hold.value, [*cue, hello, hold])


@reads("fhrp")
def groups_in_order(sentence: Sentence) -> None:
    """ "Groups 10 and 20" and a list of virtual addresses are for the VLANs in order."""
    vlans = [token.value for token in sentence.of(Kind.VLAN, used=True)] or vlan_ids(sentence.passage)
    vlans = list(dict.fromkeys(vlans))
    for key, cues, kind in (("fhrp.group", ("group",), Kind.NUMBER), ("fhrp.address", VIRTUAL, Kind.ADDRESS)):
        for cue in sentence.find_all(*cues):
            first = sentence.next_past(cue[-1], ("are", "of", ":", "numbers", "ids", "ips", "addresses", "gateways"))
            listed = sentence.list_from(first) if first and first.kind is kind and not first.used else []
            if 1 < len(listed) == len(vlans):
                for vlan, token in zip(vlans, listed, strict=True):
                    said = [*sentence.between(cue[0], listed[0]).tokens, token, *in_order_words(sentence)]
                    sentence.state(key, token.ip, said, vlan=vlan)
                    if token.value != token.ip:
                        sentence.state("subnet.prefix", token.value.network, [token], vlan=vlan)


@reads("fhrp")
def shared_address(sentence: Sentence) -> None:
    """ "They share 10.0.0.1", "group 10 with 10.0.10.1"."""
    for address in sentence.of(Kind.ADDRESS):
        before = sentence.next_past(address, BEFORE_ADDRESS, -1)
        is_shared = before is not None and before.word in SHARED_BY
        is_of_group = before is not None and before.kind is Kind.NUMBER and sentence.word_before(before) in GROUPS
        owner = sentence.next_past(address, ("is", "=", ":", "("), -1)
        is_own = owner is not None and owner.kind is Kind.DEVICE and sentence.word_before(owner) in (",", "and")
        if owner and is_own and sentence.part(0, owner.index).has(*VIRTUAL) and not sentence.of(Kind.VLAN, used=True):
            # Or it would be taken for one more virtual address.
            sentence.state("interface.address", address.value, [owner, address], device=owner.value)
        elif sentence.word_before(address) in ("hsrp", "vrrp") and address.ip.version == 4:
            _state_virtual(sentence, address, sentence.part(address.index - 4, address.index).find("gateway"))
        elif before and address.ip.version == 4 and (is_shared or is_of_group):
            _state_virtual(sentence, address, sentence.between(before, address).of(Kind.WORD))


@reads_leftovers("fhrp")
def address_of_no_device(sentence: Sentence) -> None:
    """The one address that no device has is the virtual one."""
    passage = sentence.passage
    for address in sentence.of(Kind.ADDRESS):
        clause = sentence.clause_of(address)
        own = [each for each in clause.of(Kind.DEVICE, used=True) if passage.devices[each.value] is not DeviceKind.HOST]
        if any(each.typed == address.ip for each in passage.stated("fhrp.address")):
            sentence.use([address])
        elif clause.has("route", "ping", "track", "real", "physical", "dns", "server"):
            continue
        elif address.ip.version == 4 and len(own) != 1 and clause.has(*SHARING, "hsrp", "vrrp", "standby"):
            _state_virtual(sentence, address, all_found(clause, *SHARING))


def _state_virtual(sentence: Sentence, address: Token, said: list[Token]) -> None:
    vlans = sentence.clause_of(address).of(Kind.VLAN, used=True)
    vlans = vlans or sentence.part(0, address.index).of(Kind.VLAN, used=True)[-1:]
    vlan = vlans[0].value if len(vlans) == 1 else None
    sentence.state("fhrp.address", address.ip, [*said, address], vlan=vlan)
    if address.value != address.ip:
        sentence.state("subnet.prefix" if vlan else "network.subnets", address.value.network, [address], vlan=vlan)


@reads("fhrp")
def tracking_by_its_effect(sentence: Sentence) -> None:
    """ "If R1's uplink G0/1 goes down, its priority drops by 20"."""
    places, failing = physical_ports(sentence), all_found(sentence, *FAILING)
    if not (failing and sentence.has("if", "when", "should") and sentence.has(*LOWERING)):
        return
    sentence.use(failing)
    if len(places) == 1 and not sentence.has("track"):
        clause = sentence.clause_of(places[0])
        owners = sentence.part(0, places[0].index).of(Kind.DEVICE, used=True)[-1:]
        said = [*places, *owners, *failing, *all_found(clause, "wan", "uplink", "upstream")]
        sentence.state("fhrp.tracked", places[0].value[0], said, device=owners[0].value if owners else None)


@reads_leftovers("fhrp")
def place_beside_the_protocol(sentence: Sentence) -> None:
    """ "HSRP on .1"."""
    for clause in sentence.clauses:
        if clause.has("hsrp", "vrrp", "share") and not clause.of(Kind.DEVICE, used=True):
            for octet in clause.of(Kind.OCTET)[:1]:
                clause.state("fhrp.address_number", octet.value, [octet, *clause.find("share")])


@reads_leftovers("fhrp")
def hosts_use_it(sentence: Sentence) -> None:
    """ "The PCs use the virtual address as their gateway". They always do."""
    hosts = named(sentence.passage, DeviceKind.HOST)
    for clause in sentence.clauses:
        is_of_hosts = clause.has("pc", "host", "client") or any(name in hosts for name in clause.devices)
        if is_of_hosts and clause.has(*VIRTUAL) and not clause.of(Kind.ADDRESS) and not clause.has("not", "ping"):
            clause.use(all_found(clause, *VIRTUAL, "default gateway", "gateway", "point"))
