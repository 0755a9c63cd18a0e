// How creatures come and go, notice the player, and move.
#include "game/rules/internal.h"

enum {
    WILD_CREATURES = 8,
    ARRIVAL_CHANCE = 12, // a tick
    ARRIVAL_NEAR = 7,
    ARRIVAL_FAR = 11,
    NO_ARRIVAL_WEIGHT = 25,
    LOST_DISTANCE = 13,
    WANDER_OFF_CHANCE = 2,
    WANDER_SHARE = 4, // a calm creature moves this much less often
    STALK_SHARE = 2,  // but a hunter in the dark or in winter, only this much
    GIVE_UP_CHANCE = 35,
    CALM_MARGIN = 3,
    WINTER_HUNGER = 100,
};

static bool is_hostile(const Creature *creature)
{
    return creature->mood == MOOD_HOSTILE || creature->mood == MOOD_POISED;
}

const Creature *game_threat(const Game *game)
{
    const Creature *nearest = NULL;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (is_hostile(it) &&
            (!nearest || distance_to(game, it->at) < distance_to(game, nearest->at)))
            nearest = it;
    }
    return nearest;
}

const Creature *game_companion(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].mood == MOOD_TAME)
            return &game->creatures[i];
    }
    return NULL;
}

Creature *creature_add(Game *game, int species, Cell at)
{
    Creature *creature = &game->creatures[game->creature_count++];
    *creature = (Creature){.id = ++game->last_creature_id,
                           .species = species,
                           .at = at,
                           .health = game->content->species[species].health};
    return creature;
}

void log_creature(Game *game, const Creature *creature, Event event)
{
    event.creature = creature->id;
    event.species = creature->species;
    event.at = creature->at;
    log_event(game, event);
}

void creature_remove(Game *game, const Creature *creature)
{
    int index = (int)(creature - game->creatures);
    game->creatures[index] = game->creatures[--game->creature_count];
}

void wildlife_scare(Game *game, int radius)
{
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood != MOOD_TAME && distance_to(game, it->at) <= radius)
            it->mood = MOOD_FLEEING;
    }
}

static bool is_vacant(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    return (!hex_is_water(hex) || (hex->flags & HEX_BRIDGE)) && !(hex->flags & HEX_VILLAGE) &&
           !cell_equal(cell, game->at) && !game_creature_at(game, cell);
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
    if (has_hunter(game))
        return 0;
    return plus_percent(weight / 2, game_perk(game, PERK_DANGER) +
                                        (season == SEASON_WINTER ? WINTER_HUNGER : 0));
}

static bool is_stalking(const Game *game, const Species *species)
{
    return species->temper == TEMPER_HUNTER &&
           (game_daylight(game) == LIGHT_NIGHT || game_season(game) == SEASON_WINTER);
}

// In winter, those that run in packs come together, as far as there is room.
static void appear(Game *game, int id, Cell cell)
{
    const Species *species = &game->content->species[id];
    Cell cells[1 + HEX_EDGES] = {cell};
    int places = 1 + world_neighbours(&game->world, cell, &cells[1]);
    int wanted = game_season(game) == SEASON_WINTER ? max_int(species->pack, 1) : 1, count = 0;
    for (int i = 0; i < places && count < wanted && game->creature_count < MAX_CREATURES; i++) {
        if (is_vacant(game, cells[i])) {
            creature_add(game, id, cells[i]);
            count++;
        }
    }
    if (is_stalking(game, species) && !game->moment.asleep)
        log_event(game, (Event){.kind = count > 1 ? EVENT_PACK_HEARD : EVENT_PROWLER_HEARD,
                                .species = id,
                                .at = cell,
                                .amount = count});
}

static void arrive(Game *game)
{
    const Content *content = game->content;
    Cell cell = game->at;
    cell.x += random_between(game_chance(game, CHANCE_ARRIVALS), -ARRIVAL_FAR, ARRIVAL_FAR);
    cell.y += random_between(game_chance(game, CHANCE_ARRIVALS), -ARRIVAL_FAR, ARRIVAL_FAR);
    int distance = distance_to(game, cell);
    if (distance < ARRIVAL_NEAR || distance > ARRIVAL_FAR || !world_contains(&game->world, cell) ||
        !is_vacant(game, cell))
        return;
    int weights[MAX_SPECIES + 1];
    for (int i = 0; i < content->species_count; i++)
        weights[i] =
            arrival_weight(game, &content->species[i], world_hex(&game->world, cell)->terrain);
    weights[content->species_count] = 4 * NO_ARRIVAL_WEIGHT;
    int species =
        pick_weighted(game_chance(game, CHANCE_ARRIVALS), weights, content->species_count + 1);
    if (species >= 0 && species < content->species_count)
        appear(game, species, cell);
}

