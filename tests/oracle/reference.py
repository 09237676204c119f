"""The seven steps written again, point by point and with no bit tricks, to check the real ones."""

from duelo._rules import points_of

CORNERS = {"NE": "NL", "NO": "NO", "SE": "SL", "SO": "SO"}


def steps_between(a, b):
    return abs(a.row - b.row) + abs(a.column - b.column)


def distance(point, stones):
    return min((steps_between(point, stone) for stone in stones), default=99)


def region(paid, size):
    half = -(-size // 2)
    cardinal = [die for die in paid if die in ("N", "S", "L", "O")]
    corner = [die for die in paid if die in CORNERS]
    rows, columns = range(size), range(size)
    if cardinal and corner and cardinal[0] not in CORNERS[corner[0]]:
        rows = columns = range(size // 4, size - size // 4)
    else:
        sides = CORNERS[corner[0]] if corner else cardinal
        rows = rows[-half:] if "N" in sides else rows[:half] if "S" in sides else rows
        columns = columns[-half:] if "L" in sides else columns[:half] if "O" in sides else columns
    return rows, columns


def lines_outside(point, rows, columns):
    row_gap = max(rows[0] - point.row, point.row - rows[-1], 0)
    return max(row_gap, columns[0] - point.column, point.column - columns[-1])


def first_step(game, rules, paid, open_points):
    """The name of the first step that offers a point, and its points."""
    position, board = game.position, game.position.board
    me = position.to_move
    own, other = (list(points_of(board.stones(color))) for color in (me, me.opponent))
    opened = list(points_of(open_points))
    strategy = rules.elements[next(die for die in paid if die in rules.elements)]
    values = [int(die) for die in paid if die.isdigit()]
    total = sum(values) if values else None

    def chains_beside(point, stones):
        return len({board.chain(stone) for stone in stones if steps_between(point, stone) == 1})

    def liberties(on, stone):
        return on.liberties(on.chain(stone)).bit_count()

    def suits(point):
        if total == 0:
            return distance(point, other) > 1 and chains_beside(point, own) < 2
        serves, needs_full = {
            "expansao": (distance(point, own) > 1, own and distance(point, own) > 3),
            "conexao": (distance(point, own) <= 2, chains_beside(point, own) > 1),
            "bloqueio": (distance(point, other) <= 2, chains_beside(point, other) > 1),
            "captura": (distance(point, other) == 1, False),
        }[strategy]
        return serves and ((total or 0) >= 6 or not needs_full)

    def in_reach(point):
        last = game.last_stone(me.opponent) if rules.reach_from == "last" else None
        if not other or total not in range(1, 6):
            return True
        return distance(point, [last] if last else other) <= total

    def nearest(points):
        fewest = min(map(outside.get, points), default=0)
        return [point for point in points if outside[point] == fewest]

    def rescues(point):
        return any(liberties(position.play(point).board, stone) > 1 for stone in endangered)

    legal = points_of(position.legal_points()) if strategy == "captura" else []
    endangered = [stone for stone in own if strategy == "conexao" and liberties(board, stone) == 1]
    outside = {point: lines_outside(point, *region(paid, board.size)) for point in opened}
    suited = list(filter(suits, opened))
    rows = {
        "capture": [p for p in legal if position.play(p).prisoners != position.prisoners],
        "rescue": list(filter(rescues, opened)),
        "exact": [p for p in suited if outside[p] == 0 and in_reach(p)],
        "adjusted": [p for p in suited if outside[p] == 0],
        "adjacent": [p for p in suited if outside[p] == 1],
        "nearest": nearest(suited),
        "anywhere": nearest(opened),
    }
    return next((step, set(points)) for step, points in rows.items() if points)
