from tests.editor.agent_client import AgentClient, links
from tests.editor.drawings import cables
from vector_app.models import Revision


def test_a_topology_built_in_words_is_published_and_proven_exactly_as_it_is(api):
    editor = AgentClient()
    editor.say("three routers in a triangle with a PC on each")
    editor.say("put a fourth router between R1 and R2")
    graph = editor.graph
    assert links(graph) == ["PC1-R1", "PC2-R2", "PC3-R3", "R1-R3", "R1-R4", "R2-R3", "R2-R4"]

    lab = api.post(f"/api/workflows/{editor.id}/publish", {"prompt": "OSPF"}).json()["lab_id"]

    assert api.work(lab)["verdict"] == "passed"
    content = Revision.objects.get(lab=lab).content
    assert content.topics == ["ospf"]
    assert cables(content) == cables(graph)
    assert {device.name: device.position for device in content.topology.devices} == {
        node.name: (node.x, node.y) for node in graph.nodes.values()
    }