// Takes one step that changes the distance to the player by `change`, and no closer than `least`.
static bool step(Game *game, Creature *creature, int change, int least)
{
    Cell cells[HEX_EDGES];
    int count = world_neighbours(&game->world, creature->at, cells);
    int wanted = distance_to(game, creature->at) + change;
    int first = count ? random_below(game_chance(game, CHANCE_ROAMING), count) : 0;
    for (int i = 0; i < count && wanted >= least; i++) {
        Cell cell = cells[(first + i) % count];
        if (distance_to(game, cell) == wanted && is_vacant(game, cell) &&
            within_arms_reach(&game->world, creature->at, cell)) {
            creature->at = cell;
            return true;
        }
    }
    return false;
}

// Winter's hunger makes hunters bolder, so that a bare fire no longer turns a wolf.
static bool is_warded_off(const Game *game, const Species *species)
{
    bool starving = species->temper == TEMPER_HUNTER && game_season(game) == SEASON_WINTER;
    return game_perk(game, PERK_WARD) >= max_int(species->boldness, 1) + starving;
}

static void notice(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    int senses = max_int(species->senses - game_perk(game, PERK_STEALTH), 1);
    if (distance_to(game, creature->at) > senses)
        return;
    if (species->temper == TEMPER_SHY || is_warded_off(game, species)) {
        creature->mood = MOOD_FLEEING;
        if (species->temper == TEMPER_HUNTER && !game->moment.asleep)
            log_creature(game, creature, (Event){.kind = EVENT_WARDED_OFF});
    } else if (species->temper == TEMPER_HUNTER) {
        creature->mood = MOOD_HOSTILE;
        log_creature(game, creature, (Event){.kind = EVENT_SCENTED});
    } else if (within_arms_reach(&game->world, creature->at, game->at)) {
        creature->mood = MOOD_HOSTILE;
        log_creature(game, creature, (Event){.kind = EVENT_CROWDED});
    }
}

static void wander(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    bool prowls = species->temper == TEMPER_HUNTER;
    bool stalks = is_stalking(game, species);
    if (random_chance(game_chance(game, CHANCE_ROAMING),
                      species->speed / (stalks ? STALK_SHARE : WANDER_SHARE)))
        step(game, creature,
             stalks ? -1 : random_between(game_chance(game, CHANCE_ROAMING), -1, prowls ? 0 : 1),
             prowls ? 2 : species->senses + 1);
    notice(game, creature);
}

static void pursue(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    bool provoked = species->temper == TEMPER_HUNTER || creature->health < species->health;
    bool gives_up =
        is_warded_off(game, species) ||
        distance_to(game, creature->at) > (provoked ? species->senses + CALM_MARGIN : 1);
    if (!gives_up && !within_arms_reach(&game->world, creature->at, game->at) &&
        random_chance(game_chance(game, CHANCE_ROAMING), species->speed) &&
        !step(game, creature, -1, 1))
        gives_up = random_chance(game_chance(game, CHANCE_ROAMING), GIVE_UP_CHANCE);
    if (gives_up) {
        creature->mood = provoked ? MOOD_FLEEING : MOOD_CALM;
        log_creature(game, creature,
                     (Event){.kind = provoked ? EVENT_GAVE_UP_CHASE : EVENT_SETTLED});
    }
}

// Only the shy ever settle again; the others run until they are gone.
static void flee(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    if (random_chance(game_chance(game, CHANCE_ROAMING), species->speed) &&
        !step(game, creature, 1, 1))
        step(game, creature, 0, 1);
    if (species->temper == TEMPER_SHY &&
        distance_to(game, creature->at) > species->senses + CALM_MARGIN)
        creature->mood = MOOD_CALM;
}

static bool is_gone(Game *game, const Creature *creature)
{
    if (creature->mood == MOOD_TAME || is_hostile(creature))
        return false;
    int distance = distance_to(game, creature->at);
    return distance > LOST_DISTANCE ||
           (random_chance(game_chance(game, CHANCE_ROAMING), WANDER_OFF_CHANCE) &&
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
        else if (creature->mood == MOOD_HOSTILE)
            pursue(game, creature);
        else if (creature->mood == MOOD_FLEEING)
            flee(game, creature);
    }
    if (game->creature_count < WILD_CREATURES &&
        random_chance(game_chance(game, CHANCE_ARRIVALS), ARRIVAL_CHANCE))
        arrive(game);
}
