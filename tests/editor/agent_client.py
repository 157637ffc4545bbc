"""The editor agent as a client sees it, with this process as the worker. Each run goes through the order checker."""

from asgiref.sync import async_to_sync
from rest_framework.test import APIClient

from tests.editor import order
from vector_app.models import Draft, DraftTurn
from vector_app.services.drafts import draft_service, editor_runs


@async_to_sync
async def _body(reply):
    return b"".join([chunk async for chunk in reply.streaming_content])


def streamed(reply):
    assert reply.status_code == 200, reply.content
    assert reply["Content-Type"] == "text/event-stream"
    return list(order.parse(_body(reply).splitlines()))


def said(events, *types):
    return " ".join(event["content"] for event in events if event["type"] in types)


class AgentClient(APIClient):
    id = None

    def send(self, **body):
        """Starts a run, and gives its id and the reply, which is not read yet."""
        reply = self.post("/api/workflows/chat", {"workflowId": self.id, **body}, HTTP_ACCEPT="text/event-stream")
        assert reply.status_code == 200, reply.content
        return DraftTurn.objects.last().run_id, reply

    def run(self, kind, **body):
        run, reply = self.send(**body)
        editor_runs.execute(run)
        events = order.check(streamed(reply), kind)
        self.id = events[-1].get("workflowId")
        return events

    def say(self, message):
        return self.run("changing" if self.id else "creating", message=message)

    def answer(self, questions, *values):
        answers = [{"id": question["id"], "value": value} for question, value in zip(questions, values, strict=False)]
        return self.run("answering", answers=answers)

    def replay(self, **query):
        return streamed(self.get(f"/api/workflows/{self.id}/events", query))

    def transcript(self):
        return self.get(f"/api/workflows/{self.id}/transcript").json()

    def undo(self, **body):
        return self.post(f"/api/workflows/{self.id}/undo", body)

    @property
    def draft(self):
        return Draft.objects.get(pk=self.id)

    @property
    def graph(self):
        return draft_service.read(self.draft)


def names(graph):
    return {node.name for node in graph.nodes.values()}


def links(graph):
    """Such as `R1-R2`, with the two names in order."""
    return sorted("-".join(sorted(graph.nodes[end.node].name for end in c.ends)) for c in graph.connections.values())
