// Shows a game as its player knows it: seen ground, prospected ore, creatures in sight.
#include "client/view/scene/game_scene.h"

#include <stdlib.h>
#include <string.h>

#include "client/view/scene/world_scene.h"
#include "core/memory.h"
#include "game/rules/action.h"
#include "game/rules/fight.h"
#include "game/rules/questions.h"
#include "game/rules/winter.h"

struct GameScene {
    const Theme *theme;
    const Game *game;
    WorldScene land;
    const Content *content; // that the next three tables were made for
    ThemeThing buildings[MAX_ITEMS], lit_buildings[MAX_ITEMS], species[MAX_SPECIES];
    ThemeThing pile, sprouts, crop, den, hazard, deserted, tame;
    ThemeTerrain ice;         // as it is today; 0 for none
    unsigned props_in_season; // a bit for each Prop
    Cell menaced[MAX_CREATURES * MAX_MARKS];
    SceneFigure figures[MAX_CREATURES];
};

static ThemeThing thing_or(const Theme *theme, const char *name, const char *otherwise)
{
    ThemeThing thing = theme_find_thing(theme, name);
    return thing ? thing : theme_find_thing(theme, otherwise);
}

GameScene *game_scene_new(const Theme *theme)
{
    GameScene *scenery = xcalloc(1, sizeof *scenery);
    scenery->theme = theme;
    world_scene_init(&scenery->land, theme);
    scenery->pile = theme_find_thing(theme, "pile");
    scenery->sprouts = theme_find_thing(theme, "sprouts");
    scenery->crop = theme_find_thing(theme, "crop");
    scenery->tame = theme_find_thing(theme, "tame");
    scenery->hazard = thing_or(theme, "hazard", "bones");
    scenery->deserted = thing_or(theme, "deserted", "ruin");
    scenery->den = thing_or(theme, "den", "cave");
    return scenery;
}

void game_scene_free(GameScene *scenery)
{
    free(scenery);
}

// Content that the theme has no art for, as from --data, gets a plain building or creature.
static void match_content(GameScene *scenery, const Content *content)
{
    scenery->content = content;
    for (int id = 1; id < content->item_count; id++) {
        const Item *item = &content->items[id];
        if (item->vehicle)
            scenery->buildings[id] = thing_or(scenery->theme, item->look.id, "pile");
        if (!item->building)
            continue;
        char *lit = xasprintf("%s_lit", item->look.id);
        scenery->buildings[id] = thing_or(scenery->theme, item->look.id, "building");
        scenery->lit_buildings[id] = thing_or(scenery->theme, lit, "campfire_lit");
        free(lit);
    }
    for (int id = 0; id < content->species_count; id++)
        scenery->species[id] = thing_or(scenery->theme, content->species[id].look.id, "creature");
}

static ThemeThing building_on(const GameScene *scenery, Cell cell, ItemId item)
{
    const Structure *structure = game_structure_at(scenery->game, cell);
    if (structure && structure->fuel > 0)
        return scenery->lit_buildings[item];
    if (structure && structure->batch && scenery->content->recipes[structure->batch].crop)
        return structure->wait > 0 ? scenery->sprouts : scenery->crop;
    return scenery->buildings[item];
}

// A vehicle stands out from the pile that it is in.
static ThemeThing pile_on(const GameScene *scenery, const Stockpile *store)
{
    for (int i = 0; i < store->pack.count; i++) {
        if (scenery->content->items[store->pack.stacks[i].item].vehicle)
            return scenery->buildings[store->pack.stacks[i].item];
    }
    return scenery->pile;
}

