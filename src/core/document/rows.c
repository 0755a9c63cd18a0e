// Reads the map document's `rows` as symbols.
#include "core/document/rows.h"

#include <endian.h>
#include <string.h>

#include "core/text.h"

// A row being read. There is room for a few symbols past `most`.
typedef struct {
    MapTerrain *symbols;
    size_t length, most;
    RowKind kind;
} DocumentRow;

enum { ROW_SLACK = 8, DIGIT_BOUND = 11 };

bool matrix_refuse_side(const Cursor *cursor, const char *extent)
{
    return failure(cursor->problem, PROBLEM_TOO_LARGE,
                   "the map is %s than the limit of %d cells a side (%s)", extent,
                   cursor->limits->map_side, limits_side_flag(cursor->limits));
}

bool matrix_add_row(Cursor *cursor, size_t length, int32_t *width, int32_t *height)
{
    if (length > (size_t)cursor->limits->map_side)
        return matrix_refuse_side(cursor, "wider");
    if (*height == cursor->limits->map_side)
        return matrix_refuse_side(cursor, "taller");
    if (length == 0)
        return failure(cursor->problem, PROBLEM_INVALID,
                       "the row is blank; remove it, or fill it with empty cells");
    if (*height > 0 && length != (size_t)*width)
        return failure(cursor->problem, PROBLEM_INVALID, "it has %zu cells, but row 1 has %d",
                       length, *width);
    *width = (int32_t)length;
    ++*height;
    return true;
}

static bool push_interned(Cursor *cursor, Names *names, Bytes text, int32_t first, DocumentRow *row)
{
    int32_t symbol = first + names_add_span(names, (const char *)text.data, text.size);
    if (symbol > MAP_MAX_TERRAINS)
        return failure(cursor->problem, PROBLEM_TOO_LARGE,
                       "the map has more than the limit of %d terrains", MAP_MAX_TERRAINS);
    row->symbols[row->length++] = (MapTerrain)symbol;
    return true;
}

static bool decode_characters(Cursor *cursor, Rows *rows, Bytes text, DocumentRow *row)
{
    Bytes last = {0};
    while (text.size && row->length <= row->most) {
        uint32_t codepoint = 0;
        Bytes character = {text.data, utf8_decode(text, &codepoint)};
        if (character.size == 0 || codepoint == 0)
            return failure(cursor->problem, PROBLEM_MALFORMED,
                           "cell %zu is not UTF-8 text; save the file as UTF-8", row->length + 1);
        text = bytes_skip(text, character.size);
        if (is_variation_selector(codepoint))
            continue;
        if (codepoint < FIRST_WIDE_SYMBOL) {
            row->symbols[row->length++] = (MapTerrain)codepoint;
        } else if (bytes_equal(character, last)) {
            row->symbols[row->length] = row->symbols[row->length - 1];
            row->length++;
        } else if (!push_interned(cursor, &rows->characters, character, FIRST_WIDE_SYMBOL, row)) {
            return false;
        }
        last = character;
    }
    return true;
}

// The usual row, in blocks of a size that the compiler turns into vector code.
static bool widen_ascii(Bytes text, MapTerrain *restrict symbols)
{
    enum { BLOCK = 32 };
    const uint8_t *restrict bytes = text.data;
    uint8_t unusual = 0;
    size_t at = 0;
    for (; at + BLOCK <= text.size; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++) {
            symbols[at + i] = bytes[at + i];
            unusual |= bytes[at + i] | (uint8_t)(bytes[at + i] - 1);
        }
    for (; at < text.size; at++) {
        symbols[at] = bytes[at];
        unusual |= bytes[at] | (uint8_t)(bytes[at] - 1);
    }
    return unusual < FIRST_WIDE_SYMBOL;
}

static bool read_characters(Cursor *cursor, Rows *rows, DocumentRow *row)
{
    const uint8_t *start = cursor->at;
    Bytes raw = {0};
    row->kind = ROW_CHARACTERS;
    if (!cursor_read_raw_string(cursor, &raw))
        return false;
    if (!memchr(raw.data, '\\', raw.size)) {
        if (raw.size > row->most || !widen_ascii(raw, row->symbols))
            return decode_characters(cursor, rows, raw, row);
        row->length = raw.size;
        return true;
    }
    cursor->at = start;
    json_t *text = cursor_read_value(cursor);
    bool ok = text && decode_characters(cursor, rows, bytes_of_text(json_string_value(text)), row);
    json_decref(text);
    return ok;
}

// Takes four cells at once if the text is like "1,0,0,7,".
static bool take_four_digits(const uint8_t *at, MapTerrain *symbols)
{
    const uint64_t each = 0x0001000100010001U;
    uint64_t word;
    memcpy(&word, at, sizeof word);
    word = le64toh(word) ^ (each * (',' << 8 | '0'));
    if ((word | (word + each * 6)) & (each * 0xfff0))
        return false;
    word += each;
    for (int i = 0; i < 4; i++)
        symbols[i] = (MapTerrain)(word >> 16 * i);
    return true;
}

