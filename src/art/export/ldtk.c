// A tagged sheet as an LDtk project: a tileset, an IntGrid layer with its rules, and an empty
// level.
#include <ctype.h>

#include "art/export/ldtk_rules.h"
#include "art/export/writers.h"
#include "core/json.h"
#include "core/names.h"

enum { LEVEL_COLUMNS = 32, LEVEL_ROWS = 20, MAX_VALUES = 999 };
enum { UID_LEVEL, UID_TILESET, UID_GRID_LAYER, UID_CELL_LAYER, UID_FIRST_RULE };

// What LDtk requires, and we have no say in.
static const char project_defaults[] =
    "{\"__header__\": {\"fileType\": \"LDtk Project JSON\", \"app\": \"LDtk\","
    " \"appVersion\": \"1.5.3\"}, \"jsonVersion\": \"1.5.3\", \"appBuildId\": 473702,"
    " \"identifierStyle\": \"Free\", \"toc\": [], \"worlds\": [], \"worldLayout\": \"Free\","
    " \"worldGridWidth\": 256, \"worldGridHeight\": 256, \"defaultPivotX\": 0,"
    " \"defaultPivotY\": 0, \"bgColor\": \"#30343c\", \"defaultLevelBgColor\": \"#50565e\","
    " \"minifyJson\": false, \"externalLevels\": false, \"exportTiled\": false,"
    " \"simplifiedExport\": false, \"imageExportMode\": \"None\", \"exportLevelBg\": true,"
    " \"backupOnSave\": false, \"backupLimit\": 10, \"levelNamePattern\": \"Level_%idx\","
    " \"customCommands\": [], \"flags\": []}";
static const char tileset_defaults[] =
    "{\"tags\": [], \"tagsSourceEnumUid\": null, \"enumTags\": [], \"customData\": [],"
    " \"savedSelections\": [], \"embedAtlas\": null, \"cachedPixelData\": null}";
static const char layer_defaults[] =
    "{\"guideGridWid\": 0, \"guideGridHei\": 0, \"displayOpacity\": 1, \"inactiveOpacity\": 1,"
    " \"hideInList\": false, \"hideFieldsWhenInactive\": false, \"canSelectWhenInactive\": true,"
    " \"renderInWorldView\": true, \"pxOffsetX\": 0, \"pxOffsetY\": 0, \"parallaxFactorX\": 0,"
    " \"parallaxFactorY\": 0, \"parallaxScaling\": true, \"requiredTags\": [],"
    " \"excludedTags\": [], \"uiFilterTags\": [], \"useAsyncRender\": false,"
    " \"intGridValues\": [], \"intGridValuesGroups\": [], \"autoRuleGroups\": [],"
    " \"autoSourceLayerDefUid\": null, \"tilePivotX\": 0, \"tilePivotY\": 0}";
static const char level_defaults[] =
    "{\"identifier\": \"Level_0\", \"worldX\": 0, \"worldY\": 0, \"worldDepth\": 0,"
    " \"__bgColor\": \"#50565e\", \"bgColor\": null, \"useAutoIdentifier\": true,"
    " \"bgPivotX\": 0.5, \"bgPivotY\": 0.5, \"__smartColor\": \"#a0a4a8\", \"fieldInstances\": [],"
    " \"__neighbours\": []}";
static const char instance_defaults[] =
    "{\"__opacity\": 1, \"__pxTotalOffsetX\": 0, \"__pxTotalOffsetY\": 0, \"pxOffsetX\": 0,"
    " \"pxOffsetY\": 0, \"visible\": true, \"optionalRules\": [], \"intGridCsv\": [],"
    " \"autoLayerTiles\": [], \"seed\": 0, \"overrideTilesetUid\": null, \"gridTiles\": [],"
    " \"entityInstances\": []}";

// Takes `own`.
static json_t *with_defaults(const char *defaults, json_t *own)
{
    json_t *object = json_loads(defaults, 0, NULL);
    json_object_update_new(object, own);
    return object;
}

// An instance's id, which need only be unique within the project.
static json_t *make_iid(int number)
{
    return json_sprintf("a0707113-0000-4000-8000-%012x", (unsigned)number);
}

