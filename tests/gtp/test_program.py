"""`duelo gtp` as a process, as a controller sees it."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from duelo._cli import main

DUELO = [sys.executable, "-c", "import sys, duelo._cli as cli; sys.exit(cli.main())", "gtp"]


class Program:
    def __init__(self, process):
        self.process = process

    def send(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def reply(self):
        return "".join(iter(lambda: self.process.stdout.readline() or "\n", "\n"))

    def __call__(self, line):
        self.send(line)
        reply = self.reply()
        assert reply.startswith("="), (line, reply)
        return reply[1:].split()


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(*command):
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            process = stack.enter_context(subprocess.Popen(command, encoding="utf-8", **pipes))
            stack.callback(process.kill)
            return Program(process)

        yield started


@pytest.mark.parametrize(
    ("flags", "color", "handicap"),
    [(["--level", "iniciado"], "white", 2), (["--no-dice", "--visits", "4"], "black", 0)],
)
def test_a_whole_game_against_gnugo(start, gnugo, flags, color, handicap):
    ours = start(*DUELO, "--seed", "1", *flags)
    theirs = start(gnugo, "--mode", "gtp", "--level", "0", "--seed", "1", "--never-resign")
    for line in ("komi 6.5", "boardsize 7", "clear_board"):
        assert ours(line) == theirs(line)
    if handicap:
        theirs(" ".join(["set_free_handicap", *ours(f"fixed_handicap {handicap}")]))
    moves = []
    while moves[-2:] != ["pass", "pass"]:
        mover = ("black", "white")[(len(moves) + bool(handicap)) % 2]
        player, other = (ours, theirs) if mover == color else (theirs, ours)
        moves.append(player(f"genmove {mover}")[0].lower())
        other(f"play {mover} {moves[-1]}")
        for line in ("list_stones white", "list_stones black", "captures white", "captures black"):
            assert sorted(ours(line)) == sorted(theirs(line))
        assert len(moves) < 300
    assert len(moves) > 6
    assert ours("final_score")[0][0] in "WB"
    ours("quit")
    assert ours.process.wait() == 0


def test_analysis_streams_until_a_command_or_ctrl_c(start):
    engine = start(*DUELO)
    engine("boardsize 7")
    engine.send("lz-analyze b 5")
    lines = [engine.process.stdout.readline() for _ in range(4)]
    assert [line[:9] for line in lines] == ["= \n", *["info move"] * 3]
    engine.send("lz-analyze w 5")
    engine.reply()
    assert engine.process.stdout.readline() == "= \n"
    if sys.platform != "win32":
        engine.process.send_signal(signal.SIGINT)
        assert (engine.process.wait(), engine.process.stderr.read()) == (130, "")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--level mago --no-dice", "not both"),
        ("--seconds 1 --visits 1", "not both"),
        ("--level magu", "Did you mean mago"),
        ("--seconds 0", "more than 0"),
        ("--seconds nan", "--seconds must be"),
        ("--visits 0", "--visits must be"),
        ("--threads 0", "--threads must be"),
        ("--rules bok", "Did you mean book"),
    ],
)
def test_a_bad_flag_is_refused(capsys, flags, cause):
    assert main(["gtp", *flags.split()]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert cause in output.err
