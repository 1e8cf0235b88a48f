"""Shows a page chosen moments of a game, in the server's own messages, without the wait of playing up to them there.

With CARDNIGHT_PICTURES set to a folder, each scene that is checked is saved there, to be looked at.
"""

import json
import os
import random
from itertools import count
from pathlib import Path

from serving import Guest, play, synced

from cardnight.interpreter.bots.base import ask
from cardnight.interpreter.bots.roster import make_bot, usual_bot
from cardnight.interpreter.table.server.games.hand import Hand

# Long ones that start alike come first, so that every table has them.
NAMES = [
    "Ann", "Alexandra Whitmore", "Alexandra Whitfield", "Ben", "Christopher", "Christophine", "Dev",
    "Maximilian Oyelaran", "Eve", "Finn", "Gia", "Hugo", "Ivy", "Jon", "Kit", "Lena", "Max", "Nia", "Omar", "Pia",
]  # fmt: skip
SIZES = [(360, 640), (375, 553), (640, 360)]
PICTURES = os.environ.get("CARDNIGHT_PICTURES")
_IN_SIGHT = Path(__file__).with_name("in_sight.js").read_text(encoding="utf-8").partition("\n")[2].rstrip(";\n")
_LONG_HOLD = 10**8
_NUMBERS = count(1000)
# The page's socket leads nowhere, and hands it what `hear` is given.
_SOCKET = """window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    window.sent = [];
    window.hear = async (text) => {
      for (const message of JSON.parse(text)) this.onmessage({data: JSON.stringify(message)});
      await new Promise((resolve) => setTimeout(resolve));
    };
  }
  send(text) {
    const {id, ...request} = JSON.parse(text);
    if (request.do === "move") sent.push(request.move);
    queueMicrotask(() => this.onmessage({data: JSON.stringify({type: "reply", id, legal: false, next: []})}));
  }
  close() {}
}"""


class Stage:
    """A page at a table of the site. What it hears of the night is modelled on a real one."""

    def __init__(self, site, page):
        guests = site.seated(2)
        guests[0].deal("kuhn-poker", 2)
        play(guests, random.Random(1))
        self._real = synced([Guest(site, guests[0].table, guests[0].token, host=True)])[0].latest
        site.sockets.close()
        self.page, self._latest = page, None
        page.add_init_script(_SOCKET)
        page.goto(f"{site.url}/t/{guests[0].table}")
        page.wait_for_function("window.hear !== undefined")
        self.hear([self._real["welcome"], self._real["games"]])

    def hear(self, messages):
        self.page.evaluate("(text) => hear(text)", json.dumps(messages))

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}", polling=10)

    def faults(self, picture=None):
        """What is covered or cut off."""
        if PICTURES and picture:
            self.page.screenshot(path=Path(PICTURES, f"{picture}.png"))
        return self.page.evaluate(_IN_SIGHT)

    def show(self, told, before=None, beat=None):
        """As a game of its own: what a seat was `told`, or, after the message `before`, one beat of it."""
        number, view = next(_NUMBERS), told["view"]
        # Whichever seat looks on is the person 0, so that the night stays the same.
        people = [(seat - view["seat"]) % len(view["seats"]) for seat in range(len(view["seats"]))]
        about = {"type": "game", "number": number, "people": people}
        if before is not None:
            holds = [each | {"hold": _LONG_HOLD * (at == beat)} for at, each in enumerate(told["beats"])]
            shown = [at for at, each in enumerate(told["beats"]) if each["passing"] and (beat is None or at <= beat)]
            if shown and beat is not None:
                holds[beat]["passing"] = told["beats"][shown[-1]]["passing"]
            told = told | {"beats": holds}
        games = [each | about for each in (before, told) if each]
        self.hear([games[0], *self._news(self._night(view, people, 0, is_over=False))])
        # What arrives while the page skips an earlier scene's hold would be skipped too.
        if games[1:]:
            self.hear(games[1:])
        if view["over"] and beat is None:
            self.hear(self._news(self._night(view, people, number, is_over=True)))

    def _news(self, night):
        """Each message has the table drawn anew, so none is sent twice."""
        is_new, self._latest = night != self._latest, night
        return [night] * is_new

    def _night(self, view, seated, number, is_over):
        real, seats = self._real["night"], list(range(len(view["seats"])))
        people = [real["people"][0] | {"id": seat, "name": NAMES[seat], "online": True} for seat in seats]
        result = real["results"][0] | {"seats": seated, "payoffs": view["payoffs"], "for_points": view["for_points"]}
        news = {"people": people, "seats": seats, "games": number, "playing": not is_over, "you": 0}
        return real | news | {"dealer": 0, "results": [result] * is_over}


