// The painter's smallest moves: the cursor, the colours and one glyph.
#include "client/term/strokes.h"

#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum { MOVE_SIZE = 16 };
enum { SGR_FOREGROUND = 30, SGR_BACKGROUND = 40, SGR_BRIGHT = 60, SGR_NOT_BOLD = 22 };

// What the panels' and the map's signs become on a terminal without Unicode.
static const struct {
    uint32_t glyph;
    char ascii;
} plain_signs[] = {
    {u'─', '-'}, {u'│', '|'}, {u'┌', '+'},  {u'┐', '+'},  {u'└', '+'}, {u'┘', '+'}, {u'├', '+'},
    {u'┤', '+'}, {u'┬', '+'}, {u'┴', '+'},  {u'·', '.'},  {u'×', 'x'}, {u'■', '#'}, {u'•', '*'},
    {u'►', '>'}, {u'◄', '<'}, {u'↑', '^'},  {u'↓', 'v'},  {u'→', '>'}, {u'…', '~'}, {u'√', '+'},
    {u'–', '-'}, {u'—', '-'}, {u'’', '\''}, {u'‘', '\''}, {u'“', '"'}, {u'”', '"'}, {u'°', ' '},
    {u'●', 'o'}, {u'▼', 'v'}, {u'▲', '^'},  {u'♦', '$'},  {u'♣', '&'}, {u'♠', '&'}, {u'≈', '~'},
};

static CanvasCell in_ascii(CanvasCell cell)
{
    if (cell.glyph >= u'▀' &&
        cell.glyph <= u'░') { // a block becomes the colour that most of it has
        bool mostly_ink = cell.glyph >= u'▅' && cell.glyph <= u'▋';
        return (CanvasCell){.glyph = ' ',
                            .background = mostly_ink ? cell.foreground : cell.background};
    }
    uint32_t glyph = cell.glyph;
    cell.glyph = '?';
    for (size_t i = 0; i < COUNT_OF(plain_signs); i++)
        if (plain_signs[i].glyph == glyph)
            cell.glyph = (uint32_t)plain_signs[i].ascii;
    return cell;
}

static bool ink_suits(const Painter *painter, CanvasCell cell)
{
    const CanvasCell *pen = &painter->pen;
    if (pen->background != cell.background)
        return false;
    if (cell_is_blank(cell))
        return !(pen->style & (STYLE_REVERSE | STYLE_UNDERLINE));
    return pen->foreground == cell.foreground && pen->style == cell.style;
}

// Each number is followed by ';', and the last of those becomes the sequence's letter.
static char *put_number(char *at, uint32_t number)
{
    if (number >= 100)
        *at++ = (char)('0' + number / 100);
    if (number >= 10)
        *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    return at;
}

// A step repeated, or else one sequence that ends in `letter`.
static char *put_stride(char *at, int count, const char *step, char letter)
{
    if (count == 0 || (step && count * (int)strlen(step) <= STRIDE_COST)) {
        while (count-- > 0)
            at = stpcpy(at, step);
        return at;
    }
    at = stpcpy(at, "\033[");
    at = count > 1 ? put_number(at, (uint32_t)count) : stpcpy(at, ";");
    at[-1] = letter;
    return at;
}

static char *put_relative_move(const Painter *painter, char *at, int x, int y)
{
    const Caps *caps = &painter->caps;
    int right = x - painter->x, down = y - painter->y;
    at = down > 0 ? put_stride(at, down, caps->step_down, 'B')
                  : put_stride(at, -down, caps->step_up, 'A');
    if (right >= 0)
        return put_stride(at, right, NULL, 'C');
    return x == 0 ? stpcpy(at, "\r") : put_stride(at, -right, caps->step_left, 'D');
}

// A first row or column goes without saying.
static char *put_jump(char *at, int x, int y)
{
    at = stpcpy(at, "\033[");
    at = y > 0 ? put_number(at, (uint32_t)y + 1) : stpcpy(at, ";");
    at = x > 0 ? put_number(at, (uint32_t)x + 1) : at;
    at[-1] = 'H';
    return at;
}

// Returns its length.
static int spell_move(const Painter *painter, int x, int y, char move[MOVE_SIZE])
{
    char relative[MOVE_SIZE];
    int length = (int)(put_jump(move, x, y) - move);
    int other =
        painter->x < 0 ? length : (int)(put_relative_move(painter, relative, x, y) - relative);
    if (other < length)
        memcpy(move, relative, (size_t)other);
    return min_int(length, other);
}

