"""Loads `cardnight serve` on loopback with tables of six, each making a move a second.

    .venv/bin/python tests/benchmarks/table_load.py [--tables 100] [--seconds 60] [--heavy 1] [--bots 6]

It starts its own server, with a database in a temporary folder, and stops by itself. A move's time runs from its
sending to its acknowledgement, which follows the commit. Beside it stands a ping under the same load: the same way
through sockets and event loops, with no game and no disk. Beside these tables, each heavy one makes move after
move that takes most of the work that the engine allows; its times are given apart. At further tables one person
plays with five bots, each in another game. Memory is the sum of what is resident in the server and all its processes.
Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from itertools import cycle
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent / "table"))
from serving import serving_by_command, some_move

GAMES = ("boo-ray", "numbers", "screw-your-neighbor", "seven-twenty-seven", "texas-holdem", "seven-card-stud")
OWN_GAMES = Path(__file__).parents[1] / "table/games"
SEATS = 6
TARGET_MS, TARGET_MB = 100, 500


class Player:
    def __init__(self, socket):
        self.socket, self.latest = socket, {}
        self.replies, self.news = asyncio.Queue(), asyncio.Event()
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        async for text in self.socket:
            message = json.loads(text)
            self.latest[message["type"]] = message
            if message["type"] == "reply":
                self.replies.put_nowait(message)
            elif message["type"] == "game":
                self.news.set()

    async def ask(self, action, **fields):
        await self.socket.send(json.dumps({"id": 0, "do": action, **fields}))
        if refused := (await self.replies.get()).get("refused"):
            raise RuntimeError(refused)


async def seat(site, table, sockets, people=SEATS):
    players = []
    for number in range(people):
        socket = await sockets.enter_async_context(connect(f"ws://127.0.0.1:{site.port}/t/{table}/socket", proxy=None))
        await socket.send(json.dumps({"protocol": 1, "host": site.key if number == 0 else None}))
        players.append(Player(socket))
        await players[-1].ask("sit", name=f"Player {number}")
    return players


async def timed(players, player, times, action, /, **fields):
    """Until the sender has its reply, and until all six have the new view."""
    for each in players:
        each.news.clear()
    began = time.perf_counter()
    await player.ask(action, **fields)
    times[action].append(time.perf_counter() - began)
    if action != "ping":
        for each in players:
            await each.news.wait()
        times[f"{action}, seen by all"].append(time.perf_counter() - began)


async def deal(players, luck, times):
    number = players[0].latest.get("game", {"number": 0})["number"] + 1
    await timed(players, players[0], times, "deal", number=number, game=luck.choice(GAMES), players=SEATS)


async def play(players, luck, seconds, times):
    start = time.perf_counter() + luck.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        player = luck.choice([each for each in players if each.latest["game"]["view"]["choices"]])
        game = player.latest["game"]
        move = {"number": game["number"], "turn": game["turn"], "move": some_move(game["view"], luck)}
        await timed(players, player, times, "move", **move)
        while not player.latest["game"]["view"]["to_act"]:
            await deal(players, luck, times)
        if second % 5 == 0:
            await asyncio.sleep(start + second + 0.5 - time.perf_counter())
            await timed(players, player, times, "ping")


async def toil(players, seconds, times):
    """Its first deal is within the run, so the time that the server takes to find it out counts."""
    host, end, own = players[0], time.perf_counter() + seconds, defaultdict(list)
    while time.perf_counter() < end:
        game = host.latest.get("game", {"number": 0, "view": {"to_act": []}})
        if game["view"]["to_act"]:
            player = next(each for each in players if each.latest["game"]["view"]["choices"])
            turn = player.latest["game"]["turn"]
            await timed(players, player, own, "move", number=game["number"], turn=turn, move="toil")
        else:
            await timed(players, host, own, "deal", number=game["number"] + 1, game="house:heavy.yaml", players=SEATS)
    times["heavy table's move"] += own["move"]


async def play_with_bots(player, game, luck, seconds, times):
    """At the usual pace, and with no thought of the person's own."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                latest = player.latest.get("game", {"number": 0, "view": {"to_act": []}})
                player.news.clear()
                if not latest["view"]["to_act"]:
                    await player.ask("deal", number=latest["number"] + 1, game=game, players=SEATS)
                elif latest["view"]["choices"]:
                    move = some_move(latest["view"], luck)
                    await player.ask("move", number=latest["number"], turn=latest["turn"], move=move)
                else:
                    began = time.perf_counter()
                    await player.news.wait()
                    times["a bot's turn"].append(time.perf_counter() - began)


def megabytes_of(server):
    total = 0
    for each in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


async def measure(site, tables, heavy, bots, seconds):
    server, times, peak = psutil.Process(site.process.pid), defaultdict(list), 0
    async with AsyncExitStack() as sockets, asyncio.timeout(120 + 2 * seconds):
        seated = [await seat(site, site.open_table(), sockets) for _ in range(tables)]
        toiling = [await seat(site, site.open_table(), sockets) for _ in range(heavy)]
        alone = [(await seat(site, site.open_table(), sockets, 1))[0] for _ in range(bots)]
        lucks = [random.Random(number) for number in range(tables)]
        for players, luck in zip(seated, lucks, strict=True):
            await deal(players, luck, defaultdict(list))
        began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
        load = asyncio.gather(*(play(*table, seconds, times) for table in zip(seated, lucks, strict=True)))
        burden = asyncio.gather(
            *(toil(players, seconds, times) for players in toiling),
            *(play_with_bots(*each, random.Random(1), seconds, times) for each in zip(alone, cycle(GAMES))),
        )
        while not load.done():
            peak = max(peak, megabytes_of(server))
            await asyncio.wait([load], timeout=1)
        took, cpu = time.perf_counter() - began, sum(server.cpu_times()[:2]) - cpu
        await asyncio.gather(load, burden)
        return times, peak, took, cpu


def milliseconds(times, share):
    return 1000 * sorted(times)[min(len(times) - 1, int(share * len(times)))]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--heavy", type=int, default=1)
    parser.add_argument("--bots", type=int, default=len(GAMES))
    given = parser.parse_args()
    # The collector would stop all 600 clients at once for a tenth of a second, which no phone does to another.
    gc.disable()
    before = psutil.getloadavg()[0]
    with tempfile.TemporaryDirectory() as data, serving_by_command(data, "--games", OWN_GAMES) as site:
        times, megabytes, took, cpu = asyncio.run(measure(site, given.tables, given.heavy, given.bots, given.seconds))
    moves = len(times["move"])
    print(f"{given.tables} tables of {SEATS}, {given.heavy} heavy and {given.bots} with bots")
    print(f"{moves} moves in {took:.1f} s, {moves / took:.1f} a second")
    print(f"{'milliseconds':20}{'count':>8}{'50%':>8}{'95%':>8}{'99%':>8}{'most':>8}")
    for name, taken in sorted(times.items()):
        print(f"{name:20}{len(taken):8}" + "".join(f"{milliseconds(taken, at):8.1f}" for at in (0.5, 0.95, 0.99, 1)))
    print(f"server: {megabytes:.0f} MB at most; {1000 * cpu / moves:.1f} ms of CPU a move, without its other processes")
    print(f"{os.cpu_count()} cores; load average {before:.1f} before and {psutil.getloadavg()[0]:.1f} after")
    kept_up = took < given.seconds + 2
    met = kept_up and milliseconds(times["move"], 0.95) <= TARGET_MS and megabytes < TARGET_MB
    print(f"a move a second, 95% within {TARGET_MS} ms, under {TARGET_MB} MB: {'met' if met else 'MISSED'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()
