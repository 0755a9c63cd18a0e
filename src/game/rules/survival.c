// Time passing, and what it does to the body.
#include <limits.h>
#include <stdio.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"

enum {
    SOAKED = 60 * POINT,
    LOW = 30 * POINT,
    VERY_LOW = 10 * POINT,
    ALARM_EVERY = 15 * POINT, // of health lost to hunger or cold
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

void survival_add_vital(Game *game, Vital vital, int hundredths)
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

int survival_energy_cost(const Game *game, int hundredths)
{
    return game->tuning.free_energy ? 0 : plus_percent(hundredths, -game_perk(game, PERK_STAMINA));
}

void survival_spend_energy(Game *game, int hundredths)
{
    survival_add_vital(game, VITAL_ENERGY, -hundredths);
}

static void die(Game *game, DeathKind death, const Creature *killer)
{
    static const char *const causes[] = {[DEATH_COLD] = "froze to death",
                                         [DEATH_HUNGER] = "starved to death",
                                         [DEATH_EXHAUSTION] = "died of exhaustion"};
    game->fate = FATE_DEAD;
    if (death == DEATH_BEAST) {
        const char *name = species_of(game, killer)->look.name;
        snprintf(game->cause, sizeof game->cause, "killed by %s %.100s", describe_article(name),
                 name);
    } else {
        snprintf(game->cause, sizeof game->cause, "%s", causes[death]);
    }
    log_event(game, (Event){.kind = EVENT_DIED, .text = game->cause});
}

void survival_hurt(Game *game, int hundredths, DeathKind death, const Creature *killer)
{
    int health = game->vitals[VITAL_HEALTH];
    survival_add_vital(game, VITAL_HEALTH, -hundredths);
    if (game->vitals[VITAL_HEALTH] > 0 || game->fate != FATE_ALIVE)
        return;
    if (game_perk(game, PERK_SECOND_WIND) && game_day(game) >= game->second_wind_day) {
        game->second_wind_day = game_day(game) + game->tuning.season_days;
        game->vitals[VITAL_HEALTH] = game->tuning.second_wind_health * POINT;
        log_event(game, (Event){.kind = EVENT_SECOND_WIND});
        return;
    }
    hindsight_record(game, death, killer, health);
    die(game, death, killer);
}

int survival_injure(Game *game, int points)
{
    points = clamp_int(points, 0, max_int(game_vital(game, VITAL_HEALTH) - 1, 0));
    survival_add_vital(game, VITAL_HEALTH, -points * POINT);
    return points;
}

// Whichever of the harms is greatest gives the alarm, and is named as the cause of death.
static void waste_away(Game *game, const int per_hour[DEATH_BEAST])
{
    EventKind alarms[DEATH_BEAST] = {[DEATH_COLD] = game->derived.fire ? EVENT_COLD_HARMS_BY_FIRE
                                                                       : EVENT_COLD_HARMS,
                                     [DEATH_HUNGER] = EVENT_HUNGER_HARMS,
                                     [DEATH_EXHAUSTION] = EVENT_WAKING_HARMS};
    DeathKind worst = DEATH_COLD;
    int health = game->vitals[VITAL_HEALTH], harm = 0;
    for (DeathKind death = 0; death < DEATH_BEAST; death++) {
        harm += per_hour[death] / TICKS_PER_HOUR;
        worst = per_hour[death] > per_hour[worst] ? death : worst;
    }
    if (health > harm && health / ALARM_EVERY != (health - harm) / ALARM_EVERY)
        log_event(game, (Event){.kind = alarms[worst]});
    survival_hurt(game, harm, worst, NULL);
}

static int warmth_per_hour(const Game *game)
{
    const Tuning *tuning = &game->tuning;
    int surplus = game_felt_temperature(game) - tuning->comfort;
    if (game->moment.lodged)
        surplus = max_int(surplus, tuning->warming / tuning->warming_per_degree);
    if (surplus < 0)
        return surplus * tuning->chill_per_degree;
    return tuning->warming + surplus * tuning->warming_per_degree;
}

static int energy_per_hour(const Game *game)
{
    if (game->moment.asleep)
        return plus_percent(game->tuning.sleep_energy, game_perk(game, PERK_REST));
    if (game->moment.resting)
        return game->tuning.rest_energy;
    return -survival_energy_cost(game, game->tuning.fatigue_per_day * POINT / 24);
}

// Rest and tea put off tiredness, but after a long day only sleep lifts the limit on energy.
static void energy_pass_tick(Game *game)
{
    const Tuning *tuning = &game->tuning;
    int change = energy_per_hour(game) / TICKS_PER_HOUR;
    game->awake =
        clamp_int(game->awake + (game->moment.asleep ? -game->tuning.sleep_repays * TICK : TICK), 0,
                  MAX_COUNT);
    int overdue = game->awake - tuning->wakeful_hours * MINUTES_PER_HOUR;
    if (overdue > 0 && !game->moment.asleep && !tuning->free_energy) {
        int most = VITAL_MAX - overdue * tuning->wakeful_drain * POINT / MINUTES_PER_HOUR;
        change = min_int(change, most - game->vitals[VITAL_ENERGY]);
    }
    survival_add_vital(game, VITAL_ENERGY, change);
}

static void wet_pass_tick(Game *game)
{
    const Tuning *tuning = &game->tuning;
    bool is_roofed = game_perk(game, PERK_SHELTER) > 0 || game->moment.lodged;
    int kept_off = clamp_int(game_perk(game, PERK_RAINPROOF), 0, 100);
    int per_hour = -tuning->drying * POINT;
    if (game->derived.fire || game->moment.lodged)
        per_hour *= game->tuning.fireside_drying;
    if (game->content->weathers[game->weather].wet && !is_roofed)
        per_hour += (tuning->soaking + tuning->drying) * (100 - kept_off) * POINT / 100;
    bool was_soaked = game_is_soaked(game);
    game->wet = clamp_int(game->wet + per_hour / TICKS_PER_HOUR, 0, VITAL_MAX);
    if (!was_soaked && game_is_soaked(game))
        log_event(game, (Event){.kind = EVENT_SOAKED});
}

bool game_is_soaked(const Game *game)
{
    return game->wet >= SOAKED;
}

static void health_pass_tick(Game *game)
{
    const Tuning *tuning = &game->tuning;
    const int *vitals = game->vitals;
    bool shivers =
        vitals[VITAL_WARMTH] <= LOW && tuning->shivering_harm && warmth_per_hour(game) < 0;
    int harms[DEATH_BEAST] = {[DEATH_COLD] = shivers ? tuning->shivering_harm : 0};
    if (!vitals[VITAL_WARMTH])
        harms[DEATH_COLD] = tuning->freezing_harm;
    if (!vitals[VITAL_FOOD])
        harms[DEATH_HUNGER] = tuning->starving_harm;
    if (!vitals[VITAL_ENERGY] && !tuning->free_energy)
        harms[DEATH_EXHAUSTION] = tuning->exhaustion_harm;
    waste_away(game, harms);
    if (game->fate == FATE_ALIVE && !shivers && vitals[VITAL_FOOD] > VERY_LOW &&
        vitals[VITAL_WARMTH] > VERY_LOW && vitals[VITAL_ENERGY]) {
        int healing = game->moment.asleep ? tuning->healing_asleep : tuning->healing_awake;
        survival_add_vital(game, VITAL_HEALTH,
                           plus_percent(healing, game_perk(game, PERK_HEALING)) / TICKS_PER_HOUR);
    }
}

static void body_pass_tick(Game *game)
{
    wet_pass_tick(game);
    survival_add_vital(game, VITAL_FOOD,
                       -game->tuning.hunger_per_day * POINT * TICK / MINUTES_PER_DAY);
    survival_add_vital(game, VITAL_WARMTH, warmth_per_hour(game) / TICKS_PER_HOUR);
    energy_pass_tick(game);
    health_pass_tick(game);
}

static void world_pass_tick(Game *game)
{
    if (game->clock % MINUTES_PER_HOUR == 0) {
        seasons_pass_hour(game);
        spoilage_pass_hour(game);
    }
    camp_pass_tick(game);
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

void survival_pass_time(Game *game, int minutes)
{
    pass(game, minutes, INT_MAX);
}

int survival_pass_time_until(Game *game, int minutes, Alarm alarm)
{
    return pass(game, minutes, (int)alarm);
}
