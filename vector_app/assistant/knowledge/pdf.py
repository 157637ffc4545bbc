"""A PDF's text, by page, and by heading where it has bookmarks."""

from collections import defaultdict

import pypdfium2 as pdfium
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

from vector_app.assistant.knowledge.sections import BadDocument, Outline, Reading
from vector_app.language.sentences import abridged

MOST_PAGES_NAMED = 10

Bookmarks = list[tuple[int, str]]


def read_pdf(data: bytes) -> Reading:
    outline, blank = Outline(), []
    try:
        pdf = pdfium.PdfDocument(data)
        bookmarks = _bookmarks(pdf)
        for number, page in enumerate(pdf, start=1):
            text = page.get_textpage().get_text_bounded()
            page.close()
            if text.strip():
                outline.turn_to(number)
                _read_page(outline, text.splitlines(), bookmarks[number])
            else:
                blank.append(number)
    except pdfium.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise BadDocument("The PDF is encrypted. Save a copy with no password, and upload that.") from error
        raise BadDocument("The PDF is damaged or incomplete. Export or download it again.") from error
    if not (passages := outline.passages()):
        raise BadDocument("The PDF has no text, so it is probably a scan. Run text recognition (OCR) on it first.")
    return Reading(passages=passages, notes=[_unread(blank)] if blank else [])


def _bookmarks(pdf: pdfium.PdfDocument) -> defaultdict[int, Bookmarks]:
    by_page: defaultdict[int, Bookmarks] = defaultdict(list)
    for bookmark in pdf.get_toc():
        if (place := bookmark.get_dest()) and (index := place.get_index()) is not None:
            by_page[index + 1].append((bookmark.level + 1, bookmark.get_title()))
    return by_page


def _read_page(outline: Outline, lines: list[str], bookmarks: Bookmarks) -> None:
    """A heading starts at the line that spells its bookmark, or else as early on the page as it can."""
    spellings, start = [_spelling(line) for line in lines], 0
    for level, title in bookmarks:
        if _spelling(title) in spellings[start:]:
            place = spellings.index(_spelling(title), start)
            outline.block("\n".join(lines[start:place]))
            start = place + 1
        outline.heading(level, title)
    outline.block("\n".join(lines[start:]))


def _spelling(line: str) -> str:
    """A bookmark often leaves out its heading's number."""
    return "".join(line.split()).lstrip("0123456789.").casefold() or line


def _unread(pages: list[int]) -> str:
    return f"Pages that are blank or scanned have no text to read: {abridged(pages, MOST_PAGES_NAMED)}."
