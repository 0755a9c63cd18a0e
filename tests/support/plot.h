// Small scenes that a test can shape hex by hex.
#ifndef SUPPORT_PLOT_H
#define SUPPORT_PLOT_H

#include "client/view/view.h"
#include "support/unit.h"

enum { PLOT_SIDE = 48 };

typedef struct {
    Theme *theme;
    SceneHex hexes[PLOT_SIDE][PLOT_SIDE];
    Scene scene;
} Plot;

static inline SceneHex plot_hex_at(const void *source, Cell cell)
{
    return ((const Plot *)source)->hexes[cell.y][cell.x];
}

static inline SceneHex *plot_at(Plot *plot, Cell cell)
{
    return &plot->hexes[cell.y][cell.x];
}

static inline void plot_fill(Plot *plot, const char *terrain, uint8_t level)
{
    SceneHex hex = {theme_find_terrain(plot->theme, terrain), level, 0, 0, false};
    assert_int_not_equal(hex.terrain, 0);
    for (int y = 0; y < PLOT_SIDE; y++)
        for (int x = 0; x < PLOT_SIDE; x++)
            plot->hexes[y][x] = hex;
}

// Level grass by summer daylight.
static inline void plot_init(Plot *plot)
{
    Problem problem;
    plot->theme = theme_load(NULL, &problem);
    assert_succeeds(plot->theme, problem);
    plot->scene = (Scene){.width = PLOT_SIDE,
                          .height = PLOT_SIDE,
                          .hex_at = plot_hex_at,
                          .source = plot,
                          .season = SCENE_SUMMER};
    plot_fill(plot, "grass", 0);
}

#endif
