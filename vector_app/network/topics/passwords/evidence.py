from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.passwords.locks import timeout_line


@finds("passwords.timeout", "passwords.console_timeout", "passwords.vty_timeout")
def idle_timeout(statement: Statement, solved: Solved) -> Finding:
    """In what was typed, since a config leaves out the usual ten minutes."""
    lines = solved.matching(timeout_line(statement.typed), statement.setting.words.under, typed=True)
    return found([line for line in lines if solved.is_in(statement.scope, line)], phrase("no_place", what=statement))
