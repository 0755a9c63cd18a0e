// The painter's smallest moves: the cursor, the colours and one glyph.
#include "client/term/strokes.h"

#include "core/memory.h"
#include "core/text.h"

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

// Crossing a short gap by typing it again is cheaper than any movement.
static bool retype_to(Painter *painter, int x)
{
    const CanvasCell *row = canvas_at(&painter->shown, 0, painter->y);
    for (int at = painter->x; at < x; at++)
        if (row[at].glyph == 0 || row[at].glyph > '~' || !ink_suits(painter, row[at]))
            return false;
    for (int at = painter->x; at < x; at++)
        buffer_append(&painter->out, &(char){(char)row[at].glyph}, 1);
    return true;
}

static void repeat(Painter *painter, const char *capability, int count)
{
    for (int i = 0; i < count; i++)
        caps_append(&painter->out, capability, 0, 0);
}

void painter_move(Painter *painter, int x, int y)
{
    const Caps *caps = &painter->caps;
    int right = x - painter->x, down = y - painter->y;
    if (painter->x < 0 || relative_cost(right, down) >= JUMP_COST || !caps->move_left ||
        !caps->move_right || !caps->move_down || !caps->move_up) {
        caps_append(&painter->out, caps->move, y, x);
    } else {
        repeat(painter, down > 0 ? caps->move_down : caps->move_up, abs(down));
        painter->y = y;
        if (right < -RETYPE_MAX)
            caps_append(&painter->out, caps->move_left, -right, 0);
        else if (right <= 0)
            repeat(painter, "\b", -right);
        else if (right > RETYPE_MAX || !retype_to(painter, x))
            caps_append(&painter->out,
                        right == 1 && caps->step_right ? caps->step_right : caps->move_right, right,
                        0);
    }
    painter->x = x;
    painter->y = y;
}

// Each number is followed by ';', and the last of those becomes the sequence's 'm'.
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
