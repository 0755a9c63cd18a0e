// Reads tuning.json: the game's numbers, the traits of each terrain, and the modes.
#include "core/memory.h"
#include "game/rules/load/loader.h"

typedef struct {
    const char *key;
    size_t offset, size; // more than one int makes a list
    int low, high;
} TunedValue;

#define TUNED_AS(key, member, low, high)                                                           \
    {                                                                                              \
        key, offsetof(Tuning, member), sizeof((Tuning){0}.member), low, high                       \
    }
#define TUNED(member, low, high) TUNED_AS(#member, member, low, high)

static const TunedValue tuned_values[] = {
    // The start
    TUNED(start_hour, 0, 23),
    TUNED(start_food, 1, 100),
    TUNED(start_gold, 0, MAX_FIGURE),
    TUNED(start_known, 0, 512),

    // The year and the body
    TUNED(season_days, 1, 100),
    TUNED(temperature, -100, 100),
    TUNED(night_chill, 0, 50),
    TUNED(comfort, -50, 50),
    TUNED(hunger_per_day, 0, 500),
    TUNED(fatigue_per_day, 0, 500),
    TUNED(starving_harm, 0, 9999),
    TUNED(freezing_harm, 0, 9999),
    TUNED(shivering_harm, 0, 9999),
    TUNED(exhaustion_harm, 0, 9999),
    TUNED(chill_per_degree, 0, 9999),
    TUNED(warming, 0, 9999),
    TUNED(warming_per_degree, 1, 9999),
    TUNED(sleep_energy, 1, 9999),
    TUNED(rest_energy, 0, 9999),
    TUNED(healing_awake, 0, 9999),
    TUNED(healing_asleep, 0, 9999),
    TUNED(wakeful_hours, 1, 999),
    TUNED(wakeful_drain, 0, 100),
    TUNED(soaking, 0, 100),
    TUNED(drying, 1, 100),
    TUNED(wet_chill, 0, 50),
    TUNED(wet_clothes, 0, 100),
    TUNED(storm_draught, 0, 100),
    TUNED(warm_height, 0, 20),
    TUNED(levels_per_degree, 1, 20),
    TUNED(sleep_repays, 1, 24),
    TUNED(second_wind_health, 1, 100),
    TUNED(thin_ice_days, 0, 50),
    TUNED(thin_ice_chance, 0, 100),
    TUNED(plunge_harm, 0, 100),
    TUNED(plunge_chill, 0, 100),
    TUNED(storm_day, 0, 100),
    TUNED(late_step_days, 0, 300),

    // Creatures
    TUNED(fire_ward, 0, 9),
    TUNED(village_ward, 0, 9),
    TUNED(arrival_chance, 0, 100),
    TUNED(winter_danger, 0, 900),
    TUNED(hunter_lull_hours, 0, 999),
    TUNED(scare_ward, 0, 9),
    TUNED(beast_damage, 0, 500),
    TUNED(flees_at, 0, 100),
    TUNED(give_up_chance, 0, 100),
    TUNED(tiring_chance, 0, 100),
    TUNED(bare_hands, 1, 100),
    TUNED(hit_chance, 0, 100),
    TUNED(miss_per_hex, 0, 100),
    TUNED(tired_aim, 0, 100),
    TUNED(shot_range, 1, 12),
    TUNED(height_aim, 0, 100),
    TUNED(height_force, 0, 150),
    TUNED(fall_damage, 0, 100),
    TUNED(hazard_harm, 0, 100),
    TUNED(tame_chance, 0, 100),
    TUNED(taming_xp, 0, 9999),
    TUNED(companion_share, 1, 100),
    TUNED(wild_creatures, 0, 12),
    TUNED(hazards_near, 0, 100),
    TUNED(hazards_far, 0, 100),
    TUNED(pack_size, 0, 12),
    TUNED(raid_every, 1, 100),
    TUNED(raid_share, 0, 100),
    TUNED(pack_breaks, 0, 99),
    TUNED(fence_radius, 0, 9),

    // Villages
    TUNED(lodging_price, 0, MAX_FIGURE),
    TUNED(village_day_food, 1, 999),
    TUNED(poor_villages, 0, 16),
    TUNED(food_for_sale, 0, 1),
    TUNED(winter_hoarding, 0, 1),
    TUNED(failed_livings, 0, LIVING_COUNT - 1),
    TUNED(tainted_hours, 1, 9999),
    TUNED(village_shortfall, 0, 100),
    TUNED(village_patience, 0, 100),
    TUNED(anger_prices, 0, 500),
    TUNED(village_purse, 0, 9999),
    TUNED(restock_days, 1, 100),
    TUNED(max_bargain, 0, 90),
    TUNED(request_pay, 0, 900),
    TUNED(least_goods, 0, 8),
    TUNED(least_lent, 0, 4),
    TUNED(price_spread, 0, 50),
    TUNED(stock_worth, 1, 9999),
    TUNED(most_stock, 1, 99),
    TUNED(rent_share, 1, 100),
    TUNED(village_xp, 0, 9999),
    TUNED(trust_xp, 0, 9999),
    TUNED(local_knowledge, 0, 512),
    TUNED(indoors_hours, 1, 24),

    // Work and learning
    TUNED(dark_work, 0, 500),
    TUNED(max_haste, 0, 90),
    TUNED(first_time_bonus, 1, 20),
    TUNED(level_xp, 1, MAX_XP),
    TUNED(ore_strike_xp, 0, MAX_XP),
    TUNED(secret_recipes, 0, MAX_RECIPES),
    TUNED(regrowth, 0, 100),
    TUNED(far_bank_yield, 0, 900),
    TUNED(lack_markup, 0, 900),

    // The camp
    TUNED(new_fire_hours, 0, 24),
    TUNED(collect_minutes, 1, 240),
    TUNED(dismantle_minutes, 1, 240),
    TUNED(handling_minutes, 1, 240),
    TUNED(crop_raid_chance, 0, 100),
    TUNED(crop_guard_radius, 0, 9),
    TUNED(winter_keeping, 0, 900),
    TUNED(home_reach, 1, 9),
    TUNED(spoil_respite, 1, 99),
    TUNED(spoil_share, 1, 99),
    TUNED(kept_missiles, 0, 99),
    TUNED(tipping_minutes, 1, 240),

    // Travel and loads
    TUNED_AS("road_minutes", travel.road, 1, 240),
    TUNED_AS("boat_minutes", travel.boat, 1, 240),
    TUNED_AS("downstream_minutes", travel.downstream, 1, 240),
    TUNED_AS("ice_minutes", travel.ice, 1, 240),
    TUNED_AS("climb_minutes", travel.climb, 0, 240),
    TUNED(walking_energy, 0, MAX_FIGURE),
    TUNED(max_pace, 0, 90),
    TUNED(carry, 1, 999),
    TUNED(longest_span, 1, 9),
    TUNED(cart_detour, 0, MAX_FIGURE),
    TUNED(overload_drag, 0, 500),
    TUNED_AS("haul_drag", travel.drag, 0, 500),

    // Light and sight
    TUNED(dawn_hour, 0, 11),
    TUNED(dusk_hour, 12, 23),
    TUNED(weather_hour, 0, 23),
    TUNED(day_sight_range, 1, 20),
    TUNED(night_sight_range, 1, 20),
    TUNED(least_sight, 1, 20),

    // Meals, sleep and fires
    TUNED(snug, 0, 99),
    TUNED(eating_minutes, 1, 240),
    TUNED(meal_size, 1, 100),
    TUNED(full_at, 1, 100),
    TUNED(wide_awake, 0, 100),
    TUNED(longest_sleep, 1, 24),
    TUNED(stoking_minutes, 1, 240),
    TUNED(ember_minutes, 0, 999),
    TUNED(wants_fire, 0, 100),
    TUNED(fireside_drying, 1, 20),
    TUNED(plunge_minutes, 1, 240),

    // Roaming
    TUNED(arrival_near, 1, 30),
    TUNED(arrival_far, 1, 30),
    TUNED(no_arrival, 0, 999),
    TUNED(lost_distance, 1, 60),
    TUNED(wander_off_chance, 0, 100),
    TUNED(wander_share, 1, 99),
    TUNED(stalk_share, 1, 99),
    TUNED(calm_margin, 0, 20),
    TUNED(chase_margin, 0, 20),
    TUNED(grudge_range, 1, 20),
    TUNED(bait_range, 1, 9),
    TUNED(leash, 1, 9),

    // Fights and raids
    TUNED(attack_energy, 0, 9999),
    TUNED(least_hit_chance, 1, 100),
    TUNED(height_range, 0, 9),
    TUNED(stagger_share, 1, 99),
    TUNED(flank_detour, 0, 9),
    TUNED(crash_turns, 0, 9),
    TUNED(trapped_turns, 0, 9),
    TUNED(den_distance, 1, 512),
    TUNED(den_lull_hours, 0, 999),
    TUNED(raid_hour, 0, 23),

    // Distances, in hexes
    TUNED(charge_range, 1, 5),
    TUNED(den_ground, 0, 9),
    TUNED(den_smelt_from, 0, 30),
    TUNED(den_elbow_room, 0, 30),
    TUNED(raid_seen_from, 0, 30),
    TUNED(raid_starts_from, 3, 9),
    TUNED(near_vein, 0, 512),
    TUNED(far_vein, 0, 512),

    // Selling and scoring
    TUNED(stocked_pay, 0, 100),
    TUNED(unstocked_pay, 0, 100),
    TUNED(meeting_minutes, 1, 240),
    TUNED(score_day, 0, 9999),
    TUNED(score_level, 0, 9999),
    TUNED(score_recipe, 0, 9999),
    TUNED(score_place, 0, 9999),
    TUNED(score_rescue, 0, 9999),
    TUNED(score_speed, 0, 9999),
    TUNED(score_late_day, 0, 9999),

    // Costs that are lifted
    TUNED(free_materials, 0, 1),
    TUNED(free_tools, 0, 1),
    TUNED(free_needs, 0, 1),
    TUNED(free_energy, 0, 1),
    TUNED(free_gold, 0, 1),
};

