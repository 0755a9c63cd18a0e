// What the editor's tools do to a world.
#ifndef CLIENT_EDITOR_BRUSH_H
#define CLIENT_EDITOR_BRUSH_H

#include "game/world/world.h"

typedef enum {
    TOOL_TERRAIN,
    TOOL_HEIGHT,
    TOOL_PATH,
    TOOL_PROP,
    TOOL_ORE,
    TOOL_PLACE,
    TOOL_COUNT
} Tool;

// The choices of the tools that do not simply list the world's terrains, props or ores.
enum { HEIGHT_RAISE, HEIGHT_LOWER, HEIGHT_LEVEL, HEIGHT_SMOOTH, HEIGHT_CHOICES };
enum {
    PATH_NONE,
    PATH_ROAD,
    PATH_RIVER,
    PATH_BRIDGE,
    PATH_LADDER,
    PATH_BOAT,
    PATH_HAZARD,
    PATH_CHOICES
};
enum {
    PLACE_NONE,
    PLACE_SPAWN,
    PLACE_VILLAGE,
    PLACE_DEN,
    PLACE_SITE,
    PLACE_CHOICES = PLACE_SITE + SITE_KIND_COUNT
};

enum { BRUSH_MAX_RADIUS = 6 };

typedef struct {
    Tool tool;
    int choices[TOOL_COUNT]; // each tool keeps its own
    int radius;
    int level; // that HEIGHT_LEVEL sets
} EditBrush;

// From pressing to letting go. It starts from `before`, so passing over a hex twice changes
// nothing more.
typedef struct {
    World *world;
    const World *before;
    int first_column; // those to its left are not part of the document
} Stroke;

extern const char *const tool_names[TOOL_COUNT];
extern const HexFlag tool_path_flags[PATH_CHOICES];
int tool_choice_count(Tool tool);
const char *tool_choice_name(Tool tool, int choice);

// Paths and places are put down one hex at a time, whatever the radius; erasing paths is not.
int brush_reach(const EditBrush *brush);

// Each returns NULL, or why nothing could be done.
const char *brush_dab(const EditBrush *brush, Stroke stroke, Cell centre);

// Covers the hexes joined to `start` that are like it: in height for that tool, else in terrain.
const char *brush_fill(const EditBrush *brush, Stroke stroke, Cell start);

// The name of the site or village on the cell, to read or change; NULL if there is none.
char *brush_name_at(World *world, Cell cell);

// Loads the tool with what is on a hex.
void brush_pick(EditBrush *brush, const World *world, Cell cell);

#endif
