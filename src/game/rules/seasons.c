// What the turning hours bring: weather, dusk, new seasons and the warnings before winter.
#include "game/rules/internal.h"

enum { WEATHER_HOUR = 7, RESTOCK_DAYS = 3, LAST_WARNING_DAYS = 3 };

static int roll_weather(Game *game, int day)
{
    const Content *content = game->content;
    int season = (day - 1) / content->balance.season_days % SEASON_COUNT;
    int weights[MAX_WEATHERS];
    for (int i = 0; i < content->weather_count; i++)
        weights[i] = content->weathers[i].odds[season];
    return max_int(pick_weighted(&game->random, weights, content->weather_count), 0);
}

// The first day has the first weather of the list, so that nobody starts in a storm.
void weather_start(Game *game)
{
    game->weather = 0;
    game->next_weather = roll_weather(game, 2);
}

static void turn_weather(Game *game)
{
    const Weather *weather = &game->content->weathers[game->next_weather];
    if (game->next_weather != game->weather)
        say(game, weather->wet ? TONE_WARNING : TONE_PLAIN, "%s", weather->look.text);
    game->weather = game->next_weather;
    game->next_weather = roll_weather(game, game_day(game) + 1);
}

static void begin_season(Game *game)
{
    static const char *const greetings[SEASON_COUNT] = {
        "The ice lets go. You have lived through the winter, and the world is yours to finish.",
        "Summer. The days are long, and the nuts are ripening.",
        "Autumn. One season is left to lay in food, fuel and warm clothes, and to put up walls.",
        "Winter. Nothing grows, cold can kill in a night, and only walls or a fence turn wolves."};
    Season season = game_season(game);
    say(game, season >= SEASON_AUTUMN ? TONE_WARNING : TONE_GOOD, "%s", greetings[season]);
    if (!game->content->weathers[game->weather].odds[season])
        game->weather = game->next_weather;
    if (season != SEASON_WINTER)
        ground_regrow(game);
}

static void begin_day(Game *game)
{
    int day = game_day(game), to_winter = game_days_to_winter(game);
    if ((day - 1) % game->content->balance.season_days == 0)
        begin_season(game);
    else if (to_winter == LAST_WARNING_DAYS)
        say(game, TONE_WARNING, "The geese are leaving. Winter is %d days off.", to_winter);
    else if (to_winter == 1)
        say(game, TONE_WARNING, "Frost on everything. This is the last day of autumn.");
    if (day % RESTOCK_DAYS == 0)
        markets_restock(game);
    crops_pass_day(game);
}

static void begin_dusk(Game *game)
{
    if (game->moment.asleep)
        return;
    if (game_perk(game, PERK_FORECAST) && game->next_weather != game->weather)
        say(game, TONE_PLAIN, "The sun is setting. Tomorrow: %s.",
            game->content->weathers[game->next_weather].look.name);
    else
        say(game, TONE_PLAIN, "The sun is setting.");
}

void calendar_pass_hour(Game *game)
{
    int hour = game_minute_of_day(game) / MINUTES_PER_HOUR;
    if (hour == 0)
        begin_day(game);
    if (hour == WEATHER_HOUR)
        turn_weather(game);
    if (game_daylight(game) == LIGHT_DUSK)
        begin_dusk(game);
}
