from vector_app.network.blueprint.reading import Kind, Sentence, reads

SAME_PORTS = ("same ports", "those ports", "these ports", "same interfaces", "those interfaces", "same range")
ELSEWHERE = ("elsewhere", "everywhere else", "the rest", "others", "other ports", "remaining ports")


@reads("stp", "port-security", "trunk")
def same_ports(sentence: Sentence) -> None:
    """ "BPDU guard on the same ports" is about the ports that were named last."""
    earlier = [clause for each in sentence.passage.sentences for clause in each.clauses]
    for clause in sentence.clauses:
        if clause.has(*SAME_PORTS) and not clause.of(Kind.PORT, Kind.DEVICE, used=True):
            named = [each for each in earlier[: earlier.index(clause)] if each.of(Kind.PORT, used=True)]
            clause.places = named[-1].places if named else clause.places


@reads("stp", "port-security", "trunk")
def other_ports(sentence: Sentence) -> None:
    """In "protect on Fa0/3, restrict elsewhere" the second is for the whole switch, and gives way to the first."""
    for clause in sentence.clauses:
        said = clause.find(*ELSEWHERE)
        is_after_ports = any("port" in place for place in clause.places) and not clause.of(Kind.PORT, used=True)
        if said and is_after_ports and not clause.has("shut down", "disable", "unused", "park", "vlan"):
            clause.places = [{"device": place["device"]} for place in clause.places[:1] if "device" in place]
            clause.use(said)
