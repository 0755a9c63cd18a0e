"""contrib/sshd/hexworld.conf, through a real OpenSSH server and client on loopback."""
import getpass
import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from support.paths import HEXWORLD, SOURCE
from support.terminal import ENTER, ESC, PATIENCE, Terminal

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = pytest.mark.skipif(not (SSHD and shutil.which("ssh")), reason="needs sshd and ssh")


class Server:
    def __init__(self, folder, port):
        self.folder, self.port, self.user = folder, port, getpass.getuser()
        self.state = folder / "state/hexworld"
        drop_in = (SOURCE / "contrib/sshd/hexworld.conf").read_text()
        for shipped, here in [("User play", f"User {self.user}"), ("User nobody", f"User {self.user}"),
                              ("/usr/bin/hexworld", HEXWORLD), ("/var/games", folder / "state")]:
            assert shipped in drop_in
            drop_in = drop_in.replace(shipped, str(here))
        (folder / "hexworld.conf").write_text(drop_in)
        (folder / "sshd_config").write_text(
            f"Include {folder}/hexworld.conf\nListenAddress 127.0.0.1:{self.port}\n"
            f"HostKey {self.key('host')}\nPidFile {folder}/pid\n"
            "AcceptEnv *\nSubsystem sftp internal-sftp\nX11Forwarding yes\n")
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # its empty jail, made at boot where it runs as a service
        self.process = subprocess.Popen([SSHD, "-D", "-f", folder / "sshd_config", "-E", folder / "log"])
        deadline = time.monotonic() + PATIENCE
        while not (folder / "pid").exists():
            assert self.process.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()
            time.sleep(0.01)

    def key(self, name):
        path = self.folder / name
        if not path.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        return path

    def command(self, key, *options):
        return ["ssh", "-F", "none", "-i", self.key(key), "-p", str(self.port), "-l", self.user,
                *(f"-o{setting}" for setting in (
                    "IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes", "SendEnv=LANG",
                    "StrictHostKeyChecking=no", f"UserKnownHostsFile={self.folder}/known")),
                *options, "127.0.0.1"]

    def visit(self, key, *options):
        return Terminal(self.command(key, *options), answers=True)

    def saves(self):
        return sorted(self.state.glob("visitors/*/save"))


@pytest.fixture
def server(tmp_path, port):
    started = Server(tmp_path, port)
    yield started
    started.process.terminate()
    started.process.wait()


def begin(visitor, name):
    visitor.wait_for("New game").write("e")
    visitor.wait_for("same world").write("alpha" + ENTER)
    visitor.wait_for("How hard").write(ENTER)
    visitor.wait_for("Your name").write(name + ENTER)
    visitor.wait_for("Health")


def hour(visitor):
    found = re.search(r"\d+ [ap]m", visitor.text)
    return found and found[0]


def rest(visitor):
    """Waits for the very hour, since a frame that has half arrived may show another."""
    visitor.wait_until(lambda: hour(visitor), "the clock")
    later = f"{int(hour(visitor).split()[0]) + 1} am"
    visitor.write("R")
    visitor.wait_until(lambda: hour(visitor) == later, later)
    return later


def test_other_accounts_are_left_as_they_were(server):
    def settings(user):
        return subprocess.check_output([SSHD, "-T", "-f", server.folder / "sshd_config", "-C", f"user={user}"],
                                       text=True).splitlines()
    assert f"forcecommand exec {HEXWORLD} --public" in settings(server.user)
    assert {"forcecommand none", "authorizedkeyscommand none", "x11forwarding yes"} <= set(settings("someone"))


def test_a_dropped_connection_resumes_at_the_same_turn(server):
    with server.visit("ada") as visitor:
        begin(visitor, "Ada")
        later = rest(visitor)
        assert not visitor.text.isascii()
    with server.visit("ada") as visitor:
        visitor.wait_until(lambda: hour(visitor) == later, later)
    assert len(server.saves()) == 1


def test_a_second_connection_takes_over_from_a_half_open_one(server):
    with server.visit("ada") as first:
        begin(first, "Ada")
        later = rest(first)
        with server.visit("ada") as second:
            second.wait_until(lambda: hour(second) == later, later)
            assert first.wait_for_exit() == 0 and "taken over" in first.text


