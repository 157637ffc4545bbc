"""A run from its plan on: the changes to make, and the events that tell of them, in their fixed order.

Nothing here writes. The caller stores a story's changes and events together, or neither.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from vector_app.editor import edits, lint
from vector_app.editor.agent import events, placing, questions
from vector_app.editor.agent.events import EventType, Metadata, PropertyQuestion, StreamingAgentResponse
from vector_app.editor.agent.wording import say
from vector_app.editor.document import Change, Graph
from vector_app.editor.lookup import EditError, find_template
from vector_app.language.sentences import counted
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.record import Record

MOST_EDITS = 1000


class Origin(Record):
    made_by: str = BUILT_IN
    confidence: float | None = None


class Pause(Record):
    """What is left of a run that ended with a question."""

    nodes: list[str]
    origin: Origin
    is_creating: bool = False
    changed_connections: bool = False
    wiring: list[edits.Edit] = []


@dataclass
class Story:
    graph: Graph
    events: list[StreamingAgentResponse] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    pause: Pause | None = None

    def take(self, steps: Sequence[edits.Step]) -> None:
        changes = edits.changes_in(steps)
        self.graph = self.graph.after(changes)
        self.changes += changes

    def status(self, sentence: str, /, **values: object) -> None:
        self.events.append(events.status(say(sentence, **values)))

    def tell(self, *sentences: str) -> None:
        self.events.append(events.message(" ".join(filter(None, sentences))))

    def act(self, step: edits.Step) -> None:
        self.take([step])
        arguments = step.edit.model_dump(mode="json", exclude={"tool"}, exclude_none=True)
        self.events.append(events.action(step.edit.tool, arguments))


def creating(name: str, plan: Sequence[edits.Edit], origin: Origin, notice: str = "") -> Story:
    """However the plan gets there, its result is built as devices and then cables."""
    story = Story(Graph(name))
    result = Graph().after(edits.changes_in(placing.planned(Graph(), plan)))
    if not result.nodes:
        raise EditError(say("nothing_to_create"))
    story.status("creating")
    story.tell(notice, say("created", name=name))
    story.status("planning")
    story.status("finding_templates")
    story.status("adding_nodes", devices=counted(len(result.nodes), "device"))
    for node in result.nodes.values():
        story.tell(say("template", title=find_template(node.template).title, name=node.name))
        story.status("add_node", name=node.name)
        add = edits.AddNode(
            id=node.id, name=node.name, template=node.template, properties=node.properties, position=(node.x, node.y)
        )
        story.act(step := edits.step(story.graph, add))
        story.tell(step.summary)
    return _ask_or_finish(story, Pause(nodes=[*result.nodes], origin=origin, is_creating=True, wiring=_wiring(result)))


def changing(graph: Graph, plan: Sequence[edits.Edit], origin: Origin, pause: Pause | None, notice: str = "") -> Story:
    """Cables that were waiting for an answer are laid first, and their question stays open."""
    if not plan:
        raise EditError(say("nothing_to_do"))
    story, (wiring, left_out) = Story(graph), _possible(graph, pause)
    steps = [*wiring, *placing.planned(as_wired(graph, pause), plan)]
    for step in steps:
        story.status(step.edit.tool, **step.edit.model_dump())
        story.act(step)
        story.tell(*([notice, *left_out] if step is steps[0] else []), step.summary)
    touched = [change.id for change in story.changes if change.section == "nodes" and change.before is None]
    earlier = pause.nodes if pause and questions.about(story.graph, pause.nodes) else []
    changed_connections = any(step.changes_connections for step in steps)
    is_first = not graph.nodes and bool(story.graph.nodes)
    rest = Pause(nodes=touched, origin=origin, is_creating=is_first, changed_connections=changed_connections)
    _ask_or_finish(story, rest)
    if earlier:
        story.pause = rest.model_copy(
            update={
                "nodes": [*touched, *earlier],
                "changed_connections": bool(story.pause) and rest.changed_connections,
            }
        )
    return story


def answering(
    graph: Graph, answers: Sequence[questions.Answer], asked: Mapping[str, PropertyQuestion], pause: Pause | None
) -> Story:
    story, reading = Story(graph), questions.read(graph, answers, asked)
    story.take(edits.plan(graph, reading.plan))
    story.tell(say("properties_set", properties=counted(len(reading.plan), "property")), *reading.notes)
    rest = pause or Pause(nodes=[], origin=Origin())
    nodes = [*rest.nodes, *(asked[id].node_id for id in reading.refused)]
    return _ask_or_finish(story, rest.model_copy(update={"nodes": nodes}), reading.refused)


def undone(before: Graph, after: Graph, run_id: str, message: str, kept: Sequence[str]) -> Story:
    story = Story(after)
    story.status("undoing")
    story.events.append(events.action("undo", {"runId": run_id}))
    story.tell(say("undone", message=message), *kept)
    return _finish(story, Origin(), changed_connections=before.connections != after.connections)


def as_wired(graph: Graph, pause: Pause | None) -> Graph:
    """The draft that a new message is about: with the cables that are waiting."""
    return graph.after(edits.changes_in(_possible(graph, pause)[0]))


def _possible(graph: Graph, pause: Pause | None) -> tuple[list[edits.Step], list[str]]:
    """The waiting cables that still fit after whatever people did meanwhile, and why the others do not."""
    steps, reasons, start = [], [], graph
    for edit in pause.wiring if pause else []:
        ends = [edit.a, edit.b] if isinstance(edit, edits.Connect) else []
        if ends and start.between(*ends):
            continue
        try:
            steps.append(edits.step(graph, edit))
        except EditError as error:
            if ends:
                is_whole = all(end in graph.nodes for end in ends)
                reasons.append(say("left_out", reason=error) if is_whole else say("left_out_deleted"))
        else:
            graph = graph.after(steps[-1].changes)
    return steps, list(dict.fromkeys(reasons))


def _wiring(graph: Graph) -> list[edits.Edit]:
    links = graph.connections.values()
    return [
        *(edits.Connect(a=link.a.node, b=link.b.node, a_port=link.a.port, b_port=link.b.port) for link in links),
        *(edits.SetAddress(node=e.node, port=e.port, address=e.address) for c in links for e in c.ends if e.address),
    ]


def _ask_or_finish(story: Story, rest: Pause, refused: Mapping[str, str] = {}) -> Story:
    if asked := questions.about(story.graph, rest.nodes, refused):
        content = " ".join([*refused.values(), say("ask", details=counted(len(asked), "detail"))])
        story.events.append(events.question(content, asked))
        story.pause = rest
        return story
    wiring, left_out = _possible(story.graph, rest)
    if wiring:
        story.status("connecting")
        for step in wiring:
            story.act(step)
        links = sum(isinstance(step.edit, edits.Connect) for step in wiring)
        story.tell(say("connected", links=counted(links, "connection")), *left_out)
    elif left_out:
        story.tell(str(story.events.pop().content), *left_out)
    return _finish(story, rest.origin, rest.changed_connections or bool(wiring), rest.is_creating)


def _finish(story: Story, origin: Origin, changed_connections: bool, is_creating: bool = False) -> Story:
    def add(type: EventType, content: str | None, metadata: Metadata) -> None:
        story.events.append(StreamingAgentResponse(type=type, content=content, metadata=metadata))

    nodes, links = len(story.graph.nodes), len(story.graph.connections)
    if changed_connections:
        add(EventType.CRDT_SYNC_REQUIRED, say("sync"), Metadata(connection_count=links))
    problems = lint.problems(story.graph) if is_creating else []
    remark = say("problems", problems=counted(len(problems), "problem"), first=problems[0].message) if problems else ""
    if is_creating and all(problem.severity == "warning" for problem in problems):
        ready = say("ready", devices=counted(nodes, "device"), links=counted(links, "connection"))
        add(EventType.WORKFLOW_READY, f"{ready} {remark}".strip(), Metadata(node_count=nodes, connection_count=links))
    add(EventType.COMPLETE, remark or None, Metadata(node_count=nodes, connection_count=links, **origin.model_dump()))
    return story
