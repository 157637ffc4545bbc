"""What can be checked of the manual without running it."""

import ast
import re
import shlex
from itertools import takewhile

import click
import pytest
from drf_spectacular.generators import EndpointEnumerator

from tests.docs.manual import PAGES, README, ROOT, Page
from vector_app.cli import main

each_page = pytest.mark.parametrize("page", PAGES, ids=str)
VARIABLE = re.compile(r"\bVECTOR_[A-Z_]*[A-Z]\b")
PLACEHOLDER = re.compile(r"[A-Z_]+|\$.*|\.\.\.")


def commands(page, program):
    """The arguments of each call of the program. In a synopsis, what is in [brackets] is taken as given."""
    for line in page.shell_lines:
        if call := re.search(rf"(?:^|\s|bin/){program} (.*)", re.sub(r"(^|\s)#.*", "", line)):
            words = shlex.split(re.sub(r"\[(-[^]]*)]", r"\1", call[1]))
            yield list(takewhile(lambda word: not re.match(r"[|&;<>]|2>", word), words))


def check_arguments(command, arguments):
    """Parses as click does, but opens no file. Prose may name a command and leave out what it requires."""
    context = click.Context(command)
    if isinstance(command, click.Group) and arguments and not arguments[0].startswith("-"):
        for name in arguments[0].split("|"):
            _, subcommand, _ = command.resolve_command(context, [name])
            check_arguments(subcommand, arguments[1:])
        return
    if not arguments:
        return
    values, extra, given = command.make_parser(context).parse_args(list(arguments))
    if extra:
        raise click.UsageError(f"{command.name} does not take {extra}")
    for parameter in given:
        value = values[parameter.name]
        is_checkable = isinstance(parameter.type, click.Choice | click.types.IntParamType) and isinstance(value, str)
        if is_checkable and not PLACEHOLDER.fullmatch(value):
            for alternative in value.split("|"):
                parameter.type.convert(alternative, parameter, context)


@each_page
def test_command_lines_are_ones_that_vector_labs_takes(page):
    for arguments in commands(page, "vector-labs"):
        check_arguments(main, arguments)


@pytest.mark.parametrize(
    "line", ["proof lab", "prove lab --quick", "prove one two", "convert lab --to gns3", "up --port", "catalog show"]
)
def test_a_wrong_command_line_would_be_noticed(line):
    with pytest.raises(click.UsageError):
        check_arguments(main, line.split())


@each_page
def test_make_targets_exist(page):
    targets = re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    named = {word for words in commands(page, "make") for word in words if re.fullmatch(r"[a-z][\w-]*", word)}
    assert named <= set(targets)


@each_page
def test_modules_and_files_that_are_named_exist(page):
    modules = re.findall(r"python -m ((?:benchmarks|fuzz)(?:\.[a-z_]+)*)", page.text)
    folders = "benchmarks|docs|examples|frontend|fuzz|internal_apps|scripts|tests|vector_app"
    paths = re.findall(rf"(?<![\w/.-])(?:{folders})/[\w./-]*[\w/](?![\w<*-])", "\n".join(page.shell_lines))
    missing = [path for path in paths if not (ROOT / path).exists() and "/dist" not in path]
    missing += [name for name in modules if not any(ROOT.glob(name.replace(".", "/") + "*"))]
    assert not missing


@each_page
def test_code_blocks_name_their_language_and_python_ones_parse(page):
    for block in page.blocks:
        assert block.language not in ("", "bash", "shell", "console"), "only `sh` blocks are run"
        if block.language == "python":
            ast.parse(block.text)


@each_page
def test_links_lead_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in page.links
        if not path.exists() or (anchor and anchor not in Page(path).anchors)
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    linked = {path for path, _ in README.links}
    assert [str(page) for page in PAGES if page != README and page.path not in linked] == []


def test_the_variables_in_the_manual_are_those_in_the_code():
    sources = [*ROOT.glob("vector_app/**/*.py"), *ROOT.glob("internal_apps/*.py"), *ROOT.glob("docker-compose.yml")]
    in_code = {name for path in sources for name in VARIABLE.findall(path.read_text())}
    documented = {name for page in PAGES for name in VARIABLE.findall(page.text)}
    undocumented, gone = in_code - documented, documented - in_code
    assert not undocumented, " ".join(undocumented)
    assert not gone, " ".join(gone)


def test_the_routes_in_the_manual_are_those_of_the_api():
    def shape(route):
        return re.sub(r"{\w+}", "{}", route)

    served = {shape(route) for route, *_ in EndpointEnumerator().get_api_endpoints() if route.startswith("/api/")}
    documented = {shape(route) for page in PAGES for route in re.findall(r"[` ](/api/[\w/{}.-]*[\w}])", page.text)}
    assert documented == served - {"/api/"}
