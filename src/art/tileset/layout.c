// Where cells lie in a picture.
#include "art/tileset/layout.h"

#include "core/number.h"

static bool is_shifted(const Layout *layout, int32_t column, int32_t row)
{
    return grid_is_shifted(layout->grid, (Cell){layout->origin.x + column, layout->origin.y + row});
}

Spot layout_step(Shape shape, CellSize cell)
{
    if (cell.diamonds)
        return (Spot){(cell.width + 1) / 2, (cell.height + 1) / 2};
    if (shape == SHAPE_HEX_FLAT)
        return (Spot){(cell.width - cell.side) / 2 + cell.side, cell.height};
    if (shape == SHAPE_HEX_POINTY)
        return (Spot){cell.width, (cell.height - cell.side) / 2 + cell.side};
    return (Spot){cell.width, cell.height};
}

Spot layout_size(const Layout *layout)
{
    CellSize cell = layout->cell;
    Shape shape = grid_shape(layout->grid);
    Spot step = layout_step(shape, cell);
    if (cell.diamonds) {
        int64_t steps = (int64_t)layout->width + layout->height;
        return (Spot){steps * step.x, steps * step.y};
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
    Shape shape = grid_shape(layout->grid);
    Spot step = layout_step(shape, layout->cell);
    if (layout->cell.diamonds)
        return (Spot){(column + row) * step.x, (row - column + layout->width - 1) * step.y};
    Spot place = {column * step.x, row * step.y};
    if (shape == SHAPE_HEX_FLAT && is_shifted(layout, column, row))
        place.y += layout->cell.height / 2;
    if (shape == SHAPE_HEX_POINTY && is_shifted(layout, column, row))
        place.x += layout->cell.width / 2;
    return place;
}

int32_t layout_line_count(const Layout *layout)
{
    if (layout->cell.diamonds)
        return layout->width + layout->height - 1;
    return grid_shape(layout->grid) == SHAPE_HEX_FLAT ? 2 * layout->height : layout->height;
}

LayoutLine layout_line(const Layout *layout, int32_t index)
{
    Shape shape = grid_shape(layout->grid);
    LayoutLine line = {.row = index, .column_step = 1, .count = layout->width};
    if (layout->cell.diamonds) {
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
    line.spacing = (int32_t)layout_step(shape, layout->cell).x * (line.column_step + line.row_step);
    return line;
}
