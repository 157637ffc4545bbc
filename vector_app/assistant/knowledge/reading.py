"""An uploaded file, as passages."""

import logging
import subprocess
import sys
from pathlib import PurePath

import webencodings

from vector_app.assistant.knowledge import confined
from vector_app.assistant.knowledge.markdown import read_markdown, read_text
from vector_app.assistant.knowledge.sections import MOST_CHARACTERS, BadDocument, Reading, TooMuchText

logger = logging.getLogger(__name__)

MARKDOWN = (".md", ".markdown")
TEXT = (".txt", ".text", ".cfg", ".conf", ".log", "")
KINDS = "PDF, Word (.docx), Markdown (.md) or text (.txt)"

_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"


def read_document(name: str, data: bytes, encoding: str = "") -> Reading:
    suffix = PurePath(name).suffix.lower()
    if not data:
        raise BadDocument("The file is empty.")
    if data.startswith(_OFFICE_CONTAINER):
        raise BadDocument("The file is encrypted, or in an old Office format. Save it as .docx with no password.")
    if data.startswith(b"%PDF-") or suffix == ".pdf":
        reading = _read_confined("PDF", data)
    elif data.startswith(b"PK\x03\x04") or suffix == ".docx":
        reading = _read_confined("Word file", data)
    elif suffix in MARKDOWN + TEXT:
        reader = read_markdown if suffix in MARKDOWN else read_text
        reading = Reading(passages=reader(_decoded(data, encoding or "utf-8")))
    else:
        raise BadDocument(f"A {suffix} file cannot be read. Save it as {KINDS}.")
    if not reading.passages:
        raise BadDocument(reading.refusal or "The file has no text in it.")
    return reading


def _decoded(data: bytes, encoding: str) -> str:
    try:
        text = str(webencodings.decode(data, encoding, errors="strict")[0])
    except LookupError:
        raise BadDocument(f"{encoding} is not an encoding. Try windows-1251 or windows-1252.") from None
    except UnicodeDecodeError:
        raise BadDocument(
            f"The file is not {encoding} text. Save it as UTF-8, or name its encoding, such as windows-1252."
        ) from None
    if "\0" in text:
        raise BadDocument(f"The file is not {KINDS}. If it is text, save it as UTF-8.")
    if len(text) > MOST_CHARACTERS:
        raise TooMuchText
    return text


def _read_confined(kind: str, data: bytes) -> Reading:
    command = [sys.executable, "-P", "-m", confined.__name__, kind]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=confined.MOST_SECONDS, check=True)
    except subprocess.TimeoutExpired:
        raise BadDocument(f"The {kind} took over {confined.MOST_SECONDS} s to read. Split it into parts.") from None
    except subprocess.CalledProcessError as error:
        logger.warning("A %s was not read (%s): %r", kind, error.returncode, error.stderr.splitlines()[-1:])
        raise BadDocument(f"The {kind} is damaged, or unpacks to too much to read. Save it again.") from None
    return Reading.model_validate_json(done.stdout)
