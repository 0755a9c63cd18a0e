// A glyph and its colour, as data files give them.
#include "core/glyph.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

bool glyph_is_one_column(uint32_t glyph)
{
    if (glyph < 0x7f)
        return glyph >= ' ';
    utf8proc_category_t category = utf8proc_category((int32_t)glyph);
    bool is_drawn = category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_CF;
    return is_drawn && utf8proc_charwidth((int32_t)glyph) == 1;
}

bool rgb_parse(const char *text, uint32_t *rgb)
{
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return false;
    *rgb = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}
