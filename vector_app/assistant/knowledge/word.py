"""A Word document's paragraphs and tables, by heading. The file does not say where its pages break."""

import re
from io import BytesIO
from zipfile import ZipFile

import docx
from docx.oxml.table import CT_Tbl
from docx.oxml.text.paragraph import CT_P

from vector_app.assistant.knowledge.sections import BadDocument, Outline, Reading

MOST_UNPACKED_BYTES = 200_000_000

_HEADING = re.compile(r"Heading (\d)|Title")
_TEXT = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name() = 'Fallback'])]"
_PARAGRAPHS_AND_TABLES = "./w:body//*[self::w:p or self::w:tbl][not(ancestor::w:p or ancestor::w:tbl)]"


def read_word(data: bytes) -> Reading:
    """Content controls and tracked insertions are read too, which python-docx's own iteration passes over."""
    _check_archive(data)
    document, outline = docx.Document(BytesIO(data)), Outline()
    levels = {
        style.style_id: int(match[1] or 0)
        for style in document.styles
        if (match := _HEADING.fullmatch(style.name or ""))
    }
    for element in document.element.xpath(_PARAGRAPHS_AND_TABLES):
        if isinstance(element, CT_Tbl):
            _read_table(outline, element)
        elif element.style in levels:
            outline.heading(levels[element.style], _text(element))
        else:
            outline.block(_text(element))
    return Reading(passages=outline.passages())


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise BadDocument(f"The file would unpack to more than the limit of {MOST_UNPACKED_BYTES:,} bytes.")
        if not any(name.startswith("word/") for name in archive.namelist()):
            raise BadDocument("The file is an archive, but not a Word document. Save it as PDF or .docx.")


def _read_table(outline: Outline, table: CT_Tbl) -> None:
    rows = [" | ".join(" ".join(map(_text, cell.xpath(".//w:p"))) for cell in row.tc_lst) for row in table.tr_lst]
    if rows:
        outline.rows(rows[0], rows[1:])


def _text(paragraph: CT_P) -> str:
    return "".join(run.text for run in paragraph.xpath(_TEXT))
