// Stamps and layouts against plain reference code.
#include "support/unit.h"

#include "art/tileset/layout.h"
#include "art/tileset/stamp.h"
#include "core/noise.h"

// Runs of clear, opaque and translucent pixels, so that each of the vector's paths is taken.
static Image random_image(Random *random, int32_t width, int32_t height)
{
    Image image = image_new(width, height);
    int kind = 0;
    for (int32_t i = 0; i < width * height; i++) {
        kind = random_chance(random, 8) ? random_below(random, 3) : kind;
        uint32_t bits = random_next(random);
        uint8_t alphas[] = {0, 255, (uint8_t)(bits >> 24)};
        image.pixels[i] = (Pixel){bits & 255, bits >> 8 & 255, bits >> 16 & 255, alphas[kind]};
    }
    return image;
}

TEST(a_stamp_draws_exactly_as_pixel_over_does)
{
    Random random = random_stream(1, "stamps");
    for (int round = 0; round < 3000; round++) {
        Image image = random_image(&random, random_between(&random, 1, 40), 6);
        Image target = random_image(&random, 48, 5);
        Image expected = image_crop(&target, 0, 0, target.width, target.height);
        int32_t x = random_between(&random, 0, target.width - image.width);
        int32_t y = random_between(&random, -7, 6);
        for (int32_t row = 0; row < image.height; row++) {
            for (int32_t i = 0; y + row >= 0 && y + row < target.height && i < image.width; i++) {
                Pixel *under = &image_row(&expected, y + row)[x + i];
                *under = pixel_over(image_row(&image, row)[i], *under);
            }
        }
        Stamp stamp = stamp_new(&image);
        stamp_draw(&stamp, &target, x, y);
        assert_memory_equal(target.pixels, expected.pixels, image_bytes(&target));
        stamp_free(&stamp);
        image_free(&image);
        image_free(&target);
        image_free(&expected);
    }
}

static void check_lines(const Layout *layout)
{
    int seen[5][5] = {0};
    int64_t last_y = -1;
    Spot size = layout_size(layout);
    for (int32_t index = 0; index < layout_line_count(layout); index++) {
        LayoutLine line = layout_line(layout, index);
        assert_true(line.place.y > last_y);
        last_y = line.place.y;
        for (int32_t i = 0; i < line.count; i++) {
            int32_t column = line.column + i * line.column_step, row = line.row + i * line.row_step;
            Spot place = layout_place(layout, column, row);
            assert_true(place.x == line.place.x + i * line.spacing && place.y == line.place.y);
            assert_in_range(place.x, 0, size.x - layout->cell.width);
            assert_in_range(place.y, 0, size.y - layout->cell.height);
            seen[row][column]++;
        }
    }
    for (int row = 0; row < 5; row++)
        for (int column = 0; column < 5; column++)
            assert_int_equal(seen[row][column], column < layout->width && row < layout->height);
}

TEST(lines_hold_each_cell_once_from_back_to_front)
{
    Random random = random_stream(1, "layouts");
    for (int round = 0; round < 2000; round++) {
        Layout layout = {
            (Grid)random_below(&random, GRID_COUNT),
            {random_between(&random, -3, 3), random_between(&random, -3, 3)},
            random_between(&random, 1, 5),
            random_between(&random, 1, 5),
            {48, 40, 2 * random_between(&random, 5, 15), .projection = PROJECTION_FLAT}};
        if (layout.grid == GRID_SQUARE && random_chance(&random, 50))
            layout.cell = (CellSize){76, 37, 0, .projection = PROJECTION_SELENE};
        if (layout.grid > GRID_SQUARE)
            layout.cell = (CellSize){64, 32, 0, .projection = PROJECTION_ISOMETRIC};
        check_lines(&layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamp_draws_exactly_as_pixel_over_does),
        cmocka_unit_test(lines_hold_each_cell_once_from_back_to_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