def new_hand(game, players, deck=None, stacks=None, seed=1):
    return Hand(game.start(players, seed, stacks=stacks, decks=deck and [deck]), NAMES[:players])


def moves_of(game, players, stacks, most):
    """A game in which people stay in and take cards, since that fills a table."""
    state, luck, bot = game.start(players, 1, stacks=stacks), random.Random(1), make_bot(usual_bot(game), game)
    made = []
    while not state.over and len(made) < most and state.core.deal <= 2:
        seat = state.to_act[0]
        moves = state.moves(seat)
        keen = [word for word in ("split", "call", "check", "stay", "play") if word in moves]
        move = keen[0] if keen and luck.random() < 0.9 else str(ask(bot, state, seat, luck.getrandbits(32)))
        state.play(seat, move)
        made.append((seat, move))
        yield state, seat, move


def _fullness(view):
    """Of the table, and of the seat's own hand."""
    own = [zone for zone in view["zones"] if zone["owner"] == view["seat"] and zone["name"] == "hand"]
    spread = [zone for zone in view["zones"] if zone["lies"] != "stack"]
    return sum(sum(zone["face_up"]) for zone in spread) + len(view["pots"]), sum(len(zone["cards"]) for zone in own)


def hard_moments(game, players, most=260):
    """The arguments for `Stage.show`: each kind of question, the fullest table and hand, and how a deal ends."""
    takes_stacks = game.program.betting and not game.program.stacks.fixed
    stacks = [1000 if seat % 3 < 2 else 9 + seat for seat in range(players)] if takes_stacks else None
    made, best = [], {}
    for state, seat, move in moves_of(game, players, stacks, most):
        made.append((seat, move))
        for mover in state.to_act[:1]:
            view = state.view(mover, 10**9)
            table, held = _fullness(view)
            options = sum(len(blank["options"]) for choice in view["choices"] for blank in choice["blanks"])
            kind = frozenset(choice["word"] for choice in view["choices"])
            scores = {"table": (table, options), "hand": (held, table), kind: (options + table + held, 0)}
            for what, score in scores.items():
                best[what] = max(best.get(what, ((-1, 0), 0, 0)), (score, len(made), mover))
    kinds = sorted((what for what in best if not isinstance(what, str)), key=lambda kind: (-len(kind), sorted(kind)))
    fresh = [kind for at, kind in enumerate(kinds) if not kind <= frozenset().union(*kinds[:at])]
    wanted = {best[what][1:] for what in ("table", "hand", *fresh) if what in best}
    hand, has_ended = new_hand(game, players, stacks=stacks), False
    if hand.state.to_act:
        yield (hand.told(hand.state.to_act[0], None, "normal"),)
    for done, (seat, move) in enumerate(made, 1):
        trial = hand.state.copy()
        trial.play(seat, move)
        is_end = trial.over or (trial.core.deal > hand.state.core.deal and not has_ended)
        before, since = is_end and hand.told(0, None, "normal"), hand.events
        hand.play(seat, hand.turns[seat], move)
        if is_end:
            told, has_ended = hand.told(0, since, "normal"), True
            kinds = [beat["kind"] for beat in told["beats"]]
            last = kinds.index("began") - 1 if "began" in kinds else len(kinds) - 2
            yield from [(told, before, last)] * (last >= 0)
            yield from [(told, before)] * trial.over
        yield from ((hand.told(mover, None, "normal"),) for at, mover in sorted(wanted) if at == done)
