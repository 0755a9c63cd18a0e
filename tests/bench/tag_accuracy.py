"""How often the tagger is right; autotiled-tag(7) quotes these figures."""
from bench.harness import heading, report, skipped
from support.labelled_sheets import HAS_SHEETS, accuracy, labelled, real_sheets, shuffled
from support.painted_sheets import random_sheet
from support.sheet_manners import MANNERS, sheet_in_manner

# No constant was chosen with these in view.
FRESH_SEEDS = range(5000, 5200)


def show(title, sheets):
    for told, how in (True, "told the size"), (False, "no option"):
        right, wrong = accuracy(sheets, told)
        report(f"{title}, {how}: right", 100 * right, "%")
        report(f"{title}, {how}: wrong", 100 * wrong, "%")


def main():
    heading("Tagging sheets: accuracy")
    show("painted sheets", [labelled(random_sheet(seed)) for seed in FRESH_SEEDS])
    show("painted in other manners",
         [labelled(sheet_in_manner(manner, seed)) for manner in MANNERS for seed in FRESH_SEEDS[:20]])
    if not HAS_SHEETS:
        skipped("real sheets", "the labelled sheets")
        return
    show("real sheets", list(real_sheets()))
    show("real sheets, shuffled", [shuffled(sheet) for sheet in real_sheets()])


if __name__ == "__main__":
    main()
