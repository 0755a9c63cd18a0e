// The tagger: a sheet's grid, terrains and masks, from its pixels alone.
#ifndef ART_TAG_TAG_H
#define ART_TAG_TAG_H

#include "art/tag/tags.h"

typedef enum { TAG_SHAPE_AUTO, TAG_SHAPE_SQUARE, TAG_SHAPE_ISOMETRIC, TAG_SHAPE_COUNT } TagShape;

extern const char *const tag_shape_names[TAG_SHAPE_COUNT];

// Below this confidence a tile is named in a warning.
#define TAG_DOUBTFUL 0.6F

// {0} finds everything.
typedef struct {
    SheetLayout layout;
    TagShape shape;
    const char *names; // A,B,... for the terrains in the order reported; an empty one keeps its own
} TagOptions;

// A picture with no terrain in it succeeds, with no sets and a warning that says so. Free the tags
// whether or not it succeeds.
bool tag_sheet(const Image *image, const TagOptions *options, const Limits *limits, SheetTags *tags,
               Problem *problem);

// The same for loose tiles of one size, which it lays side by side in `sheet`, for the caller to
// free: tile N is frame N. The options' layout is not used.
bool tag_tiles(const Image *tiles, size_t count, const TagOptions *options, const Limits *limits,
               Image *sheet, SheetTags *tags, Problem *problem);

// Appends a PNG of the sheet, enlarged, with the tags drawn over it.
bool tag_write_picture(const Image *image, const SheetTags *tags, const Limits *limits, Buffer *out,
                       Problem *problem);

#endif
