from vector_app.network.blueprint.reading import Kind, Sentence, reads

SAME_PORTS = ("same ports", "those ports", "these ports", "same interfaces", "those interfaces", "same range")


@reads("stp", "port-security", "trunk")
def same_ports(sentence: Sentence) -> None:
    """ "BPDU guard on the same ports" is about the ports that were named last."""
    earlier = [clause for each in sentence.passage.sentences for clause in each.clauses]
    for clause in sentence.clauses:
        if clause.has(*SAME_PORTS) and not clause.of(Kind.PORT, Kind.DEVICE, used=True):
            named = [each for each in earlier[: earlier.index(clause)] if each.of(Kind.PORT, used=True)]
            clause.places = named[-1].places if named else clause.places
