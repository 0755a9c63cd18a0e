// The order in which to paint changes, so that moves and changes of colour take the fewest bytes.
#include "client/term/order.h"

#include <limits.h>
#include <string.h>

#include "client/term/strokes.h"
#include "core/number.h"

enum { SEQUENCE_COST = 3, COLOUR_COST = 8 };

// The terminal's cursor and colours.
typedef struct {
    int x, y;
    Colour foreground, background;
} PaintHead;

static PaintHead head_of(const Painter *painter)
{
    return (PaintHead){painter->x, painter->y, painter->pen.foreground, painter->pen.background};
}

static int move_cost(PaintHead head, int x, int y)
{
    return head.x < 0 ? JUMP_COST : min_int(JUMP_COST, relative_cost(x - head.x, y - head.y));
}

static int start_cost(PaintHead head, const PaintRun *run)
{
    int colours = (run->ink.background != head.background) +
                  (run->ink.glyph != ' ' && run->ink.foreground != head.foreground);
    return move_cost(head, run->x, run->y) + (colours ? SEQUENCE_COST + colours * COLOUR_COST : 0);
}

int order_cheapest(const PaintRun *runs, int count, const Painter *painter, const Frame *frame)
{
    PaintHead head = head_of(painter);
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count && least > 0; i++) {
        bool is_at_cursor = runs[i].x == frame->cursor_x && runs[i].y == frame->cursor_y;
        int cost = is_at_cursor ? INT_MAX : start_cost(head, &runs[i]); // ending there saves a move
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int total_cost(const PaintRun *runs, int count, PaintHead head, const Frame *frame)
{
    int cost = 0;
    for (const PaintRun *run = runs; run < runs + count; run++) {
        cost += start_cost(head, run);
        Colour foreground = run->ink.glyph == ' ' ? head.foreground : run->ink.foreground;
        head = (PaintHead){run->end, run->y, foreground, run->ink.background};
    }
    return cost + move_cost(head, frame->cursor_x, frame->cursor_y);
}

static void move_run(PaintRun *runs, int from, int to)
{
    PaintRun moved = runs[from];
    if (from < to)
        memmove(&runs[from], &runs[from + 1], (size_t)(to - from) * sizeof moved);
    else
        memmove(&runs[to + 1], &runs[to], (size_t)(from - to) * sizeof moved);
    runs[to] = moved;
}

// Moves one run at a time to wherever it saves bytes, until none can.
void order_few(PaintRun *runs, int count, const Painter *painter, const Frame *frame)
{
    PaintHead head = head_of(painter);
    int least = total_cost(runs, count, head, frame);
    for (int before = INT_MAX; least < before;) {
        before = least;
        for (int pair = 0; pair < count * count; pair++) {
            move_run(runs, pair / count, pair % count);
            int cost = total_cost(runs, count, head, frame);
            if (cost < least)
                least = cost;
            else
                move_run(runs, pair % count, pair / count);
        }
    }
}
