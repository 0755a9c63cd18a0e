// The pack: its den across the river, and its winter raids on food that is not fenced.
#include <stdlib.h>

#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { RAIDERS_IN_SIGHT = 4 };

int den_species(const Content *content)
{
    for (int id = 0; id < content->species_count; id++) {
        if (content->species[id].pack > 1)
            return id;
    }
    return -1;
}

static bool suits_den(const Game *game, Cell cell)
{
    const World *world = &game->world;
    const Hex *hex = world_hex(world, cell);
    if (hex->building || hex->prop || hex->ore)
        return false;
    Cell cells[AREA_CELLS];
    for (int i = 0, count = world_area(world, cell, cells); i < count; i++) {
        const Hex *near = world_hex(world, cells[i]);
        if (hex_is_water(near) || abs(near->height - hex->height) > MOVE_MAX_CLIMB)
            return false;
    }
    for (int i = 0; i < world->site_count; i++) {
        if (grid_distance(WORLD_GRID, cell, world->sites[i].at) < game->tuning.den_elbow_room)
            return false;
    }
    for (int i = 0; i < world->village_count; i++) {
        if (grid_distance(WORLD_GRID, cell, world->villages[i].at) < game->tuning.den_elbow_room)
            return false;
    }
    return true;
}

// A world with no far bank has no den.
void den_place(Game *game)
{
    const World *world = &game->world;
    uint32_t seed = (uint32_t)hash_text(game->seed);
    int least = 0;
    game->den = (Den){0};
    if (den_species(game->content) < 0)
        return;
    if (world->has_den) {
        game->den = (Den){.exists = true, .at = world->den, .wolves = game->tuning.pack_size};
        return;
    }
    for (int i = 0; i < world_cell_count(world); i++) {
        if (!(world->hexes[i].flags & HEX_FAR_BANK))
            continue;
        Cell cell = world_cell(world, i);
        int rank = abs(grid_distance(WORLD_GRID, cell, world->spawn) - game->tuning.den_distance) +
                   (int)(hash_cell(seed, cell.x, cell.y) % game->tuning.den_distance);
        if ((!game->den.exists || rank < least) && suits_den(game, cell)) {
            game->den = (Den){.exists = true, .at = cell, .wolves = game->tuning.pack_size};
            least = rank;
        }
    }
}

int den_at_home(const Game *game)
{
    int count = game->den.wolves;
    for (int i = 0; i < game->creature_count; i++)
        count -= game->creatures[i].of_pack;
    return max_int(count, 0);
}

void den_lose_one(Game *game)
{
    Den *den = &game->den;
    den->wolves = max_int(den->wolves - 1, 0);
    log_event(game, (Event){.kind = den->wolves ? EVENT_PACK_THINNED : EVENT_PACK_ENDED,
                            .amount = den->wolves});
}

void den_pass_tick(Game *game)
{
    Den *den = &game->den;
    int distance = distance_to(game, den->at);
    if (!den->wolves || distance > game->tuning.den_smelt_from)
        return;
    if (!den->found) {
        den->found = true;
        world_hex(&game->world, den->at)->flags |= HEX_SEEN;
        log_event(game, (Event){.kind = EVENT_DEN_FOUND, .at = den->at, .amount = den->wolves});
    }
    if (distance > game->tuning.den_ground || game->clock < den->quiet_until)
        return;
    Creature like = {.species = den_species(game->content), .at = den->at, .of_pack = true};
    den->quiet_until = game->clock + game->tuning.den_lull_hours * MINUTES_PER_HOUR;
    int count = creatures_appear(
        game, like, min_int(den_at_home(game), game->content->species[like.species].pack));
    if (count)
        log_event(game, (Event){.kind = EVENT_DEN_ROUSED, .at = den->at, .amount = count});
}

