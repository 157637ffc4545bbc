"""Two instructors and the agent edit one draft, on a real server that asks for logins."""

import os
import re
import shutil
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.actions import fill, log_in, press, shown_once
from tests.editor import order
from tests.server import Server, wait_until

NAME = "<img src=x> campus"


@pytest.fixture
def server(tmp_path, require):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path, VECTOR_AUTH="required") as server:
        yield server


class Line:
    """A page's way to the server. Chromium's offline mode only holds back an open socket, so this closes it too."""

    def __init__(self, page):
        self.is_cut, self.sockets = False, []
        page.route_web_socket("**/ws/**", self._opened)

    def _opened(self, socket):
        if self.is_cut:
            socket.close()
        else:
            self.sockets.append(socket.connect_to_server())

    def cut(self):
        self.is_cut = True
        self.sockets.pop().close()

    def mend(self):
        self.is_cut = False


def devices(page):
    return page.get_by_role("group", name="Devices", exact=True).get_by_role("button")


def device(page, name):
    return page.locator(".mark").filter(has=page.get_by_role("button", name=name, exact=True))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def select(page, name):
    device(page, name).get_by_role("button").press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_have_value(name)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def connect_to(page, name):
    page.get_by_label("Connect to").select_option(label=name)
    press(page, "Connect")


def drawn(page):
    """What Cytoscape shows, in the form of `stored`."""
    return page.evaluate("""() => {
        const graph = document.querySelector("#canvas")._cyreg.cy;
        const byId = (all, read) => Object.fromEntries(all.map((each) => [each.id(), read(each)]));
        return {
            nodes: byId(graph.nodes(), (node) => [node.data("name"), node.position("x"), node.position("y")]),
            links: byId(graph.edges(), (edge) => ["source", "aLabel", "target", "bLabel"].map((key) => edge.data(key))),
        };
    }""")


def api(page, path=""):
    return page.request.get(page.url.replace("/editor/", "/api/workflows/") + path)


def stored(page):
    draft = api(page).json()

    def end(link, side):
        return [link[side], f"{link[side + '_port']}\n{link[side + '_address']}".strip()]

    return {
        "nodes": {node["id"]: [node["name"], node["x"], node["y"]] for node in draft["nodes"]},
        "links": {link["id"]: end(link, "a") + end(link, "b") for link in draft["connections"]},
    }


def names(graph):
    return sorted(name for name, *_ in graph["nodes"].values())


def describe_a_draft(ann):
    ann.get_by_role("link", name="Editor").click()
    enter(ann, "Describe a network", "three routers in a triangle with a PC on each")
    expect(ann.locator("#transcript[data-workflow-ready]")).to_contain_text("not proven")
    expect(devices(ann)).to_have_count(6)
    expect(ann.locator("#status")).to_be_hidden()
    enter(ann, "Name of the draft", NAME)


def share(ann, bob):
    assert bob.request.get(ann.url).status == 404
    press(ann, "Share")
    enter(ann, "An instructor's username", "nobody")
    expect(ann.get_by_role("alert")).to_contain_text("No instructor has the username nobody")
    enter(ann, "An instructor's username", "bob")
    expect(ann.locator("#collaborators")).to_contain_text("Bob <b>")
    press(ann, "Done")
    bob.goto("/editor")
    bob.get_by_role("link", name=NAME).click()
    select(bob, "R2")
    expect(ann.get_by_role("list", name="Also here").get_by_label("Bob <b>")).to_be_visible()
    expect(device(ann, "R2").locator(".watcher")).to_have_text("Bob <b>")


def draw_by_hand(ann, bob):
    palette = ann.get_by_role("group", name="Add a device")
    palette.get_by_role("button", name="BGP router").drag_to(
        ann.locator("#canvas"), target_position={"x": 80, "y": 120}
    )
    expect(device(bob, "R4").locator(".trouble")).to_have_text("2")
    expect(bob.get_by_role("list", name="Problems")).to_contain_text("R4 needs its AS number")
    enter(ann, "AS number", "65010")
    press(ann, "Close")
    press(ann, "Fit to the window")
    select(ann, "R4")
    drag(ann, middle(device(ann, "R4").locator(".handle")), middle(device(ann, "R1")))
    expect(bob.locator("#problems")).to_be_hidden()

    connect_to(ann, "PC1")
    expect(ann.get_by_role("alert")).to_contain_text("PC1 has no free port")
    ann.get_by_role("list", name="Links").get_by_role("button", name="R1 Gi0/3").click()
    ann.get_by_label("R4 port").select_option("Gi0/5")
    enter(ann, "R4 address", "10.9.0.300/30")
    expect(ann.get_by_role("region", name="Properties")).to_contain_text("R4 Gi0/5: ")
    enter(ann, "R4 address", "10.9.0.1/30")
    expect(ann.locator("#problems")).to_be_hidden()