// Takes as many cells as are short whole numbers with a comma after them.
static void take_plain_indexes(Cursor *cursor, Rows *rows, DocumentRow *row)
{
    const uint8_t *at = cursor->at;
    MapTerrain *symbol = row->symbols + row->length, *full = row->symbols + row->most;
    uint32_t bound = rows->index_bound;
    while (symbol < full && cursor->end - at > (ptrdiff_t)sizeof(uint64_t)) {
        if (take_four_digits(at, symbol)) {
            at += 8;
            symbol += 4;
            continue;
        }
        const uint8_t *digit = at + (*at == ' ');
        uint32_t index = *digit++ - (uint32_t)'0';
        if (index > 9)
            break;
        for (; index && index < 1000 && *digit >= '0' && *digit <= '9'; digit++)
            index = index * 10 + (*digit - '0');
        if (*digit != ',')
            break;
        bound = index + 2 > bound ? index + 2 : bound;
        *symbol++ = (MapTerrain)(index + 1);
        at = digit + 1;
    }
    rows->index_bound = bound;
    row->length = (size_t)(symbol - row->symbols);
    cursor->at = at;
}

static bool read_index(Cursor *cursor, Rows *rows, DocumentRow *row)
{
    double index = 0;
    if (!cursor_read_number(cursor, &index))
        return false;
    if (!(index >= 0 && index < MAP_MAX_TERRAINS) || index != floor(index))
        return failure(cursor->problem, PROBLEM_INVALID,
                       "cell %zu: %g is not an index into the legend; an empty cell is null",
                       row->length + 1, index);
    if (index + 2 > rows->index_bound)
        rows->index_bound = (uint32_t)index + 2;
    row->symbols[row->length++] = (MapTerrain)(index + 1);
    return true;
}

static bool read_name(Cursor *cursor, Rows *rows, DocumentRow *row, Bytes *last)
{
    Bytes raw = {0};
    if (!cursor_read_raw_string(cursor, &raw))
        return false;
    if (last->data && bytes_equal(raw, *last)) {
        row->symbols[row->length] = row->symbols[row->length - 1];
        row->length++;
        return true;
    }
    if (memchr(raw.data, '\0', raw.size))
        return cursor_expected(cursor, "no NUL in the name before this");
    *last = raw;
    return push_interned(cursor, &rows->names, raw, 1, row);
}

static bool read_cell(Cursor *cursor, Rows *rows, DocumentRow *row, Bytes *last_name)
{
    if (cursor_take_null(cursor)) {
        row->symbols[row->length++] = 0;
        *last_name = (Bytes){0};
        return true;
    }
    RowKind kind = *cursor->at == '"' ? ROW_NAMES : ROW_INDEXES;
    bool ok =
        kind == ROW_NAMES ? read_name(cursor, rows, row, last_name) : read_index(cursor, rows, row);
    if (ok && row->kind != ROW_KIND_COUNT && row->kind != kind)
        return failure(cursor->problem, PROBLEM_INVALID,
                       "cell %zu: a row holds either names or indexes, not both", row->length);
    row->kind = kind;
    return ok;
}

static bool read_cells(Cursor *cursor, Rows *rows, DocumentRow *row)
{
    Bytes last_name = {0};
    if (cursor_take(cursor, ']'))
        return true;
    do {
        if (row->kind == ROW_INDEXES)
            take_plain_indexes(cursor, rows, row);
        if (row->length >= row->most)
            return matrix_refuse_side(cursor, "wider");
        if (!read_cell(cursor, rows, row, &last_name))
            return false;
    } while (cursor_take(cursor, ','));
    return cursor_take(cursor, ']') || cursor_expected(cursor, "',' or ']'");
}

static bool refuse_row(Cursor *cursor)
{
    json_t *value = cursor_read_value(cursor);
    if (value)
        problem_set(cursor->problem, PROBLEM_INVALID, "a row must be a string or a list");
    json_decref(value);
    return false;
}

static bool read_row(Cursor *cursor, size_t index, void *context)
{
    Rows *rows = context;
    size_t side = (size_t)cursor->limits->map_side, left = (size_t)(cursor->end - cursor->at);
    DocumentRow row = {.most = side < left ? side : left, .kind = ROW_KIND_COUNT};
    row.symbols =
        (void *)buffer_reserve(&rows->symbols, (row.most + ROW_SLACK) * sizeof(MapTerrain));
    bool ok;
    if (cursor_take(cursor, '['))
        ok = read_cells(cursor, rows, &row);
    else
        ok = *cursor->at == '"' ? read_characters(cursor, rows, &row) : refuse_row(cursor);
    size_t size = row.length * sizeof(MapTerrain);
    if (!ok || !matrix_add_row(cursor, row.length, &rows->width, &rows->height) ||
        !limits_reserve(cursor->limits, size, "the map", cursor->problem))
        return failure_within(cursor->problem, "rows: row %zu", index + 1);
    uint8_t kind = row.kind == ROW_KIND_COUNT ? ROW_NAMES : row.kind;
    buffer_append(&rows->kinds, &kind, 1);
    rows->symbols.size += size;
    return true;
}

bool rows_read(Cursor *cursor, Rows *rows)
{
    rows_free(rows);
    rows->index_bound = DIGIT_BOUND;
    return cursor_read_list(cursor, "\"rows\"", read_row, rows);
}

void rows_free(Rows *rows)
{
    buffer_free(&rows->symbols);
    buffer_free(&rows->kinds);
    names_free(&rows->characters);
    names_free(&rows->names);
    *rows = (Rows){0};
}
