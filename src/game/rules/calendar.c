// What follows from the clock: day, season, light, temperature and sight.
#include "game/rules/internal.h"
#include "game/world/sight.h"

enum { MAX_SIGHT = 20 };

int game_day(const Game *game)
{
    return game->clock / MINUTES_PER_DAY + 1;
}

int game_minute_of_day(const Game *game)
{
    return game->clock % MINUTES_PER_DAY;
}

Season game_season(const Game *game)
{
    return (Season)((game_day(game) - 1) / game->tuning.season_days % SEASON_COUNT);
}

int game_days_to_winter(const Game *game)
{
    int season_days = game->tuning.season_days;
    int day_of_year = (game_day(game) - 1) % (season_days * SEASON_COUNT);
    return max_int(season_days * SEASON_WINTER - day_of_year, 0);
}

int game_winters(const Game *game)
{
    return (game_day(game) - 1) / (game->tuning.season_days * SEASON_COUNT);
}

Daylight game_daylight(const Game *game)
{
    int hour = game_minute_of_day(game) / MINUTES_PER_HOUR;
    int dawn = game->tuning.dawn_hour[game_season(game)];
    int dusk = game->tuning.dusk_hour[game_season(game)];
    if (hour == dawn)
        return LIGHT_DAWN;
    if (hour == dusk)
        return LIGHT_DUSK;
    return hour > dawn && hour < dusk ? LIGHT_DAY : LIGHT_NIGHT;
}

int game_air_temperature(const Game *game)
{
    const Tuning *tuning = &game->tuning;
    Daylight light = game_daylight(game);
    int dark = light == LIGHT_NIGHT ? tuning->night_chill : tuning->night_chill / 2;
    int height = world_hex(&game->world, game->at)->height;
    return tuning->temperature[game_season(game)] - (light == LIGHT_DAY ? 0 : dark) -
           max_int(height - game->tuning.warm_height, 0) / game->tuning.levels_per_degree -
           game->content->weathers[game->weather].chill;
}

int game_felt_temperature(const Game *game)
{
    const Weather *weather = &game->content->weathers[game->weather];
    int shelter = game_perk(game, PERK_SHELTER), fire = game->derived.fire;
    int kept_off = weather->warning ? 100 - game->tuning.storm_draught : 100;
    if (shelter <= 0) {
        kept_off = weather->wet ? clamp_int(game_perk(game, PERK_RAINPROOF), 0, 100) : 0;
        fire = weather->wet ? fire / 2 : fire;
    }
    int air = game_air_temperature(game);
    int clothes = game_perk(game, PERK_INSULATION);
    int soaked = game->tuning.wet_chill + max_int(clothes, 0) * game->tuning.wet_clothes / 100;
    int felt = air + max_int(weather->chill, 0) * kept_off / 100 + clothes + shelter + fire -
               soaked * game->wet / VITAL_MAX;
    // Anyone warmer than that would take off a coat, or sit back from the fire.
    return min_int(felt, max_int(air, game->tuning.comfort + game->tuning.snug));
}

int game_sight_range(const Game *game)
{
    int range = game->tuning.day_sight_range + game_perk(game, PERK_SIGHT) +
                game->content->weathers[game->weather].sight;
    if (game_daylight(game) == LIGHT_NIGHT)
        range = min_int(range, game->tuning.night_sight_range + game_perk(game, PERK_NIGHT_SIGHT));
    return clamp_int(range, game->tuning.least_sight, MAX_SIGHT);
}

bool game_sees(const Game *game, Cell cell)
{
    return sight_reaches(&game->world, game->at, cell, game_sight_range(game));
}
