// The numbers that balance the game. A mode, an omen and free mode are each a preset: a list of
// changes to them.
#ifndef GAME_RULES_TUNING_H
#define GAME_RULES_TUNING_H

#include "game/world/move.h"

typedef enum { SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

// What the player knows as the game's mode.
typedef enum {
    DIFFICULTY_GENTLE,
    DIFFICULTY_STANDARD,
    DIFFICULTY_HARSH,
    DIFFICULTY_COUNT
} Difficulty;

enum { XP_LEVELS = 3 };

// Each number is an int, with a row in load/tuning.c. hexworld-data(5) says what each means.
typedef struct {
    // The start
    int start_hour, start_food, start_gold, start_known;

    // The year and the body
    int season_days;
    int temperature[SEASON_COUNT], night_chill, comfort; // degrees
    int hunger_per_day, fatigue_per_day;                 // points of 100
    int starving_harm, freezing_harm, shivering_harm, exhaustion_harm;
    int chill_per_degree, warming, warming_per_degree, sleep_energy;
    int rest_energy, healing_awake, healing_asleep, wakeful_hours;
    int wakeful_drain, soaking, drying, wet_chill;
    int wet_clothes, thin_ice_days, thin_ice_chance, plunge_harm;
    int storm_draught;
    int warm_height, levels_per_degree, sleep_repays, second_wind_health;
    int plunge_chill, storm_day, late_step_days;

    // Creatures
    int fire_ward, village_ward;
    int arrival_chance, winter_danger, beast_damage, flees_at;
    int hunter_lull_hours, scare_ward;
    int give_up_chance, tiring_chance, bare_hands, hit_chance;
    int miss_per_hex, tired_aim, shot_range, height_aim;
    int height_force, fall_damage, hazard_harm, tame_chance;
    int taming_xp, companion_share, wild_creatures, hazards_near;
    int hazards_far;
    int pack_size, raid_every, raid_share, fence_radius, pack_breaks;

    // Villages
    int lodging_price;
    int village_day_food, poor_villages, village_shortfall, village_patience;
    int anger_prices, village_purse, restock_days, max_bargain;
    int request_pay;
    int least_goods, least_lent, price_spread, stock_worth;
    int most_stock, rent_share, village_xp, trust_xp;
    int local_knowledge, indoors_hours, food_for_sale, winter_hoarding;

    // Work and learning
    int dark_work, max_haste; // percent
    int level_xp[XP_LEVELS];  // to reach levels 2, 4 and 6
    int secret_recipes, ore_strike_xp;
    int failed_livings, tainted_hours;
    int regrowth, far_bank_yield, lack_markup; // percent
    int first_time_bonus;                      // experience is multiplied by this

    // The camp
    int new_fire_hours, collect_minutes, dismantle_minutes, handling_minutes;
    int crop_raid_chance, crop_guard_radius, winter_keeping, home_reach;
    int tipping_minutes, kept_missiles, spoil_share, spoil_respite;

    // Travel and loads
    TravelCosts travel; // minutes
    int walking_energy, max_pace;
    int carry, overload_drag, cart_detour, longest_span;

    // Light and sight
    int dawn_hour[SEASON_COUNT], dusk_hour[SEASON_COUNT], weather_hour, day_sight_range;
    int night_sight_range, least_sight;

    // Meals, sleep and fires
    int snug, eating_minutes, meal_size, full_at;
    int wide_awake, longest_sleep, stoking_minutes, ember_minutes;
    int wants_fire, fireside_drying, plunge_minutes;

    // Roaming
    int arrival_near, arrival_far, no_arrival, lost_distance;
    int wander_off_chance, wander_share, stalk_share, calm_margin;
    int chase_margin, grudge_range, bait_range, leash;

    // Fights and raids
    int attack_energy, least_hit_chance, height_range, stagger_share;
    int flank_detour, crash_turns, trapped_turns, den_distance;
    int den_lull_hours, raid_hour;

    // Distances, in hexes
    int charge_range, den_ground, den_smelt_from, den_elbow_room;
    int raid_seen_from, raid_starts_from, near_vein, far_vein;

    // What the planner expects of a terrain
    bool has_timber[TERRAIN_COUNT], has_stone[TERRAIN_COUNT];

    // Selling and scoring
    int stocked_pay, unstocked_pay, meeting_minutes, score_day;
    int score_level, score_recipe, score_place, score_rescue;
    int score_speed, score_late_day;

    // Costs that are lifted, each 0 or 1
    int free_materials, free_tools, free_needs, free_energy, free_gold;
} Tuning;

enum { MAX_PRESET_CHANGES = 96 };

typedef struct {
    size_t offset; // of an int in Tuning
    int value;
} TuningChange;

typedef struct {
    TuningChange changes[MAX_PRESET_CHANGES];
    int count;
} Preset;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

void preset_apply(const Preset *preset, Tuning *tuning);

#endif
