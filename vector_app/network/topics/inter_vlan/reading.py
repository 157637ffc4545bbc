from vector_app.network.blueprint.reading import Kind, Sentence, reads
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

ON_SWITCH = ("svi", "svis", "multilayer", "layer 3 switch", "l3 switch", "core", "distribution")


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
            clause.state("inter_vlan.svi", not negation, [*negation, *said])


@reads("inter-vlan")
def named_subinterfaces(sentence: Sentence) -> None:
    """Those with no address beside them: "subinterfaces G0/0.10 and G0/0.20", "on a stick on G0/1"."""
    for clause in sentence.clauses:
        if clause.of(Kind.ADDRESS, Kind.PREFIX, Kind.MASK, Kind.OCTET, used=True):
            continue
        kinds = [sentence.passage.devices.get(name) for name in clause.devices]
        is_stick = clause.has("stick on", "stick using", "subinterfaces on", "subinterfaces of")
        for token in clause.of(Kind.PORT) if set(kinds) <= {DeviceKind.ROUTER} else ():
            if "." in token.value[0] or (is_stick and ports.is_physical(token.value[0])):
                clause.state("inter_vlan.port", token.value[0], [token], device=next(iter(clause.devices), None))
