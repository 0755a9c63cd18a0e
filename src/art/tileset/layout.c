// Where cells lie in a picture.
#include "art/tileset/layout.h"

#include "core/number.h"

const char *const projection_names[PROJECTION_COUNT] = {"flat", "isometric", "selene"};

// Staggered diamonds lie as flat hexes would whose sides had no length.
static Shape packing(const Layout *layout)
{
    if (grid_shifts_columns(layout->grid))
        return SHAPE_HEX_FLAT;
    return grid_shifts_rows(layout->grid) ? SHAPE_HEX_POINTY : SHAPE_SQUARE;
}

// The projection, if it turns the whole map.
static CellProjection turning(const Layout *layout)
{
    return packing(layout) == SHAPE_SQUARE ? layout->cell.projection : PROJECTION_FLAT;
}

static bool is_shifted(const Layout *layout, int32_t column, int32_t row)
{
    return grid_is_shifted(layout->grid, (Cell){layout->origin.x + column, layout->origin.y + row});
}

Spot layout_step(Shape shape, CellSize cell)
{
    if (shape == SHAPE_SQUARE && cell.projection != PROJECTION_FLAT)
        return (Spot){(cell.width + 1) / 2, (cell.height + 1) / 2};
    if (shape == SHAPE_HEX_FLAT)
        return (Spot){(cell.width - cell.side) / 2 + cell.side, cell.height};
    if (shape == SHAPE_HEX_POINTY)
        return (Spot){cell.width, (cell.height - cell.side) / 2 + cell.side};
    return (Spot){cell.width, cell.height};
}

// How far so many steps across and down move a diamond, rounded down.
static Spot diamond_steps(CellSize cell, int64_t across, int64_t down)
{
    if (cell.has_exact_step)
        return (Spot){across * cell.width / 2, down * cell.height / 2};
    Spot step = layout_step(SHAPE_SQUARE, cell);
    return (Spot){across * step.x, down * step.y};
}

Spot layout_size(const Layout *layout)
{
    CellSize cell = layout->cell;
    Shape shape = packing(layout);
    Spot step = layout_step(shape, cell);
    if (turning(layout) != PROJECTION_FLAT) {
        int64_t steps = (int64_t)layout->width + layout->height;
        return diamond_steps(cell, steps, steps);
    }
    Spot size = {layout->width * step.x, layout->height * step.y};
    if (shape == SHAPE_HEX_FLAT) {
        size.x += (cell.width - cell.side) / 2;
        size.y += layout->width > 1 || is_shifted(layout, 0, 0) ? cell.height / 2 : 0;
    } else if (shape == SHAPE_HEX_POINTY) {
        size.x += layout->height > 1 || is_shifted(layout, 0, 0) ? cell.width / 2 : 0;
        size.y += (cell.height - cell.side) / 2;
    }
    return size;
}

Spot layout_place(const Layout *layout, int32_t column, int32_t row)
{
    Shape shape = packing(layout);
    Spot step = layout_step(shape, layout->cell);
    if (turning(layout) == PROJECTION_ISOMETRIC)
        return diamond_steps(layout->cell, column - row + layout->height - 1, column + row);
    if (turning(layout) == PROJECTION_SELENE)
        return diamond_steps(layout->cell, column + row, row - column + layout->width - 1);
    Spot place = {column * step.x, row * step.y};
    if (shape == SHAPE_HEX_FLAT && is_shifted(layout, column, row))
        place.y += layout->cell.height / 2;
    if (shape == SHAPE_HEX_POINTY && is_shifted(layout, column, row))
        place.x += layout->cell.width / 2;
    return place;
}

Spot layout_vertex_offset(const Layout *layout)
{
    Spot step = layout_step(packing(layout), layout->cell);
    if (grid_is_staggered(layout->grid))
        return (Spot){-step.x, -step.y};
    if (turning(layout) == PROJECTION_ISOMETRIC)
        return (Spot){0, -step.y};
    return (Spot){-(step.x / 2), -(step.y / 2)};
}

Layout layout_of_vertices(const Layout *layout)
{
    Layout vertices = *layout;
    vertices.width += grid_vertex_extra(layout->grid);
    vertices.height += grid_vertex_extra(layout->grid);
    return vertices;
}

int32_t layout_line_count(const Layout *layout)
{
    if (turning(layout) != PROJECTION_FLAT)
        return layout->width + layout->height - 1;
    return packing(layout) == SHAPE_HEX_FLAT ? 2 * layout->height : layout->height;
}

LayoutLine layout_line(const Layout *layout, int32_t index)
{
    Shape shape = packing(layout);
    LayoutLine line = {.row = index, .column_step = 1, .count = layout->width};
    if (turning(layout) == PROJECTION_ISOMETRIC) {
        line.row = min_int(index, layout->height - 1);
        line.column = index - line.row;
        line.row_step = -1;
        line.count = min_int(layout->width - line.column, line.row + 1);
    } else if (turning(layout) == PROJECTION_SELENE) {
        line.column = max_int(layout->width - 1 - index, 0);
        line.row = max_int(index - (layout->width - 1), 0);
        line.row_step = 1;
        line.count = min_int(layout->width - line.column, layout->height - line.row);
    } else if (shape == SHAPE_HEX_FLAT) {
        line.column = is_shifted(layout, 0, 0) != (index % 2 == 1);
        line.row = index / 2;
        line.column_step = 2;
        line.count = (layout->width - line.column + 1) / 2;
    }
    line.place = layout_place(layout, line.column, line.row);
    line.spacing = (int32_t)(turning(layout) == PROJECTION_FLAT
                                 ? layout_step(shape, layout->cell).x * line.column_step
                                 : diamond_steps(layout->cell, 2, 0).x);
    return line;
}
