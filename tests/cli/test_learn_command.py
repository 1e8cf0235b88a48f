"""`cardnight learn`, as it is typed."""

import json
from pathlib import Path

import pytest
from in_process import cardnight

# A host's own file. Paying is always wrong, and staying is right with a high card only.
HIGH_CARD = """
name: High Card
players: 2
deck: {ranks: 2 3 4 5 6 7, suits: spades}
define:
  height: top(hand).rank
phases:
  play:
    - collect 1 from each player
    - deal 1 to each player
    - ask first(players):
        stay: [collect 3 from each player]
        drop: [fold player]
        tip: [pay 9 from player to dealer, fold player]
win: {highest: height}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("CARDNIGHT_CACHE", str(tmp_path))
    Path("high.yaml").write_text(HIGH_CARD)


def learnt(*more):
    return cardnight("learn", *more, "--effort", 0.005, "--seed", 1, "--workers", 1)


def flowing(text):
    return " ".join(text.split())


def test_a_hosts_own_game_gets_its_true_value_and_a_card_that_can_be_pasted():
    result = learnt("high.yaml", "--json")
    found = result.json
    # Staying with the 4, 5, 6 and 7 gains -0.8, 0.8, 2.4 and 4, and dropping costs 1.
    low, high = found["seats"][0]["ci95"]
    assert (result.code, found["settled"], low < 4.4 / 6 < high) == (0, True, True)
    assert found["dealer_edge"]["ci95"][1] < 0
    assert [(each["word"], each["how"]) for each in found["habits"]] == [("tip", "never")]
    assert found["advice_keeps"] > 0.9
    Path("high.yaml").write_text(f"{HIGH_CARD}strategies: {json.dumps({'card': found['advice']})}\n")
    assert cardnight("check", "high.yaml", "--json").json["diagnostics"] == []
    for top, move in (("3s", "drops"), ("5s", "stays")):
        assert move in cardnight("run", "high.yaml", "--bots", "card", "--deck", top).out


@pytest.mark.exhaustive
def test_the_screen_and_the_report_have_the_four_parts():
    result = learnt("high.yaml", "--report", "high.html")
    page = Path("high.html").read_text()
    for words in ("Is it fair?", "dealer is at a disadvantage", "Settled.", "strategies:", "never choose "):
        assert words in flowing(result.out)
        assert words in page
    assert "How the bot learnt" in page
    assert "$" not in page


@pytest.mark.exhaustive
def test_a_game_without_a_choice_gets_a_verdict_and_no_card():
    start, end = HIGH_CARD.index("    - ask"), HIGH_CARD.index("win:")
    Path("high.yaml").write_text(HIGH_CARD[:start] + HIGH_CARD[end:])
    told = flowing(learnt("high.yaml").out)
    assert "all luck" in told
    assert "The dealer" in told
    assert "How to play" not in told


@pytest.mark.exhaustive
def test_any_number_of_workers_gives_the_same_screen(monkeypatch):
    first = learnt("guts")
    monkeypatch.setenv("CARDNIGHT_CACHE", "other")
    assert cardnight("learn", "guts", "--effort", 0.005, "--seed", 1, "--workers", 3).out == first.out


@pytest.mark.exhaustive
def test_a_bot_that_has_learnt_too_little_gives_no_verdict():
    told = flowing(cardnight("learn", "seven-twenty-seven", "--effort", 0.001, "--workers", 1).out)
    assert "Not settled" in told
    assert "--effort" in told
    assert "edge" not in told


@pytest.mark.exhaustive
@pytest.mark.parametrize("step", ["tip: [", "stay: [collect 3 from each player"])
def test_a_hole_is_told_with_a_command_that_repeats_it(step):
    leak = step + ", " * step.endswith("player") + "deal 9 to player" + ", " * step.endswith("[")
    Path("high.yaml").write_text(HIGH_CARD.replace(step, leak))
    result = learnt("high.yaml", "--json")
    (failure,) = result.json["failures"]
    assert (result.code, failure["code"]) == (1, "empty-deck")
    assert failure["message"] in cardnight(*failure["repeat"].split()[1:]).err


@pytest.mark.parametrize("flags", [("--effort", 0), ("--effort", "nan"), ("--workers", 0), ("--report", "high.yaml")])
def test_a_bad_wish_is_refused_at_once(flags):
    result = cardnight("learn", "high.yaml", *flags)
    assert (result.code, flags[0][2:] in result.err) == (2, True)
