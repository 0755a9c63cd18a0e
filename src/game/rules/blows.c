// The hostile creatures' turn. Each closes in, marks the hexes that it will hit, and hits them
// after the player's next action.
#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { FULL_STRIDE = 50 }; // of `speed`, for one step

static int height_of(const Game *game, Cell cell)
{
    return world_hex(&game->world, cell)->height;
}

bool game_creature_reaches(const Game *game, const Creature *creature, Cell from, Cell cell)
{
    int rise = height_of(game, cell) - height_of(game, from);
    int climb = species_of(game, creature)->climb;
    return grid_distance(WORLD_GRID, from, cell) <= REACH && rise <= climb && -rise <= climb + 1;
}

// How a charge ends.
typedef enum { CHARGE_SPENT, CHARGE_CRASHES, CHARGE_FALLS, CHARGE_TRAPPED } ChargeEnd;

typedef struct {
    Cell path[MAX_MARKS];
    int length;
    ChargeEnd end;
    int harm; // to the creature
} ChargeRun;

static ChargeRun trace_charge(const Game *game, const Creature *creature, int edge)
{
    ChargeRun run = {.end = CHARGE_SPENT};
    int climb = species_of(game, creature)->climb;
    for (Cell at = creature->at; run.length < MAX_MARKS && run.end == CHARGE_SPENT;) {
        Cell next = grid_neighbour(WORLD_GRID, at, edge);
        if (!world_contains(&game->world, next))
            break;
        int rise = height_of(game, next) - height_of(game, at);
        bool is_player = cell_equal(next, game->at);
        if (rise > climb || (!is_player && creature_is_obstacle(game, next))) {
            run.end = CHARGE_CRASHES;
            run.harm = game->tuning.fall_damage / 2;
            break;
        }
        if (!move_has_footing(world_hex(&game->world, next), game_ice(game) != ICE_NONE) ||
            game_creature_at(game, next))
            break;
        run.path[run.length++] = at = next;
        if (-rise > climb) {
            run.end = CHARGE_FALLS;
            run.harm = -rise * game->tuning.fall_damage;
        } else if (creature_trap_on(game, next)) {
            run.end = CHARGE_TRAPPED;
            run.harm = creature_trap_on(game, next);
        }
    }
    return run;
}

static ChargeRun marked_charge(const Game *game, const Creature *creature)
{
    int edge = grid_edge_between(WORLD_GRID, creature->at, creature->marks[0]);
    return trace_charge(game, creature, max_int(edge, 0));
}

int game_charge_harm(const Game *game, const Creature *creature)
{
    bool charges = creature->mood == MOOD_POISED && species_of(game, creature)->blow == BLOW_CHARGE;
    return charges ? marked_charge(game, creature).harm : 0;
}

static bool mark_charge(const Game *game, Creature *creature)
{
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        ChargeRun run = trace_charge(game, creature, edge);
        for (int i = 0; i < min_int(run.length, game->tuning.charge_range); i++) {
            if (!cell_equal(run.path[i], game->at))
                continue;
            for (creature->mark_count = 0; creature->mark_count < run.length;
                 creature->mark_count++)
                creature->marks[creature->mark_count] = run.path[creature->mark_count];
            return true;
        }
    }
    return false;
}

// Another of its kind that is already upon the player, or NULL.
static const Creature *find_ally(const Game *game, const Creature *creature)
{
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it != creature && it->species == creature->species && creature_is_hostile(it) &&
            game_creature_reaches(game, it, it->at, game->at))
            return it;
    }
    return NULL;
}

// The player's hex, and for a sweep or a flank the two beside both of them.
static bool mark_near(const Game *game, Creature *creature)
{
    if (!game_creature_reaches(game, creature, creature->at, game->at))
        return false;
    BlowKind blow = species_of(game, creature)->blow;
    creature->marks[0] = game->at;
    creature->mark_count = 1;
    if (blow != BLOW_SWEEP && !(blow == BLOW_SPRING && find_ally(game, creature)))
        return true;
    Cell cells[HEX_EDGES];
    for (int i = 0, count = world_neighbours(&game->world, creature->at, cells); i < count; i++) {
        if (distance_to(game, cells[i]) == 1 &&
            game_creature_reaches(game, creature, creature->at, cells[i]))
            creature->marks[creature->mark_count++] = cells[i];
    }
    return true;
}

