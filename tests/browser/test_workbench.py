"""The workbench in Chromium, on one real server that has room for one live lab."""

import io
import json
import re
import shutil

import dpkt
import pytest
from playwright.sync_api import expect

from tests.server import Server, wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory, require, emulator):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path_factory.mktemp("workbench"), VECTOR_MAX_LIVE_LABS="1") as server:
        yield server


@pytest.fixture(scope="module")
def lab(server):
    lab = server.create("static routing on 2 routers, intermediate", interactive=False, dry_run=True)
    assert server.wait_for(lab)["status"] == "completed"
    return lab


@pytest.fixture(scope="module")
def attempt(server, lab):
    for earlier in server.request("/api/attempts")[1]:
        server.request(f"/api/attempts/{earlier['attempt_id']}/stop", {})
    return server.request(f"/api/labs/{lab}/attempts", {})[1]["attempt_id"]


class Bench:
    def __init__(self, page):
        self.page = page
        self.screen = page.locator(".console:visible .xterm-rows")
        self.type, self.press = page.keyboard.type, page.keyboard.press
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open(self, device):
        self.button(f"Open the console of {device}").click()

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+V")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def rows(self):
        rows = self.screen.locator("> div").all_text_contents()
        return "\n".join(row.replace("\xa0", " ").rstrip() for row in rows).rstrip()

    def ends_with(self, ending):
        try:
            wait_until(lambda: self.rows().endswith(ending), "the console", seconds=30)
        except AssertionError:
            pytest.fail(f"The console does not end with {ending!r}:\n{self.rows()}")

    def score(self):
        self.button("Check my work").click()
        expect(self.button("Check my work")).not_to_have_attribute("aria-busy", "true")
        return self.page.locator("#score .percent").inner_text()


@pytest.fixture
def bench(new_page, server, attempt):
    """At R1's `R1#` prompt."""
    bench = Bench(new_page(server))
    bench.page.goto(f"/attempts/{attempt}")
    bench.open("R1")
    bench.type("\n")
    bench.press("Control+Z")
    bench.type("enable\n! ready\n")
    bench.ends_with("R1#! ready\nR1#")
    return bench


def test_from_an_empty_install_to_full_marks(new_page, server):
    page = new_page(server)
    bench = Bench(page)
    page.goto("/")
    expect(page.get_by_text("No labs yet")).to_be_visible()
    page.get_by_role("textbox").fill("A lab about OSPF")
    bench.button("Make a lab").click()
    expect(bench.button("Skip the questions")).to_be_visible()
    page.get_by_label("Your message").fill("Beginner, 2 routers, 20 minutes")
    bench.button("Send").click()
    expect(page.locator("#result [data-verdict=passed]")).to_be_visible(timeout=90_000)
    bench.button("Start lab").click()

    bench.open("R2")
    bench.ends_with("R2>")
    assert bench.score() == "0%"
    expect(page.locator(".task .badge.ok")).to_have_count(0)
    expect(page.locator(".result li[data-outcome=failed] p").first).not_to_be_empty()

    for number, block in enumerate(page.locator(".commands").all()):
        block.get_by_role("button").click()
        commands = bench.clipboard()
        assert commands == block.locator("pre").text_content()
        for device in re.findall(r"\w+\d", block.locator("xpath=preceding-sibling::p[1]/strong").first.inner_text()):
            bench.open(device)
            if number == 0:
                bench.type(commands)
            else:
                bench.press("Control+V")
            bench.type(f"!{number}\n")
            bench.ends_with(f"!{number}\n{device}#")
    expect(page.locator(".link.down")).to_have_count(0)

    page.reload()
    expect(page.get_by_role("tab", name=device, exact=True)).to_have_attribute("aria-selected", "true")
    bench.ends_with(f"!{number}\n{device}#")
    expect(page.locator("#score .percent")).to_have_text("0%")
    assert bench.score() == "100%"
    expect(page.locator(".task .badge.ok")).to_have_count(page.locator(".task").count())


