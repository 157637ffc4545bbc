"""`python -m vector_app.planning.rules "a request"` prints what the built-in reader makes of it."""

import sys

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules.reader import parse, read_passage

passage = parse(" ".join(sys.argv[1:]), Blueprint())
reading = read_passage(passage)
for sentence in passage.sentences:
    for clause in sentence.clauses:
        sys.stdout.write(f"clause    {clause.tokens} about {clause.subject}\n")
for statement in reading.statements:
    sys.stdout.write(f"{statement.key} = {statement.value!r} [{statement.scope}]  <- {statement.quote!r}\n")
for row in reading.remarks:
    sys.stdout.write(f"{row.state}  {row.quote!r}  {row.detail}\n")
