"""Each page's examples, run in order as one script, against one real server."""

import os
import re
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.docs.manual import PAGES, ROOT, TESTED_ELSEWHERE
from tests.server import COMMAND, Server, free_port

RUN = [page for page in PAGES if str(page) not in TESTED_ELSEWHERE and any(block.can_run for block in page.blocks)]
SECONDS = 240

# Any failure ends the script, an HTTP error included. The ssh function does what a reader does: it waits for the lab,
# accepts its host key and types its password.
PRELUDE = """
set -euxo pipefail
shopt -s inherit_errexit
curl() { command curl --disable --fail-with-body --show-error --noproxy '*' "$@"; }
ssh() {
  printf '#!/bin/sh\\necho "$VECTOR_SSH_PASSWORD"\\n' > askpass && chmod +x askpass
  SSH_ASKPASS=./askpass SSH_ASKPASS_REQUIRE=force command ssh -F none -o ConnectionAttempts=90 \\
    -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o PubkeyAuthentication=no "$@"
}
"""


def as_shell(block):
    if block.file_name:
        return f"cat > {block.file_name} <<'END_OF_BLOCK'\n{block.text}END_OF_BLOCK\n"
    if not block.can_run:
        return ""
    return f"python - <<'END_OF_BLOCK'\n{block.text}END_OF_BLOCK\n" if block.language == "python" else block.text


def script_of(page, web_port):
    ports = {"8081": web_port, "2222": free_port()}
    script = "".join(map(as_shell, page.blocks))
    hosts = set(re.findall(r"https?://([^/\s'\"]+)", script))
    assert hosts <= {"127.0.0.1:8081", "localhost:8081"}, "an example may call only the local server"
    return PRELUDE + re.sub(r"\b(8081|2222)\b", lambda port: str(ports[port[0]]), script)


def follow(page, server, folder):
    """Gives the exit status and all that was printed. Whatever the page leaves running is then stopped."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "page.sh").write_text(script_of(page, server.port))
    environment = server.environment | {"PATH": f"{COMMAND.parent}:{os.environ['PATH']}", "HOME": str(folder)}
    with (folder / "page.log").open("w") as log:
        shell = subprocess.Popen(
            ["bash", "page.sh"],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    with suppress(subprocess.TimeoutExpired):
        shell.wait(SECONDS)
    with suppress(ProcessLookupError):
        os.killpg(shell.pid, signal.SIGKILL)
    return shell.wait(), (folder / "page.log").read_text()


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory, emulator, require):
    """The pages mostly wait for their labs, so those that were selected run a few at a time."""
    for program in ("curl", "jq", "ssh", "redis-server"):
        require(shutil.which(program), program)
    selected = [item.callspec.params["page"] for item in request.session.items if "outcomes" in item.fixturenames]
    with Server(tmp_path_factory.mktemp("server")) as server, ThreadPoolExecutor(3) as pool:
        yield {page: pool.submit(follow, page, server, tmp_path_factory.mktemp(page.path.stem)) for page in selected}


@pytest.mark.parametrize("page", RUN, ids=str)
def test_a_pages_examples_work_as_written(page, outcomes):
    status, printed = outcomes[page].result()
    assert status == 0, printed