def test_the_workbench_shows_no_control_until_the_font_of_its_consoles_has_come(new_page, server, attempt):
    page, held = new_page(server), []
    page.route("**/jetbrains-mono-latin-wght-*", lambda route: held.append(route))
    with page.expect_request("**/jetbrains-mono-latin-wght-*"):
        page.goto(f"/attempts/{attempt}", wait_until="domcontentloaded")
    hint = page.locator("[data-hint]").first
    expect(hint).to_be_attached()
    expect(hint).to_be_hidden()

    held.pop().continue_()
    expect(hint).to_be_visible()


def test_a_capture_outlasts_a_reload_and_is_downloaded(bench):
    expect(bench.button("SSH")).to_have_count(0)
    bench.button("Capture").click()
    link = bench.page.get_by_label("Link", exact=True).input_value()
    bench.button("Start capture").click()
    expect(bench.button("Stop capture")).to_be_visible()
    bench.page.reload()
    expect(bench.page.locator(".link.tapped")).to_have_attribute("data-link", link)
    bench.open("R1")
    bench.type("ping 10.0.12.2 repeat 1\n")
    with bench.page.expect_download() as download:
        bench.page.get_by_role("link", name="Download pcap").click()
    assert list(dpkt.pcap.Reader(io.BytesIO(download.value.path().read_bytes())))
    bench.button("Stop capture").click()
    expect(bench.page.locator("#capture-state")).to_have_text(re.compile(r"^\d+ packets?$"))


def test_a_paste_of_200_lines_loses_none_and_ctrl_c_stops_a_ping(bench, server, attempt):
    lines = [f"access-list 10 permit 172.16.{number}.0 0.0.0.255" for number in range(200)]
    pasted = "".join(line + ("\r\n", "\n", "\r")[number % 3] for number, line in enumerate(lines))
    bench.type("conf")
    bench.paste(f"igure terminal\n{pasted}en")
    bench.ends_with(f"{lines[-1]}\nR1(config)#en")
    bench.type("d\n")
    bench.ends_with("R1#")
    listed = server.request(f"/api/attempts/{attempt}/console", {"device": "R1", "input": "show run | include ^access"})
    assert listed[1]["output"].splitlines() == lines

    bench.type("ping 127.0.0.1 repeat 1000000\n")
    expect(bench.screen).to_contain_text("Sending 1000000")
    bench.type("! dropped\n")
    bench.press("Control+C")
    expect(bench.screen).to_contain_text("Success rate")
    bench.ends_with("\nR1#")
    assert "dropped" not in bench.rows()

    bench.paste("! too many\n" * 5001)
    expect(bench.page.get_by_role("alert")).to_contain_text("5,000 lines")
    bench.type("! still here\n")
    bench.ends_with("R1#! still here\nR1#")


def test_the_line_editor(bench):
    bench.type("sh ip int\tbr\t")
    bench.ends_with("\nR1#sh ip interface brief")
    bench.press("Control+U")
    bench.type("show ip ro?")
    bench.ends_with("R1#show ip ro?\nroute\nR1#show ip ro")
    for key in (
        "Control+W",
        "Control+A",
        "!",
        "End",
        "b",
        "ArrowLeft",
        "a",
        "Home",
        "ArrowRight",
        "Delete",
        "Control+E",
    ):
        bench.press(key)
    bench.type("c\n! draft")
    bench.ends_with("R1#!how ip abc\nR1#! draft")
    for key, line in [("Up", "!how ip abc"), ("Up", "! ready"), ("Down", "!how ip abc"), ("Down", "! draft")]:
        bench.press(f"Arrow{key}")
        bench.ends_with(f"abc\nR1#{line}")

    bench.paste("x" * 200)
    bench.press("Home")
    bench.type("!")
    wait_until(lambda: bench.rows().replace("\n", "").endswith(f"abcR1#!! draft{'x' * 200}"), "a line that wraps")
    bench.press("End")
    bench.press("Control+W")
    bench.ends_with("abc\nR1#!!")

    bench.screen.get_by_text("route").last.dblclick(position={"x": 10, "y": 5}, force=True)
    bench.press("Control+C")
    assert bench.clipboard() == "route"
    bench.press("Control+C")
    bench.ends_with("abc\nR1#^C\nR1#")

    for key in ("Escape", "ArrowRight", "Enter", "?"):
        bench.press(key)
    expect(bench.screen).to_contain_text("R2>?")
    bench.button("Open the console of R1").press("Enter")
    bench.type("! back")
    bench.ends_with("R1#! back")


