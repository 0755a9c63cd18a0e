// What the turning hours bring: weather, dusk, new seasons and the warnings before winter.
#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { LAST_WARNING_DAYS = 3 };

// The coldest weather that winter can bring.
static int worst_weather(const Content *content)
{
    int worst = 0;
    for (int i = 1; i < content->weather_count; i++) {
        const Weather *weather = &content->weathers[i];
        if (weather->odds[SEASON_WINTER] && weather->chill > content->weathers[worst].chill)
            worst = i;
    }
    return worst;
}

static int roll_weather(Game *game, int day)
{
    const Content *content = game->content;
    int season = (day - 1) / game->tuning.season_days % SEASON_COUNT;
    if (season == SEASON_WINTER &&
        (day - 1) % game->tuning.season_days + 1 == game->tuning.storm_day)
        return worst_weather(content);
    int weights[MAX_WEATHERS];
    for (int i = 0; i < content->weather_count; i++)
        weights[i] = content->weathers[i].odds[season];
    return max_int(
        game_chances_pick(game_chance(game, CHANCE_WEATHER), weights, content->weather_count), 0);
}

// The first day has the first weather of the list, so that nobody starts in a storm.
void seasons_start(Game *game)
{
    game->weather = 0;
    game->next_weather = roll_weather(game, 2);
}

static void turn_weather(Game *game)
{
    const Weather *weather = &game->content->weathers[game->next_weather];
    if (game->next_weather != game->weather)
        log_event(game, (Event){.kind = weather->wet ? EVENT_FOUL_WEATHER : EVENT_WEATHER,
                                .look = &weather->look});
    game->weather = game->next_weather;
    game->next_weather = roll_weather(game, game_day(game) + 1);
    const char *warning = game->content->weathers[game->next_weather].warning;
    if (warning)
        log_event(game, (Event){.kind = EVENT_STORM_FORECAST, .text = warning});
}

const Weather *game_forecast(const Game *game)
{
    const Weather *next = &game->content->weathers[game->next_weather];
    return next->warning || game_perk(game, PERK_FORECAST) ? next : NULL;
}

// The winter's step of the pinned ending, or of any, if the player has yet to take one.
static void remind_of_winter_step(Game *game)
{
    const Content *content = game->content;
    const Recipe *goal = &content->recipes[game->goal.recipe];
    Event event = {.kind = EVENT_WINTER_STEPS};
    bool any = false;
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *step = &content->recipes[id];
        if (!step->lingers)
            continue;
        any = true;
        bool is_pinned = amounts_count(&goal->inputs, step->outputs.items[0].item);
        if (game->first_day[id] && (is_pinned || goal->kind != RECIPE_ENDING))
            return;
        if (is_pinned)
            event = (Event){.kind = EVENT_WINTER_STEP, .recipe = (RecipeId)id, .look = &goal->look};
    }
    event.amount = game->tuning.season_days - game_day_of_winter(game) + 1;
    if (any && !game->predates_winter_steps)
        log_event(game, event);
}

static void begin_season(Game *game)
{
    static const EventKind greetings[SEASON_COUNT] = {EVENT_SPRING, EVENT_SUMMER, EVENT_AUTUMN,
                                                      EVENT_WINTER};
    Season season = game_season(game);
    log_event(game, (Event){.kind = greetings[season]});
    if (!game->content->weathers[game->weather].odds[season])
        game->weather = game->next_weather;
    if (season == SEASON_AUTUMN)
        omens_tell(game, PLAIN_OMENS);
    villages_begin_season(game);
    if (season != SEASON_WINTER)
        ground_regrow(game);
}

static int winter_food_in(const Game *game, const Inventory *pack)
{
    int points = 0;
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++) {
        if (game_is_winter_food(game, stack->item))
            points += item_of(game, stack->item)->food * stack->count;
    }
    return points;
}

static void warn_of_hunger(Game *game)
{
    int64_t points = winter_food_in(game, &game->pack);
    for (int i = 0; i < game->store_count; i++)
        points += winter_food_in(game, &game->stores[i].pack);
    int64_t days = points / max_int(game->tuning.hunger_per_day, 1);
    if (days >= game->tuning.season_days)
        return;
    log_event(
        game,
        (Event){.kind = EVENT_LARDER_LOW, .amount = (int)days, .total = game->tuning.season_days});
    if (game->tuning.winter_hoarding && game->tuning.food_for_sale)
        log_event(game, (Event){.kind = EVENT_BARNS_CLOSING});
}

static void warn_of_winter(Game *game)
{
    log_event(game, (Event){.kind = EVENT_WINTER_NEAR, .amount = game_days_to_winter(game)});
    warn_of_hunger(game);
    den_warn(game);
}

static void begin_day(Game *game)
{
    int day = game_day(game), to_winter = game_days_to_winter(game);
    if ((day - 1) % game->tuning.season_days == 0)
        begin_season(game);
    else if (to_winter == LAST_WARNING_DAYS)
        warn_of_winter(game);
    else if (to_winter == 1)
        log_event(game, (Event){.kind = EVENT_WINTER_EVE});
    if (day % game->tuning.restock_days == 0)
        markets_restock(game);
    camp_pass_day(game);
    ice_pass_day(game);
}

static void begin_dawn(Game *game)
{
    int day = game_day_of_winter(game);
    companion_pass_dawn(game);
    villages_pass_dawn(game);
    if (day == 1 || (day && day == game->tuning.season_days - LAST_WARNING_DAYS + 1))
        remind_of_winter_step(game);
}

static void begin_dusk(Game *game)
{
    if (game->moment.asleep)
        return;
    if (game_forecast(game) && game->next_weather != game->weather)
        log_event(game, (Event){.kind = EVENT_FORECAST,
                                .look = &game->content->weathers[game->next_weather].look});
    else
        log_event(game, (Event){.kind = EVENT_SUNSET});
}

void seasons_pass_hour(Game *game)
{
    int hour = game_minute_of_day(game) / MINUTES_PER_HOUR;
    if (hour == 0)
        begin_day(game);
    if (hour == game->tuning.weather_hour)
        turn_weather(game);
    if (game_daylight(game) == LIGHT_DAWN)
        begin_dawn(game);
    if (game_daylight(game) == LIGHT_DUSK) {
        begin_dusk(game);
        den_pass_dusk(game);
    }
    den_pass_hour(game);
}