def test_each_key_has_a_save_and_all_share_the_scores(server):
    with server.visit("ada") as ada, server.visit("bo") as bo:
        begin(ada, "Ada")
        begin(bo, "Bo")
        assert len(server.saves()) == 2
        for visitor in ada, bo:
            visitor.write(ESC)
            visitor.wait_for("Abandon").write("Ay")
        for visitor in ada, bo:
            assert str(server.folder) not in visitor.wait_for("The end").text
    scores = json.loads((server.state / "scores.json").read_text())["scores"]
    assert sorted(score["name"] for score in scores) == ["Ada", "Bo"]


def test_two_play_the_daily_world_and_a_third_may_watch_once_they_have_tried_it(server, today):
    def begin_daily(visitor, name):
        visitor.wait_for("daily world").write("d")
        visitor.wait_for("Your name").write(name + ENTER)
        visitor.wait_for("Health")

    def watch(visitor, name):
        visitor.wait_for("Watch a live game").write("v")
        visitor.wait_until(lambda: re.search(rf"(\w) {name} +daily", visitor.text), name)
        visitor.write(re.search(rf"(\w) {name} +daily", visitor.text)[1])

    with server.visit("ada") as ada, server.visit("bo") as bo:
        begin_daily(ada, "Ada")
        begin_daily(bo, "Bo")
        rest(ada)
        rest(bo)
        with Terminal(server.command("cy"), size=(120, 40), env={"TERM": "vt100"}, answers=True) as cy:
            cy.wait_for("Playing now").wait_for("Ada").wait_for("Bo")
            watch(cy, "Ada")
            cy.wait_for("try it yourself").write(ENTER + "q")
            begin_daily(cy, "Cy")
            cy.write(ESC)
            watch(cy, "Ada")
            cy.wait_for("Watching Ada").write("R")
            later = rest(ada)
            cy.wait_until(lambda: hour(cy) == later == "10 am", later)
            assert cy.text.isascii() and hour(bo) == "9 am"
            ada.write(ESC)
            ada.wait_for("Others may watch").write("o")
            cy.wait_for("closed the game")
        bo.write(ESC)
        bo.wait_for("Abandon").write("Ay")
        bo.wait_for("Best daily games").write("r")
        bo.wait_for("Space again")
    [table] = server.state.glob("daily/*.json")
    assert [score["name"] for score in json.loads(table.read_text())["scores"]] == ["Bo"]


def test_a_name_cannot_be_a_path(server):
    with server.visit("eve") as visitor:
        visitor.wait_for("New game").write("n")
        visitor.wait_for("How hard").write(ENTER)
        visitor.wait_for("Your name").write("../../x" + ENTER)
        visitor.wait_for("starts with a letter").write("\x15Eve\x1b[31m" + ENTER)
        visitor.wait_for("Health")
    assert [path.read_text() for path in server.state.glob("visitors/*/name")] == ["Eve"]


def test_a_command_or_a_variable_changes_nothing(server):
    mark = server.folder / "mark"
    command = server.command("eve", "-t", f"-oSetEnv=XDG_STATE_HOME={mark} XDG_CONFIG_HOME={mark}")
    with Terminal([*command, f"touch {mark}; hexworld --edit {mark}"], answers=True) as visitor:
        begin(visitor, "Eve")
        visitor.write("\x1a?")
        visitor.wait_for("Help")  # so it was not suspended
    assert not mark.exists() and len(server.saves()) == 1


def test_there_is_no_file_transfer_or_forwarding(server):
    def refusal(*options, command=(), send=""):
        done = subprocess.run([*server.command("eve", *options), *command], input=send,
                              capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode != 0 and done.stdout == ""
        return done.stderr
    assert "needs a terminal" in refusal(command=["scp", "-f", server.folder / "host"])
    refusal("-s", command=["sftp"], send="\0\0\0\5\1\0\0\0\3")  # a server would answer this greeting
    assert "administratively prohibited" in refusal("-W", f"127.0.0.1:{server.port}")
    assert "forwarding failed" in refusal("-N", "-oExitOnForwardFailure=yes", "-R",
                                          f"127.0.0.1:0:127.0.0.1:{server.port}")
