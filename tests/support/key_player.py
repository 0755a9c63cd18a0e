"""A player who presses only the highlighted key, and takes the first option of any dialog."""
from support.terminal import ENTER, Game

KEY_NAMES = {"Enter": ENTER, "Space": " "}


def row_text(game: Game, y: int) -> str:
    row = game.screen.buffer[y]
    return "".join(row[x].data for x in range(game.screen.columns))


def bar_row(game: Game) -> int:
    """It rides on top of the log, which has a colour of its own and grows when there is much to say."""
    rows = game.screen.buffer
    last = game.screen.lines - 2
    return next((y for y in range(last, 0, -1) if rows[y][0].bg != rows[last][0].bg), 0)


def bar_text(game: Game) -> str:
    """The line under the map, which has the goal, a need or a fight."""
    return row_text(game, bar_row(game))


def highlighted_key(game: Game) -> str:
    """The first key cap on that line, or the answer to an open dialog."""
    hints = row_text(game, game.screen.lines - 1)
    if " pick" in hints:
        return hints.split()[0].replace("↑↓", "\x1b[B")
    if "help" not in hints:
        return "y" if "y yes" in game.text else ENTER
    row = game.screen.buffer[bar_row(game)]
    plain = (row[0].bg, row[0].reverse)
    cap = "".join(row[x].data if (row[x].bg, row[x].reverse) != plain else "\n" for x in range(game.screen.columns))
    names = cap.split()
    return KEY_NAMES.get(names[0], names[0]) if names else ENTER


def press_highlighted(game: Game) -> str:
    key = highlighted_key(game)
    game.write(key)
    game.settle()
    return key
