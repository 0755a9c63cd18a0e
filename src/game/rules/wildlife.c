// How creatures come and go, roam, and notice the player. blows.c has those that are hostile.
#include "game/rules/internal.h"
#include "game/rules/winter.h"

void wildlife_scare(Game *game, int radius)
{
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood == MOOD_TAME || distance_to(game, it->at) > radius)
            continue;
        if (creature_boldness(game, it) + it->of_pack <= game->tuning.scare_ward)
            it->mood = MOOD_FLEEING;
        else if (creature_is_hostile(it) || it->mood == MOOD_RAIDING)
            creature_log(game, it, (Event){.kind = EVENT_UNAFRAID});
    }
}

// Hunters keep off one another's ground, which gives the player a lull after each.
static bool has_hunter(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (creature->mood != MOOD_TAME && species_of(game, creature)->temper == TEMPER_HUNTER)
            return true;
    }
    return false;
}

static int arrival_weight(const Game *game, const Species *species, Terrain terrain)
{
    Season season = game_season(game);
    if (!(species->terrains & 1U << terrain) || !(species->seasons & 1U << season) ||
        game_day(game) < species->first_day)
        return 0;
    int weight = 4 * (game_daylight(game) == LIGHT_NIGHT ? species->by_night : species->by_day);
    if (species->temper != TEMPER_HUNTER)
        return season == SEASON_WINTER ? weight / 3 : weight;
    if (has_hunter(game) || (season != SEASON_WINTER && game->clock < game->hunters_shy_until))
        return 0;
    int hunger = season == SEASON_WINTER ? game->tuning.winter_danger : 0;
    return plus_percent(weight / 2, game_perk(game, PERK_DANGER) + hunger);
}

static bool is_stalking(const Game *game, const Species *species)
{
    return species->temper == TEMPER_HUNTER &&
           (game_daylight(game) == LIGHT_NIGHT || game_season(game) == SEASON_WINTER);
}

// In winter, those that run in packs come together: from their den, if the world has one.
static void appear(Game *game, int id, Cell cell)
{
    const Species *species = &game->content->species[id];
    Creature like = {.species = id, .at = cell};
    int wanted = game_season(game) == SEASON_WINTER ? species->pack : 1;
    if (wanted > 1 && game->den.exists && id == den_species(game->content)) {
        wanted = min_int(wanted, den_at_home(game));
        like.of_pack = wanted > 0;
    }
    int count = creatures_appear(game, like, max_int(wanted, 1));
    if (is_stalking(game, species) && !game->moment.asleep)
        log_event(game, (Event){.kind = count > 1 ? EVENT_PACK_HEARD : EVENT_PROWLER_HEARD,
                                .species = id,
                                .at = cell,
                                .amount = count});
}

static void arrive(Game *game)
{
    const Content *content = game->content;
    Random *random = game_chance(game, CHANCE_ARRIVALS);
    Cell cell = game->at;
    cell.x += random_between(random, -game->tuning.arrival_far, game->tuning.arrival_far);
    cell.y += random_between(random, -game->tuning.arrival_far, game->tuning.arrival_far);
    int distance = distance_to(game, cell);
    if (distance < game->tuning.arrival_near || distance > game->tuning.arrival_far ||
        !world_contains(&game->world, cell) || !creature_has_room(game, cell))
        return;
    int weights[MAX_SPECIES + 1];
    for (int i = 0; i < content->species_count; i++)
        weights[i] =
            arrival_weight(game, &content->species[i], world_hex(&game->world, cell)->terrain);
    weights[content->species_count] = 4 * game->tuning.no_arrival;
    int species = game_chances_pick(random, weights, content->species_count + 1);
    if (species >= 0 && species < content->species_count)
        appear(game, species, cell);
}

