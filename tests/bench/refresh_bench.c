// Draws screens of 80x24 with ncurses' refresh(), and prints how many bytes each took.
// Standard input has three 32-bit numbers for each cell: its glyph, foreground and background.
#include <curses.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

enum { ROWS = 24, COLUMNS = 80 };

typedef struct {
    int32_t glyph, foreground, background;
} SentCell;

static void draw(SentCell cells[ROWS][COLUMNS])
{
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            SentCell cell = cells[y][x];
            wchar_t text[] = {cell.glyph, 0};
            int pair = alloc_pair(cell.foreground, cell.background);
            cchar_t character;
            setcchar(&character, text, A_NORMAL, 0, &pair);
            mvadd_wch(y, x, &character);
        }
    }
    refresh();
}

int main(void)
{
    setlocale(LC_ALL, "C.UTF-8");
    use_env(false);
    FILE *sent = tmpfile();
    if (!sent || !newterm("xterm-256color", sent, stdin))
        return 1;
    start_color();
    idlok(stdscr, true);
    typeahead(-1);
    SentCell cells[ROWS][COLUMNS];
    for (off_t before = 0; fread(cells, sizeof cells, 1, stdin) == 1;) {
        draw(cells);
        off_t after = lseek(fileno(sent), 0, SEEK_CUR);
        printf("%lld\n", (long long)(after - before));
        before = after;
    }
    return 0;
}
