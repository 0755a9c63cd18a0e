// Sorts paths into sets by their mean colours: those that lie close, link by link, are one set.
#include "art/scan/tints.h"

#include <stdlib.h>

#include "art/scan/lift.h"
#include "core/memory.h"

// The colour cube is cut into cells, with a border so that every cell in use has all neighbours.
enum { CELL = 8, SIDE = 256 / CELL + 2, CELLS = SIDE * SIDE * SIDE };

typedef struct {
    int32_t parent; // 0 for a cell with no tile; its own number for the first of a set
    int32_t tiles;  // of the whole set, in its first cell
} ColourCell;

static int32_t cell_of(Pixel tint)
{
    return ((tint.r / CELL + 1) * SIDE + tint.g / CELL + 1) * SIDE + tint.b / CELL + 1;
}

static int32_t set_of(ColourCell *cells, int32_t cell)
{
    while (cells[cell].parent != cell)
        cell = cells[cell].parent = cells[cells[cell].parent].parent;
    return cell;
}

static void link_neighbours(ColourCell *cells, int32_t cell)
{
    cells[cell].parent = cell;
    for (int step = 0; step < 3 * 3 * 3; step++) {
        int32_t other = cell + ((step / 9 - 1) * SIDE + step / 3 % 3 - 1) * SIDE + step % 3 - 1;
        if (!cells[other].parent)
            continue;
        int32_t a = set_of(cells, cell), b = set_of(cells, other);
        cells[a > b ? a : b].parent = a < b ? a : b;
    }
}

static bool fills_most_of_frame(const Opacity *opacity)
{
    size_t solid = 0;
    for (size_t i = 0; i < opacity_bytes(opacity); i++)
        solid += opacity->values[i] == UINT8_MAX;
    return solid * 5 > opacity_bytes(opacity) * 3;
}

void tints_find_sets(ScanTile *tiles, size_t count)
{
    ColourCell *cells = xcalloc(CELLS, sizeof *cells);
    for (size_t i = 0; i < count; i++) {
        // A path that is painted on its ground has a mean that depends on its length, so all such
        // tiles get one colour that no path has.
        const Image *image = tiles[i].colours;
        bool covers_ground = fills_most_of_frame(&tiles[i].opacity);
        tiles[i].set =
            cell_of(covers_ground ? (Pixel){255, 0, 255, 255} : image_mean_colour(image));
        if (!cells[tiles[i].set].parent)
            link_neighbours(cells, tiles[i].set);
    }
    for (size_t i = 0; i < count; i++) {
        tiles[i].set = set_of(cells, tiles[i].set);
        cells[tiles[i].set].tiles++;
    }
    int32_t largest = 0;
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (cells[cell].tiles > cells[largest].tiles)
            largest = cell;
    // A few odd pieces, such as a bridge or a signpost, most likely go with the rest.
    for (size_t i = 0; i < count; i++)
        if (cells[tiles[i].set].tiles < SMALLEST_SET)
            tiles[i].set = largest;
    free(cells);
}
