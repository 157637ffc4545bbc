import pypdfium2
from bs4 import BeautifulSoup

from tests.bench import composed
from vector_app.network.formats.exporting.handouts import as_html, as_pdf


def test_a_handout_is_one_file_in_which_typed_text_stays_text(awkward):
    page = BeautifulSoup(as_html(awkward, None).files["student.html"], "html.parser")

    assert page.h1.text == page.title.text == awkward.title
    assert "<script>alert(1)</script>" in page.text
    assert not page.select("script, img, link, [src]")
    assert len(page.select("figure svg .device")) == 4


def test_only_the_instructors_pdf_holds_the_faults_and_fixes():
    lab = composed("static-routing", kind="troubleshoot", routers=2)
    student, instructor = (
        " ".join(word for page in pypdfium2.PdfDocument(pdf) for word in page.get_textpage().get_text_range().split())
        for pdf in as_pdf(lab, None).files.values()
    )

    assert "Ticket 1" in student
    for secret in ("Cause:", *(" ".join(step.commands[-2].split()) for step in lab.solution)):
        assert secret in instructor
        assert secret not in student


def test_a_heading_in_the_notes_does_not_become_the_running_title(awkward):
    lab = awkward.model_copy(update={"title": "Week three", "scenario": "# From the notes\n\n" + "Read.\n\n" * 60})
    pages = [
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(as_pdf(lab, None).content("student.pdf"))
    ]

    assert "From the notes" in pages[0]
    assert "Week three" in pages[-1]
    assert "From the notes" not in pages[-1]