static bool mark(const Game *game, Creature *creature)
{
    bool charges = species_of(game, creature)->blow == BLOW_CHARGE;
    return (charges && mark_charge(game, creature)) || mark_near(game, creature);
}

static void warn(Game *game, Creature *creature)
{
    static const EventKind warnings[BLOW_COUNT] = {EVENT_BLOW_WARNED, EVENT_SPRING_WARNED,
                                                   EVENT_SWEEP_WARNED, EVENT_CHARGE_WARNED};
    const Species *species = species_of(game, creature);
    if (!mark(game, creature))
        return;
    bool flanks = species->blow == BLOW_SPRING && creature->mark_count > 1;
    creature->mood = MOOD_POISED;
    creature_log(
        game, creature,
        (Event){.kind = flanks ? EVENT_FLANKED : warnings[species->blow], .text = species->warns});
}

// Returns whether the creature lives.
static bool strike_player(Game *game, Creature *creature, bool charging)
{
    bool guarding = game->moment.guarding;
    int damage = fight_blow_damage(game, creature, game->at, guarding);
    creature_log(
        game, creature,
        (Event){.kind = guarding ? EVENT_BLOW_GUARDED : EVENT_BLOW_TAKEN, .amount = damage});
    survival_hurt(game, damage * POINT, DEATH_BEAST, creature);
    creature->mood = MOOD_HOSTILE;
    if (!guarding || game->fate != FATE_ALIVE)
        return true;
    creature->provoked = true;
    return creature_wound(game, creature, fight_jab_damage(game, charging), EVENT_JABBED);
}

static void charge(Game *game, Creature *creature)
{
    static const EventKind ends[] = {[CHARGE_CRASHES] = EVENT_CRASHED,
                                     [CHARGE_FALLS] = EVENT_FELL,
                                     [CHARGE_TRAPPED] = EVENT_TRAPPED};
    ChargeRun run = marked_charge(game, creature);
    for (int i = 0; i < run.length; i++) {
        if (!cell_equal(run.path[i], game->at)) {
            creature->at = run.path[i];
        } else if (creature_marks(creature, game->at)) {
            strike_player(game, creature, true);
            return;
        } else {
            run.end = CHARGE_SPENT;
            break;
        }
    }
    creature->mood = MOOD_HOSTILE;
    if (run.end == CHARGE_SPENT) {
        creature_log(game, creature, (Event){.kind = EVENT_CHARGE_DODGED});
        return;
    }
    creature->dazed = game->tuning.crash_turns;
    creature_wound(game, creature, run.harm, ends[run.end]);
}

// Returns whether it comes on again at once, as one that springs does after a miss.
static bool land_blow(Game *game, Creature *creature)
{
    BlowKind blow = species_of(game, creature)->blow;
    bool has_line =
        creature->mark_count && grid_distance(WORLD_GRID, creature->at, creature->marks[0]) == 1;
    if (blow == BLOW_CHARGE && has_line && marked_charge(game, creature).length) {
        charge(game, creature);
        return false;
    }
    if (creature_marks(creature, game->at)) {
        strike_player(game, creature, false);
        return false;
    }
    creature->mood = MOOD_HOSTILE;
    creature_log(game, creature, (Event){.kind = EVENT_BLOW_DODGED});
    if (blow != BLOW_SPRING || !has_line)
        return false;
    if (!creature_can_step(game, creature, creature->marks[0]))
        return true;
    return creature_rush_to(game, creature, creature->marks[0]);
}

typedef struct {
    const Game *game;
    const Creature *creature, *ally;
} Pursuit;

static bool is_in_reach(__attribute__((unused)) const World *world, Cell cell, const void *context)
{
    const Pursuit *pursuit = context;
    const Game *game = pursuit->game;
    return game_creature_reaches(game, pursuit->creature, cell, game->at) &&
           (!pursuit->ally || grid_distance(WORLD_GRID, cell, pursuit->ally->at) > 1);
}

