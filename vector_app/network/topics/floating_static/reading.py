"""Reads the account of a failover, which the lesson has anyway."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.methods import FLOATING


def read_failover(sentence: Sentence) -> None:
    """As in "if the main link drops" and "so that it only takes over then"."""
    passage = sentence.passage
    if passage.is_troubleshooting or FLOATING in passage.so_far.topics(Use.GIVEN, Use.EXCLUDED):
        return
    for clause in sentence.clauses:
        events = [token for match in clause.find_all(*cues("failing", "taking_over")) for token in match]
        if events and not clause.of(Kind.PORT, Kind.NUMBER, Kind.ADDRESS) and not clause.has("not", "never", "deny"):
            others = [token for token in clause.of(Kind.WORD) if token.word in cues("failover_words")]
            clause.state("lab.topic", Use.TAUGHT, [*events, *others], item=FLOATING)
    main, spare = sentence.find("primary link", "main link"), sentence.find("backup link", "secondary link")
    if (
        main
        and spare
        and main[0].index < spare[0].index
        and not sentence.part(main[0].index).of(Kind.DEVICE, Kind.PORT)
    ):
        sentence.state("lab.topic", Use.TAUGHT, [*main, *spare], item=FLOATING)
    if words := sentence.find(
        "on primary only", "only on primary", "on primary link only", "on main link only", "only on main"
    ):
        sentence.state("lab.topic", Use.TAUGHT, words, item=FLOATING)
    backups = passage.stated_here("floating.route")
    if backups and (words := sentence.find(*cues("the_way_back"), *cues("mirroring"))):
        _state_mirror(sentence, words, backups[-1])
        if distance := backups[-1].typed.distance:
            sentence.state("floating.distance", distance, words)
        sentence.use(words)


def _state_mirror(sentence: Sentence, words: list[Token], backup: Statement) -> None:
    """ "R3 does the same for R1's LAN" has the same distance, and the same router on the way if there is one."""
    routers = sentence.part(0, words[0].index).of(Kind.DEVICE)
    placed = [token for token in sentence.part(words[-1].index).of(Kind.DEVICE) if sentence.word_before(token) == "on"]
    routers = routers or placed
    targets = sentence.part(words[-1].index).of(Kind.LAN, Kind.PREFIX)
    if len(routers) != 1 or not targets:
        return
    router, to = routers[0].value, str(targets[0].value)
    peer = backup.scope.peer if backup.scope.peer != router else backup.scope.device
    sentence.state(
        "floating.route", {"to": to, "distance": backup.typed.distance}, [*routers, *words], device=router, peer=peer
    )