// LDtk's names are ASCII letters, digits and '_', and no two in a list are alike.
static json_t *make_identifier(const char *name, Names *taken)
{
    Buffer text = {0};
    buffer_append_text(&text, isalpha((unsigned char)*name) ? "" : "_");
    for (const char *at = name; *at; at++)
        buffer_append(&text, *at > 0 && isalnum((unsigned char)*at) ? at : "_", 1);
    size_t length = text.size;
    for (int number = 2; names_find(taken, buffer_text(&text)) >= 0; number++) {
        text.size = length;
        buffer_printf(&text, "_%d", number);
    }
    names_add(taken, buffer_text(&text));
    json_t *identifier = json_string(buffer_text(&text));
    buffer_free(&text);
    return identifier;
}

// LDtk rounds up.
static int32_t frames_along(const SheetTags *tags, int32_t pixels)
{
    int32_t step = tags->layout.width + tags->layout.spacing;
    return (pixels - 2 * tags->layout.margin + step - 1) / step;
}

static json_t *describe_tileset(const ExportSheet *sheet)
{
    const SheetTags *tags = sheet->tags;
    Names taken = {0};
    json_t *identifier = make_identifier(sheet->name, &taken);
    names_free(&taken);
    return with_defaults(
        tileset_defaults,
        json_pack("{si so so si si si si si si si}", "uid", UID_TILESET, "identifier", identifier,
                  "relPath", json_text(sheet->image_path), "pxWid", sheet->image->width, "pxHei",
                  sheet->image->height, "tileGridSize", tags->layout.width, "spacing",
                  tags->layout.spacing, "padding", tags->layout.margin, "__cWid",
                  frames_along(tags, sheet->image->width), "__cHei",
                  frames_along(tags, sheet->image->height)));
}

static json_t *describe_values(const SheetTags *tags)
{
    json_t *values = json_array();
    Names taken = {0};
    for (size_t i = 0; i < tags->terrain_count; i++)
        json_array_append_new(
            values, json_pack("{si so so sn si}", "value", (int)i + 1, "identifier",
                              make_identifier(tags->terrains[i].name, &taken), "color",
                              export_colour(tags->terrains[i].colour), "tile", "groupUid", 0));
    names_free(&taken);
    return values;
}

static json_t *new_layer(const SheetTags *tags, int uid, const char *type, const char *name)
{
    return with_defaults(layer_defaults,
                         json_pack("{si ss ss ss si si}", "uid", uid, "identifier", name, "type",
                                   type, "__type", type, "gridSize", tags->layout.width,
                                   "tilesetDefUid", UID_TILESET));
}

// LDtk numbers tiles by its own count of columns, which takes in a last one that is cut short.
static void renumber_tiles(const ExportSheet *sheet, json_t *groups)
{
    json_int_t ours = sheet->tags->columns, theirs = frames_along(sheet->tags, sheet->image->width);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        json_t *rules = json_object_get(json_array_get(groups, i), "rules");
        for (size_t j = 0; j < json_array_size(rules); j++) {
            json_t *tiles = json_object_get(json_array_get(rules, j), "tileRectsIds");
            for (size_t k = 0; ours != theirs && k < json_array_size(tiles); k++) {
                json_int_t frame = json_integer_value(json_array_get(json_array_get(tiles, k), 0));
                json_array_set_new(tiles, k,
                                   json_pack("[I]", frame / ours * theirs + frame % ours));
            }
        }
    }
}

// The topmost first.
static json_t *describe_layers(const ExportSheet *sheet, int *next_uid)
{
    const SheetTags *tags = sheet->tags;
    json_t *grid = new_layer(tags, UID_GRID_LAYER, "IntGrid", "Terrain");
    json_object_set_new(grid, "intGridValues", describe_values(tags));
    json_t *above = new_layer(tags, UID_CELL_LAYER, "AutoLayer", "Terrain_on_cells");
    json_object_set_new(above, "autoSourceLayerDefUid", json_integer(UID_GRID_LAYER));
    json_t *grid_rules = json_object_get(grid, "autoRuleGroups"),
           *rules_above = json_object_get(above, "autoRuleGroups");
    ldtk_add_rule_groups(tags, LDTK_ON_CELLS, next_uid,
                         ldtk_has_corner_sets(tags) ? rules_above : grid_rules);
    ldtk_add_rule_groups(tags, LDTK_GROUND, next_uid, grid_rules);
    renumber_tiles(sheet, grid_rules);
    renumber_tiles(sheet, rules_above);
    if (json_array_size(rules_above) > 0)
        return json_pack("[oo]", above, grid);
    json_decref(above);
    return json_pack("[o]", grid);
}

