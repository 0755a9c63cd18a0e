// What the names of a pack's folders mean.
#ifndef ART_TILESET_PACK_PLACE_H
#define ART_TILESET_PACK_PLACE_H

#include <stdbool.h>
#include <stddef.h>

// What a file's path says of it.
typedef struct {
    char *name;    // of the nearest folder that can name a terrain, or NULL; the caller frees it
    size_t length; // of the path up to and including that folder's '/'
    bool holds_overlays;
    bool names_overlays; // that folder itself is called NAME Transitions
    bool is_preview;
} Place;

Place place_of(const char *path);

// The place that a file's own name gives: "grass_02.png" and "grass-ne.png" are grass. Its name is
// NULL if nothing but numbers, directions and words such as "tile" are left.
Place place_of_name(const char *path);

// The same with nothing cut off but a number, as under the first edition of guesses.
Place place_of_numbered_name(const char *path);

// Whether a folder's name says nothing of what is in it.
bool name_is_plain(const char *name);

// The words for paths, and for terrains, that names are expected to have.
extern const char PATH_WORDS[], USUAL_ORDER[];
bool name_is_familiar(const char *name);

// The place in `words`, which are separated by spaces, of the last one that is a word of the name,
// in any letter case and in the singular or the plural; or -1.
int name_find_word(const char *name, const char *words);

#endif
