"""The process that reads one PDF or Word file from its input, and prints a `Reading`.

A small file of either kind can unpack to gigabytes or crash a parser, and PDFium cannot be shared between threads.
"""

import resource
import sys

from vector_app.assistant.knowledge.sections import BadDocument, Reading

MOST_MEMORY_BYTES = 1_000_000_000
MOST_SECONDS = 60


def read(kind: str, data: bytes) -> Reading:
    if kind == "PDF":
        from vector_app.assistant.knowledge.pdf import read_pdf

        return read_pdf(data)
    from vector_app.assistant.knowledge.word import read_word

    return read_word(data)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        reading = read(sys.argv[1], sys.stdin.buffer.read())
    except BadDocument as error:
        reading = Reading(refusal=str(error))
    sys.stdout.buffer.write(reading.model_dump_json().encode())


if __name__ == "__main__":
    main()