static json_t *describe_instance(const ExportSheet *sheet, const json_t *layer)
{
    int uid = (int)json_integer_value(json_object_get(layer, "uid"));
    json_t *instance = with_defaults(
        instance_defaults,
        json_pack("{so sO sO si si si si si si so}", "iid", make_iid(uid), "__identifier",
                  json_object_get(layer, "identifier"), "__type", json_object_get(layer, "type"),
                  "layerDefUid", uid, "levelId", UID_LEVEL, "__cWid", LEVEL_COLUMNS, "__cHei",
                  LEVEL_ROWS, "__gridSize", sheet->tags->layout.width, "__tilesetDefUid",
                  UID_TILESET, "__tilesetRelPath", json_text(sheet->image_path)));
    for (int cell = 0; uid == UID_GRID_LAYER && cell < LEVEL_COLUMNS * LEVEL_ROWS; cell++)
        json_array_append_new(json_object_get(instance, "intGridCsv"), json_integer(0));
    return instance;
}

static json_t *describe_project(const ExportSheet *sheet)
{
    int size = sheet->tags->layout.width, next_uid = UID_FIRST_RULE;
    json_t *layers = describe_layers(sheet, &next_uid), *instances = json_array();
    for (size_t i = 0; i < json_array_size(layers); i++)
        json_array_append_new(instances, describe_instance(sheet, json_array_get(layers, i)));
    json_t *level = with_defaults(
        level_defaults,
        json_pack("{si so si si so}", "uid", UID_LEVEL, "iid", make_iid(UID_LEVEL), "pxWid",
                  size * LEVEL_COLUMNS, "pxHei", size * LEVEL_ROWS, "layerInstances", instances));
    json_t *definitions =
        json_pack("{so s[o] s[] s[] s[] s[]}", "layers", layers, "tilesets",
                  describe_tileset(sheet), "entities", "enums", "externalEnums", "levelFields");
    return with_defaults(project_defaults,
                         json_pack("{so so si si si si si si so s[o]}", "iid", make_iid(next_uid),
                                   "dummyWorldIid", make_iid(next_uid + 1), "nextUid", next_uid,
                                   "defaultGridSize", size, "defaultEntityWidth", size,
                                   "defaultEntityHeight", size, "defaultLevelWidth",
                                   size * LEVEL_COLUMNS, "defaultLevelHeight", size * LEVEL_ROWS,
                                   "defs", definitions, "levels", level));
}

static const char *name_shape(const ExportSheet *sheet)
{
    if (sheet->hex)
        return "hexes";
    return sheet->tags->is_isometric ? "diamonds" : "oblong";
}

bool ldtk_write(const ExportSheet *sheet, Buffer *out, json_t *warnings, Problem *problem)
{
    const SheetTags *tags = sheet->tags;
    if (sheet->hex || tags->is_isometric || tags->layout.width != tags->layout.height)
        return failure(problem, PROBLEM_INVALID,
                       "format ldtk: LDtk has only square tiles, and these are %s; Tiled and Godot "
                       "can use them",
                       name_shape(sheet));
    if (tags->terrain_count > MAX_VALUES)
        return failure(problem, PROBLEM_INVALID,
                       "format ldtk: an IntGrid holds %d terrains, and there are %zu", MAX_VALUES,
                       tags->terrain_count);
    json_t *project = describe_project(sheet);
    json_append(out, project);
    buffer_append_text(out, "\n");
    json_decref(project);
    if (export_has_animation(tags))
        warnings_add(warnings, "LDtk has no animated tiles, so each shows its first frame");
    if (ldtk_has_corner_sets(tags))
        warnings_add(warnings, "LDtk draws corner tiles up and left of their cells, so the last "
                               "half cell at a level's right and bottom stays bare");
    return true;
}
