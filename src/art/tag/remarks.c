#include "art/tag/remarks.h"

#include "art/tag/tag.h"

enum { MOST_LISTED = 8 };

static void remark_on_doubts(SheetTags *tags, const TaggedSet *set, const char *name)
{
    Buffer places = {0};
    size_t count = 0;
    for (size_t i = 0; i < set->tile_count; i++) {
        int32_t frame = set->tiles[i].frame;
        if (set->tiles[i].confidence < TAG_DOUBTFUL && count++ < MOST_LISTED)
            buffer_printf(&places, " [%d,%d]", frame % tags->columns, frame / tags->columns);
    }
    if (count > 0)
        warnings_add(tags->warnings, "%s: %zu of its tiles %s in doubt, at%s%s; see format=png",
                     name, count, count == 1 ? "is" : "are", buffer_text(&places),
                     count > MOST_LISTED ? " and more" : "");
    buffer_free(&places);
}

static void remark_on_set(SheetTags *tags, const TaggedSet *set)
{
    Buffer name = {0};
    buffer_append_text(&name, tags->terrains[set->terrain].name);
    if (set->on != NO_TERRAIN)
        buffer_printf(&name, " on %s", tags->terrains[set->on].name);
    remark_on_doubts(tags, set, buffer_text(&name));
    Mask missing[MASK_COUNT];
    size_t count = tagged_set_missing(set, missing);
    if (count > 0)
        warnings_add(tags->warnings, "%s: the sheet lacks %zu of its %s tiles", buffer_text(&name),
                     count, scheme_names[set->scheme]);
    buffer_free(&name);
}

void remarks_add(SheetTags *tags, const Sheet *sheet)
{
    if (tags->set_count == 0) {
        warnings_add(tags->warnings,
                     "terrain: none found, since no tiles fit together into a border; if this is "
                     "a terrain sheet, give its tile size as sheet=WxH,SPACING,MARGIN");
        return;
    }
    Sheet measured;
    Problem ragged;
    if (!sheet_measure(sheet->image, sheet->layout, &measured, &ragged))
        warnings_add(tags->warnings, "art beyond the last whole tile of %dx%d is left out",
                     sheet->layout.width, sheet->layout.height);
    for (size_t i = 0; i < tags->set_count; i++)
        remark_on_set(tags, &tags->sets[i]);
}
