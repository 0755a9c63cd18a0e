// The list of creatures, where each can go, and what hurts one.
#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { SEARCH_RADIUS = 9 };

const Creature *game_threat(const Game *game)
{
    const Creature *worst = NULL;
    int least = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        int rank = 2 * distance_to(game, it->at) - (it->mood == MOOD_POISED);
        if (creature_is_hostile(it) && (!worst || rank < least)) {
            worst = it;
            least = rank;
        }
    }
    return worst;
}

static Creature *creature_add(Game *game, int species, Cell at)
{
    Creature *creature = &game->creatures[game->creature_count++];
    *creature = (Creature){.id = ++game->last_creature_id,
                           .species = species,
                           .at = at,
                           .health = game->content->species[species].health};
    return creature;
}

int creatures_appear(Game *game, Creature like, int wanted)
{
    Cell cells[AREA_CELLS];
    int places = world_area(&game->world, like.at, cells), count = 0;
    for (int i = 0; i < places && count < wanted && game->creature_count < MAX_CREATURES; i++) {
        if (!creature_has_room(game, cells[i]))
            continue;
        Creature *creature = creature_add(game, like.species, cells[i]);
        creature->mood = like.mood;
        creature->of_pack = like.of_pack;
        count++;
    }
    return count;
}

Creature *creature_by_id(Game *game, int id)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].id == id)
            return &game->creatures[i];
    }
    return NULL;
}

Creature *creature_on(Game *game, Cell cell)
{
    const Creature *found = game_creature_at(game, cell);
    return found ? &game->creatures[found - game->creatures] : NULL;
}

void creature_remove(Game *game, const Creature *creature)
{
    int index = (int)(creature - game->creatures);
    game->creatures[index] = game->creatures[--game->creature_count];
}

void creature_log(Game *game, const Creature *creature, Event event)
{
    event.creature = creature->id;
    event.species = creature->species;
    event.at = creature->at;
    log_event(game, event);
}

bool creature_is_obstacle(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    const Item *building = item_of(game, hex->building);
    return (hex->flags & HEX_VILLAGE) || building->fence > building->trap || building->fire ||
           bonus_perk(&building->bonus, PERK_SHELTER) > 0;
}

bool creature_has_room(const Game *game, Cell cell)
{
    return move_has_footing(world_hex(&game->world, cell), game_ice(game) != ICE_NONE) &&
           !creature_is_obstacle(game, cell) && !cell_equal(cell, game->at) &&
           !game_creature_at(game, cell);
}

int creature_boldness(const Game *game, const Creature *creature)
{
    const Species *species = species_of(game, creature);
    bool starving = species->temper == TEMPER_HUNTER && game_season(game) == SEASON_WINTER;
    return max_int(species->boldness, 1) + starving;
}

static bool is_firelit(const Game *game, Cell cell)
{
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *fire = &game->structures[i];
        if (fire->fuel > 0 && grid_distance(WORLD_GRID, fire->at, cell) <= REACH)
            return true;
    }
    return false;
}

typedef struct {
    const Game *game;
    const Creature *creature;
} CreatureWalk;

static bool is_barred(const void *context, Cell cell)
{
    const CreatureWalk *walk = context;
    const Game *game = walk->game;
    bool fears_fire = walk->creature->mood != MOOD_TAME &&
                      creature_boldness(game, walk->creature) <= game->tuning.fire_ward;
    return grid_distance(WORLD_GRID, walk->creature->at, cell) > SEARCH_RADIUS ||
           !creature_has_room(game, cell) || (fears_fire && is_firelit(game, cell));
}

static Mover mover_of(const CreatureWalk *walk)
{
    return (Mover){.costs = &walk->game->tuning.travel,
                   .on_ice = game_ice(walk->game) != ICE_NONE,
                   .beast_climb = species_of(walk->game, walk->creature)->climb,
                   .bars = is_barred,
                   .bars_context = walk};
}

bool creature_can_step(const Game *game, const Creature *creature, Cell to)
{
    CreatureWalk walk = {game, creature};
    Mover mover = mover_of(&walk);
    return move_check(&game->world, &mover, creature->at, to) == MOVE_OK;
}

int creature_find_way(const Game *game, const Creature *creature, RouteGoal *is_goal,
                      const void *context, Cell *next)
{
    CreatureWalk walk = {game, creature};
    Mover mover = mover_of(&walk);
    Route route = {0};
    bool found = route_nearest(&game->world, &mover, creature->at, is_goal, context, &route);
    int steps = found ? route.count : -1;
    *next = steps > 0 ? route.steps[0] : creature->at;
    route_free(&route);
    return steps;
}

bool creature_goal_beside(__attribute__((unused)) const World *world, Cell cell, const void *other)
{
    return grid_distance(WORLD_GRID, cell, *(const Cell *)other) <= REACH;
}

int creature_trap_on(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    return item_of(game, hex->building)->trap +
           (hex->flags & HEX_HAZARD ? game->tuning.hazard_harm : 0);
}

bool creature_rush_to(Game *game, Creature *creature, Cell to)
{
    creature->at = to;
    int harm = creature_trap_on(game, to);
    if (!harm)
        return true;
    creature->dazed = game->tuning.trapped_turns;
    creature_wound(game, creature, harm, EVENT_TRAPPED);
    return false;
}

// The last of a pack will not fight alone.
static void break_pack(Game *game, int species)
{
    Creature *last = NULL;
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->species != species || !creature_is_hostile(it))
            continue;
        if (last)
            return;
        last = it;
    }
    if (last && species_of(game, last)->pack > 1) {
        last->mood = MOOD_FLEEING;
        creature_log(game, last, (Event){.kind = EVENT_PACK_BROKEN});
    }
}

static void slay(Game *game, const Creature *creature, EventKind how)
{
    const Species *species = species_of(game, creature);
    bool by_hand = how == EVENT_HIT || how == EVENT_SHOT || how == EVENT_JABBED;
    if (!by_hand)
        creature_log(game, creature, (Event){.kind = how, .total = species->health});
    creature_log(game, creature,
                 (Event){.kind = by_hand ? EVENT_KILLED : EVENT_BEAST_DIED,
                         .things = species->drops.items,
                         .thing_count = species->drops.count});
    if (creature->of_pack)
        den_lose_one(game);
    creature_remove(game, creature);
    game->kills++;
    stock_receive_all(game, &species->drops);
    levels_gain_xp(game, SKILL_HOME, species->health / 2 + species->damage);
}

int creature_breaks_at(const Game *game, const Species *species)
{
    return species->health * game->tuning.flees_at / 100;
}

bool creature_wound(Game *game, Creature *creature, int damage, EventKind how)
{
    const Species *species = species_of(game, creature);
    int kind = creature->species;
    bool was_fighting = creature_is_hostile(creature);
    creature->health -= max_int(damage, 1);
    bool lives = creature->health > 0;
    if (!lives) {
        slay(game, creature, how);
    } else {
        creature_log(game, creature,
                     (Event){.kind = how, .amount = creature->health, .total = species->health});
        if (species->temper != TEMPER_SHY && creature->health > creature_breaks_at(game, species))
            return true;
        creature->mood = MOOD_FLEEING;
        creature_log(game, creature, (Event){.kind = EVENT_ROUTED});
    }
    if (was_fighting && species->temper == TEMPER_HUNTER)
        game->hunters_shy_until = game->clock + game->tuning.hunter_lull_hours * MINUTES_PER_HOUR;
    if (was_fighting)
        break_pack(game, kind);
    return lives;
}
