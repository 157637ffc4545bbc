from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token, reads, reads_leftovers
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import all_found, physical_ports, switch_names, switches_in

DESCRIBED = {"desirable": ("actively", "initiate"), "auto": ("passively", "wait", "respond")}


def _native_in(sentence: Sentence) -> list[tuple[list[Token], Token]]:
    found = []
    for cue in sentence.find_all("native vlan", "native"):
        after = sentence.next_past(cue[-1], ("vlan", "is", "of", "to", "be", "set"))
        before = sentence.next_past(cue[0], ("as", "is", "the"), -1)
        if after and after.kind in (Kind.VLAN, Kind.NUMBER):
            found.append((cue, after))
        elif before and before.kind is Kind.VLAN and before.index < cue[0].index - 1:
            found.append((cue, before))
    for clause in sentence.clauses if len(found) == 1 else ():
        # "Native VLAN 90 between S1 and S2, and 91 between S2 and S3".
        first = clause.next_past(clause.tokens[0], ("and", "vlan"))
        is_next = clause.tokens[0].index > found[0][1].index and any("peer" in place for place in clause.places)
        is_number = first is not None and first.kind in (Kind.VLAN, Kind.NUMBER) and first.text.isdigit()
        if first and is_next and is_number and clause.word_after(first) in ("on", "between", "for"):
            found.append(([], first))
    return found


def _has_several(passage: Passage) -> bool:
    return len({vlan.value for sentence in passage.sentences for _, vlan in _native_in(sentence)}) > 1


@reads("trunk")
def native_vlans(sentence: Sentence) -> None:
    """Where trunks differ in their native VLANs, each is for the trunk that its clause names."""
    said = _native_in(sentence)
    if not said or sentence.passage.is_troubleshooting or not _has_several(sentence.passage):
        return
    for cue, vlan in said:
        for scope in sentence.clause_of(vlan).scopes("trunk.native_vlan"):
            if scope != Scope():
                sentence.state("trunk.native_vlan", vlan.value, [*cue, vlan], scope)


@reads("trunk", "inter-vlan")
def encapsulation(sentence: Sentence) -> None:
    """Every trunk and subinterface has it."""
    for tokens in sentence.find_all("802.1q encapsulation", "dot1q encapsulation", "encapsulation dot1q"):
        sentence.use(token for token in tokens if token.word == "encapsulation")


@reads("trunk")
def trunk_ports(sentence: Sentence) -> None:
    """ "Gi0/1 and Gi0/2 are trunks". With a far end it is a cable, which is not read here."""
    for clause in sentence.clauses:
        cue = clause.find("are trunks", "is trunk", "as trunks", "as trunk", "are trunk ports", "trunk ports")
        places = [token for token in clause.of(Kind.PORT) if ports.is_physical(token.value[0])]
        is_cable = len(clause.of(Kind.DEVICE, used=True)) > 1 or clause.has(
            "to", "between", "facing", "dynamic", "channel"
        )
        if cue and places and not is_cable:
            for scope in clause.scopes("trunk.mode"):
                clause.state("trunk.mode", "trunk", [*places, *cue], scope)


@reads("trunk")
def dtp_modes(sentence: Sentence) -> None:
    """Beside "DTP", "desirable" and "auto" need no "dynamic" before them."""
    cue = sentence.find("dtp")
    for token in sentence.of(Kind.WORD) if cue else ():
        if token.word in ("desirable", "auto") and sentence.word_before(token) not in ("dynamic", "dtp"):
            clause = sentence.clause_of(token)
            sentence.use(cue)
            for scope, said in clause.placed("trunk.mode").items():
                own = [each for each in said if each in clause]
                clause.state("trunk.mode", token.word, [*own, token, *clause.find("leave")], scope)


@reads("trunk")
def described_dtp_modes(sentence: Sentence) -> None:
    """ "SW1 actively tries to form the trunk, and SW2 only waits"."""
    if "etherchannel" in sentence.passage.topics or not sentence.has("trunk", "dtp"):
        return
    for clause in sentence.clauses:
        for mode, phrases in DESCRIBED.items():
            said = all_found(clause, *phrases)
            for switch in switches_in(clause)[:1] if said and not clause.has("dynamic") else ():
                around = [*all_found(clause, "try", "form", "just", "only", "negotiate"), *sentence.find("dtp")]
                clause.state("trunk.mode", mode, [switch, *said, *around], device=switch.value)


@reads_leftovers("trunk")
def port_of_the_trunk(sentence: Sentence) -> None:
    """ "Two switches, with a trunk on Fa0/24" is that port at both ends."""
    passage, pair = sentence.passage, switch_names(sentence.passage)
    places = physical_ports(sentence)
    if not (places and sentence.has("trunk", "uplink", "link")) or sentence.has("router", "stick", "access port"):
        return
    pair = [token.value for token in switches_in(sentence)] if len(switches_in(sentence)) == 2 else pair
    if len(pair) == 2 and len(places) <= 2 and all(len(port.value) == 1 for port in places):
        is_one_cable = len(places) == 1 or len(sentence.list_from(places[0])) == 1
        for near, far in [(places[0], places[-1])] if is_one_cable else [(port, port) for port in places]:
            passage.devices |= dict.fromkeys(pair, DeviceKind.SWITCH)
            cable = {"a": pair[0], "a_port": near.value[0], "b": pair[1], "b_port": far.value[0]}
            sentence.state("network.cable", cable, [near, far])
    elif sentence.clause_of(places[0]).has("trunk") and not sentence.has("dynamic", "dtp"):
        for scope in sentence.clause_of(places[0]).scopes("trunk.mode"):
            sentence.state("trunk.mode", "trunk", sentence.list_from(places[0]), scope)


@reads_leftovers("trunk")
def fixed_trunks(sentence: Sentence) -> None:
    said = sentence.find("hard coded", "hardcoded", "hard code", "static", "statically", "manually", "forced")
    is_of_trunks = sentence.has("trunk") and not sentence.has("address", "route", "mac", "dynamic", "channel")
    if said and is_of_trunks and not said[0].used and not sentence.is_negated(said):
        sentence.state("trunk.mode", "trunk", said)
