// A glyph and its colour, as data files give them.
#ifndef CORE_GLYPH_H
#define CORE_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

// Whether a terminal draws the character in exactly one cell, whatever the locale here.
bool glyph_is_one_column(uint32_t glyph);

// Reads "#rrggbb" as 0xRRGGBB.
bool rgb_parse(const char *text, uint32_t *rgb);

#endif