// Takes one step that changes the distance to the player by `change`, and no closer than `least`.
static bool drift(Game *game, Creature *creature, int change, int least)
{
    Cell cells[HEX_EDGES];
    int count = world_neighbours(&game->world, creature->at, cells);
    int wanted = distance_to(game, creature->at) + change;
    int first = count ? random_below(game_chance(game, CHANCE_ROAMING), count) : 0;
    for (int i = 0; i < count && wanted >= least; i++) {
        Cell cell = cells[(first + i) % count];
        if (distance_to(game, cell) == wanted && !creature_trap_on(game, cell) &&
            creature_can_step(game, creature, cell)) {
            creature->at = cell;
            return true;
        }
    }
    return false;
}

bool wildlife_is_warded_off(const Game *game, const Creature *creature)
{
    int ward = game_perk(game, PERK_WARD);
    if (creature->provoked)
        ward = game_village(game) >= 0 ? game->tuning.village_ward : 0;
    return ward >= creature_boldness(game, creature);
}

static void notice(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    int senses = max_int(species->senses - game_perk(game, PERK_STEALTH), 1);
    if (distance_to(game, creature->at) > senses)
        return;
    if (species->temper == TEMPER_SHY || wildlife_is_warded_off(game, creature)) {
        creature->mood = MOOD_FLEEING;
        if (species->temper == TEMPER_HUNTER && !game->moment.asleep)
            creature_log(game, creature, (Event){.kind = EVENT_WARDED_OFF});
    } else if (species->temper == TEMPER_HUNTER) {
        bool is_first = !game_threat(game);
        creature->mood = MOOD_HOSTILE;
        creature_log(game, creature, (Event){.kind = is_first ? EVENT_SCENTED : EVENT_JOINED_IN});
    } else if (game_creature_reaches(game, creature, creature->at, game->at)) {
        creature->mood = MOOD_HOSTILE;
        creature_log(game, creature, (Event){.kind = EVENT_CROWDED});
    }
}

static void wander(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    Random *random = game_chance(game, CHANCE_ROAMING);
    bool prowls = species->temper == TEMPER_HUNTER;
    bool stalks = is_stalking(game, species);
    int slowness = stalks ? game->tuning.stalk_share : game->tuning.wander_share;
    if (random_chance(random, species->speed / slowness)) {
        // A hunter never moves away, and all others keep just out of range of their senses.
        int change = stalks ? -1 : random_between(random, -1, !prowls);
        int closest = prowls ? 2 : species->senses + 1;
        drift(game, creature, change, closest);
    }
    notice(game, creature);
}

// Only the shy ever settle again; the others run until they are gone.
static void flee(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    if (creature->dazed)
        creature->dazed--;
    else if (random_chance(game_chance(game, CHANCE_ROAMING), species->speed) &&
             !drift(game, creature, 1, 1))
        drift(game, creature, 0, 1);
    if (species->temper == TEMPER_SHY &&
        distance_to(game, creature->at) > species->senses + game->tuning.calm_margin)
        creature->mood = MOOD_CALM;
}

static bool is_gone(Game *game, const Creature *creature)
{
    if (creature->mood != MOOD_CALM && creature->mood != MOOD_FLEEING)
        return false;
    return distance_to(game, creature->at) > game->tuning.lost_distance ||
           (random_chance(game_chance(game, CHANCE_ROAMING), game->tuning.wander_off_chance) &&
            !game_sees(game, creature->at));
}

void wildlife_pass_tick(Game *game)
{
    for (int i = game->creature_count - 1; i >= 0; i--) {
        Creature *creature = &game->creatures[i];
        if (is_gone(game, creature))
            creature_remove(game, creature);
        else if (creature->mood == MOOD_CALM)
            wander(game, creature);
        else if (creature->mood == MOOD_FLEEING)
            flee(game, creature);
        else if (creature->mood == MOOD_RAIDING)
            den_move_raider(game, creature);
    }
    den_pass_tick(game);
    if (game->creature_count < game->tuning.wild_creatures &&
        random_chance(game_chance(game, CHANCE_ARRIVALS), game->tuning.arrival_chance))
        arrive(game);
}
