import click


class BadInput(click.ClickException):
    exit_code = 2


class MachineCannot(click.ClickException):
    exit_code = 3
