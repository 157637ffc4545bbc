from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads, reads_leftovers
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import all_found, is_mentioned, named, physical_ports, switch_names

ON_SWITCH = ("svi", "svis", "multilayer", "layer 3 switch", "l3 switch", "core", "distribution")
ROUTED: tuple[str, ...] = (
    "routed port",
    "routed uplink",
    "routed link",
    "routed interface",
    "layer 3 port",
    "l3 port",
    "no switchport",
)
ROUTED += ("layer 3 uplink", "layer 3 link", "layer 3 interface", "l3 link", "l3 uplink", "is routed", "as routed")
READY = (
    "already configured",
    "already set",
    "already done",
    "preconfigured",
    "pre configured",
    "ready",
    "is done",
    "come configured",
)
AROUND_ADDRESS = ("address", "ip", "facing", "connect", "uplink", "link", "port", "interface", "towards", "gateway")


@reads("inter-vlan", "fhrp")
def routing_on_a_switch(sentence: Sentence) -> None:
    """ "SVIs" and "ip routing" say so only where the lab is about gateways, and the SVIs are not for management."""
    is_on_switch = any(each.has(*ON_SWITCH) for each in sentence.passage.sentences)
    for clause in sentence.clauses:
        said = clause.find("ip routing") if is_on_switch else []
        is_addressed = clause.of(Kind.ADDRESS, used=True) and "fhrp" not in sentence.passage.topics
        if not (said or clause.has("management", "default gateway") or is_addressed):
            said = clause.find("svis")
        if said and not any(token.used for token in said):
            negation = clause.negation(said)
            clause.state("inter_vlan.svi", not negation or sentence.passage.is_troubleshooting, [*negation, *said])


@reads("inter-vlan")
def named_subinterfaces(sentence: Sentence) -> None:
    """Those with no address beside them: "subinterfaces G0/0.10 and G0/0.20", "on a stick on G0/1"."""
    for clause in sentence.clauses:
        if clause.of(Kind.ADDRESS, Kind.PREFIX, Kind.MASK, Kind.OCTET, used=True):
            continue
        kinds = [sentence.passage.devices.get(name) for name in clause.devices]
        is_stick = clause.has("stick ... on", "stick using", "stick off", "subinterfaces on", "subinterfaces of")
        for token in clause.of(Kind.PORT) if set(kinds) <= {DeviceKind.ROUTER} else ():
            if "." in token.value[0] or (is_stick and ports.is_physical(token.value[0])):
                clause.state("inter_vlan.port", token.value[0], [token], device=next(iter(clause.devices), None))


@reads()
def addressed_subinterfaces(sentence: Sentence) -> None:
    """ "G0/0.5 for VLAN 5, 10.5.0.1/16". The VLAN between them hides whose address it is."""
    routers = named(sentence.passage, DeviceKind.ROUTER) or ["R1"]
    for port in sentence.of(Kind.PORT):
        rest = sentence.part(port.index + 1).of(Kind.PORT, Kind.VLAN, Kind.ADDRESS, Kind.DEVICE, Kind.PREFIX, used=True)
        if "." not in port.value[0] or [each.kind for each in rest[:2]] != [Kind.VLAN, Kind.ADDRESS]:
            continue
        vlan, address = rest[:2]
        own = [name for name in sentence.clause_of(port).devices if name in routers] or routers
        if len(own) == 1 and address.ip.version == 4 and not sentence.between(port, address).has("virtual", "vip"):
            sentence.passage.devices.setdefault(own[0], DeviceKind.ROUTER)
            sentence.state("inter_vlan.port", port.value[0], [port], device=own[0])
            where = {"device": own[0], "port": port.value[0], "vlan": vlan.value}
            sentence.state("interface.address", address.value, [port, vlan, address], **where)


