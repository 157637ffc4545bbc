from collections.abc import Callable

from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.switching.evidence import anywhere, everywhere, expanded, lines_on
from vector_app.network.topics.switching.lines import NONEGOTIATE, native_line
from vector_app.network.topics.switching.links import statements_on
from vector_app.network.topics.switching.trunks import Trunk, trunks
from vector_app.network.topics.trunk.settings import TrunkMode

ALLOWED = "switchport trunk allowed vlan "


def _meant(statement: Statement, solved: Solved) -> list[Trunk]:
    """The trunk ports that it is about. A router's name stands for the switch port that faces it."""
    network, found = solved.network, []
    for trunk in trunks(network):
        own, far = (statements_on(network, statement.key, end) for end in (trunk.end, trunk.far))
        is_named = statement in own or (trunk.is_stick and statement in far)
        if is_named and all(other.scope.rank <= statement.scope.rank for other in (*own, *far)):
            found.append(trunk)
    return found


def _on_each(statement: Statement, solved: Solved, meant: list[Trunk], has_it: Callable[[list[str]], bool]) -> Finding:
    return everywhere(statement, [(trunk.end, has_it(lines_on(solved, trunk.end.port))) for trunk in meant])


def _allowed(lines: list[str]) -> set[int]:
    return {vlan for line in lines if line.startswith(ALLOWED) for vlan in expanded(line.split()[-1])}


@finds("trunk.mode")
def mode(statement: Statement, solved: Solved) -> Finding:
    network, wanted = solved.network, statement.typed
    meant = [
        each
        for each in trunks(network)
        if any(map(statement.is_about_same, statements_on(network, statement.key, each.end)[-1:]))
    ]
    meant = meant or _meant(statement, solved)
    if wanted is not TrunkMode.TRUNK:
        meant = [trunk for trunk in meant if not trunk.is_stick]
    if wanted is TrunkMode.AUTO:
        is_auto = [each for each in meant if "switchport mode" not in " ".join(lines_on(solved, each.end.port))]
        return anywhere(statement, [trunk.end for trunk in is_auto])
    return _on_each(statement, solved, meant, lambda lines: f"switchport mode {wanted.keywords}" in lines)


@finds("trunk.allowed")
def allowed(statement: Statement, solved: Solved) -> Finding:
    meant = [trunk for trunk in _meant(statement, solved) if trunk.allowed or not trunk.is_stick]
    return _on_each(statement, solved, meant, lambda lines: _allowed(lines) == set(statement.typed))


@finds("trunk.allow_all")
def allow_all(statement: Statement, solved: Solved) -> Finding:
    meant = _meant(statement, solved)
    meant = [trunk for trunk in meant if not trunk.is_stick] or meant
    return _on_each(statement, solved, meant, lambda lines: bool(_allowed(lines)) != statement.value)


@finds("trunk.native_vlan")
def native_vlan(statement: Statement, solved: Solved) -> Finding:
    def has_it(lines: list[str]) -> bool:
        own = [line for line in lines if line.startswith("switchport trunk native")]
        return (own or [native_line(1)]) == [native_line(statement.typed)]

    return _on_each(statement, solved, _meant(statement, solved), has_it)


@finds("trunk.nonegotiate")
def nonegotiate(statement: Statement, solved: Solved) -> Finding:
    """DTP stays on at both ends of a link that was stated to be negotiated."""
    dynamic = {trunk.end for trunk in trunks(solved.network) if trunk.mode is not TrunkMode.TRUNK}
    meant = [trunk for trunk in _meant(statement, solved) if dynamic.isdisjoint([trunk.end, trunk.far])]
    return _on_each(statement, solved, meant, lambda lines: (NONEGOTIATE in lines) == statement.value)
