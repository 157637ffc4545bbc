"""Small PDF and Word files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.oxml import OxmlElement
from fpdf import FPDF


def pdf(*pages, password=None):
    """A page is its lines, of which one that begins with # is a heading with a bookmark. With none it is a picture."""
    document = FPDF()
    document.set_font("helvetica")
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    for lines in pages:
        document.add_page()
        document.rect(5, 5, 2, 2)
        for line in lines:
            if line.startswith("# "):
                document.start_section(line[2:])
            document.cell(text=line.removeprefix("# "), new_x="LMARGIN", new_y="NEXT")
    return bytes(document.output())


def syllabus_docx():
    document = docx.Document()
    document.add_heading("Networks 101", 0)
    document.add_heading("Week 1", 1)
    paragraph = document.add_paragraph("Subnetting")
    insertion = OxmlElement("w:ins")
    insertion.append(paragraph.add_run(" and VLSM")._r)
    paragraph._p.append(insertion)
    document.add_heading("Marks", 1)
    for row, texts in zip(document.add_table(2, 2).rows, [("Part", "Share"), ("Exam", "60%")], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(file := BytesIO())
    return file.getvalue()


def archive(name, megabytes=0):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as zipped, zipped.open(name, "w") as member:
        for _ in range(megabytes):
            member.write(bytes(1_000_000))
    return file.getvalue()
