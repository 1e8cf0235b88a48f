"""A server on loopback, and guests who speak its protocol."""

import json
import re
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from websockets.sync.client import connect

from cardnight.interpreter.engine.model.rng import Seeded
from cardnight.interpreter.table.server.games import hand
from cardnight.interpreter.table.server.launcher import Server
from cardnight.interpreter.table.server.limits import Limits

WAIT = 30  # seconds, reached only when a test fails
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Site:
    """A running server, known by the link that it gives its host."""

    def __init__(self, link, server=None, process=None):
        self.link, self.server, self.process = link, server, process
        self.url, self.key = link.split("/#host=")
        self.port = int(self.url.rpartition(":")[2])
        self.sockets = ExitStack()

    def http(self, path, method="GET", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        request = urllib.request.Request(self.url + path, method=method, headers=headers)
        try:
            with DIRECT.open(request, timeout=WAIT) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def as_host(self, path, method="GET"):
        return self.http(path, method, authorization=f"Bearer {self.key}")

    def open_table(self):
        return json.loads(self.as_host("/tables", "POST")[1])["id"]

    def socket(self, table, **options):
        url = f"ws://127.0.0.1:{self.port}/t/{table}/socket"
        return self.sockets.enter_context(connect(url, proxy=None, max_queue=None, close_timeout=1, **options))

    def seated(self, count, table=None):
        """The first is the host. The table runs without pauses."""
        table = table or self.open_table()
        guests = [Guest(self, table, host=number == 0) for number in range(count)]
        for number, guest in enumerate(guests):
            guest.token = guest.do("sit", name=f"Guest {number}")["token"]
        guests[0].do("pace", pace="instant")
        return synced(guests)


@contextmanager
def serving(data, folder=None, url=None, port=0, **limits):
    """In a thread of this process, with seeded shuffles.

    Unless a test asks, the rate of messages is not limited, and no game moves to another process.
    """
    limits = replace(Limits(messages_a_second=10**6, heavy_seconds=10**6), **limits)
    server = Server("127.0.0.1", port, data, [folder] if folder else [], url, limits)
    thread = threading.Thread(target=server.run)
    thread.start()
    site = Site(f"{server.address.for_host}/#host={server.house.store.host_key}", server)
    try:
        with patch.object(hand, "Secure", lambda: Seeded(1)):
            yield site
    finally:
        site.sockets.close()
        server.stop()
        thread.join()


@contextmanager
def serving_by_command(data, *arguments, port=0):
    command = [sys.executable, "-m", "cardnight.interpreter.cli", "serve", "--data", data, "--port", port, *arguments]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(found[0] for line in process.stdout if (found := re.search(r"https?://\S+", line)))
            site = Site(link, process=process)
            with site.sockets:
                yield site
        finally:
            process.terminate()


class Guest:
    """Keeps all that it was sent, and the latest message of each type."""

    def __init__(self, site, table, token=None, host=False):
        self.table, self.token, self.heard, self.latest, self._asked = table, token, [], {}, 0
        self.socket = site.socket(table)
        self.socket.send(json.dumps({"protocol": 1, "token": token, "host": site.key if host else None}))
        self.until(lambda: "night" in self.latest)

    night = property(lambda self: self.latest["night"])
    game = property(lambda self: self.latest["game"])
    view = property(lambda self: self.game["view"])

    def hear(self):
        message = json.loads(self.socket.recv(WAIT))
        self.heard.append(message)
        self.latest[message["type"]] = message
        return message

    def until(self, condition):
        while not condition():
            self.hear()

    def send(self, action, **fields):
        self._asked += 1
        self.socket.send(json.dumps({"id": self._asked, "do": action, **fields}))

    def reply(self):
        while (message := self.hear())["type"] != "reply":
            pass
        return message

    def ask(self, action, **fields):
        self.send(action, **fields)
        return self.reply()

    def do(self, action, **fields):
        reply = self.ask(action, **fields)
        assert "refused" not in reply, reply
        return reply

    def refusal(self, action, **fields):
        return self.ask(action, **fields)["refused"]

    def deal(self, game, players, **fields):
        self.do("deal", number=self.night["games"] + 1, game=game, players=players, **fields)

    def move(self, text):
        """The fields of a request to make this move now."""
        return {"number": self.game["number"], "turn": self.game["turn"], "move": text}


def synced(guests):
    """Once each has heard all that was sent to them."""
    for guest in guests:
        guest.do("ping")
    return guests


def some_move(view, luck):
    """A legal move, made from the view alone."""
    choice = luck.choice(view["choices"])
    if choice["only"]:
        return luck.choice(choice["only"])
    words = [choice["word"]]
    for blank in choice["blanks"]:
        if blank["kind"] in ("cards", "places"):
            words += luck.sample(blank["options"], luck.randint(blank["least"], blank["most"]))
        elif blank["options"]:
            words.append(luck.choice(blank["options"]))
        else:
            words.append(str(luck.randint(blank["least"], min(blank["most"], blank["least"] + 20))))
    return " ".join(words)


def legal_move(guest, luck):
    """A huge choice is made word by word, with the server's help."""
    while (choice := luck.choice(guest.view["choices"]))["in_parts"]:
        words = [choice["word"]]
        while (reply := guest.do("try", **guest.move(" ".join(words))))["next"] and not reply["legal"]:
            words.append(re.sub(r"^(-?\d+)-.*", r"\1", luck.choice(reply["next"])))
        if reply["legal"]:
            return " ".join(words)
    return some_move({"choices": [choice]}, luck)


def play(guests, luck, most=10_000):
    """Until the game is over, or so many moves are made. Gives the seat and text of each."""
    made = []
    synced(guests)
    while guests[0].view["to_act"] and len(made) < most:
        if ready := [guest for guest in guests if guest.view["choices"]]:
            mover, before = luck.choice(ready), [guest.game for guest in guests]
            made.append((mover.view["seat"], legal_move(mover, luck)))
            mover.do("move", **mover.move(made[-1][1]))
            for guest, game in zip(guests, before, strict=True):
                guest.until(lambda guest=guest, game=game: guest.game is not game)
        else:
            time.sleep(0.02)  # a bot is thinking
            synced(guests)
    synced(guests)
    return made
