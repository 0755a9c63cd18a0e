// The freezing of the river, and going through thin ice.
#include "game/rules/internal.h"
#include "game/rules/winter.h"

int game_day_of_winter(const Game *game)
{
    if (game_season(game) != SEASON_WINTER)
        return 0;
    return (game_day(game) - 1) % game->tuning.season_days + 1;
}

IceState game_ice(const Game *game)
{
    int day = game_day_of_winter(game);
    if (!day)
        return ICE_NONE;
    return day > game->tuning.thin_ice_days && game_ice_days_left(game) ? ICE_FIRM : ICE_THIN;
}

int game_ice_days_left(const Game *game)
{
    const Tuning *tuning = &game->tuning;
    int day = game_day_of_winter(game), last = tuning->season_days - tuning->thin_ice_days;
    return day ? max_int(last - max_int(day - 1, tuning->thin_ice_days), 0) : 0;
}

static bool is_open_water(const Game *game, Cell cell)
{
    return !move_has_footing(world_hex(&game->world, cell), false);
}

bool ice_is_risky(const Game *game, Cell cell)
{
    return game_ice(game) == ICE_THIN && is_open_water(game, cell);
}

bool ice_is_only_way_home(const Game *game)
{
    return is_open_water(game, game->at) ||
           (world_hex(&game->world, game->at)->flags & HEX_FAR_BANK);
}

void ice_check_step(const Game *game, Cell to, Check *check)
{
    if (ice_is_risky(game, to) && !is_open_water(game, game->at))
        check->warning = "The ice is thin. If it breaks, you will be hurt, soaked and half frozen. "
                         "Step onto it?";
}

static bool is_bank(const World *world, Cell cell, __attribute__((unused)) const void *context)
{
    return move_has_footing(world_hex(world, cell), false);
}

// The water never kills outright; the cold that follows may.
static void plunge(Game *game, EventKind kind)
{
    const Tuning *tuning = &game->tuning;
    Mover swimmer = {.costs = &tuning->travel, .on_ice = true};
    Route route = {0};
    if (route_nearest(&game->world, &swimmer, game->at, is_bank, NULL, &route)) {
        Cell bank = route_end(&route, game->at);
        const Creature *there = game_creature_at(game, bank);
        if (there && there->mood != MOOD_TAME)
            creature_remove(game, there);
        game->at = bank;
    }
    route_free(&route);
    int harm = survival_injure(game, tuning->plunge_harm);
    log_event(game, (Event){.kind = kind, .at = game->at, .amount = harm});
    game->wet = VITAL_MAX;
    survival_add_vital(game, VITAL_WARMTH, -tuning->plunge_chill * POINT);
    game_refresh(game);
}

bool ice_gives_way(Game *game, Cell to)
{
    if (!ice_is_risky(game, to) ||
        !random_chance(game_chance(game, CHANCE_MISHAPS), game->tuning.thin_ice_chance))
        return false;
    plunge(game, EVENT_ICE_BROKE);
    survival_pass_time(game, game->tuning.plunge_minutes);
    return true;
}

static void thaw(Game *game)
{
    for (int i = game->creature_count - 1; i >= 0; i--) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood != MOOD_TAME && is_open_water(game, creature->at))
            creature_remove(game, creature);
    }
    if (is_open_water(game, game->at) && !game_hauled(game, VEHICLE_BOAT))
        plunge(game, EVENT_ICE_WENT_OUT);
}

void ice_pass_day(Game *game)
{
    const Tuning *tuning = &game->tuning;
    int day = game_day_of_winter(game);
    if (!day) {
        if (game_season(game) == SEASON_SPRING && (game_day(game) - 1) % tuning->season_days == 0)
            thaw(game);
    } else if (game_ice(game) == ICE_FIRM && day == tuning->thin_ice_days + 1) {
        log_event(game, (Event){.kind = EVENT_ICE_FIRM, .amount = game_ice_days_left(game)});
    } else if (game_ice_days_left(game) == 1) {
        log_event(game, (Event){.kind = EVENT_ICE_ROTTING});
    } else if (day == tuning->season_days) {
        log_event(game, (Event){.kind = EVENT_ICE_LAST_DAY});
    }
}
