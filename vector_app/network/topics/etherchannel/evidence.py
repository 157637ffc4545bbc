from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.etherchannel import ChannelMode
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.switching.evidence import anywhere, everywhere, lines_on
from vector_app.network.topics.switching.links import End, channels, statements_on


def _groups(solved: Solved, end: End) -> list[list[str]]:
    """The words of each member's `channel-group N mode M`."""
    return [line.split() for port in end.members for line in lines_on(solved, port) if line.startswith("channel-group")]


def _meant(statement: Statement, solved: Solved) -> list[End]:
    """The ends that it is about, but for the channels of which something narrower says otherwise."""
    found = []
    for link in channels(solved.network):
        stated = {end: statements_on(solved.network, statement.key, end) for end in link.ends}
        for end, own in stated.items():
            rivals = own if statement.scope.device else [each for others in stated.values() for each in others]
            narrower = [each for each in rivals if each.scope.rank > statement.scope.rank]
            if statement in own and (
                statement.setting.words.many or all(each.value == statement.value for each in narrower)
            ):
                found.append(end)
    return found


@finds("etherchannel.group")
def group(statement: Statement, solved: Solved) -> Finding:
    ends = _meant(statement, solved)
    return anywhere(statement, [end for end in ends if {each[1] for each in _groups(solved, end)} == {statement.shown}])


@finds("etherchannel.mode")
def mode(statement: Statement, solved: Solved) -> Finding:
    """Only one end of a channel can be passive."""
    has_it = {end: {each[3] for each in _groups(solved, end)} == {statement.value} for end in _meant(statement, solved)}
    if statement.typed is ChannelMode.PASSIVE:
        for link in channels(solved.network):
            if any({each[3] for each in _groups(solved, end)} == {"passive"} for end in link.ends):
                has_it.update({end: True for end in link.ends if end in has_it})
    return everywhere(statement, has_it.items())


@finds("etherchannel.lacp")
def lacp(statement: Statement, solved: Solved) -> Finding:
    modes = {end: {each[3] for each in _groups(solved, end)} for end in _meant(statement, solved)}
    return anywhere(statement, [end for end, own in modes.items() if own and ("on" not in own) == statement.value])


@finds("etherchannel.links")
def links(statement: Statement, solved: Solved) -> Finding:
    ends = _meant(statement, solved)
    return everywhere(statement, [(end, len(_groups(solved, end)) == statement.value) for end in ends])
