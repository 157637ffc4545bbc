import json

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.lab_client import COMPLETE, DRY_RUN, VAGUE, progress_of


def page(reply):
    return BeautifulSoup(reply.text, "html.parser")


def submit(api, url, **typed):
    """Fills in a page's form and sends what a browser would. A checkbox is typed as True or False."""
    form = page(api.get(url, HTTP_ACCEPT="text/html")).select_one("#post-object-form form")
    data = {}
    for field in form.select("input[name], textarea[name]"):
        name = field["name"]
        if field.get("type") == "checkbox":
            if typed.get(name, field.has_attr("checked")):
                data.setdefault(name, []).append(field["value"])
        else:
            value = field.get("value", "")
            data.setdefault(name, []).append(value if field.get("type") == "hidden" else typed.get(name, value))
    return page(api.post(form["action"], data, format="multipart", HTTP_ACCEPT="text/html"))


def shown(soup):
    body = soup.select_one(".response-info pre")
    body.select_one(".meta").decompose()
    return json.loads(body.text)


def test_the_forms_take_a_prompt_through_the_chat_to_a_lab_and_a_second_revision(api):
    start = page(api.get("/")).find("a", string="Browsable API")["href"]
    created = shown(submit(api, start, prompt=VAGUE, dry_run=True))
    links = created["links"]

    assert shown(page(api.get(links["chat"], HTTP_ACCEPT="text/html")))["messages"][-1]["choices"]
    assert api.get(links["chat"]).status_code == 405
    assert shown(submit(api, links["chat"], message=COMPLETE))["done"]
    api.work(created["lab_id"])
    assert progress_of(shown(page(api.get(links["status"], HTTP_ACCEPT="text/html")))) == DRY_RUN
    assert shown(submit(api, links["generate"]))["message"] == "Generation started"
    assert shown(submit(api, links["cancel"]))["message"] == "Lab cancelled"


def test_clearing_a_checkbox_that_is_on_by_default_turns_it_off(api):
    assert shown(submit(api, "/api/labs/create", prompt=COMPLETE, interactive=False))["status"] == "generation_starting"


def test_an_empty_form_comes_back_with_the_cause(api):
    assert "may not be blank" in submit(api, "/api/labs/create").select_one(".has-error").text


def test_markup_in_a_prompt_stays_text(api):
    soup = page(api.get(f"/api/labs/{api.create('OSPF <marquee>now</marquee>')}", HTTP_ACCEPT="text/html"))

    assert soup.find("marquee") is None
    assert shown(soup)["prompt"] == "OSPF <marquee>now</marquee>"


def test_a_document_opens_with_its_form_for_sharing(api):
    document = api.post("/api/documents", {"file": SimpleUploadedFile("notes.txt", b"OSPF")}, "multipart").json()

    assert shown(page(api.get(f"/api/documents/{document['document_id']}", HTTP_ACCEPT="text/html"))) == document