def test_a_password_typed_ahead_is_hidden_and_a_banner_stays_text(bench):
    banner = "<img src=x onerror=alert(1)> who?"
    bench.paste("configure terminal\nenable secret hunter2\n")
    bench.type(f"banner motd #\n{banner}\n#\n")
    bench.press("Control+Z")
    bench.type("exit\n")
    bench.ends_with(f"available\n\n{banner}\nR1>")
    expect(bench.page.locator("main img")).to_have_count(0)

    bench.type("enable\nhunter2")
    bench.ends_with("R1>enable\nPassword:")
    bench.type("\n")
    bench.press("ArrowUp")
    bench.ends_with("R1>enable\nPassword:\nR1#enable")
    assert "hunter" not in bench.page.evaluate("JSON.stringify(sessionStorage)")
    bench.type("\nconfigure terminal\nno enable secret\nno banner motd\nend\n")
    bench.ends_with("R1(config)#end\nR1#")


def test_the_diagram_shows_a_link_go_down_and_a_hint_stays_after_a_reload(bench):
    page = bench.page
    link = page.locator('.link[data-a="R1"][data-b="R2"]').first
    bench.type(f"configure terminal\ninterface {link.get_attribute('data-a-port')}\nshutdown\n")
    expect(link).to_contain_class("down")
    bench.open("R2")
    bench.type(f"enable\nconfigure terminal\ninterface {link.get_attribute('data-b-port')}\nno shutdown\n")
    bench.open("R1")
    bench.type("no shutdown\nend\n")
    expect(link).not_to_contain_class("down")

    bench.button("Show a hint").first.click()
    hint = page.get_by_role("note").inner_text()
    page.reload()
    expect(page.get_by_role("note")).to_have_text(hint)


def test_the_page_connects_again_and_obeys_no_escape_sequence(bench):
    sockets = []
    bench.page.route_web_socket("**/ws/attempts/*", lambda socket: sockets.append(socket) or socket.connect_to_server())
    bench.page.reload()
    bench.ends_with("R1#! ready\nR1#")
    screen = {"type": "screen", "device": "R1", "prompt": "R1#", "text": "\x1b[2J\x1b]0;x\x07\n"}
    sockets[0].send(json.dumps(screen))
    bench.ends_with("R1#! ready\n^[[2J^[]0;x^G\nR1#")

    sockets[0].close()
    expect(bench.page.locator("#live-lab")).to_have_attribute("data-state", "lost")
    bench.type("! meanwhile\n")
    bench.ends_with("R1#! ready\nR1#! meanwhile\nR1#")


def test_stop_keeps_the_configs_a_full_server_says_so_and_reset_asks_first(bench, server, lab):
    bench.type("configure terminal\nhostname Mine\nend\n")
    bench.ends_with("Mine#")
    bench.button("Stop").click()
    expect(bench.page.get_by_text("This lab is stopped")).to_be_visible()
    expect(bench.button("Check my work")).to_be_disabled()

    other = server.request(f"/api/labs/{lab}/attempts", {})[1]["attempt_id"]
    bench.button("Resume").click()
    expect(bench.page.get_by_text("The server is full")).to_be_visible()
    server.request(f"/api/attempts/{other}/stop", {})
    bench.button("Try again").click()
    bench.ends_with("Mine>")

    bench.button("Reset").click()
    bench.button("Keep my work").click()
    bench.open("R1")
    bench.type("! kept\n")
    bench.ends_with("Mine>! kept\nMine>")
    bench.button("Reset").click()
    bench.button("Reset the lab").click()
    bench.ends_with("R1>")
