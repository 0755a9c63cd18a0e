// Text as people type and save it.
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <stdint.h>

#include "core/buffer.h"

// Decodes one UTF-8 character and returns its length, or 0 if the bytes are not one.
size_t utf8_decode(Bytes text, uint32_t *codepoint);
bool utf8_is_valid(const char *text);
void utf8_append(Buffer *out, uint32_t codepoint);

// Replaces control characters and bytes that are not UTF-8 with '?', in place.
void text_make_printable(char *text);

// A copy with those bytes as %XX, so that two names stay two. The caller frees it.
char *text_escape_unprintable(const char *text);

// Appends text that is safe in an XML element or attribute.
void text_append_xml(Buffer *out, const char *text);

// Gives a file's text as UTF-8 without a byte-order mark. UTF-16 is converted into `storage`.
bool text_decode(Bytes file, Buffer *storage, Bytes *text, Problem *problem);

// Strips white space from both ends, in place, and returns the new start.
char *text_trim(char *text);
bool text_ends_with(const char *text, const char *suffix); // in any letter case

// text_match.c

// What the names of terrains, paths and the like are compared by: letter case and Unicode form do
// not count, and '_' and '-' are spaces. The caller frees the result, as for the next two.
char *text_fold_name(const char *name);
bool text_same_name(const char *a, const char *b);

// For paths and keys: only lower case and composed form. Players' folders are named by it, so it
// may not change.
char *text_fold_case(const char *text);

// Only composed form (NFC), for identifiers that are otherwise exact.
char *text_compose(const char *text);

// The index of `word` in `words`, as text_same_name matches, or -1.
int text_find_word(const char *word, const char *const *words, size_t count);

// Edit distance ignoring letter case, for "did you mean".
int text_distance(const char *a, const char *b);

// text_value.c

// The whole of `text` as a number within [low, high]; false for anything else.
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *value);
bool text_to_real(const char *text, double low, double high, double *value);

// A list of numbers within `most` of zero. Returns how many there are, or 0 if the text is
// anything but up to `capacity` of them.
int text_to_reals(const char *text, const char *separators, double most, double *values,
                  int capacity);

// 1/0, true/false, yes/no or on/off, in any letter case.
bool text_to_flag(const char *text, bool *value);

#endif
