from vector_app.network.blueprint.reading import Kind, Sentence, reads

ROLES = (
    ("stp", "stp.role", "secondary", ("secondary root", "root secondary", "backup root")),
    ("stp", "stp.role", "root", ("root primary", "primary root", "root bridge", "root")),
    ("fhrp", "fhrp.role", "active", ("active", "master")),
)
REMAINDERS = {"odd": 1, "even": 0}


@reads("stp", "fhrp")
def odd_and_even_vlans(sentence: Sentence) -> None:
    """ "DSW1 is active and root for the odd VLANs, and DSW2 for the even ones"."""
    passage = sentence.passage
    vlans = {token.value for each in passage.sentences for token in each.of(Kind.VLAN, used=True)}
    halves = [token for token in sentence.tokens if token.word in REMAINDERS]
    if not (vlans and halves and sentence.has("odd vlans", "even vlans", "odd numbered vlans", "even numbered vlans")):
        return
    roles = {}
    for topic, key, role, phrases in ROLES:
        if topic in passage.topics and key not in roles and (said := sentence.find(*phrases)):
            roles[key] = role, said
    for half in halves:
        clause = sentence.clause_of(half)
        words = [half, *clause.find("numbered"), *clause.find("ones"), *clause.of(Kind.DEVICE)]
        for vlan in sorted(vlan for vlan in vlans if vlan % 2 == REMAINDERS[half.word]):
            for key, (role, said) in roles.items() if len(clause.devices) == 1 else ():
                sentence.state(key, role, [*said, *words], device=clause.devices[0], vlan=vlan)