void painter_move(Painter *painter, int x, int y)
{
    char move[MOVE_SIZE];
    if (x == painter->x && y == painter->y)
        return;
    if (painter->caps.has_ansi_moves)
        buffer_append(&painter->out, move, (size_t)spell_move(painter, x, y, move));
    else
        caps_append(&painter->out, painter->caps.move, y, x);
    painter->x = x;
    painter->y = y;
}

// What may be typed at a cell with the ink in force: what it should show, or else a blank if it is
// still to be painted. 0 if nothing may.
static char typeable_at(const Painter *painter, const Canvas *canvas, int x, int y)
{
    const CanvasCell *wanted = canvas_at(canvas, x, y);
    if (wanted->glyph >= ' ' && wanted->glyph <= '~' && ink_suits(painter, *wanted))
        return (char)wanted->glyph;
    return cells_look_same(wanted, canvas_at(&painter->shown, x, y)) || painter->ascii ? 0 : ' ';
}

void painter_cross(Painter *painter, const Canvas *canvas, int x, int y)
{
    int from = painter->x, gap = x - from;
    char text[RETYPE_MAX];
    bool can_type = from >= 0 && gap > 0 && gap <= RETYPE_MAX && abs(y - painter->y) <= RETYPE_MAX;
    for (int i = 0; can_type && i < gap; i++)
        can_type = (text[i] = typeable_at(painter, canvas, from + i, y));
    if (!can_type) {
        painter_move(painter, x, y);
        return;
    }
    painter_move(painter, from, y);
    buffer_append(&painter->out, text, (size_t)gap);
    for (int i = 0; i < gap; i++) {
        CanvasCell *cell = canvas_at(&painter->shown, from + i, y);
        *cell = painter->pen;
        cell->glyph = (uint32_t)text[i];
    }
    painter->x = x;
}

static char *put_colour(char *at, uint32_t base, Colour colour)
{
    uint32_t value = colour_value(colour);
    if (colour == COLOUR_DEFAULT)
        return put_number(at, base + 9);
    if (colour & COLOUR_RGB) {
        at = put_number(put_number(at, base + 8), 2);
        return put_number(put_number(put_number(at, value >> 16), value >> 8 & 255), value & 255);
    }
    if (value < 16)
        return put_number(at, base + value % 8 + (value < 8 ? 0 : SGR_BRIGHT));
    return put_number(put_number(put_number(at, base + 8), 5), value);
}

static char *put_style(const Painter *painter, char *at, uint32_t added)
{
    if (added & STYLE_BOLD)
        at = put_number(at, 1);
    if ((added & STYLE_DIM) && painter->caps.has_dim)
        at = put_number(at, 2);
    if (added & STYLE_UNDERLINE)
        at = put_number(at, 4);
    return added & STYLE_REVERSE ? put_number(at, 7) : at;
}

void painter_ink(Painter *painter, CanvasCell cell)
{
    if (ink_suits(painter, cell))
        return;
    CanvasCell *pen = &painter->pen;
    bool blank = cell_is_blank(cell);
    uint32_t style = blank ? pen->style & (STYLE_BOLD | STYLE_DIM) : cell.style;
    char sequence[64] = "\033[";
    char *start = sequence + 2, *at = start;
    if (pen->style == STYLE_BOLD && !(style & STYLE_BOLD) && painter->caps.can_end_bold) {
        at = put_number(at, SGR_NOT_BOLD);
    } else if (pen->style & ~style) {
        at = put_number(at, 0);
        *pen = (CanvasCell){0};
    }
    at = put_style(painter, at, style & ~pen->style);
    pen->style = style;
    if (!blank && pen->foreground != cell.foreground)
        at = put_colour(at, SGR_FOREGROUND, pen->foreground = cell.foreground);
    if (pen->background != cell.background)
        at = put_colour(at, SGR_BACKGROUND, pen->background = cell.background);
    if (at > start) {
        at[-1] = 'm';
        buffer_append(&painter->out, sequence, (size_t)(at - sequence));
    }
}

void painter_write(Painter *painter, CanvasCell cell)
{
    CanvasCell sent = cell.glyph > '~' && painter->ascii ? in_ascii(cell) : cell;
    painter_ink(painter, sent);
    utf8_append(&painter->out, sent.glyph < ' ' ? '?' : sent.glyph);
    *canvas_at(&painter->shown, painter->x, painter->y) = cell;
    if (++painter->x == painter->shown.width)
        painter->x = -1; // terminals differ on where the cursor is now
}
