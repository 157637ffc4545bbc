from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.reading import Kind, Sentence, reads
from vector_app.network.topics.switching.reading import all_found, vlan_ids

FEATURES = ("portfast", "port fast", "bpdu guard", "bpduguard")
BY_DEFAULT = (
    "globally",
    "global",
    "by default",
    "as the default",
    "portfast default",
    "bpduguard default",
    "guard default",
)


@reads("stp")
def edge_defaults(sentence: Sentence) -> None:
    """The features' own names are left to say which of them are wanted."""
    for clause in sentence.clauses:
        said = [token for found in clause.find_all(*BY_DEFAULT) for token in found]
        said = [token for token in said if token.word in ("globally", "global", "default")]
        if said and clause.has(*FEATURES):
            for scope in clause.scopes("stp.by_default"):
                clause.state("stp.by_default", True, said, scope if scope.device else None)


@reads("stp", "etherchannel", "port-security", "fhrp", "passwords", "ssh", "device-basics")
def only_the_default_vlan(sentence: Sentence) -> None:
    """ "VLAN 1 only" asks for no lesson on VLANs."""
    passage = sentence.passage
    said = [*sentence.of(Kind.VLAN), *sentence.find("default vlan")]
    if not said or set(vlan_ids(passage)) - {DEFAULT_VLAN} or "trunk" in passage.topics or sentence.is_negated(said):
        return
    clause = sentence.clause_of(said[0])
    if not any("vlans" in each.words for each in passage.sentences):
        said += all_found(clause, "only", "just", "everything", "stay", "single")
        sentence.state("vlan.exists", True, said, vlan=DEFAULT_VLAN)