@reads_leftovers("inter-vlan")
def ends_of_the_stick(sentence: Sentence) -> None:
    """The router has one port that matters, and the switch has one that faces it."""
    passage = sentence.passage
    routers, switches = named(passage, DeviceKind.ROUTER) or ["R1"], switch_names(passage) or ["SW1"]
    is_stick = any(each.value for each in passage.stated("inter_vlan.stick")) or passage.stated("inter_vlan.port")
    for port in physical_ports(sentence) if is_stick and len(routers) == 1 else ():
        clause = sentence.clause_of(port)
        own = [token.value for token in clause.of(Kind.DEVICE, used=True)]
        lead = clause.part(port.index - 4, port.index)
        is_of_switch = bool(set(own) & set(switches)) or lead.has("switch")
        if not is_of_switch and not passage.stated("inter_vlan.port"):
            if own == routers or sentence.has("stick", "router", "subinterface"):
                clause.state("inter_vlan.port", port.value[0], [port], device=next(iter(own), None))
        elif is_of_switch and len(switches) == 1 and sentence.has("uplink", "trunk", "router") and not port.value[1:]:
            passage.devices |= {routers[0]: DeviceKind.ROUTER, switches[0]: DeviceKind.SWITCH}
            near = next((ports.parent(each.typed) for each in passage.stated("inter_vlan.port")), None)
            cable = {"a": routers[0], "a_port": near, "b": switches[0], "b_port": port.value[0]}
            clause.state("network.cable", cable, [port, *all_found(clause, "switch", "uplink")])


@reads_leftovers("inter-vlan")
def subinterface_numbers(sentence: Sentence) -> None:
    """They always do."""
    if sentence.has("subinterface", "sub interface") and sentence.has("vlan"):
        sentence.use(all_found(sentence, "match", "equal", "mirror", "numbered", "numbering"))


def _multilayer_switch(sentence: Sentence) -> str | None:
    passage = sentence.passage
    names = [each.scope.device for each in passage.stated("device.multilayer") if each.scope.device]
    names = list(dict.fromkeys(names)) or switch_names(passage)
    if not names and is_mentioned(passage, *ON_SWITCH):
        names = ["SW1"]
    own = [token.value for token in sentence.of(Kind.DEVICE, used=True) if token.value in names]
    return next(iter(own), names[0] if len(names) == 1 else None)


def _is_port_of(sentence: Sentence, port: Token, device: Token) -> bool:
    is_before = sentence.word_after(port) in ("on", "of") and sentence.after(port, 2) is device
    return is_before or sentence.before(port) is device


@reads()
def routed_port(sentence: Sentence) -> None:
    """ "G0/1 is a routed port, 10.0.0.2/30, up to R1 (10.0.0.1)". Only a multilayer switch has one."""
    cue = sentence.find(*ROUTED)
    is_shared = bool(cue and sentence.of(Kind.VLAN, used=True))
    about = sentence.part(sentence.clause_of(cue[0]).tokens[0].index if is_shared else 0)
    places = physical_ports(about)
    switch = _multilayer_switch(sentence) if cue and places else None
    devices = [token for token in about.of(Kind.DEVICE, used=True) if token.value != switch]
    far = devices[0] if devices else None
    if not switch or len({each.value for each in devices}) > 1 or about.of(Kind.VLAN, used=True):
        return
    theirs = [port for port in places if far and _is_port_of(sentence, port, far)]
    own = [port for port in places if port not in theirs]
    if len(own) != 1 or len(own[0].value) > 1:
        return
    sentence.passage.devices.setdefault(switch, DeviceKind.SWITCH)
    said = [own[0], *cue, *all_found(about, *AROUND_ADDRESS)]
    far_port = theirs[0].value[0] if theirs else None
    if far:
        cable = {"a": switch, "a_port": own[0].value[0], "b": far.value, "b_port": far_port, "routed": True}
        sentence.state("network.cable", cable, [*said, far, *theirs])
    addresses = [each for each in about.of(Kind.ADDRESS) if each.ip.version == 4]
    addresses = [each for each in addresses if not sentence.clause_of(each).has("route to", "route via", "next hop")]
    for index, address in enumerate(addresses[:2]):
        last = sentence.part(0, address.index).of(Kind.DEVICE, used=True)[-1:]
        is_beside = bool(far) and last == [far] and address.index - last[0].index <= 3
        is_theirs = index == 1 or (is_beside and sentence.word_before(address) not in (",", "with", "using"))
        if not is_theirs:
            sentence.state("interface.address", address.value, [*said, address], device=switch, port=own[0].value[0])
        elif far:
            where = {"port": far_port} if far_port else {"peer": switch}
            sentence.state("interface.address", address.value, [far, address], device=far.value, **where)


