// Starting a game, and finding things in one.
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/rules/internal.h"
#include "game/world/gen/generate.h"
#include "game/world/sight.h"

int game_chances_pick(Random *random, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int roll = total ? random_below(random, total) : 0;
    for (int i = 0; i < count; i++) {
        roll -= weights[i];
        if (roll < 0)
            return i;
    }
    return -1;
}

void game_chances_seed(Game *game, uint64_t seed)
{
    static const char *const purposes[CHANCE_COUNT] = {"weather", "fights", "arrivals", "roaming",
                                                       "loot",    "raids",  "stories",  "mishaps"};
    for (int chance = 0; chance < CHANCE_COUNT; chance++)
        game->streams[chance] = random_stream(seed, purposes[chance]);
}

Game *game_new(const Content *content, const GameSetup *setup)
{
    Game *game = xcalloc(1, sizeof *game);
    game->content = content;
    snprintf(game->seed, sizeof game->seed, "%s", setup->seed);
    text_make_printable(game->seed);
    if (setup->world)
        world_copy(&game->world, setup->world);
    else
        world_generate(&game->world, setup->seed);
    game_chances_seed(game, hash_text(game->seed));
    game->ore_world = world_has_ore(&game->world);
    game->free_mode = game->ever_free = setup->free_mode;
    game->difficulty = setup->difficulty;
    omens_draw(game);
    game->clock = game->tuning.start_hour * MINUTES_PER_HOUR;
    game->at = game->world.spawn;
    game->gold = game->tuning.start_gold;
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        game->vitals[vital] = vital == VITAL_FOOD ? game->tuning.start_food * POINT : VITAL_MAX;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        game->levels[skill] = 1;

    log_event(game, (Event){.kind = EVENT_GAME_BEGUN, .amount = game_days_to_winter(game)});
    omens_tell(game, 0);
    lacks_find(game);
    lacks_tell(game);
    lore_hide(game);
    seasons_start(game);
    markets_open(game);
    haul_moor_boats(game);
    villages_begin_season(game);
    sites_prepare(game);
    den_place(game);
    if (content->lesson_count)
        game->goal.item = content->lessons[0].item;
    game_refresh(game);
    sight_mark_around(&game->world, game->at, game->tuning.start_known, HEX_SEEN);
    travel_look_around(game);
    game->moment = (Moment){0};
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    world_free(&game->world);
    log_free(&game->log);
    free(game);
}

const Structure *game_structure_at(const Game *game, Cell cell)
{
    if (!world_contains(&game->world, cell) || !world_hex(&game->world, cell)->building)
        return NULL;
    for (int i = 0; i < game->structure_count; i++) {
        if (cell_equal(game->structures[i].at, cell))
            return &game->structures[i];
    }
    return NULL;
}

const Stockpile *game_store_at(const Game *game, Cell cell)
{
    for (int i = 0; i < game->store_count; i++) {
        if (cell_equal(game->stores[i].at, cell))
            return &game->stores[i];
    }
    return NULL;
}

const Creature *game_creature_at(const Game *game, Cell cell)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (cell_equal(game->creatures[i].at, cell))
            return &game->creatures[i];
    }
    return NULL;
}

int game_village(const Game *game)
{
    return game_village_from(game, game->at);
}
