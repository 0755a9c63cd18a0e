// What the names of a pack's folders mean.
#include "art/tileset/pack/place.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/upload/upload.h"
#include "core/memory.h"
#include "core/text.h"

static const char OVERLAY_WORDS[] = "transition";
static const char PLAIN_OVERLAY_FOLDERS[] = "transition overlay edge border";
static const char PLAIN_FOLDERS[] = "base full fill tile variant png";
static const char NOT_TILES[] = "preview screenshot mockup thumbnail";
static const char CONTAINERS[] =
    "art asset file gfx graphic hex hexe image img pack picture sheet sprite "
    "square terrain texture tileset upload";
static const char TILE_WORDS[] =
    "north south east west northeast northwest southeast southwest top "
    "bottom left right up down corner inner outer base full fill tile variant";
static const char SEPARATORS[] = " _-";
static const char FILLERS[] = "0123456789 _-().@"; // between the words of a file's name

// From the bottom up.
const char PATH_WORDS[] = "river stream creek canal path trail track road street rail "
                          "railroad railway fence";

// What usually lies over what, from the bottom up. Ground with any other name goes at "other".
const char USUAL_ORDER[] = "void lava deep ocean sea water lake shallow reef swamp marsh "
                           "beach sand desert mud clay dirt earth soil other tundra field "
                           "plain grass grassland meadow heath wood forest jungle hill "
                           "stone rock mountain ice snow";

// The place in `words` of the `length` bytes of `text`, which may be its plural; or -1.
static int find_span(const char *text, size_t length, const char *words)
{
    for (int place = 0; *words; place++) {
        size_t size = strcspn(words, " ");
        bool plural = length == size + 1 && tolower((unsigned char)text[size]) == 's';
        if ((length == size || plural) && strncasecmp(text, words, size) == 0)
            return place;
        words += size + (words[size] == ' ');
    }
    return -1;
}

static bool is_one_of(const char *name, const char *words)
{
    return find_span(name, strlen(name), words) >= 0;
}

int name_find_word(const char *name, const char *words)
{
    int found = -1;
    while (*name) {
        size_t length = 0;
        while (isalpha((unsigned char)name[length]) &&
               !(length && isupper((unsigned char)name[length]) &&
                 islower((unsigned char)name[length - 1])))
            length++;
        int place = length ? find_span(name, length, words) : -1;
        found = place >= 0 ? place : found;
        name += length ? length : 1;
    }
    return found;
}

// How long the word is that ends the name and marks it as overlays, or 0. Only "Transitions" may
// be joined on with no separator, or a hedge would be an edge.
static size_t overlay_suffix_length(const char *name)
{
    size_t length = strlen(name), word = strlen(OVERLAY_WORDS) + text_ends_with(name, "s");
    if (length > word && is_one_of(name + length - word, OVERLAY_WORDS))
        return word;
    for (word = 0; word < length && !strchr(SEPARATORS, name[length - word - 1]);)
        word++;
    return word < length && is_one_of(name + length - word, PLAIN_OVERLAY_FOLDERS) ? word : 0;
}

// Cuts " Transitions" or the like from either end of a folder's name, and says whether it was
// there.
static bool cut_overlay_word(char *name)
{
    size_t suffix = overlay_suffix_length(name), length = strlen(name) - suffix;
    size_t first = strcspn(name, SEPARATORS);
    const char *rest = name + first + strspn(name + first, SEPARATORS);
    if (!suffix && *rest && find_span(name, first, OVERLAY_WORDS) >= 0) {
        memmove(name, rest, strlen(rest) + 1);
        return true;
    }
    while (suffix && length > 1 && strchr(SEPARATORS, name[length - 1]))
        length--;
    name[length] = '\0';
    return suffix > 0;
}

Place place_of(const char *path)
{
    Place place = {0};
    char *folders = xstrndup(path, (size_t)(upload_base_name(path) - path));
    for (char *slash; !place.name && (slash = strrchr(folders, '/'));) {
        *slash = '\0';
        char *name = text_trim((char *)upload_base_name(folders));
        place.length = (size_t)(slash - folders) + 1;
        place.is_preview |= is_one_of(name, NOT_TILES);
        if (is_one_of(name, PLAIN_OVERLAY_FOLDERS)) {
            place.holds_overlays = true;
        } else if (*name && !(is_one_of(name, PLAIN_FOLDERS) && name != folders)) {
            place.names_overlays = cut_overlay_word(name);
            place.holds_overlays |= place.names_overlays;
            place.name = xstrdup(name);
        }
    }
    place.is_preview |= name_find_word(upload_base_name(path), NOT_TILES) >= 0;
    free(folders);
    return place;
}

bool name_is_plain(const char *name)
{
    return strlen(name) < 2 || is_one_of(name, PLAIN_FOLDERS) || is_one_of(name, CONTAINERS);
}

// A letter, a word for a part, or points of the compass, as in "ne" or "nsew".
static bool is_tile_word(const char *word, size_t length)
{
    return length <= 1 || (length <= 6 && strspn(word, "nsewNSEW") >= length) ||
           find_span(word, length, TILE_WORDS) >= 0;
}

static bool starts_word(const char *name, size_t at)
{
    return at == 0 || strchr(FILLERS, name[at - 1]) ||
           (isupper((unsigned char)name[at]) && islower((unsigned char)name[at - 1]));
}

// The length of what is left without the words at its end that tell tiles apart.
static size_t cut_last_words(const char *name, size_t length, bool *names_overlays)
{
    while (true) {
        while (length && strchr(FILLERS, name[length - 1]))
            length--;
        size_t start = length ? length - 1 : 0;
        while (!starts_word(name, start))
            start--;
        bool is_overlay = find_span(name + start, length - start, PLAIN_OVERLAY_FOLDERS) >= 0;
        if (!length || !(is_overlay || is_tile_word(name + start, length - start)))
            return length;
        *names_overlays |= is_overlay;
        length = start;
    }
}

// Past a serial number, and a word such as the "tile" of tile_grass or the "hex" of hexGrass.
static const char *skip_first_words(const char *name)
{
    name += strspn(name, FILLERS);
    size_t length = *name ? 1 : 0;
    while (name[length] && !strchr(FILLERS, name[length]) && !starts_word(name, length))
        length++;
    if (find_span(name, length, "tile hex terrain spr") < 0)
        return name;
    return name + length + strspn(name + length, FILLERS);
}

static size_t stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

// As if the image lay in a folder called by the first `length` bytes of `stem`.
static Place place_of_stem(const char *path, const char *stem, size_t length)
{
    char *folder = xasprintf("%.*s/", (int)length, stem);
    Place place = place_of(folder);
    free(folder);
    place.length = strlen(path);
    return place;
}

Place place_of_numbered_name(const char *path)
{
    const char *name = upload_base_name(path);
    size_t length = stem_length(name);
    while (length && strchr("0123456789 _-", name[length - 1]))
        length--;
    return place_of_stem(path, name, length);
}

Place place_of_name(const char *path)
{
    const char *name = skip_first_words(upload_base_name(path));
    bool names_overlays = false;
    Place place =
        place_of_stem(path, name, cut_last_words(name, stem_length(name), &names_overlays));
    place.holds_overlays |= names_overlays;
    if (place.name && name_is_plain(place.name)) {
        free(place.name);
        place.name = NULL;
    }
    place.names_overlays |= names_overlays && place.name;
    return place;
}

bool name_is_familiar(const char *name)
{
    return name_find_word(name, USUAL_ORDER) >= 0 || name_find_word(name, PATH_WORDS) >= 0;
}
