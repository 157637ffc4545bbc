"""The student's and the instructor's handout, each as one HTML file or one PDF."""

import re
from contextlib import redirect_stdout
from io import StringIO

from markupsafe import Markup

from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.exporting.export import DIAGRAM, Export, MissingLibrary
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.formats.html import to_html
from vector_app.network.formats.rendering import TEMPLATES
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof

STUDENT, INSTRUCTOR = "student", "instructor"
PACKAGES = "fonts-dejavu-core libharfbuzz-subset0 libpango-1.0-0 libpangoft2-1.0-0"
ABOUT = (
    "Written for Vector Labs, whose IOS-style consoles run over FRR, an open-source router. Output on Cisco IOS can "
    "differ in detail, and times and counters will differ in yours."
)
# Links to the other files and to parts of this one lead nowhere on paper.
_OWN_LINK = re.compile(r'<a href="(?:guide\.md|#[^"]*)">(.*?)</a>')


def as_html(lab: Lab, proof: Proof | None) -> Export:
    return Export({f"{reader}.html": handout(lab, proof, reader) for reader in (STUDENT, INSTRUCTOR)})


def as_pdf(lab: Lab, proof: Proof | None) -> Export:
    return Export({f"{reader}.pdf": typeset(handout(lab, proof, reader)) for reader in (STUDENT, INSTRUCTOR)})


def handout(lab: Lab, proof: Proof | None, reader: str) -> str:
    markdown = (render_guide if reader == STUDENT else render_solution)(lab, proof, about=ABOUT)
    before, _, after = markdown.rpartition(DIAGRAM)
    heading, _, before = before.partition("\n")
    parts = {"heading": heading, "before": before, "after": after}
    html = {name: _for_paper(part) for name, part in parts.items()}
    # The Markdown renderer and the diagram's template have escaped every text.
    return TEMPLATES.get_template("handout.html").render(
        lab=lab, is_student=reader == STUDENT, diagram=Markup(render_svg(lab)), **html
    )


def _for_paper(markdown: str) -> Markup:
    html = _OWN_LINK.sub(r"\1", to_html(markdown))
    return Markup(html.replace("<h2>About this lab</h2>", '<h2 class="small-print">About this lab</h2>'))


def typeset(html: str) -> bytes:
    try:
        # It is slow to load, and prints advice of its own when it cannot.
        with redirect_stdout(StringIO()):
            from weasyprint import HTML
            from weasyprint.urls import URLFetcher
    except OSError as error:
        raise MissingLibrary(f"PDF needs Pango. On Debian or Ubuntu: apt-get install {PACKAGES}") from error
    pdf: bytes = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols=())).write_pdf()
    return pdf
