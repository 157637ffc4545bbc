"""What the library's page offers to each role."""


def test_a_student_has_the_library_but_only_an_instructor_may_upload(teacher, ada):
    assert 'href="/library"' in ada.get("/classes").text
    for person, may_upload in ((teacher, True), (ada, False)):
        page = person.get("/library")
        assert page.status_code == 200
        assert ("Upload a catalogue" in page.text) is may_upload


def test_a_visitor_is_sent_to_log_in(client):
    assert client.get("/library").url == "/login?next=/library"
