import click

from vector_app.network.lab.results import Verdict

EXIT_STATUS = {Verdict.PASSED: 0, Verdict.SKIPPED: 0, Verdict.FAILED: 1, Verdict.UNAVAILABLE: 3}


class BadInput(click.ClickException):
    exit_code = 2


class MachineCannot(click.ClickException):
    exit_code = 3
