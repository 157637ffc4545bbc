from vector_app.network.blueprint.reading import Sentence, reads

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
