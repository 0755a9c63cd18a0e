// Where cells lie in pictures, as numbers from which a client can place any cell.
#include "daemon/placing.h"

#include "art/tileset/scene.h"

// Stagger repeats every second cell, so three tell the step and the odd one's shift from it.
static void describe_axis(const Layout *layout, Cell unit, const char *key, const char *odd_key,
                          json_t *placing)
{
    Spot first = layout_place(layout, 0, 0);
    Spot second = layout_place(layout, unit.x, unit.y);
    Spot third = layout_place(layout, 2 * unit.x, 2 * unit.y);
    Spot step = {(third.x - first.x) / 2, (third.y - first.y) / 2};
    Spot shift = {second.x - first.x - step.x, second.y - first.y - step.y};
    json_object_set_new(placing, key, json_pack("[ii]", (int)step.x, (int)step.y));
    json_object_set_new(placing, odd_key, json_pack("[ii]", (int)shift.x, (int)shift.y));
}

json_t *placing_describe(const Atlas *atlas)
{
    json_t *grids = json_object();
    for (int grid = 0; grid < GRID_COUNT; grid++) {
        if (grid_shape((Grid)grid) != rules_shape(atlas_rules(atlas)))
            continue;
        Layout layout = scene_layout(atlas, &(Map){.grid = (Grid)grid, .width = 3, .height = 3}, 0);
        CellSize cell = layout.cell;
        json_t *placing =
            json_pack("{s{si si si ss}}", "cell", "width", cell.width, "height", cell.height,
                      "side", cell.side, "projection", projection_names[cell.projection]);
        describe_axis(&layout, (Cell){1, 0}, "column", "odd_column", placing);
        describe_axis(&layout, (Cell){0, 1}, "row", "odd_row", placing);
        json_object_set_new(grids, grid_names[grid], placing);
    }
    return grids;
}
