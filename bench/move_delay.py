"""Times Uno moves from one wildsum-cli's input to another's output, over a delayed link.

Each player has a network namespace of its own, and this script is the only link between the
two: it carries packets between two TUN devices, late. `cargo xtask bench` starts it, inside
`unshare --map-root-user --net`, with the path of wildsum-cli.
"""

import collections
import contextlib
import fcntl
import json
import os
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import time

DELAY = 0.050
MOVES = 150
# A player looks at the table for this long before moving.
PAUSE = 0.150
PATIENCE = 30
HOST_IP, GUEST_IP = "10.24.0.1", "10.24.0.2"
TUNSETIFF, IFF_TUN_NO_PI = 0x400454CA, 0x1001

now = time.monotonic


class Link:
    """Two TUN devices, the second in a new namespace that `enter` runs commands in."""

    def __init__(self, cleanup):
        holder = start(cleanup, ["unshare", "--net", "cat"])
        holder.stdin.write(b"\n")
        holder.stdout.readline()
        self.enter = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
        self.ends = [self.open_device("host"), self.open_device("guest")]
        subprocess.run(["ip", "link", "set", "guest", "netns", str(holder.pid)], check=True)
        for enter, name, ip in [([], "host", HOST_IP), (self.enter, "guest", GUEST_IP)]:
            setup = f"link set lo up\naddress add {ip}/24 dev {name}\nlink set {name} up\n"
            subprocess.run([*enter, "ip", "-batch", "-"], input=setup.encode(), check=True)
        self.in_flight = collections.deque()
        self.delays = []

    @staticmethod
    def open_device(name):
        device = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN_NO_PI))
        return device

    def carry(self, others, timeout):
        """Carries packets until something happens, and gives those of `others` that can be read."""
        if self.in_flight:
            timeout = min(timeout, self.in_flight[0][0] + DELAY - now())
        ready, _, _ = select.select(self.ends + others, [], [], max(timeout, 0))
        for source, target in [self.ends, self.ends[::-1]]:
            if source in ready:
                self.in_flight.append((now(), target, os.read(source, 65536)))
        while self.in_flight and self.in_flight[0][0] + DELAY <= now():
            sent, target, packet = self.in_flight.popleft()
            self.delays.append(now() - sent)
            os.write(target, packet)
        return [other for other in others if other in ready]


class Player:
    def __init__(self, cleanup, enter, ip, words):
        profile = cleanup.enter_context(tempfile.TemporaryDirectory())
        flags = ["--json", "--profile", profile, "--listen", ip, "--think", f"{PAUSE * 1e3:.0f}"]
        self.process = start(cleanup, [*enter, sys.argv[1], *words, *flags])
        self.unread = b""
        self.seat = None
        self.direct = False
        self.over = False

    def fileno(self):
        return self.process.stdout.fileno()

    def events(self):
        chunk = os.read(self.fileno(), 65536)
        if not chunk and not self.over:
            sys.exit("a player stopped before the end of its game")
        *lines, self.unread = (self.unread + chunk).split(b"\n")
        return map(json.loads, lines)


def start(cleanup, command):
    pipe = subprocess.PIPE
    process = cleanup.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0))
    cleanup.callback(process.kill)
    return process


def choose(turn):
    if not turn["playable"]:
        return turn["moves"][0]
    card = turn["playable"][0]
    return card + " red" * card.startswith("W") + " uno" * (len(turn["hand"]) == 2)


def play_game(link, cleanup, delays):
    """Adds the delay of each move that was typed, not forced, while the link was direct."""
    players = [Player(cleanup, [], HOST_IP, ["host", "uno", "--seats", "2", "--turn", "0"])]
    planned, typed, heard = None, None, now()
    while len(delays) < MOVES and not any(player.over for player in players):
        if now() - heard > PATIENCE:
            sys.exit("the game has stalled")
        if planned and planned[0] <= now():
            (_, mover, line), planned = planned, None
            typed = now()
            mover.process.stdin.write(f"{line}\n".encode())
        for player in link.carry(players, planned[0] - now() if planned else 1):
            heard = now()
            for event in player.events():
                kind = event["event"]
                if kind == "invite" and len(players) == 1:
                    players.append(Player(cleanup, link.enter, GUEST_IP, ["join", event["invite"]]))
                elif kind == "started":
                    player.seat = event["seat"]
                elif kind == "links":
                    player.direct = all(route["direct"] for route in event["links"])
                elif kind == "turn":
                    planned = (heard + PAUSE, player, choose(event))
                elif kind == "move" and event["seat"] != player.seat and typed:
                    if all(player.direct for player in players):
                        delays.append(heard - typed)
                    typed = None
                elif kind == "over":
                    player.over = True


def main():
    if subprocess.check_output(["ip", "route"]):
        sys.exit("this needs an empty network namespace: run `cargo xtask bench delay`")
    delays = []
    with contextlib.ExitStack() as outer:
        link = Link(outer)
        while len(delays) < MOVES:
            before = len(delays)
            with contextlib.ExitStack() as cleanup:
                play_game(link, cleanup, delays)
            if len(delays) == before:
                sys.exit("the players were never linked directly")
    own = statistics.median(link.delays)
    median, slow = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    print("| Moves | The link's own delay | A move, median | 95th percentile |\n|---|---|---|---|")
    print(
        f"| {len(delays)} | {own * 1e3:.1f} ms"
        f" | {median * 1e3:.1f} ms (+{(median - own) * 1e3:.1f})"
        f" | {slow * 1e3:.1f} ms (+{(slow - own) * 1e3:.1f}) |"
    )


main()
