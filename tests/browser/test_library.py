"""The library page and the widgets, on one real server that starts as a fresh install."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.server import Server

PIPELINE = "**/api/v1/chat/pipeline"
MARKUP = "<img src=x onerror=alert(1)><b>Probe</b>"


@pytest.fixture(scope="module")
def server(tmp_path_factory, require):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path_factory.mktemp("library")) as server:
        yield server


@pytest.fixture
def page(server, new_page):
    page = new_page(server, locale="en-US")
    page.goto("/library")
    return page


def send(page, query):
    page.get_by_label("Search in plain words").fill(query)
    page.keyboard.press("Enter")


def answered(page, query):
    expect(page.locator("#answer[aria-busy=false] #asked")).to_have_text(query, ignore_case=True)


def ask(page, query):
    send(page, query)
    answered(page, query)


def follow_up(page, label):
    page.get_by_role("button", name=label, exact=True).press("Enter")
    answered(page, label)


def expect_loaded(picture):
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def names(page):
    return page.locator("#results h3").all_inner_texts()


def test_a_fresh_install_shows_laptops_and_follows_up(page):
    follow_up(page, "покажи ноутбуки")
    laptops = names(page)
    slate = page.get_by_role("article", name="Quillon Slate 13")
    expect(slate.locator(".atom-price")).to_have_text("$549")
    expect(slate.get_by_role("img", name="Rated 4.3 out of 5")).to_be_visible()
    page.locator("#results article").last.scroll_into_view_if_needed()
    for picture in page.locator("#results .picture").all():
        expect_loaded(picture)
    assert page.locator("#results .picture").count() == len(laptops) == 8
    expect(page.locator("#summary")).to_have_text("8 products · Laptops")
    expect(page.locator("#made-by")).to_contain_text("the built-in rules")

    follow_up(page, "Cheaper ones")
    expect(page.locator("#asked")).to_be_focused()
    cheaper = names(page)
    assert cheaper[0] == "Marlowick Scholar 11"
    assert set(cheaper) < set(laptops)
    page.reload()
    answered(page, "Cheaper ones")

    for name in (cheaper[0], cheaper[2], cheaper[3]):
        page.get_by_label(f"Compare {name}").check()
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("[data-type=comparison_table] th[scope=col]")).to_have_text([cheaper[0], *cheaper[2:4]])
    expect(page.get_by_role("row", name="Price").locator("td")).to_have_text(["$279", "$549", "$699"])
    follow_up(page, "Go back")
    assert names(page) == cheaper
    follow_up(page, "Compare the first two")
    expect(page.locator("tr.differs", has_text="Price")).to_be_visible()
    expect(page.locator("tr:not(.differs)", has_text="Brand")).to_be_visible()
    for before in (cheaper, laptops):
        follow_up(page, "Go back")
        assert names(page) == before

    ask(page, "all equipment")
    first_page = names(page)
    follow_up(page, "Next page")
    assert names(page)
    assert not set(names(page)) & set(first_page)
    ask(page, "zeppelins")
    expect(page.get_by_role("heading", name="Nothing matched that search")).to_be_visible()
    assert not names(page)


def test_every_mode_size_and_widget_type_is_drawn(page):
    ask(page, "routers")
    for layout, mode, drawn, widths in [
        ("as a list", "list", "> [data-type=product_card]", (900, 936)),
        ("compact list", "list", "[data-type=product_list] > article", (900, 936)),
        ("as text", "list", "[data-type=text_block]", (900, 936)),
        ("gallery", "single", "[data-type=image_carousel] article", (80, 110)),
        ("tiny cards", "grid", "article[data-size=tiny]", (80, 110)),
        ("small cards", "grid", "article[data-size=small]", (160, 220)),
        ("as a carousel", "carousel", "article[data-size=medium]", (280, 350)),
        ("large cards", "grid", "article[data-size=large]", (384, 460)),
    ]:
        ask(page, layout)
        cards = page.locator(f".formation[data-mode={mode}] {drawn}")
        assert cards.count() == 8, layout
        assert widths[0] <= cards.first.bounding_box()["width"] <= widths[1], layout
        if mode == "carousel":
            expect(cards.nth(4)).not_to_be_in_viewport()
            page.get_by_role("button", name="Scroll right").click()
            expect(cards.nth(4)).to_be_in_viewport()

    second = names(page)[1]
    page.get_by_role("article", name=second).get_by_role("button", name="Details").click()
    expect(page.locator(".formation[data-mode=single] h3")).to_have_text(second)


def test_every_atom_is_drawn_and_a_cell_stays_text(server, page):
    rows = (
        "Name,Description,Price,Currency,Rating,Stock,Discount percent,Reviews,Image\n"
        f"{MARKUP},<i>Tests</i> cables,1299.5,EUR,3.5,0,15,12400,http://127.0.0.1:{server.port}/static/gone.png\n"
        "Plain probe,,95990000,VND,,7,,,\n"
    )
    file = {"name": "probes.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    csrf = {"X-CSRFToken": page.locator("html").get_attribute("data-csrf")}
    expect(page.request.post("/api/catalogs", multipart={"file": file}, headers=csrf)).to_be_ok()
    page.reload()
    page.get_by_label("Catalogue").select_option(label="probes")
    ask(page, "everything as large cards")

    marked, plain = page.locator("#results article").all()
    expect(marked.locator("h3.heading")).to_have_text(MARKUP)
    expect(marked.locator(".body")).to_have_text("<i>Tests</i> cables")
    expect(page.locator(".atom-price")).to_have_text(["€1,299.50", "₫95,990,000"])
    expect(marked.locator(".atom-number")).to_have_text(["15%", "12.4K"])
    expect(marked.locator(".badge.danger")).to_have_text("Stock: 0")
    expect(plain.locator(".badge.success")).to_have_text("Stock: 7")
    expect(page.get_by_role("img", name="No picture")).to_have_count(2)
    expect(page.locator("#results :is(img, b, i)")).to_have_count(0)


def test_only_web_and_static_addresses_become_images(server, page):
    refused = ["javascript:void(0)", "data:image/png,", "/account", "/static/../account", page.url, "logo.svg"]

    def replace_addresses(route):
        reply = route.fetch().json()
        for widget, address in zip(reply["formation"]["widgets"], refused, strict=False):
            widget["atoms"][0]["value"] = address
        route.fulfill(json=reply)

    fetched = []
    page.on("request", lambda request: request.resource_type == "image" and fetched.append(request.url))
    page.route(PIPELINE, replace_addresses)
    ask(page, "switches")
    expect(page.get_by_role("img", name="No picture")).to_have_count(len(refused))
    expect(page.locator("#results .picture")).to_have_count(8 - len(refused))
    assert all(url.startswith(f"http://127.0.0.1:{server.port}/static/") for url in fetched)


def test_a_wait_is_told_an_older_reply_is_dropped_and_a_failure_loses_nothing(page):
    held = []
    page.route(PIPELINE, lambda route: held.append(route), times=1)
    send(page, "routers")
    expect(page.locator("#progress")).to_have_text("Searching...")
    ask(page, "laptops")
    with page.expect_request_finished(lambda request: request.method == "POST"):
        held.pop().continue_()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator("#asked").text_content() == "laptops"

    def as_unfinished(route):
        reply = route.fetch().json()
        unfinished = {"status": "applying", "formation": None, "messages": reply["messages"][:2]}
        route.fulfill(status=202, json=reply | unfinished)

    page.route(PIPELINE, as_unfinished, times=1)
    page.route("**/api/formations/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/formations/*"):
        send(page, "switches")
    expect(page.locator("#progress")).to_contain_text("Found 8 results. Choosing a layout...")
    held.pop().continue_()
    answered(page, "switches")

    page.context.set_offline(True)
    send(page, "cheaper ones")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_label("Search in plain words")).to_have_value("cheaper ones")


def test_a_finished_lab_shows_its_devices_and_its_card_starts_it(server, page, emulator):
    lab = server.create("Static routing on 2 routers, beginner", dry_run=True)
    page.goto(f"/labs/{lab}/chat")
    router = page.get_by_role("region", name="Devices").get_by_role("article", name="R1")
    expect(router).to_contain_text(re.compile(r"Gi0/0 \d+\.\d+\.\d+\.\d+"))
    expect_loaded(router.locator(".picture"))

    page.get_by_role("link", name="Library").click()
    ask(page, "beginner static routing labs")
    card = page.locator("#results article")
    expect(card.get_by_role("link", name="Open")).to_have_attribute("href", f"/labs/{lab}")
    card.get_by_role("button", name="Start").click()
    page.wait_for_url("/attempts/*")


def test_a_catalogue_is_uploaded_corrected_and_deleted(page):
    page.goto("/catalogs")
    file = {"name": "Shelf.csv", "mimeType": "text/csv", "buffer": b"Item;Price;Net\nHub;1,299;7,50"}
    page.get_by_label("File", exact=True).set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 2: '1,299'")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Decimal mark").select_option("comma")
    page.get_by_role("button", name="Import").click()
    page.get_by_label("Use of Net").select_option("price")
    page.get_by_role("button", name="Save mapping").click()
    expect(page.locator("#preview")).to_contain_text("7.50")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="Classroom equipment")).to_be_visible()
    expect(page.get_by_role("link", name="Shelf")).to_have_count(0)