static bool check_tuned_keys(Loader *loader, const json_t *values)
{
    const char *keys[COUNT_OF(tuned_values) + 1] = {NULL};
    for (size_t i = 0; i < COUNT_OF(tuned_values); i++)
        keys[i] = tuned_values[i].key;
    return json_check_keys(values, keys, loader->problem);
}

static bool read_change(Loader *loader, const TunedValue *tuned, const json_t *json, Preset *preset)
{
    size_t count = tuned->size / sizeof(int);
    if (count > 1 && json_array_size(json) != count)
        return failure(loader->problem, PROBLEM_INVALID, "\"%s\" must list %zu numbers", tuned->key,
                       count);
    for (size_t i = 0; i < count; i++) {
        const json_t *number = count > 1 ? json_array_get(json, i) : json;
        int64_t value = 0;
        if (!json_to_integer(number, tuned->low, tuned->high, &value))
            return failure(loader->problem, PROBLEM_INVALID,
                           "\"%s\" takes whole numbers from %d to %d", tuned->key, tuned->low,
                           tuned->high);
        if (preset->count == MAX_PRESET_CHANGES)
            return failure(loader->problem, PROBLEM_TOO_LARGE, "more than %d numbers are changed",
                           MAX_PRESET_CHANGES);
        preset->changes[preset->count++] =
            (TuningChange){tuned->offset + i * sizeof(int), (int)value};
    }
    return true;
}

