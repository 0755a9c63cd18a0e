// A small game on level grass, with no omens, weather, wildlife or tutorial, for tests to dress.
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include <stdio.h>
#include <stdlib.h>

#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"
#include "game/rules/describe.h"
#include "support/lookup.h"
#include "support/unit.h"

enum { SCENE_SIDE = 32, SCENE_HEIGHT = 3 };

static inline void read_source_file(const char *name, Buffer *out)
{
    const char *root = getenv("SOURCE_DIR");
    char *path = xasprintf("%s/%s", root ? root : ".", name);
    Problem problem = {0};
    assert_succeeds(file_read(path, 1 << 20, out, &problem), problem);
    free(path);
}

static inline Content *shipped_content(void)
{
    Problem problem = {0};
    Content *content = content_load(NULL, &problem);
    if (!content)
        fail_msg("%s", problem.detail);
    return content;
}

// Sets each key of each entry of each section.
static inline void overlay_entries(json_t *file, json_t *sections)
{
    const char *section, *id;
    json_t *entries, *entry;
    json_object_foreach (sections, section, entries) {
        json_t *target = json_object_get(file, section);
        json_object_foreach (entries, id, entry) {
            if (json_object_update(json_object_get(target, id), entry) != 0)
                json_object_set(target, id, entry);
        }
    }
}

// The game's content, with the tests' own numbers in every entry that they name and in all the
// tuning, so that a rebalance breaks no test of a rule.
static inline Content *test_content(void)
{
    enum { MOST_FILES = 16 };
    Buffer source = {0};
    Problem problem = {0};
    read_source_file("tests/fixtures/scene-data.json", &source);
    json_t *overlays = json_parse(buffer_bytes(&source), NULL, &problem), *sections;
    assert_succeeds(overlays, problem);
    Buffer texts[MOST_FILES] = {{0}};
    EmbeddedFile files[MOST_FILES] = {{0}};
    const char *name;
    int count = 0;
    json_object_foreach (overlays, name, sections) {
        json_t *file = json_parse(embedded_find(content_files, name)->bytes, NULL, &problem);
        overlay_entries(file, sections);
        json_append(&texts[count], file);
        json_decref(file);
        files[count] = (EmbeddedFile){name, buffer_bytes(&texts[count])};
        count++;
    }
    Content *content = content_load(files, &problem);
    assert_succeeds(content, problem);
    while (count > 0)
        buffer_free(&texts[--count]);
    json_decref(overlays);
    buffer_free(&source);
    return content;
}

// Lets nothing happen by chance.
static inline Content *calm_content(void)
{
    Content *content = test_content();
    content->omen_count = 1;
    content->omens[0].preset.count = 0;
    content->tuning.secret_recipes = 0;
    for (int i = 0; i < content->species_count; i++)
        content->species[i].by_day = content->species[i].by_night = 0;
    content->weather_count = 1;
    content->lesson_count = 0;
    return content;
}

// A village lies in the north-west corner, and copper in the south-east.
static inline Game *scene_with(const Content *content, const char *seed)
{
    World world;
    world_init(&world, SCENE_SIDE, SCENE_SIDE);
    for (int i = 0; i < world_cell_count(&world); i++)
        world.hexes[i] = (Hex){.terrain = TERRAIN_GRASS, .height = SCENE_HEIGHT};
    world.spawn = (Cell){SCENE_SIDE / 2, SCENE_SIDE / 2};
    world.villages[world.village_count++] = (Village){"Ashford", {2, 2}};
    world_hex(&world, (Cell){2, 2})->flags |= HEX_VILLAGE;
    world_hex(&world, (Cell){28, 28})->ore = ORE_COPPER;
    world_hex(&world, (Cell){28, 28})->ore_left = 2;
    Game *game = game_new(content, &(GameSetup){.seed = seed, .world = &world});
    world_free(&world);
    return game;
}

static inline int scene_set_up(void **state)
{
    *state = scene_with(calm_content(), "scene");
    return 0;
}

static inline int scene_tear_down(void **state)
{
    Game *game = *state;
    Content *content = (Content *)game->content;
    game_free(game);
    content_free(content);
    return 0;
}

// Declares a test of a fresh scene called `game`, to be listed as SCENE_CASE(name).
#define SCENE(name)                                                                                \
    static void name##_in(Game *game);                                                             \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(Game *game)
#define SCENE_CASE(name) cmocka_unit_test_setup_teardown(name, scene_set_up, scene_tear_down)