int game_raiders_at(const Game *game, Cell cell)
{
    int turned = 0, radius = game->tuning.fence_radius;
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (grid_distance(WORLD_GRID, structure->at, cell) <= radius)
            turned += item_of(game, structure->item)->fence;
    }
    const Creature *companion = game_companion(game);
    if (companion && species_of(game, companion)->damage &&
        grid_distance(WORLD_GRID, companion->at, cell) <= radius)
        turned++;
    return max_int(game->den.wolves - turned, 0);
}

static int food_of(const Game *game, const Inventory *inventory)
{
    int points = 0;
    for (int i = 0; i < inventory->count; i++)
        points += item_of(game, inventory->stacks[i].item)->food * inventory->stacks[i].count;
    return points;
}

int game_food_in(const Game *game, const Stockpile *store)
{
    return food_of(game, &store->pack);
}

// The pack will not go among a village's houses, but a camp beside them is only a camp.
static bool is_among_houses(const Game *game)
{
    return game->moment.lodged || world_village_at(&game->world, game->at) >= 0;
}

static int food_carried_in_the_open(const Game *game)
{
    return is_among_houses(game) ? 0 : food_of(game, &game->pack);
}

// Unfenced food comes before any that is fenced, which the pack would only circle.
static int64_t temptation(const Game *game, Cell cell, int food)
{
    if (food < game->tuning.hunger_per_day)
        return 0;
    return (int64_t)food * (1 + 100 * game_raiders_at(game, cell));
}

static bool choose_target(Game *game)
{
    Den *den = &game->den;
    int64_t most = temptation(game, game->at, food_carried_in_the_open(game));
    den->target = game->at;
    den->after_player = true;
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        int64_t worth = temptation(game, store->at, game_food_in(game, store));
        if (worth > most) {
            most = worth;
            den->target = store->at;
            den->after_player = false;
        }
    }
    return most > 0;
}

void den_warn(Game *game)
{
    Den *den = &game->den;
    if (choose_target(game) && !den->after_player && game_raiders_at(game, den->target))
        log_event(game, (Event){.kind = EVENT_UNFENCED,
                                .at = den->target,
                                .amount = game_raiders_at(game, den->target),
                                .total = den->wolves});
}

void den_pass_dusk(Game *game)
{
    Den *den = &game->den;
    int day = game_day_of_winter(game);
    if (!den->wolves || !day || day % game->tuning.raid_every || day == game->tuning.season_days)
        return;
    den->raid_due = choose_target(game);
    if (!den->raid_due)
        return;
    int raiders = game_raiders_at(game, den->target);
    EventKind warning = den->after_player ? EVENT_RAID_ON_PLAYER : EVENT_RAID_WARNED;
    log_event(game, (Event){.kind = raiders ? warning : EVENT_RAID_HOPELESS,
                            .at = den->target,
                            .amount = raiders,
                            .total = den->wolves});
}

static void take_share(const Game *game, Inventory *from, int percent, Inventory *lost)
{
    for (int i = from->count - 1; i >= 0; i--) {
        ItemStack stack = from->stacks[i];
        if (item_of(game, stack.item)->food)
            pack_add(lost, pack_remove(from, stack.item, (stack.count * percent + 50) / 100));
    }
}

// From each unfenced store of the camp, and from a player who is there: food is food to a wolf.
static void plunder(Game *game, int wolves)
{
    Den *den = &game->den;
    Inventory lost = {.count = 0};
    int percent = min_int(wolves * game->tuning.raid_share, 100);
    for (Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        if (game_store_in_reach(game, store, den->target) && game_raiders_at(game, store->at))
            take_share(game, &store->pack, percent, &lost);
    }
    if (distance_to(game, den->target) <= REACH && food_carried_in_the_open(game))
        take_share(game, &game->pack, percent, &lost);
    stock_tidy(game);
    den->stolen = min_int(den->stolen + food_of(game, &lost), MAX_GOLD);
    if (lost.count)
        pack_tell(game,
                  (Event){.kind = wolves > 1 ? EVENT_RAIDED : EVENT_RAIDER_FED,
                          .species = den_species(game->content),
                          .at = den->target},
                  &lost);
}

