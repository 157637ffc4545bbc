"""Takes stored changes back, in any process and at any later time, and leaves what other people have done since."""

from collections.abc import Sequence

from vector_app.editor import document
from vector_app.editor.document import Change, Document, Fields, Graph
from vector_app.network import limits

POSITION = ("x", "y")


def undo(doc: Document, changes: Sequence[Change]) -> list[str]:
    """Give the changes in the order in which they were made. Returns a sentence for each that had to stay."""
    graph, kept = document.read(doc), []
    for change in reversed(changes):
        match _inverse(graph, change):
            case Change() as inverse:
                document.write(doc, [inverse])
                graph = graph.after([inverse])
            case str(reason):
                kept.append(reason)
    return list(dict.fromkeys(kept))


def _inverse(graph: Graph, change: Change) -> Change | str | None:
    """The change that undoes it, or why there is none, or nothing if it is undone already."""
    entry = (graph.nodes if change.section == "nodes" else graph.connections).get(change.id)
    if entry is None:
        return _restored(graph, change) if change.after is None else None
    if change.after is None:
        return None
    now, title = entry.fields, _title(graph, change, entry.fields)
    if change.before is None:
        if change.section == "nodes" and graph.connections_of(change.id):
            return f"{title} stays, since it has a link that was made or changed later."
        if _differing(now, change.after) - {*POSITION}:
            return f"{title} stays, since it was changed later."
        return Change(section=change.section, id=change.id, before=now, after=None)
    keys = _differing(change.before, change.after)
    if keys & _differing(now, change.after) & _differing(now, change.before):
        return f"{title} keeps the value that it was given later."
    back = {key: value for key, value in now.items() if key not in keys}
    back |= {key: value for key, value in change.before.items() if key in keys}
    return Change(section=change.section, id=change.id, before=now, after=back)


def _restored(graph: Graph, change: Change) -> Change | str:
    """A name or a port that was taken meanwhile is left to lint, so that nobody's work is dropped."""
    fields = change.before or {}
    if change.section == "connections" and not all(fields[side] in graph.nodes for side in "ab"):
        return f"{_title(graph, change, fields)} was not put back."
    if change.section == "nodes" and len(graph.nodes) >= limits.DEVICES.value:
        return f"{_title(graph, change, fields)} was not put back: it would pass {limits.DEVICES}."
    return Change(section=change.section, id=change.id, before=None, after=fields)


def _differing(one: Fields, other: Fields) -> set[str]:
    return {key for key in one.keys() | other.keys() if one.get(key) != other.get(key)}


def _title(graph: Graph, change: Change, fields: Fields) -> str:
    if change.section == "nodes":
        return document.Node.of(change.id, fields).title
    link = document.Connection.of(change.id, fields)
    return f"The link from {graph.label(link.a)} to {graph.label(link.b)}"
