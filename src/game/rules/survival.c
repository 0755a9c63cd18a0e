// Time passing, and what it does to the body.
#include <limits.h>
#include <stdio.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"

// Rates are hundredths of a point an hour.
enum {
    STARVING_HARM = 120,
    FREEZING_HARM = 420,
    CHILL_PER_DEGREE = 48,
    WARMING = 600,
    WARMING_PER_DEGREE = 120,
    SLEEP_ENERGY = 900,
    REST_ENERGY = 300,
    HEALING_AWAKE = 48,
    HEALING_ASLEEP = 150,
    LOW = 30 * POINT,
    VERY_LOW = 10 * POINT,
    ALARM_EVERY = 15 * POINT, // of health lost to hunger or cold
    SECOND_WIND_HEALTH = 30 * POINT,
};

const char *const vital_names[VITAL_COUNT] = {"Health", "Food", "Warmth", "Energy"};

// 0 is well, then low, very low and spent.
static int stage_of(int value)
{
    return (value <= LOW) + (value <= VERY_LOW) + (value <= 0);
}

const char *vital_word(const Game *game, Vital vital)
{
    static const char *const words[VITAL_COUNT][5] = {
        {"well", "hurt", "wounded", "dying", "dead"},
        {"fed", "peckish", "hungry", "famished", "starving"},
        {"warm", "chilly", "cold", "numb", "freezing"},
        {"fresh", "weary", "tired", "worn out", "spent"}};
    int value = game->vitals[vital];
    return words[vital][stage_of(value) + (value <= 2 * LOW)];
}

Tone vital_tone(const Game *game, Vital vital)
{
    static const Tone tones[] = {TONE_PLAIN, TONE_WARNING, TONE_DANGER, TONE_DANGER};
    return tones[stage_of(game->vitals[vital])];
}

void vital_add(Game *game, Vital vital, int hundredths)
{
    static const EventKind warnings[VITAL_COUNT][3] = {
        {EVENT_HURT, EVENT_DYING},
        {EVENT_HUNGRY, EVENT_FAMISHED, EVENT_STARVING},
        {EVENT_SHIVERING, EVENT_NUMB, EVENT_FREEZING},
        {EVENT_TIRED, EVENT_WORN_OUT, EVENT_SPENT}};
    int before = stage_of(game->vitals[vital]);
    game->vitals[vital] = clamp_int(game->vitals[vital] + hundredths, 0, VITAL_MAX);
    int stage = stage_of(game->vitals[vital]);
    if (stage > before && warnings[vital][stage - 1])
        log_event(game, (Event){.kind = warnings[vital][stage - 1]});
}

int energy_cost(const Game *game, int hundredths)
{
    return game->tuning.free_energy ? 0 : plus_percent(hundredths, -game_perk(game, PERK_STAMINA));
}

void energy_spend(Game *game, int hundredths)
{
    vital_add(game, VITAL_ENERGY, -hundredths);
}

void player_hurt(Game *game, int hundredths, const char *cause)
{
    vital_add(game, VITAL_HEALTH, -hundredths);
    if (game->vitals[VITAL_HEALTH] > 0 || game->fate != FATE_ALIVE)
        return;
    if (game_perk(game, PERK_SECOND_WIND) && game_day(game) >= game->second_wind_day) {
        game->second_wind_day = game_day(game) + game->tuning.season_days;
        game->vitals[VITAL_HEALTH] = SECOND_WIND_HEALTH;
        log_event(game, (Event){.kind = EVENT_SECOND_WIND});
        return;
    }
    game->fate = FATE_DEAD;
    snprintf(game->cause, sizeof game->cause, "%s", cause);
    log_event(game, (Event){.kind = EVENT_DIED, .text = cause});
}

static void waste_away(Game *game, int per_hour, EventKind alarm, const char *cause)
{
    int health = game->vitals[VITAL_HEALTH], harm = per_hour / TICKS_PER_HOUR;
    if (health > harm && health / ALARM_EVERY != (health - harm) / ALARM_EVERY)
        log_event(game, (Event){.kind = alarm});
    player_hurt(game, harm, cause);
}

static int warmth_per_hour(const Game *game)
{
    int surplus = game_felt_temperature(game) - game->tuning.comfort;
    if (game->moment.lodged)
        surplus = max_int(surplus, WARMING / WARMING_PER_DEGREE);
    return surplus < 0 ? surplus * CHILL_PER_DEGREE : WARMING + surplus * WARMING_PER_DEGREE;
}

static int energy_per_hour(const Game *game)
{
    if (game->moment.asleep)
        return plus_percent(SLEEP_ENERGY, game_perk(game, PERK_REST));
    if (game->moment.resting)
        return REST_ENERGY;
    return -energy_cost(game, game->tuning.fatigue_per_day * POINT / 24);
}

static void body_pass_tick(Game *game)
{
    const int *vitals = game->vitals;
    vital_add(game, VITAL_FOOD, -game->tuning.hunger_per_day * POINT * TICK / MINUTES_PER_DAY);
    vital_add(game, VITAL_WARMTH, warmth_per_hour(game) / TICKS_PER_HOUR);
    vital_add(game, VITAL_ENERGY, energy_per_hour(game) / TICKS_PER_HOUR);
    if (!vitals[VITAL_WARMTH])
        waste_away(game, FREEZING_HARM,
                   game->derived.fire ? EVENT_COLD_HARMS_BY_FIRE : EVENT_COLD_HARMS,
                   "froze to death");
    if (!vitals[VITAL_FOOD])
        waste_away(game, STARVING_HARM, EVENT_HUNGER_HARMS, "starved to death");
    if (vitals[VITAL_FOOD] > VERY_LOW && vitals[VITAL_WARMTH] > VERY_LOW) {
        int healing = game->moment.asleep ? HEALING_ASLEEP : HEALING_AWAKE;
        vital_add(game, VITAL_HEALTH,
                  plus_percent(healing, game_perk(game, PERK_HEALING)) / TICKS_PER_HOUR);
    }
}

static void world_pass_tick(Game *game)
{
    if (game->clock % MINUTES_PER_HOUR == 0) {
        calendar_pass_hour(game);
        stores_pass_hour(game);
    }
    structures_pass_tick(game);
    if (game->moment.resting)
        fire_keep(game);
    wildlife_pass_tick(game);
    body_pass_tick(game);
}

static int pass(Game *game, int minutes, int stop_at)
{
    int passed = 0;
    while (passed < minutes && game->fate == FATE_ALIVE && (int)game->moment.alarm < stop_at) {
        int slice = min_int(minutes - passed, TICK - game->clock % TICK);
        game->clock += slice;
        passed += slice;
        if (game->clock % TICK == 0)
            world_pass_tick(game);
    }
    return passed;
}

void time_pass(Game *game, int minutes)
{
    pass(game, minutes, INT_MAX);
}

int time_pass_until(Game *game, int minutes, Alarm alarm)
{
    return pass(game, minutes, (int)alarm);
}
