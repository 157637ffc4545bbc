from vector_app.network.blueprint.reading import Kind, Sentence, reads, reads_leftovers
from vector_app.network.topics.switching.reading import all_found, in_order_words, physical_ports, port_names, vlan_ids

KINDS = ("unused", "spare", "remaining", "other", "idle", "unassigned", "empty")
NOUNS = ("ports", "interfaces", "switchports", "switch ports", "access ports")
UNUSED = tuple(f"{kind} {noun}" for kind in KINDS for noun in NOUNS)
UNUSED += (
    "everything else",
    "the rest",
    "ports not in use",
    "ports that are not in use",
    "ports not used",
    "not in use",
)
SHUTTING = (
    "shut down",
    "shutdown",
    "shut ... down",
    "shut",
    "disable",
    "disabled",
    "deactivate",
    "administratively down",
)
BEFORE_VLAN = ("in", "into", "to")
MOVING = ("put", "move", "assign", "place", "park", "go")
REACHING = ("ping", "reach", "talk", "communicate", "see")
APART = ("each other", "one another", "not", "only", "across", "different", "other", "isolated", "fail", "succeed")
NEAR = 12


@reads("vlan", "port-security")
def parked_and_shut(sentence: Sentence) -> None:
    """ "Shut down the unused ports and put them in VLAN 999", in either order."""
    unused = sentence.find(*UNUSED)
    if not unused:
        return
    later = sentence.part(unused[-1].index + 1, unused[-1].index + 1 + NEAR)
    around = sentence.part(unused[0].index - NEAR // 2, unused[-1].index + 1 + NEAR)
    vlans = later.of(Kind.VLAN, used=True)[:1]
    found = [each for each in around.find_all(*SHUTTING) if around.word_after(each[-1]) not in ("dtp", "cdp", "lldp")]
    shutting = min(found, key=lambda each: abs(each[0].index - unused[0].index), default=[])
    if not (vlans and shutting and sentence.between(unused[-1], vlans[0]).has(*BEFORE_VLAN)):
        return
    if unused[0].word == "rest" and not around.has("port", "park"):
        return
    sentence.state("vlan.parking", True, [*unused, *vlans, *around.find(*MOVING)], vlan=vlans[0].value)
    negation = sentence.negation(shutting)
    sentence.state("access.shut_unused", not negation, [*negation, *shutting])


@reads("vlan", "port-security")
def ports_named_before(sentence: Sentence) -> None:
    """ "Park Fa0/20-24 in VLAN 999 and disable them"."""
    said = sentence.find("shut them down", "shut them", "disable them", "deactivate them", "turn them off")
    places = sentence.part(0, said[0].index).of(Kind.PORT, used=True) if said and not said[0].used else []
    if places and not sentence.has("violation", "if", "not"):
        for scope in sentence.clause_of(places[-1]).scopes("access.shut_unused"):
            sentence.state("access.shut_unused", True, [*said, *sentence.find("park")], scope)


@reads("vlan", "port-security")
def shut_ranges(sentence: Sentence) -> None:
    """ "Shut down Fa0/21-24". A single port that is shut down is more likely a test than a spare."""
    for clause in sentence.clauses:
        shutting, places = clause.find(*SHUTTING), clause.of(Kind.PORT)
        is_other = clause.has("violation", "dtp", "cdp", "lldp", "security", "portfast", "channel", "no", "not")
        is_other |= clause.has("use shutdown", "shutdown mode", "mode shutdown") or sentence.has("restrict", "protect")
        if shutting and not is_other and sum(len(token.value) for token in places) > 2:
            said = [*shutting, *clause.find(*UNUSED)]
            if not clause.of(Kind.VLAN, used=True):
                said += places
            for scope in clause.scopes("access.shut_unused"):
                clause.state("access.shut_unused", True, said, scope)


@reads("vlan")
def within_each_vlan(sentence: Sentence) -> None:
    """ "PCs in the same VLAN can ping each other" is what the lesson checks, and is not said of all PCs."""
    same = sentence.find("same vlan", "within ... vlan", "own vlan", "inside ... vlan")
    reaching = sentence.find(*REACHING)
    is_routed = not sentence.passage.topics.isdisjoint(["inter-vlan", "fhrp"])
    if same and reaching and not is_routed and not sentence.of(Kind.DEVICE, Kind.VLAN, Kind.ADDRESS, used=True):
        said = [*same, *all_found(sentence, *REACHING, *APART), *sentence.of(Kind.GROUP)]
        sentence.state("lab.topic", "taught", said, item="vlan")


@reads_leftovers("vlan", "inter-vlan")
def a_port_for_each_vlan(sentence: Sentence) -> None:
    """ "One PC in each VLAN, on Fa0/1, Fa0/2 and Fa0/3"."""
    places, vlans = physical_ports(sentence), vlan_ids(sentence.passage)
    names = port_names(places)
    if len(names) == len(vlans) > 1 and sentence.has("per vlan", "each vlan") and sentence.has("pc", "host", "access"):
        for name, vlan in zip(names, vlans, strict=True):
            sentence.state("interface.vlan", vlan, [*places, *in_order_words(sentence)], port=name)


@reads("vlan", "inter-vlan", "trunk", "port-security")
def shut_vlan(sentence: Sentence) -> None:
    """ "The ports of VLAN 999 are shut down", which makes it the one for unused ports."""
    for clause in sentence.clauses:
        vlans, shutting = clause.of(Kind.VLAN, used=True), clause.find(*SHUTTING)
        is_free = bool(shutting) and not shutting[0].used and not sentence.passage.is_troubleshooting
        if is_free and len(vlans) == 1 and "ports" in clause.words and not clause.has("violation", "not", "if", "dtp"):
            clause.state("vlan.parking", True, vlans, vlan=vlans[0].value)
            clause.state("access.shut_unused", True, shutting)
