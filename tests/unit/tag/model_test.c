// The model of a set, against tiles painted straight from their masks.
#include "art/tag/colour_name.h"
#include "art/tag/comparison.h"
#include "art/tag/notch.h"
#include "core/memory.h"
#include "support/unit.h"

enum { SIZE = 16, COLUMNS = 16 };

// Plainly: a pixel near a side or a corner is outside unless the mask has that bit.
static bool is_inside(Mask mask, int border, int x, int y)
{
    static const int bits[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    int column = (x >= border) + (x >= SIZE - border), row = (y >= border) + (y >= SIZE - border);
    return bits[row][column] < 0 || (mask >> bits[row][column] & 1);
}

// Frame N has mask N.
static Image paint_all_masks(int border, Pixel inside, Pixel outside)
{
    Image image = image_new(COLUMNS * SIZE, COLUMNS * SIZE);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            Mask mask = scheme_reduce(SCHEME_BLOB, (Mask)(y / SIZE * COLUMNS + x / SIZE));
            image_row(&image, y)[x] =
                is_inside(mask, border, x % SIZE, y % SIZE) ? inside : outside;
        }
    return image;
}

TEST(an_island_foretells_every_blob_tile)
{
    static const Mask island[] = {28, 124, 112, 31, 255, 241, 7, 199, 193};
    for (uint32_t seed = 0; seed < 40; seed++) {
        Pixel inside = {(uint8_t)(seed * 97), 200, (uint8_t)(seed * 41), 255};
        Pixel outside = {(uint8_t)(seed * 29), 40, 90, seed % 2 ? 255 : 0};
        Image image = paint_all_masks(1 + (int)seed % 5, inside, outside);
        Sheet sheet = sheet_over(&image, (SheetLayout){SIZE, SIZE, 0, 0});
        TileTable table = tile_table_new(&sheet, (Footprint){0});
        SetMember members[COUNT_OF(island)];
        for (size_t i = 0; i < COUNT_OF(island); i++)
            members[i] = (SetMember){.tile = island[i], .mask = island[i]};
        SetModel model;
        model_fit(&model, &table, members, COUNT_OF(island));
        assert_true(model.contrast > 20 * model.noise);
        assert_int_equal(notch_swapped(&model, &table, members, COUNT_OF(island)), 0);
        for (int32_t tile = 0; tile < MASK_COUNT; tile++) {
            Comparison comparison = {.rim = &table.rims[tile]};
            for (int part = 0; part < RIM_PARTS; part++)
                comparison_measure(&model, part, &comparison);
            comparison_finish(&model, &comparison);
            assert_int_equal(comparison_best(&model, &comparison, tile).mask,
                             scheme_reduce(SCHEME_BLOB, (Mask)tile));
        }
        tile_table_free(&table);
        image_free(&image);
    }
}

TEST(states_tell_all_blob_masks_apart)
{
    int valid = 0;
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        if (scheme_reduce(SCHEME_BLOB, (Mask)mask) != mask)
            continue;
        valid++;
        int rebuilt = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            int found = states_of_part((Mask)mask, part);
            rebuilt |= (part % 2 ? found == CORNER_FULL : found != SIDE_CLOSED) << part;
        }
        assert_int_equal(rebuilt, mask);
    }
    assert_int_equal(valid, BLOB_MASKS);
}

TEST(colours_have_plain_names)
{
    assert_string_equal(colour_name((Pixel){70, 150, 60, 255}), "green");
    assert_string_equal(colour_name((Pixel){50, 110, 200, 255}), "blue");
    assert_string_equal(colour_name((Pixel){130, 90, 50, 255}), "brown");
    assert_string_equal(colour_name((Pixel){235, 240, 245, 255}), "white");
    assert_string_equal(colour_name((Pixel){0, 0, 0, 255}), "black");
    assert_string_equal(colour_name((Pixel){230, 30, 40, 255}), "red");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_island_foretells_every_blob_tile),
        cmocka_unit_test(states_tell_all_blob_masks_apart),
        cmocka_unit_test(colours_have_plain_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
