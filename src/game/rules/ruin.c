// A dead character's camp, as a ruin in a later world.
#include "game/rules/ruin.h"

#include <string.h>

#include "game/rules/internal.h"
#include "game/world/route.h"

#define NAME_END "'s camp"

enum {
    KINDS_LEFT = 3,
    MOST_OF_A_KIND = 4,
    DEAREST = 20, // so that no find decides a game
    NEAREST = 8,  // hexes from the spawn
    FURTHEST = 18,
    ELBOW_ROOM = 4, // from any other place
};

static bool outlasts_its_owner(const Item *item)
{
    return !item->building && !item->vehicle && !item->keeps_hours && !item->food &&
           item->price <= DEAREST;
}

static int count_owned(const Game *game, ItemId item)
{
    int count = pack_count(&game->pack, item);
    for (int i = 0; i < game->store_count; i++)
        count += pack_count(&game->stores[i].pack, item);
    return count;
}

bool ruin_choose_goods(const Game *dead, Amounts *goods)
{
    *goods = (Amounts){0};
    while (goods->count < KINDS_LEFT) {
        Amount best = {0};
        int most = 0;
        for (int id = 1; id < dead->content->item_count; id++) {
            const Item *item = item_of(dead, (ItemId)id);
            int count = count_owned(dead, (ItemId)id), worth = count * (item->price + 1);
            if (worth > most && outlasts_its_owner(item) && !amounts_count(goods, (ItemId)id)) {
                best = (Amount){(ItemId)id, min_int((count + 1) / 2, MOST_OF_A_KIND)};
                most = worth;
            }
        }
        if (!best.item)
            break;
        goods->items[goods->count++] = best;
    }
    return dead->structure_count > 0;
}

typedef struct {
    const World *world;
    Random random;
    int candidates;
    Cell chosen;
} SiteSearch;

static bool has_elbow_room(const World *world, Cell cell)
{
    for (int i = 0; i < world->village_count; i++)
        if (grid_distance(WORLD_GRID, world->villages[i].at, cell) < ELBOW_ROOM)
            return false;
    for (int i = 0; i < world->site_count; i++)
        if (grid_distance(WORLD_GRID, world->sites[i].at, cell) < ELBOW_ROOM)
            return false;
    return true;
}

static void consider(void *context, Cell cell, __attribute__((unused)) int cost)
{
    SiteSearch *search = context;
    const Hex *hex = world_hex(search->world, cell);
    int distance = grid_distance(WORLD_GRID, search->world->spawn, cell);
    bool is_bare =
        !hex_is_water(hex) && !hex->prop && !hex->ore && !hex->building && !(hex->flags & HEX_ROAD);
    if (is_bare && distance >= NEAREST && distance <= FURTHEST &&
        has_elbow_room(search->world, cell) &&
        random_below(&search->random, ++search->candidates) == 0)
        search->chosen = cell;
}

// A long name is cut between characters.
static void name_after(Site *site, const char *owner)
{
    size_t length = strnlen(owner, sizeof site->name - sizeof NAME_END);
    while ((owner[length] & 0xc0) == 0x80)
        length--;
    memcpy(site->name, owner, length);
    memcpy(site->name + length, NAME_END, sizeof NAME_END);
}

bool ruin_place(Game *game, const char *owner, const Amounts *goods)
{
    World *world = &game->world;
    SiteSearch search = {.world = world, .random = random_stream(hash_text(game->seed), "ruin")};
    Mover mover = game_mover(game);
    route_visit(world, &mover, world->spawn, consider, &search);
    if (search.candidates == 0 || world->site_count == WORLD_MAX_SITES ||
        game->store_count == MAX_STORES)
        return false;
    Site *site = &world->sites[world->site_count++];
    *site = (Site){.at = search.chosen, .kind = SITE_RUIN};
    name_after(site, owner);
    for (int i = 0; i < goods->count; i++) {
        Amount good = {goods->items[i].item, clamp_int(goods->items[i].count, 1, MOST_OF_A_KIND)};
        const Item *item = item_of(game, good.item);
        if (outlasts_its_owner(item) && (game->ore_world || !item->metal))
            stock_put(game, site->at, pack_fresh_stack(game, good));
    }
    return true;
}
