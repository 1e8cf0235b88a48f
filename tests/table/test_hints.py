from bots.tables import written

from cardnight.interpreter.bots.search import bot
from cardnight.interpreter.table.hints import hint

CHOICE = """
    players: 2
    each deal: {player.score: 0}
    phases:
      play:
        - ask seat(0):
            take number from 1 to %d:
              - %s
            pass:
"""


def hinted(folder, monkeypatch, rules):
    monkeypatch.setattr(bot, "_WORK", 500)
    monkeypatch.setattr(bot, "_WORK_IN_PYTHON", 500)
    monkeypatch.setenv("CARDNIGHT_ENGINE", "python")
    return hint(written(folder, rules).start(2, 1), 0, 1, str)


def test_a_hint_gives_each_moves_chips(tmp_path, monkeypatch):
    lines = hinted(tmp_path, monkeypatch, CHOICE % (2, "pay 6 * number from seat(1) to player"))
    assert lines[0].startswith("You might play `take 2`. Roughly the chips")
    assert lines[1:] == ["  take 2  +12.0", "  take 1   +6.0", "  pass     +0.0"]


def test_points_are_set_beside_the_best_move_and_a_long_list_is_cut(tmp_path, monkeypatch):
    lines = hinted(tmp_path, monkeypatch, CHOICE % (12, "set score to number") + "    payoff: score")
    assert lines[1:3] == ["  take 12  +0.0", "  take 11  -1.0"]
    assert lines[9:] == ["These are the best of the moves that were tried."]
