"""Our rules against two independent ones, over seeded random games."""

import random
import subprocess

from sgfmill import boards

from duelo._rules import BLACK, WHITE, Board, Game, Position, names_of, points_of


def random_game(size, moves, seed):
    """Random legal moves, with a few passes. Eyes get filled, so large captures are common."""
    luck = random.Random(seed)
    game = Game(Position(Board(size)))
    for _ in range(moves):
        legal = list(points_of(game.position.legal_points()))
        game = game.play(luck.choice(legal) if legal and luck.random() > 0.02 else None)
    return game.line()


def questions(line):
    """GTP commands that replay the line, each with the answer that our rules expect."""
    yield f"boardsize {line[0].position.board.size}", []
    yield "clear_board", []
    for number, game in enumerate(line[1:], 1):
        position = game.position
        yield f"play {game.move.color} {game.move.point or 'pass'}", []
        if game.captured or number % 5 == 0 or game is line[-1]:
            yield f"all_legal {position.to_move}", names_of(position.legal_points())
            for color in (WHITE, BLACK):
                yield f"list_stones {color}", names_of(position.board.stones(color))
                yield f"captures {color}", [str(position.prisoners.of(color))]


def test_gnu_go_agrees_on_legality_captures_and_prisoners(gnugo):
    sizes = [5, 6, 7, 8, 9] * 14 + [*range(10, 20)]
    lines = [random_game(size, size * size * 3 // 2, seed) for seed, size in enumerate(sizes)]
    asked = [question for line in lines for question in questions(line)]
    script = "".join(f"{command}\n" for command, _ in asked)
    output = subprocess.run(
        [gnugo, "--mode", "gtp"], input=script, capture_output=True, text=True, check=True
    ).stdout
    for (command, expected), answer in zip(asked, output.strip().split("\n\n"), strict=True):
        assert sorted(answer.split()) == sorted(["=", *expected]), command
    assert len(lines) == 80
    assert sum(game.position.ko is not None for line in lines for game in line) > 40


def test_sgfmill_agrees_at_twenty():
    for seed in range(2):
        theirs = boards.Board(20)
        line = random_game(20, 700, seed)
        for game in line[1:]:
            if game.move.point is None:
                continue
            ko = theirs.play(game.move.point.row, game.move.point.column, game.move.color[0])
            ours = game.position
            assert ko == (ours.ko and (ours.ko.row, ours.ko.column))
            assert set(theirs.list_occupied_points()) == {
                (color[0], (point.row, point.column))
                for color in (WHITE, BLACK)
                for point in points_of(ours.board.stones(color))
            }
        assert sum(line[-1].position.prisoners) > 100
