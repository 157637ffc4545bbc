from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token, reads
from vector_app.network.blueprint.statements import Scope


def _native_in(sentence: Sentence) -> list[tuple[list[Token], Token]]:
    found = []
    for cue in sentence.find_all("native vlan", "native"):
        vlan = sentence.next_past(cue[-1], ("vlan", "is", "of", "to", "be", "set"))
        if vlan and vlan.kind in (Kind.VLAN, Kind.NUMBER):
            found.append((cue, vlan))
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
