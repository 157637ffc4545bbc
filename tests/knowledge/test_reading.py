import asyncio

import pytest

from tests.knowledge.files import archive, pdf, syllabus_docx
from vector_app.assistant.knowledge import FileManager, RAGIntegrator, StoredFile, UnknownFile, confined, word
from vector_app.assistant.knowledge.reading import read_document
from vector_app.assistant.knowledge.sections import PASSAGE_CHARACTERS, BadDocument

NOTES = "# Routing\n\n## The `network` command\n\nIt takes a wildcard, café.\n\n```\n# no heading\n```\n\n## Week 9\n"


def places(reading):
    return [(passage.headings, passage.page, passage.text) for passage in reading.passages]


def test_a_pdf_is_split_by_page_and_bookmark_and_names_the_pages_with_no_text():
    reading = read_document("book.pdf", pdf(["Welcome", "# Trunks", "They carry tags."], [], ["And a native VLAN."]))
    assert places(reading) == [
        ((), 1, "Welcome"),
        (("Trunks",), 1, "They carry tags."),
        (("Trunks",), 3, "And a native VLAN."),
    ]
    assert reading.notes == ["Pages that are blank or scanned have no text to read: 2."]


def test_a_word_file_is_split_by_heading_with_its_tables_and_tracked_insertions():
    assert places(read_document("Syllabus.DOCX", syllabus_docx())) == [
        (("Networks 101", "Week 1"), None, "Subnetting and VLSM"),
        (("Networks 101", "Marks"), None, "Part | Share\nExam | 60%"),
    ]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (NOTES.encode(), ""),
        (NOTES.replace("\n", "\r\n").encode("utf-8-sig"), ""),
        (NOTES.encode("utf-16"), ""),
        (NOTES.encode("cp1252"), "windows-1252"),
    ],
)
def test_markdown_is_split_by_heading_however_it_was_saved(data, encoding):
    assert places(read_document("notes.md", data, encoding)) == [
        (("Routing", "The network command"), None, "It takes a wildcard, café.\n\n```\n# no heading\n```"),
        (("Routing", "Week 9"), None, "Week 9"),
    ]


def test_long_text_is_cut_between_sentences_and_loses_nothing():
    text = " ".join(f"Sentence {number} is here." for number in range(300))
    pieces = [passage.text for passage in read_document("long.txt", text.encode()).passages]
    assert " ".join(pieces).split() == text.split()
    assert all(len(piece) <= PASSAGE_CHARACTERS and piece.endswith(".") for piece in pieces)


def test_a_console_log_keeps_its_comments_and_pages_and_loses_its_colours():
    reading = read_document("r1.log", b"# saved\n\x1b[32mR1#\x1b[0m show\fnext")
    assert places(reading) == [((), 1, "# saved\nR1# show"), ((), 2, "next")]


def test_each_part_of_a_long_table_has_its_header():
    head, rows = "| VLAN | Name |\n|---|---|\n", [f"| {number} | Floor {number} |" for number in range(200)]
    pieces = [passage.text for passage in read_document("plan.md", (head + "\n".join(rows)).encode()).passages]
    assert len(pieces) > 1
    assert [row for piece in pieces for row in piece.splitlines()[2:]] == rows
    assert all(piece.startswith(head) for piece in pieces)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "is empty"),
        ("a.md", b" \n\n", "no text"),
        ("a.txt", "café".encode("cp1252"), "not utf-8 text"),
        ("a", b"\x7fELF\0\0", "is not PDF, Word"),
        ("a.png", b"\x89PNG", "A .png file cannot be read"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted, or in an old Office format"),
        ("a.docx", b"PK\x03\x04 cut short", "Word file is damaged"),
        ("a.pdf", pdf(["Secret"], password="x"), "PDF is encrypted"),
        ("a.txt", b"word " * 1_000_001, "over the limit of 5,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(BadDocument, match=cause):
        read_document(name, data)


def test_the_readers_name_a_scan_damage_and_a_zip_bomb():
    for kind, data, cause in [
        ("PDF", pdf([], []), "probably a scan"),
        ("PDF", pdf(["Hello"])[:200], "damaged"),
        ("Word file", archive("ppt/slide.xml"), "not a Word document"),
        ("Word file", archive("word/document.xml", word.MOST_UNPACKED_BYTES // 10**6 + 1), "would unpack to more"),
    ]:
        with pytest.raises(BadDocument, match=cause):
            confined.read(kind, data)


def test_attached_files_share_an_allowance_and_a_cut_is_told():
    async def store(id):
        return {"long": StoredFile("long", "book.pdf", "x" * 500), "short": StoredFile("short", "a.txt", "hi")}.get(id)

    long, short = asyncio.run(FileManager(store, 100).read(["long", "short", "long"]))
    assert (len(long.text), short.text, short.notice) == (98, "hi", "")
    assert "first 98 of the 500 characters of book.pdf" in long.notice
    with pytest.raises(UnknownFile):
        asyncio.run(FileManager(store).read(["gone"]))


def test_a_short_follow_up_is_looked_up_with_the_message_before_it():
    asked = []

    async def retriever(question, sources):
        asked.append(question)
        return []

    for question in ("And on R2?", "How do I name a VLAN?"):
        asyncio.run(RAGIntegrator(retriever).retrieve(question, ["guides"], after="Set the router ID"))
    assert asked == ["And on R2?\nSet the router ID", "How do I name a VLAN?"]
