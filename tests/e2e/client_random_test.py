"""Seeded random keys, clicks, pastes, split sequences and resizes: 100,000 under the sanitizers, else a tenth."""
import random
import string

from support.paths import SANITIZED
from support.terminal import Game, status, write_config

EVENTS = 100_000 if SANITIZED else 10_000
GAMES = 20
SPECIAL = ["\r", "\t", "\x1b\x00", "\x7f", "\x0c", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~",
           "\x1b[6~", "\x1b[H", "\x1b[F", "\x1b[Z", "\x1b[1;2C", "\x1bOP", "\x1b[999;999;999;9z",
           "é", "漢", "\u0301"]


def random_input(chance):
    roll = chance.random()
    if roll < 0.35:
        return chance.choice("qweasd").encode()
    if roll < 0.5:
        return chance.choice(["\r", "\x1b\x00"]).encode()
    if roll < 0.8:
        return chance.choice(string.printable).encode()
    if roll < 0.83:
        text = "".join(chance.choices(string.printable + "é\x1b", k=chance.randrange(60)))
        return f"\x1b[200~{text}\x1b[201~".encode()
    if roll < 0.93:
        return chance.choice(SPECIAL).encode()
    if roll < 0.99:
        button = chance.choice([0, 0, 0, 1, 2, 32, 64, 65])
        return f"\x1b[<{button};{chance.randrange(130)};{chance.randrange(45)}M".encode()
    return bytes([chance.randrange(128, 256), 0])


def play(chance, arguments, events):
    """Returns how many events were sent before the game was quit. Keys go on while a time-lapse plays."""
    sent = 0
    with Game(*arguments, emulate=False) as game:
        while sent < events and game.process.poll() is None:
            burst = [random_input(chance) for _ in range(chance.randrange(1, 40))]
            game.output.clear()
            data = b"".join(burst)
            split = chance.choice([0, chance.randrange(len(data)), data.find(b"\x1b") + 1])
            game.write(data[:split])
            game.wait_until(lambda: game.has_taken_input() or game.process.poll() is not None, poll=0.001)
            if chance.random() < 0.01:  # until a lone ESC has counted as the key
                game.settle(for_good=False).output.clear()
                game.wait_until(lambda: game.is_idle() or game.output)
            game.write(data[split:])
            sent += len(burst)
            if chance.random() < 0.05:
                game.resize(chance.randrange(1, 70), chance.randrange(1, 25))
                game.settle(for_good=False).resize(chance.randrange(64, 150), chance.randrange(20, 50))
                sent += 2
            game.settle(for_good=False)
        game.signal()
        assert game.wait_for_exit() == 0, game.output.decode(errors="replace")
    return sent


def test_random_input_never_crashes_or_spoils_a_save():
    write_config("pace = 0\nkey.quit = F12")
    chance = random.Random(2027)
    for number in range(GAMES):
        player = ["--player", f"monkey {number}"]
        arguments = [*player, "--seed", f"random {number}", *["--free"] * (number % 2),
                     "--colors", chance.choice(["direct", "256", "16", "8", "none"])]
        left = EVENTS // GAMES
        while left > 0:
            left -= play(chance, arguments, left)
        with Game(*player) as game:
            assert "New game" in game.text or status(*player)["turn"] >= 0
