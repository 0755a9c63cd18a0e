"""A program on a pseudo-terminal, with an emulated screen to read."""
import fcntl
import json
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte

from support.paths import HEXWORLD

PATIENCE = 60
ESC, ENTER, REDRAW = "\x1b", "\r", "\x0c"


class Screen(pyte.Screen):
    """pyte, with the sequences that it lacks and with xterm's way of erasing in colour."""
    last = " "

    def draw(self, data):
        self.last = data[-1:] or self.last
        super().draw(data)

    def repeat(self, count=1, **_):
        super().draw(self.last * (count or 1))

    def scroll(self, count, row, step):
        y, self.cursor.y = self.cursor.y, row
        for _ in range(count or 1):
            step()
        self.cursor.y = y

    def scroll_up(self, count=1, **_):
        self.scroll(count, self.margins.bottom if self.margins else self.lines - 1, self.index)

    def scroll_down(self, count=1, *_, **__):
        self.scroll(count, self.margins.top if self.margins else 0, self.reverse_index)


class Stream(pyte.ByteStream):
    csi = dict(pyte.ByteStream.csi, b="repeat", S="scroll_up", T="scroll_down")
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}

    def feed(self, data):
        super().feed(re.sub(rb"\x1b\[=\dC", b"", data))  # cons25's cursor shape


def take_terminal(prepare=None):
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    if prepare:
        prepare()


class Terminal:
    """`answers` makes it reply to questions about the cursor, as real terminals do."""

    def __init__(self, argv, size=(80, 24), env=None, answers=False, emulate=True, prepare=None):
        self.master, self.slave = os.openpty()
        self.screen = Screen(*size)
        self.stream = Stream(self.screen) if emulate else None
        if answers:
            self.screen.write_process_input = self.write
        self.output = bytearray()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        inherited = {name: value for name, value in os.environ.items()
                     if not re.match("LC_|COLORTERM|NO_COLOR|LINES|COLUMNS", name)}
        wanted = {**inherited, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})}
        self.process = subprocess.Popen(
            [str(word) for word in argv], stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env={name: value for name, value in wanted.items() if value is not None},
            start_new_session=True, preexec_fn=lambda: take_terminal(prepare))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()
        os.close(self.slave)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def block_output(self):
        termios.tcflow(self.slave, termios.TCOOFF)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def write(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds=0.0):
        """Takes in what the program wrote, and says whether there was any."""
        if self.master is None or not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        if self.stream:
            self.stream.feed(data)
        return True

    def wait_until(self, condition, what="the condition", poll=0.005):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"{what} never came:\n{self.text}"
            self.read(poll)
        return self

    def wait_for(self, text):
        return self.wait_until(lambda: text in self.text, repr(text))

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the exit")
        while self.read():
            pass
        return self.process.returncode

    @property
    def text(self):
        return "\n".join("".join(self.screen.buffer[y][x].data for x in range(self.screen.columns))
                         for y in range(self.screen.lines))

    def cells(self):
        """What can be seen of every cell: a blank has no foreground."""
        rows = [[self.screen.buffer[y][x] for x in range(self.screen.columns)]
                for y in range(self.screen.lines)]
        return [[cell.bg if cell.data == " " and not cell.reverse else cell for cell in row] for row in rows]

    def cursor_line(self):
        return self.text.splitlines()[self.screen.cursor.y]

    def is_restored(self):
        return termios.tcgetattr(self.slave) == self.modes_before


class Game(Terminal):
    """hexworld, which is known to have dealt with its keys once it waits for more."""

    def __init__(self, *arguments, **options):
        super().__init__([HEXWORLD, *arguments], **options)
        self.settle()

    def has_taken_input(self):
        return not select.select([self.slave], [], [], 0)[0]

    def is_idle(self, for_good=True):
        """Whether it waits for a key; unless `for_good`, also between the frames of something that moves."""
        if self.process.poll() is not None:
            return not self.read()
        if not self.has_taken_input():
            return False
        try:
            call = Path(f"/proc/{self.process.pid}/syscall").read_text().split()
        except (PermissionError, ProcessLookupError):  # it is on its way out
            return False
        # ppoll, on one descriptor and with a signal mask; its third argument is the time limit
        is_polling = call[2:3] == ["0x1"] and call[5:6] == ["0x8"]
        return is_polling and (call[3] == "0x0" or not for_good) and not self.read()

    def settle(self, for_good=True):
        return self.wait_until(lambda: self.is_idle(for_good), "quiet", poll=0.0005)

    def press(self, *keys):
        """Sends each argument in one write, waits for its effect, and returns the screen's text."""
        for chunk in keys:
            self.write(chunk)
            self.settle()
        return self.text if self.stream else None

    def click(self, x, y, button=0):
        return self.press(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def player(self):
        """Where the @ is on the screen."""
        return next((line.index("@"), y) for y, line in enumerate(self.text.splitlines()) if "@" in line)

    def signal(self, number=signal.SIGTERM):
        self.process.send_signal(number)


def hexworld(*arguments, **options):
    return subprocess.run([HEXWORLD, *arguments], capture_output=True, text=True, timeout=PATIENCE, **options)


def status(*arguments):
    done = hexworld("--status", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def state_folder():
    return Path.home() / ".local/state/hexworld"


def visit(key, *arguments, **options):
    """hexworld --public, as sshd would start it for this key."""
    path = Path.home() / f"auth-{key}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"publickey ssh-ed25519 {key}\n")
    return Game("--public", *arguments, env={"SSH_USER_AUTH": str(path)}, **options)


def save_file(player="wanderer"):
    return state_folder() / "players" / player / "save"


def write_config(text):
    path = Path.home() / ".config/hexworld/config"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def write_plain(folder, **more):
    """A map of level grass, 60 by 40 with the spawn at (30, 20), where every step is possible."""
    path = folder / "plain.json"
    document = {"legend": {".": "grass"}, "rows": ["." * 60] * 40, "spawn": [30, 20]}
    path.write_text(json.dumps(document | more))
    return path