// Puts raiders on the map, on the den's side of the store if there is room there.
static int send_raiders(Game *game, int wanted)
{
    const Den *den = &game->den;
    Creature like = {.species = den_species(game->content), .mood = MOOD_RAIDING, .of_pack = true};
    int far = grid_distance(WORLD_GRID, den->target, den->at), count = 0;
    for (int steps = min_int(game->tuning.raid_starts_from, far); steps > 2 && count < wanted;
         steps--) {
        like.at = grid_line_step(WORLD_GRID, den->target, den->at, steps);
        if (world_contains(&game->world, like.at))
            count += creatures_appear(game, like, wanted - count);
    }
    return count;
}

// Those of the pack that are already out, and not in a fight, join the raid.
static int rally_raiders(Game *game, int wanted)
{
    int count = 0;
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (count < wanted && it->of_pack && !creature_is_hostile(it)) {
            it->mood = MOOD_RAIDING;
            count++;
        }
    }
    return count;
}

// The weakest of the defences round the food, if it is one that the pack can pull down.
static Structure *find_weak_point(Game *game)
{
    Structure *weakest = NULL;
    int least = game->tuning.pack_breaks + 1;
    for (Structure *it = game->structures; it < game->structures + game->structure_count; it++) {
        int fence = item_of(game, it->item)->fence;
        if (fence && fence < least &&
            grid_distance(WORLD_GRID, it->at, game->den.target) <= game->tuning.fence_radius) {
            weakest = it;
            least = fence;
        }
    }
    return weakest;
}

// A pack that is turned leaves a gap for its next visit. A lone wolf cannot.
static void turn_raid(Game *game)
{
    Structure *broken = game->den.wolves > 1 ? find_weak_point(game) : NULL;
    if (!broken) {
        log_event(game, (Event){.kind = EVENT_RAID_TURNED});
        return;
    }
    Event event = {.kind = EVENT_FENCE_BROKEN, .at = broken->at, .item = broken->item};
    camp_pull_down(game, broken);
    game_refresh(game);
    event.amount = game_raiders_at(game, game->den.target);
    log_event(game, event);
}

void den_pass_hour(Game *game)
{
    Den *den = &game->den;
    if (!den->raid_due || game_minute_of_day(game) != game->tuning.raid_hour * MINUTES_PER_HOUR)
        return;
    den->raid_due = false;
    if (den->after_player && is_among_houses(game))
        return;
    if (den->after_player)
        den->target = game->at;
    int raiders = game_raiders_at(game, den->target), sent = 0;
    if (!raiders) {
        if (den->wolves)
            turn_raid(game);
        return;
    }
    if (distance_to(game, den->target) <= game->tuning.raid_seen_from) {
        int wanted = min_int(raiders, RAIDERS_IN_SIGHT);
        sent = rally_raiders(game, wanted);
        sent += send_raiders(game, min_int(wanted - sent, den_at_home(game)));
    }
    if (sent)
        log_event(game, (Event){.kind = EVENT_RAID_BEGUN, .at = den->at, .amount = sent});
    else
        plunder(game, raiders);
}

// It leaves alone a player who is behind walls, and turns on one who is not.
void den_move_raider(Game *game, Creature *creature)
{
    if (distance_to(game, creature->at) <= REACH + 1 && !wildlife_is_warded_off(game, creature)) {
        creature->mood = MOOD_HOSTILE;
        creature_log(game, creature, (Event){.kind = EVENT_SCENTED});
        return;
    }
    if (!random_chance(game_chance(game, CHANCE_RAIDS), species_of(game, creature)->speed))
        return;
    Cell next;
    int steps = creature_find_way(game, creature, creature_goal_beside, &game->den.target, &next);
    if (steps > 0) {
        creature->at = next;
        return;
    }
    // Once one is in, the rest follow: a raid that is watched costs what one that is not would.
    int wolves = 0;
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood == MOOD_RAIDING) {
            it->mood = MOOD_FLEEING;
            wolves++;
        }
    }
    plunder(game, wolves);
}
