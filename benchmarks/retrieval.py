"""Counts the questions about the manual and the guides whose passage is retrieved in the top 5."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple

import click
import yaml

from benchmarks.report import Figure, conclude
from vector_app.assistant.knowledge import Passage
from vector_app.cli.database import open_database
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import skipped
from vector_app.network.topics import TOPICS, compose

TARGET = 0.9
DOCS = Path(__file__).parents[1] / "docs"
QUESTIONS = Path(__file__).with_name("retrieval_questions.yaml")


class Question(NamedTuple):
    text: str
    title: str
    phrase: str

    def is_answered_by(self, passage: Passage) -> bool:
        return passage.title.startswith(self.title) and self.phrase in " ".join(passage.text.split())


def stock() -> list[Passage]:
    """Every passage that there then is. The guides are not proven, so they have no sample output."""
    from django.core.files.uploadedfile import SimpleUploadedFile

    from vector_app.models import Attempt, DocumentPassage, Revision
    from vector_app.services.accounts.ownership import NOBODY
    from vector_app.services.assistant import retrieval
    from vector_app.services.search import documents

    for page in sorted(DOCS.glob("*.md")):
        documents.upload(NOBODY, SimpleUploadedFile(page.name, page.read_bytes()))
    for topic in sorted(TOPICS):
        lab = compose(Blueprint(stated=[state("lab.topic", "taught", item=topic)])).lab
        Attempt.objects.create(revision=Revision.objects.create(number=1, **Revision.columns(lab, skipped(lab))))
    ask("index the guides and the reference")
    return [retrieval.as_passage(row) for row in DocumentPassage.objects.select_related("document")]


def ask(question: str) -> list[Passage]:
    from vector_app.services.accounts.ownership import NOBODY
    from vector_app.services.assistant.retrieval import COMMANDS, DOCUMENTS, GUIDES, retrieve

    return retrieve(NOBODY, question, [GUIDES, COMMANDS, DOCUMENTS])[:5]


def score(name: str, questions: list[Question], passages: list[Passage], show_misses: bool) -> Figure:
    """A question whose passage has been edited away counts as a miss, and is named so that its label gets mended."""
    hits = 0
    for question in questions:
        found = ask(question.text)
        if any(map(question.is_answered_by, found)):
            hits += 1
        elif not any(map(question.is_answered_by, passages)):
            click.echo(f"No passage of {question.title} says {question.phrase!r}", err=True)
        elif show_misses:
            click.echo("\n    ".join([question.text, *(f"{each.title}: {each.locator}" for each in found)]), err=True)
    share = hits / len(questions)
    return Figure(name, f"{hits} of {len(questions)} ({share:.1%})", f"at least {TARGET:.0%}", share >= TARGET)


@click.command(help=__doc__)
@click.option("--misses", is_flag=True, help="Show what was found for each question that was missed.")
def main(misses: bool) -> None:
    sets = yaml.safe_load(QUESTIONS.read_text())
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(VECTOR_DATA_DIR=folder, VECTOR_AUTH="off")
        open_database()
        passages = stock()
        click.echo(f"{len(passages):,} passages of {len({each.title for each in passages})} documents")
        figures = [score(name, [Question(*row) for row in rows], passages, misses) for name, rows in sets.items()]
    conclude(*figures)


if __name__ == "__main__":
    main()
