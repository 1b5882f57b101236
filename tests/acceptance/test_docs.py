"""The examples in the docs run, and what the docs point to exists."""

import getpass
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from kalends.adapters.sandbox.visibility import VIEWS
from tests.support.harness import Harness, at, ms
from tests.support.needs import ROOT, free_port, program
from tests.support.processes import Background
from tests.support.served import Served

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CLOCK_OR_CONSOLE = re.compile(r"<!-- clock: (.*?) -->|```console\n(.*?)```", re.DOTALL)
COMMAND_AND_OUTPUT = re.compile(r"\$ (.*(?:\n    .*)*(?:\nEOF)?)\n((?:(?!\$ ).*\n)*)")
LOOK_UP = re.compile('kalends (status|runs|logs|history|audit|notify|sql "SELECT)|grep')
# The command, on the guide's clock.
SHIM = """#!{python}
import os
from kalends.adapters.clock import SystemClock
from kalends.cli.main import main
SystemClock.instant = lambda clock: int(os.environ["GUIDE_TIME"])
main()
"""


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def fits(shown, output):
    return re.fullmatch(".*".join(map(re.escape, shown.split("..."))), output, re.DOTALL)


def pages_with(text):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if text in page.read_text()], ids=lambda page: page.name
    )


@pages_with("```sql")
def test_the_statements_of_a_page_run_in_order(k, page):
    for block in blocks(page, "sql"):
        result = k.sql(block)
        assert result.messages or result.columns


@pages_with("```python")
def test_the_python_of_a_page_runs(page):
    for block in blocks(page, "python"):
        subprocess.run([sys.executable, "-c", block], check=True, capture_output=True)


@pytest.mark.slow
@pages_with("<!-- clock:")
def test_the_commands_of_a_guide_print_what_it_shows(page, tmp_path):
    """A scheduler is live up to each `clock` comment. In the output, ... stands for anything."""
    program("jq")
    program("sqlite3")
    shim = tmp_path / "kalends"
    shim.write_text(SHIM.format(python=sys.executable))
    shim.chmod(0o700)
    steps = CLOCK_OR_CONSOLE.findall(text := page.read_text())
    url = "http://127.0.0.1:8460"
    k = (Served if f"={url}" in text else Harness)(os.environ["KALENDS_HOME"], start=steps[0][0])
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "PYTHONUNBUFFERED": "1"}
    env["COLUMNS"] = "100"
    with k if isinstance(k, Served) else k.kalends:
        k.head()  # which makes the home
        for moment, console in steps:
            if moment:
                k.kalends.run_until(at(moment))
                env["GUIDE_TIME"] = str(ms(moment))
            for command, shown in COMMAND_AND_OUTPUT.findall(console):
                done = subprocess.run(
                    ["bash", "-c", f"exec 2>&1; {command}".replace(url, getattr(k, "url", url))],
                    env=env,
                    cwd=tmp_path,
                    capture_output=True,
                    text=True,
                )
                assert fits(shown, done.stdout), f"{command}\n{done.stdout}"
                fails = re.search("error: |Found [1-9]|FAILED, exit", shown)
                assert bool(done.returncode) == bool(fails)


@pytest.mark.slow
@pages_with("<!-- live -->")
def test_a_live_guide_prints_what_it_shows(page, tmp_path, nats_server):
    """On the real clock and free ports. A look-up is repeated until it shows what is coming."""
    for name in ("jq", "curl"):
        program(name)
    text = page.read_text().replace("nats://127.0.0.1:4222", nats_server.url)
    for port in (8460, 8025):
        text = text.replace(f"127.0.0.1:{port}", f"127.0.0.1:{free_port()}")
    if os.geteuid():  # only root can become another user
        text = re.sub("www-data|nobody", getpass.getuser(), text)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    Path(os.environ["KALENDS_HOME"]).mkdir()
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    options = {"env": os.environ | {"PATH": path, "COLUMNS": "100"}, "cwd": tmp_path}
    with ExitStack() as background:
        for console in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
            for command, shown in COMMAND_AND_OUTPUT.findall(console):
                if command.endswith("&"):
                    background.enter_context(Background("bash", "-c", command[:-1], **options))
                    continue
                deadline = time.monotonic() + 30 * bool(LOOK_UP.match(command))
                while True:
                    script = ["bash", "-c", f"exec 2>&1; {command}"]
                    output = subprocess.run(
                        script, capture_output=True, text=True, **options
                    ).stdout
                    if fits(shown, output):
                        break
                    assert time.monotonic() < deadline, f"{command}\n{output}"
                    time.sleep(0.5)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_each_test_that_the_guarantees_name_exists():
    source = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    named = re.findall(r"`(test_\w+)`", (ROOT / "docs/guarantees.md").read_text())
    assert len(named) > 10
    assert [name for name in named if f"def {name}(" not in source] == []


def documentation_of(view):
    """The section that the view heads, and each table row or paragraph that introduces it."""
    name = re.escape(f"`sys.{view}`")
    section = rf"^## {name}\n(?:(?!## ).*\n)*"
    row = rf"^\| (?:`sys\.\w+`, )?{name}.*|^\|.*{name} \(.*"
    paragraph = rf"^{name} has .*(?:\n.+)*"
    text = "\n".join(page.read_text() for page in PAGES)
    return "\n".join(re.findall(f"{section}|{row}|{paragraph}", text, re.MULTILINE))


@pytest.mark.parametrize("view", VIEWS)
def test_every_column_of_every_view_is_documented(k, view):
    documented = documentation_of(view)
    columns = k.sql(f"SELECT * FROM sys.{view}").columns
    twins = re.search(r"[^.]*each have a readable twin", (ROOT / "docs/views.md").read_text())[0]
    for name in re.findall(r"`(\w+)`", twins):
        documented = documented.replace(f"`{name}`", f"`{name}` `{name}_utc`")
    assert [name for name in (f"sys.{view}", *columns) if f"`{name}`" not in documented] == []


def test_the_files_and_names_that_the_contributors_pages_give_exist():
    architecture = (ROOT / "docs/architecture.md").read_text()
    paths = re.findall(r"`(\w+/[\w/]+(?:\.\w+)?)`", architecture)
    assert len(paths) > 30
    assert [
        p for p in paths if not (ROOT / "kalends" / p).exists() and not (ROOT / p).exists()
    ] == []

    source = "".join(path.read_text() for path in (ROOT / "kalends").rglob("*.py"))
    in_code = re.findall(r"\| (`[^|]*`) \|\n", (ROOT / "docs/glossary.md").read_text())
    names = set(re.findall(r"\w+", " ".join(in_code)))
    assert len(names) > 50
    assert names - set(re.findall(r"\w+", source)) == set()
