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


@reads("stp")
def cost_there(sentence: Sentence) -> None:
    """In "S3's Fa0/2 leads to S2; set the cost there to 100". A root port is no switch's role."""
    for clause in sentence.clauses:
        named = [each for each in sentence.clauses[: sentence.clauses.index(clause)] if each.of(Kind.PORT, used=True)]
        said, numbers = clause.find("port cost there", "cost there", "its cost"), clause.of(Kind.NUMBER)
        if said and named and len(numbers) == 1 and not clause.of(Kind.PORT, Kind.DEVICE, used=True):
            for scope in named[-1].scopes("stp.cost"):
                clause.state("stp.cost", numbers[0].value, [*said, *numbers], scope)
        if not clause.has("influence"):
            clause.use(clause.find("root port"))