static inline ItemId item_id(const Game *game, const char *id)
{
    ItemId item = content_find_item(game->content, id);
    if (!item)
        fail_msg("no item %s", id);
    return item;
}

static inline Action work(const Game *game, const char *recipe, int count)
{
    Action action = {
        .kind = ACTION_WORK, .recipe = content_find_recipe(game->content, recipe), .count = count};
    if (!action.recipe)
        fail_msg("no recipe %s", recipe);
    return action;
}

static inline int held(const Game *game, const char *id)
{
    return pack_count(&game->pack, item_id(game, id));
}

// Sets how many the pack holds, to at least one.
static inline void give(Game *game, const char *id, int count)
{
    ItemId item = item_id(game, id);
    Inventory *pack = &game->pack;
    ItemStack *stack = pack->stacks;
    while (stack < pack->stacks + pack->count && stack->item < item)
        stack++;
    if (!pack_count(pack, item))
        memmove(stack + 1, stack, (size_t)(pack->stacks + pack->count++ - stack) * sizeof *stack);
    *stack = (ItemStack){item, count, game->content->items[item].keeps_hours * MINUTES_PER_HOUR};
    game_refresh(game);
}

static inline Cell beside(const Game *game, HexEdge edge)
{
    return grid_neighbour(WORLD_GRID, game->at, (int)edge);
}

static inline Hex *hex_beside(const Game *game, HexEdge edge)
{
    return world_hex(&game->world, beside(game, edge));
}

static inline Action step_to(const Game *game, HexEdge edge)
{
    return (Action){.kind = ACTION_STEP, .at = beside(game, edge)};
}

static inline void set_day(Game *game, int day, int hour)
{
    game->clock = (day - 1) * MINUTES_PER_DAY + hour * MINUTES_PER_HOUR;
}

static inline int first_of_winter(const Game *game)
{
    return game->tuning.season_days * SEASON_WINTER + 1;
}

static inline void set_levels(Game *game, int level)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        game->levels[skill] = level;
        for (int below = 1; below <= level; below++)
            game->picks[skill][below] = level_takes_deed(below);
    }
    game_refresh(game);
}

// Does it, confirmed, and fails the test with the reasons if it is refused.
static inline ActResult must(Game *game, Action action)
{
    action.confirmed = true;
    ActResult result = game_act(game, &action);
    if (result == ACT_REFUSED)
        fail_msg("%s", game_message(game, 0)->text);
    return result;
}

// Does a recipe once, at no cost, to set a scene.
static inline void conjure(Game *game, const char *recipe)
{
    int levels[SKILL_COUNT];
    memcpy(levels, game->levels, sizeof levels);
    game->free_mode = true;
    game_refresh(game);
    must(game, work(game, recipe, 1));
    game->free_mode = false;
    memcpy(game->levels, levels, sizeof levels);
    memset(game->xp, 0, sizeof game->xp);
    memset(game->deeds, 0, sizeof game->deeds);
    game_refresh(game);
}

static inline bool refused_for(const Game *game, Action action, ReasonKind kind)
{
    Check check;
    game_check(game, &action, &check);
    for (int i = 0; i < check.count; i++) {
        if (check.reasons[i].kind == kind)
            return true;
    }
    return false;
}

// How many messages ago the words were last said, or -1.
static inline int said(const Game *game, const char *words)
{
    for (int age = 0; game_message(game, age); age++) {
        if (strstr(game_message(game, age)->text, words))
            return age;
    }
    return -1;
}

// How many events ago there was last one of this kind, or -1.
static inline int events_since(const Game *game, EventKind kind)
{
    for (int age = 0; game_message(game, age); age++) {
        if (game_message(game, age)->event.kind == kind)
            return age;
    }
    return -1;
}

// The latest event of the kind; the test fails if there is none.
static inline const Event *happened(const Game *game, EventKind kind)
{
    int age = events_since(game, kind);
    if (age < 0)
        fail_msg("no event of kind %d; the last was \"%s\"", kind, game_message(game, 0)->text);
    return &game_message(game, age < 0 ? 0 : age)->event;
}

#define assert_said(game, words) assert_true(said(game, words) >= 0)

static inline Creature *release(Game *game, const char *id, Cell at)
{
    int species = 0;
    while (strcmp(game->content->species[species].look.id, id) != 0)
        species++;
    Creature *creature = &game->creatures[game->creature_count++];
    *creature = (Creature){.id = ++game->last_creature_id,
                           .species = species,
                           .at = at,
                           .health = game->content->species[species].health};
    return creature;
}

#endif