def edit_apart(ann, bob, line):
    line.cut()
    expect(bob.locator("#connection")).to_contain_text("Offline")
    expect(ann.get_by_label("Bob <b>", exact=True)).not_to_be_attached()
    bob.context.set_offline(True)
    select(bob, "R3")
    enter(bob, "Name", "Branch")
    bob.locator("#canvas").press("7")
    connect_to(bob, "R2")
    select(bob, "PC3")
    bob.keyboard.press("Delete")

    enter(ann, "Your message", "add a BGP router behind R3")
    before = stored(ann)["nodes"]
    press(ann, "Close")
    x, y = middle(device(ann, "R3"))
    drag(ann, (x, y), (x + 40, y + 30))
    question = "Which AS number does R5 belong to?"
    enter(ann, question, "lots")
    enter_again = ann.get_by_role("textbox", name=re.compile("will not do.*R5"))
    enter_again.fill("65020")
    enter_again.press("Enter")
    expect(ann.get_by_role("log")).to_contain_text("Set 1 property")
    expect(enter_again).to_be_hidden()
    assert any(name == "R3" and [name, x, y] != before[id] for id, (name, x, y) in drawn(ann)["nodes"].items())

    assert names(stored(ann)) == ["PC1", "PC2", "PC3", "R1", "R2", "R3", "R4", "R5"]
    assert names(drawn(bob)) == ["Branch", "PC1", "PC2", "R1", "R2", "R4", "SRV1"]
    bob.context.set_offline(False)
    line.mend()
    expect(ann.get_by_label("Bob <b>", exact=True)).to_be_visible()
    expect(device(ann, "Branch")).to_be_attached()
    expect(bob.get_by_role("log")).to_contain_text("R5: 65020")
    wait_until(lambda: drawn(ann) == drawn(bob) == stored(ann), "the three to agree")
    assert names(stored(ann)) == ["Branch", "PC1", "PC2", "R1", "R2", "R4", "R5", "SRV1"]
    assert len(stored(ann)["links"]) == 8


def undo(ann, bob):
    press(bob, "Undo my last edit")
    expect(device(ann, "PC3")).to_be_attached()

    def cut_short(route):
        frames = route.fetch().text().split("\n\n")
        route.fulfill(content_type="text/event-stream", body="\n\n".join(frames[:2]) + "\n\n" + frames[2][:12])

    press(ann, "Arrange")
    expect(ann.locator("#problems")).to_be_hidden()
    ann.get_by_role("button", name="Undo this change").last.click()
    expect(device(bob, "R5")).not_to_be_attached()
    expect(bob.get_by_role("log")).to_contain_text("Undid")
    expect(bob.get_by_role("button", name="Undo this change")).to_have_count(1)

    ann.route("**/events?after=0", cut_short, times=1)
    with ann.expect_request("**/events?after=2"):
        ann.reload()
    expect(ann.get_by_role("log")).to_have_text(bob.get_by_role("log").text_content())


def refuse_to_publish(ann):
    select(ann, "R1")
    enter(ann, "Name", "R2")
    press(ann, "Publish")
    enter(ann, "What should it teach?", "OSPF")
    expect(ann.get_by_role("alert")).to_contain_text("named R2")
    press(ann, "Cancel")
    press(ann, "Undo my last edit")


def keep_the_navigation_on_a_phone(page):
    size = page.viewport_size
    page.set_viewport_size({"width": 400, "height": 700})
    page.locator(".username").evaluate("name => name.textContent = 'W'.repeat(24)")
    for part in page.locator(".site-nav a, .site-header summary").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(size)


def test_two_people_and_the_agent_end_with_the_same_draft(server, new_page):
    ann, bob = new_page(server), new_page(server)
    line = Line(bob)
    log_in(ann, "admin", re.search(r"password: (\S+)", server.output)[1])
    fill(ann, Full_name="Bob <b>", Username="bob")
    press(ann, "Add the instructor")
    log_in(bob, "bob", shown_once(ann))
    keep_the_navigation_on_a_phone(bob)

    describe_a_draft(ann)
    share(ann, bob)
    draw_by_hand(ann, bob)
    edit_apart(ann, bob, line)
    undo(ann, bob)
    refuse_to_publish(ann)
    assert len(order.check_all(order.parse(api(ann, "/events").text().splitlines()))) == 5

    wait_until(lambda: drawn(ann) == drawn(bob) == stored(ann), "the three to agree")
    before, url = stored(ann), ann.url
    # With no page open, only the database can bring the draft back.
    bob.close()
    ann.goto("/editor")
    os.kill(server.child("cli web"), signal.SIGKILL)
    wait_until(lambda: "web server exited" in server.output, "the web server to go")
    wait_until(lambda: is_serving(server), "the web server to come back")
    ann.goto(url)
    expect(devices(ann)).to_have_count(8)
    assert drawn(ann) == before

    press(ann, "Publish")
    enter(ann, "What should it teach?", "OSPF")
    ann.wait_for_url("/labs/*/chat")


def is_serving(server):
    try:
        return server.request("/login")[0] == 200
    except OSError:
        return False