// How many steps from striking it is, or -1; one of a pack goes round to the other side.
static int find_way_in(const Game *game, const Creature *creature, Cell *next)
{
    Pursuit pursuit = {game, creature, NULL};
    int steps = creature_find_way(game, creature, is_in_reach, &pursuit, next);
    pursuit.ally = steps > 0 ? find_ally(game, creature) : NULL;
    if (!pursuit.ally)
        return steps;
    Cell round;
    int longer = creature_find_way(game, creature, is_in_reach, &pursuit, &round);
    if (longer > 0 && longer <= steps + game->tuning.flank_detour)
        *next = round;
    return steps;
}

// Between blows, one that stands shoulder to shoulder with another slides round the player.
// False if that ends in a trap.
static bool circle(Game *game, Creature *creature)
{
    Pursuit pursuit = {game, creature, find_ally(game, creature)};
    Cell next;
    if (!pursuit.ally || distance_to(game, creature->at) > REACH ||
        creature_find_way(game, creature, is_in_reach, &pursuit, &next) != 1)
        return true;
    return creature_rush_to(game, creature, next);
}

static void give_up(Game *game, Creature *creature)
{
    bool runs = creature->provoked || species_of(game, creature)->temper == TEMPER_HUNTER;
    creature->mood = runs ? MOOD_FLEEING : MOOD_CALM;
    creature_log(game, creature, (Event){.kind = runs ? EVENT_GAVE_UP_CHASE : EVENT_SETTLED});
}

static bool loses_interest(const Game *game, const Creature *creature)
{
    const Species *species = species_of(game, creature);
    int range =
        species->temper == TEMPER_HUNTER ? species->senses + game->tuning.chase_margin : REACH;
    if (creature->provoked)
        range = max_int(range, game->tuning.grudge_range);
    return distance_to(game, creature->at) > range || wildlife_is_warded_off(game, creature);
}

// Returns whether it is still there to strike.
static bool close_in(Game *game, Creature *creature)
{
    if (loses_interest(game, creature)) {
        give_up(game, creature);
        return false;
    }
    if (!circle(game, creature))
        return false;
    creature->stride += species_of(game, creature)->speed;
    for (Creature probe = *creature; !mark(game, &probe); probe = *creature) {
        Cell next;
        if (find_way_in(game, creature, &next) < 0) {
            creature->stride = 0;
            if (random_chance(game_chance(game, CHANCE_FIGHTS), game->tuning.give_up_chance))
                give_up(game, creature);
            return false;
        }
        if (creature->stride < FULL_STRIDE)
            return false;
        creature->stride -= FULL_STRIDE;
        if (!creature_rush_to(game, creature, next))
            return false;
    }
    creature->stride = 0;
    return true;
}

// Returns whether it may now warn of a blow.
static bool take_turn(Game *game, Creature *creature)
{
    if (creature->mood == MOOD_POISED) {
        if (!land_blow(game, creature))
            return false;
        bool tires = !find_ally(game, creature) &&
                     random_chance(game_chance(game, CHANCE_FIGHTS), game->tuning.tiring_chance);
        if (tires || loses_interest(game, creature))
            give_up(game, creature);
        return creature->mood == MOOD_HOSTILE;
    }
    if (!creature->dazed)
        return close_in(game, creature);
    creature->dazed--;
    return false;
}

// All move before any marks, so that two that arrive together flank together.
void blows_answer(Game *game)
{
    int ids[MAX_CREATURES], count = 0, ready = 0;
    for (int i = 0; i < game->creature_count; i++) {
        if (creature_is_hostile(&game->creatures[i]))
            ids[count++] = game->creatures[i].id;
    }
    for (int i = 0; i < count && game->fate == FATE_ALIVE; i++) {
        Creature *creature = creature_by_id(game, ids[i]);
        if (creature && creature_is_hostile(creature) && take_turn(game, creature))
            ids[ready++] = ids[i];
    }
    for (int i = 0; i < ready && game->fate == FATE_ALIVE; i++) {
        Creature *creature = creature_by_id(game, ids[i]);
        if (creature && creature->mood == MOOD_HOSTILE)
            warn(game, creature);
    }
}
