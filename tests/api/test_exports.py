from io import BytesIO
from zipfile import ZipFile

from vector_app.api.exports import MENU


def test_the_download_menu_gives_zips_and_handouts(api, client):
    lab = api.finished(dry_run=True)
    page = client.get(f"/labs/{lab}").text
    replies = {name: client.get(f"/api/labs/{lab}/exports/{name}") for name in ("cml", "student.html", "student.pdf")}

    assert all(f"/api/labs/{lab}/exports/{name}?revision=1" in page for name in MENU)
    assert all(reply["Content-Disposition"].startswith("attachment") for reply in replies.values())
    assert any(name.endswith("/starting.cml.yaml") for name in ZipFile(BytesIO(replies["cml"].content)).namelist())
    assert "<svg" in replies["student.html"].text
    assert replies["student.pdf"].content.startswith(b"%PDF")
    assert "containerlab-iol" in client.get(f"/api/labs/{lab}/exports/gns3").json()["detail"]
    assert client.get(f"/api/labs/{lab}/exports/cml?revision=9").status_code == 404