bool load_preset(Loader *loader, const json_t *entry, const char *key, Preset *preset)
{
    const json_t *values = json_object_get(entry, key);
    if (!values)
        return true;
    if (!check_tuned_keys(loader, values))
        return failure_within(loader->problem, "%s", key);
    for (size_t i = 0; i < COUNT_OF(tuned_values); i++) {
        const json_t *json = json_object_get(values, tuned_values[i].key);
        if (json && !read_change(loader, &tuned_values[i], json, preset))
            return failure_within(loader->problem, "%s", key);
    }
    return true;
}

static bool read_defaults(Loader *loader, const json_t *values)
{
    if (!check_tuned_keys(loader, values))
        return false;
    for (size_t i = 0; i < COUNT_OF(tuned_values); i++) {
        const TunedValue *tuned = &tuned_values[i];
        const json_t *json = json_object_get(values, tuned->key);
        Preset one = {.count = 0};
        if (!json)
            return failure(loader->problem, PROBLEM_INVALID, "\"%s\" is missing", tuned->key);
        if (!read_change(loader, tuned, json, &one))
            return false;
        preset_apply(&one, &loader->content->tuning);
    }
    return true;
}

static bool read_terrain(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const keys[] = {"minutes",    "bogs_carts", "bears_sledges",
                                       "has_timber", "has_stone",  NULL};
    Tuning *tuning = &loader->content->tuning;
    TravelCosts *travel = &tuning->travel;
    int terrain = 0;
    return load_match(loader, id, terrain_names, TERRAIN_COUNT, &terrain) &&
           json_check_keys(entry, keys, loader->problem) &&
           json_get_flag(entry, "bogs_carts", &travel->bogs_carts[terrain], loader->problem) &&
           json_get_flag(entry, "bears_sledges", &travel->bears_sledges[terrain],
                         loader->problem) &&
           json_get_flag(entry, "has_timber", &tuning->has_timber[terrain], loader->problem) &&
           json_get_flag(entry, "has_stone", &tuning->has_stone[terrain], loader->problem) &&
           json_get_int(entry, "minutes", JSON_REQUIRED, 1, 240, &travel->terrain[terrain],
                        loader->problem);
}

static bool read_mode(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const keys[] = {"text", "tuning", NULL};
    int difficulty = 0;
    if (!load_match(loader, id, difficulty_names, DIFFICULTY_COUNT, &difficulty))
        return false;
    GameMode *mode = &loader->content->modes[difficulty];
    return json_check_keys(entry, keys, loader->problem) &&
           load_text(loader, entry, "text", &mode->text) &&
           load_preset(loader, entry, "tuning", &mode->preset);
}

bool load_tuning(Loader *loader, const json_t *file)
{
    static const char *const keys[] = {"tuning", "terrains", "modes", "free", NULL};
    Content *content = loader->content;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        content->modes[i].text = "";
    if (!json_check_keys(file, keys, loader->problem))
        return false;
    if (!read_defaults(loader, json_object_get(file, "tuning")))
        return failure_within(loader->problem, "tuning");
    if (!load_section(loader, file, "terrains", TERRAIN_COUNT, read_terrain))
        return false;
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (!content->tuning.travel.terrain[terrain])
            return failure(loader->problem, PROBLEM_INVALID, "terrains: \"%s\" is missing",
                           terrain_names[terrain]);
    }
    return load_section(loader, file, "modes", DIFFICULTY_COUNT, read_mode) &&
           load_preset(loader, file, "free", &content->free_mode);
}