static SceneHex hex_at(const void *source, Cell cell)
{
    const GameScene *scenery = source;
    const Game *game = scenery->game;
    Hex known = *world_hex(&game->world, cell);
    if (!(known.flags & HEX_SEEN))
        return (SceneHex){0};
    if (!(known.flags & HEX_PROSPECTED))
        known.ore = ORE_NONE;
    SceneHex hex = world_scene_hex(&scenery->land, cell, &known);
    if (scenery->ice && !move_has_footing(&known, false) && move_has_footing(&known, true))
        hex = (SceneHex){.terrain = scenery->ice, .level = hex.level, .thing = hex.thing};
    if (game->den.exists && cell_equal(cell, game->den.at))
        hex.thing = scenery->den;
    if (known.flags & HEX_HAZARD)
        hex.thing = scenery->hazard;
    int village = known.flags & HEX_VILLAGE ? world_village_at(&game->world, cell) : -1;
    if (village >= 0 && hex.thing && game->villages[village].emptied_day)
        hex.thing = scenery->deserted;
    if (known.flags & (HEX_LADDER | HEX_BOAT))
        return hex;
    if (known.building)
        hex.thing = building_on(scenery, cell, known.building);
    else if (game->store_count && game_store_at(game, cell))
        hex.thing = pile_on(scenery, game_store_at(game, cell));
    if (known.prop && hex.thing == scenery->land.props[known.prop])
        hex.is_spent =
            game_prop_is_bare(game, cell) || !(scenery->props_in_season & 1U << known.prop);
    return hex;
}

static unsigned find_props_in_season(const Game *game)
{
    unsigned props = 0;
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        if (recipe->ground.prop && game_in_season(game, recipe))
            props |= 1U << recipe->ground.prop;
    }
    return props;
}

static SceneWeather weather_of(const Game *game)
{
    const Weather *weather = &game->content->weathers[game->weather];
    if (weather->wet)
        return game_season(game) == SEASON_WINTER ? SCENE_SNOW : SCENE_RAIN;
    if (!strcmp(weather->look.id, "snow") || !strcmp(weather->look.id, "blizzard"))
        return SCENE_SNOW;
    return weather->sight < 0 ? SCENE_MIST : SCENE_CLEAR;
}

static SceneStep step_toward(const Game *game, int edge)
{
    Mover mover = game_mover(game);
    Cell to = grid_neighbour(WORLD_GRID, game->at, edge);
    if (move_check(&game->world, &mover, game->at, to) != MOVE_OK)
        return STEP_BLOCKED;
    return move_can_return(&game->world, &mover, game->at, to) ? STEP_OPEN : STEP_ONE_WAY;
}

static size_t find_figures(GameScene *scenery, const Game *game)
{
    size_t count = 0;
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (game_sees(game, creature->at))
            scenery->figures[count++] =
                (SceneFigure){creature->at, scenery->species[creature->species],
                              creature_is_hostile(creature) || creature->mood == MOOD_RAIDING,
                              creature->mood == MOOD_TAME ? scenery->tame : 0};
    }
    return count;
}

static size_t find_menaced(GameScene *scenery, const Game *game)
{
    size_t count = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        for (int i = 0; it->mood == MOOD_POISED && i < it->mark_count; i++)
            scenery->menaced[count++] = it->marks[i];
    }
    return count;
}

Scene game_scene(GameScene *scenery, const Game *game)
{
    static const SceneHour hours[] = {[LIGHT_DAWN] = SCENE_DAWN,
                                      [LIGHT_DAY] = SCENE_DAY,
                                      [LIGHT_DUSK] = SCENE_DUSK,
                                      [LIGHT_NIGHT] = SCENE_NIGHT};
    static const SceneSeason seasons[] = {[SEASON_SPRING] = SCENE_SPRING,
                                          [SEASON_SUMMER] = SCENE_SUMMER,
                                          [SEASON_AUTUMN] = SCENE_AUTUMN,
                                          [SEASON_WINTER] = SCENE_WINTER};
    if (scenery->content != game->content)
        match_content(scenery, game->content);
    scenery->game = game;
    scenery->props_in_season = find_props_in_season(game);
    IceState ice = game_ice(game);
    scenery->ice =
        ice ? theme_find_terrain(scenery->theme, ice == ICE_THIN ? "thin_ice" : "ice") : 0;
    Scene scene = world_scene(&scenery->land, &game->world);
    scene.hex_at = hex_at;
    scene.source = scenery;
    scene.season = seasons[game_season(game)];
    scene.hour = hours[game_daylight(game)];
    scene.weather = weather_of(game);
    scene.has_player = true;
    scene.player = game->at;
    for (int edge = 0; edge < HEX_EDGES; edge++)
        scene.steps[edge] = step_toward(game, edge);
    scene.menaced = scenery->menaced;
    scene.menaced_count = find_menaced(scenery, game);
    scene.figures = scenery->figures;
    scene.figure_count = find_figures(scenery, game);
    return scene;
}
