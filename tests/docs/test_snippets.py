"""The manual's rule files, Python and commands do what it says."""

import re
from pathlib import Path

import pytest
from docs.pages import SOUND_PAGES, arguments, blocks, blocks_in, exchanges, is_shown
from in_process import cardnight

HOME_GAMES = sorted((Path(__file__).parent / "games").glob("*.yaml"))
STAND_IN = "name: House\nextends: boo-ray\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CARDNIGHT_PATH", raising=False)


def save(block):
    """A block with no name is a few keys to add to a game."""
    path = Path(block.file or "house.yaml")
    is_whole = re.search(r"^(name|extends):", block.text, re.MULTILINE)
    path.write_text(block.text if is_whole else STAND_IN + block.text, encoding="utf-8")
    return path


def assert_sound(path):
    assert cardnight("check", path, "--json").json["diagnostics"] == []
    tested = cardnight("test", path, "--json").json
    assert tested["failures"] == []
    assert bool(tested["passed"]) == ("\nexamples:" in path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("block", blocks_in("yaml"), ids=str)
def test_a_rule_file_checks_clean_and_passes_its_examples(block):
    assert_sound(save(block))


@pytest.mark.parametrize("path", HOME_GAMES, ids=lambda path: path.stem)
def test_a_game_written_from_the_manual_checks_clean_and_passes_its_examples(path):
    assert_sound(path)


@pytest.mark.exhaustive
@pytest.mark.parametrize("source", [*HOME_GAMES, *blocks("docs/cookbook.md")], ids=lambda each: Path(str(each)).name)
def test_a_game_to_copy_has_no_holes(source):
    path = source if isinstance(source, Path) else save(source)
    assert cardnight("check", path, "--deep", "--effort", 2, "--json").json["diagnostics"] == []


@pytest.mark.parametrize("page", dict.fromkeys(block.page for block in blocks_in("python")))
def test_the_python_runs(page):
    names = {"__name__": "__main__"}
    for block in blocks(page):
        if block.language == "yaml":
            save(block)
        elif block.language == "python":
            exec(compile("\n" * block.line + block.text, page, "exec"), names)


def is_long(words):
    """Whether it plays for more than a few seconds."""
    if words[0] == "learn" or any("search" in word or "learned" in word for word in words):
        return True
    if words[0] in ("simulate", "compare"):
        return "--games" not in words or int(words[words.index("--games") + 1]) > 1000
    return "--deep" in words and "--effort" not in words


def transcripts():
    for page in dict.fromkeys(block.page for block in blocks_in("console")):
        lines = [line for block in blocks(page) if block.language == "console" for line, _ in exchanges(block)]
        long = any(map(is_long, filter(None, map(arguments, lines))))
        yield pytest.param(page, marks=[pytest.mark.exhaustive] * long)


def waits(words):
    """Whether it needs a person, a client or a cluster."""
    return words[0] in ("play", "serve", "lsp") or "--watch" in words or "--cluster" in words


@pytest.mark.parametrize("page", list(transcripts()))
def test_a_transcript_runs_in_order_and_prints_what_it_shows(page):
    for block in blocks(page):
        if block.language == "yaml":
            save(block)
        for line, shown in exchanges(block) if block.language == "console" else ():
            if (words := arguments(line)) and not waits(words):
                result = cardnight(*words)
                output = result.out or result.err
                if "learn" in words or "learned" in words:
                    # Another processor rounds otherwise, and so learns a little differently.
                    output, shown = (re.sub(r"\d", "0", text) for text in (output, shown))
                assert not shown or is_shown(output, shown), f"{block}: `{line}` printed:\n{output}"
                assert result.code == ("error[" in shown), f"{block}: `{line}` said:\n{result.err}"


def listed_commands(page):
    """Each command that is shown without its output, and the whole rule file that was shown last before it."""
    rules = STAND_IN
    for block in blocks(page):
        if block.language == "yaml" and block.text.startswith("name:"):
            rules = block.text
        elif block.language in ("", "sh"):
            yield from ((words, rules) for words in map(arguments, block.text.splitlines()) if words)


@pytest.mark.parametrize("long_too", [False, pytest.param(True, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("page", [page for page in SOUND_PAGES if any(listed_commands(page))])
def test_the_listed_commands_run(page, long_too):
    """One that is not run still has its name and flags read, by asking for its help."""
    for words, rules in listed_commands(page):
        for name in (word for word in words if word.endswith(".yaml") and words[0] != "new"):
            Path(name).write_text(rules, encoding="utf-8")
        if waits(words) or (is_long(words) and not long_too):
            words.append("--help")
        elif is_long(words) and words[0] in ("simulate", "compare"):
            words += ["--games", "20"]
        elif words[0] == "learn":
            words += ["--effort", "0.001"]
        result = cardnight(*words)
        assert result.code == 0, f"`{' '.join(words)}` said:\n{result.out}{result.err}"


@pytest.mark.parametrize(
    ("shown", "matches"),
    [
        ("a\nb\nc", True),
        ("a\n...\nc", True),
        ("...\nc", True),
        ("a\nb", False),
        ("a\n...\nb", False),
        ("b\n...", False),
    ],
)
def test_only_dots_stand_for_lines_left_out(shown, matches):
    assert is_shown("a\nb\nc\n", shown) == matches
