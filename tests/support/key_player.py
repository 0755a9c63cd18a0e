"""A player who presses only the highlighted key, and takes the first option of any dialog."""
from support.terminal import ENTER, Game

BAR_FROM_BOTTOM = 5
KEY_NAMES = {"Enter": ENTER, "Space": " "}


def row_text(game: Game, y: int) -> str:
    row = game.screen.buffer[y]
    return "".join(row[x].data for x in range(game.screen.columns))


def bar_text(game: Game) -> str:
    """The line under the map, which has the goal, a need or a fight."""
    return row_text(game, game.screen.lines - BAR_FROM_BOTTOM)


def highlighted_key(game: Game) -> str:
    """The first key cap on that line, or the answer to an open dialog."""
    hints = row_text(game, game.screen.lines - 1)
    if " yes" in hints:
        return "y"
    if "help" not in hints:
        return ENTER
    row = game.screen.buffer[game.screen.lines - BAR_FROM_BOTTOM]
    plain = (row[0].bg, row[0].reverse)
    cap = "".join(row[x].data if (row[x].bg, row[x].reverse) != plain else "\n" for x in range(game.screen.columns))
    names = cap.split()
    return KEY_NAMES.get(names[0], names[0]) if names else ENTER


def press_highlighted(game: Game) -> str:
    key = highlighted_key(game)
    game.write(key)
    game.settle()
    return key
