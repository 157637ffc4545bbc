"""Reads the tables of a pasted handout. The text around them is left for the other rules."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules.tables.finding import find_tables
from vector_app.planning.rules.tables.handout import Handout, Tables
from vector_app.planning.rules.tables.rows import read_table

__all__ = ["Tables", "read_tables"]


def read_tables(text: str, so_far: Blueprint | None = None) -> Tables:
    handout = Handout(text, so_far or Blueprint())
    for table in find_tables(text):
        read_table(handout, table)
    return handout.finish()