@reads("inter-vlan")
def router_port_for_each_vlan(sentence: Sentence) -> None:
    """ "R1 G0/0 is the gateway for VLAN 10 (10.0.10.1/24) and G0/1 for VLAN 20 (10.0.20.1/24)"."""
    passage = sentence.passage
    places, vlans = physical_ports(sentence), sentence.of(Kind.VLAN, used=True)
    routers = named(passage, DeviceKind.ROUTER) or ["R1"]
    devices = {token.value for token in sentence.of(Kind.DEVICE, used=True)}
    is_of_router = devices == set(routers) or (not devices and sentence.has("router"))
    if (
        len(routers) > 1
        or not is_of_router
        or not 1 < len(places) == len(vlans)
        or sentence.of(Kind.PREFIX)
        or sentence.has("stick", "trunk")
    ):
        return
    addresses = sentence.of(Kind.ADDRESS)
    passage.devices.setdefault(routers[0], DeviceKind.ROUTER)
    sentence.state("inter_vlan.legacy", True, [*vlans, *all_found(sentence, "legacy", "gateway", "traditional")])
    for index, (port, vlan) in enumerate(zip(places, vlans, strict=True)):
        if len(addresses) == len(places):
            address = addresses[index]
            sentence.state("interface.address", address.value, [port, address], device=routers[0], port=port.value[0])
            if address.value != address.ip:
                sentence.state("subnet.prefix", address.value.network, [vlan, address], vlan=vlan.value)


@reads("inter-vlan")
def one_side_is_ready(sentence: Sentence) -> None:
    """ "The switch is already configured", "students only do the router"."""
    for clause in sentence.clauses:
        ready, only = (
            clause.find(*READY),
            clause.find("only", "just") if clause.has("student", "they", "learner") else [],
        )
        nouns = [token for token in clause.of(Kind.GROUP, used=True) if token.word.startswith(("switch", "router"))]
        subject = next(iter(clause.of(Kind.DEVICE, Kind.GROUP, used=True)), None)
        kind = subject and sentence.passage.devices.get(subject.value)
        if ready and subject and (kind is DeviceKind.ROUTER or subject.word == "router") and sentence.has("switch"):
            clause.state("lab.topic", "given", [subject, *ready], item="inter-vlan")
            return
        nouns = [subject] if subject and ready and kind is DeviceKind.SWITCH else nouns
        if len(nouns) != 1 or clause.has("address", "hostname", "password", "name", "not", "vlan", "trunk"):
            continue
        is_switch = nouns[0].word.startswith("switch") or nouns[0].kind is Kind.DEVICE
        if (ready and is_switch) or (only and not ready and not is_switch and clause.has("do", "configure", "touch")):
            for topic in ("vlan", "trunk"):
                clause.state("lab.topic", "given", [*nouns, *(ready or only)], item=topic)


@reads()
def routed_tiers(sentence: Sentence) -> None:
    """In "routed links between core and distribution, running OSPF" the tiers say where the links are, and no more."""
    for clause in sentence.clauses if sentence.has("routed link", "routed uplink", "layer 3 link", "l3 link") else ():
        if clause.has("core", "distribution") and not clause.of(Kind.DEVICE, Kind.NUMBER, used=True)[1:]:
            clause.places = [place for place in clause.places if "group" not in place]
            clause.use(all_found(clause, "core", "distribution", "distribution switch", "core switch"))
