from vector_app.network.blueprint.reading import Kind, Sentence, reads


@reads()
def link_locals(sentence: Sentence) -> None:
    """`Set the link-local address on both interfaces of R1 to fe80::1`, however far the address is from its cue."""
    for clause in sentence.clauses:
        cue = clause.find("link-local address", "link-local")
        addresses = [token for token in clause.of(Kind.ADDRESS) if token.ip.version == 6 and token.ip.is_link_local]
        if cue and len(addresses) == 1 and not clause.has("gateway", "route", "next hop", "via", "ping"):
            for scope in clause.scopes("ipv6.link_local"):
                clause.state("ipv6.link_local", addresses[0].ip, [*cue, *addresses], scope)
