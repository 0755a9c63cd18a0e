// Taking a step, and what the player finds on arriving.
#include "game/rules/internal.h"
#include "game/rules/winter.h"
#include "game/world/sight.h"

enum {
    VILLAGE_XP = 8,
    PARTING_MINUTES = 300, // of detour that a route makes to keep the cart
};

Mover game_mover(const Game *game)
{
    Mover mover = {.costs = &game->tuning.travel,
                   .snow_lies = game_season(game) == SEASON_WINTER,
                   .on_ice = game_ice(game) != ICE_NONE,
                   .parting_cost = PARTING_MINUTES};
    for (int i = 0; i < game->pack.count; i++)
        mover.hauling |= 1U << item_of(game, game->pack.stacks[i].item)->vehicle;
    mover.hauling &= ~(1U << VEHICLE_NONE);
    mover.has_boat = mover.hauling & 1U << VEHICLE_BOAT &&
                     !move_is_afloat(&mover, world_hex(&game->world, game->at));
    return mover;
}

void check_stays_afloat(const Game *game, Amount amount, Check *check)
{
    const Hex *hex = world_hex(&game->world, game->at);
    if (item_of(game, amount.item)->vehicle == VEHICLE_BOAT && hex_is_water(hex) &&
        !(hex->flags & HEX_BRIDGE) && amount.count >= pack_count(&game->pack, amount.item))
        check_refuse(check, "you are sitting in it");
}

static bool is_occupied(const Game *game, Cell cell)
{
    const Creature *creature = game_creature_at(game, cell);
    return creature && creature->mood != MOOD_TAME;
}

void step_check(const Game *game, const Action *action, Check *check)
{
    const World *world = &game->world;
    Mover mover = game_mover(game);
    check->at = action->at;
    if (distance_to(game, action->at) != 1) {
        check_refuse(check, "that is not a step away");
        return;
    }
    if (is_occupied(game, action->at)) {
        attack_check(game, action, check);
        return;
    }
    MoveVerdict verdict = move_check(world, &mover, game->at, action->at);
    if (verdict != MOVE_OK) {
        check_refuse(check, move_verdict_text(verdict));
        return;
    }
    mover.parting_cost = 0;
    int minutes = plus_percent(move_cost(world, &mover, game->at, action->at),
                               -min_int(game_perk(game, PERK_PACE), game->tuning.max_pace));
    if (game_load_carried(game) > game_load_limit(game))
        minutes = plus_percent(minutes, game->tuning.overload_drag);
    check->minutes =
        max_int(minutes, 1) * (game->vitals[VITAL_ENERGY] || game->tuning.free_energy ? 1 : 2);
    check->energy = energy_cost(game, minutes * game->tuning.walking_energy / MINUTES_PER_HOUR);
    check->warning = haul_warning(game, action->at);
    if (move_strands(world, &mover, game->at, action->at))
        check->warning = "You could not climb back, and there is no other way out. Drop down?";
    ice_check_step(game, action->at, check);
}

void travel_look_around(Game *game)
{
    sight_reveal(&game->world, game->at, game_sight_range(game));
}

static void explore_site(Game *game, int index)
{
    const Site *site = &game->world.sites[index];
    const SiteLore *lore = &game->content->sites[site->kind];
    game->site_visited[index] = true;
    log_event(game, (Event){.kind = EVENT_SITE_FOUND, .place = index, .text = lore->text});
    if (lore->finds.count) {
        Amount find =
            lore->finds.items[random_below(game_chance(game, CHANCE_LOOT), lore->finds.count)];
        log_event(game, (Event){.kind = EVENT_ITEM_FOUND, .item = find.item, .amount = find.count});
        stock_receive(game, pack_fresh_stack(game->content, find));
    }
    if (lore->gold)
        log_event(game, (Event){.kind = EVENT_GOLD_FOUND, .gold = lore->gold});
    gold_add(game, lore->gold);
    sight_mark_around(&game->world, site->at, lore->reveals, HEX_SEEN);
    lore_teach(game, index);
    skill_gain(game, SKILL_MIND, lore->xp);
}

static void enter_village(Game *game, int village)
{
    Market *market = &game->markets[village];
    log_event(game, (Event){.kind = EVENT_VILLAGE_FOUND, .place = village});
    if (market->request.item)
        log_event(game, (Event){.kind = EVENT_REQUEST_HEARD,
                                .place = village,
                                .item = market->request.item,
                                .amount = market->request.count,
                                .gold = game_request_reward(game, village)});
    skill_gain(game, SKILL_MIND, VILLAGE_XP);
    market->visited = true;
}

void step_do(Game *game, const Action *action, const Check *check)
{
    if (is_occupied(game, action->at)) {
        attack_do(game, action, check);
        return;
    }
    if (ice_gives_way(game, action->at))
        return;
    companion_follow(game, game->at, action->at);
    Cell from = game->at;
    game->at = action->at;
    game->steps++;
    game_refresh(game);
    haul_after_step(game, from);
    int site = world_site_at(&game->world, game->at), village = game_village(game);
    if (site >= 0 && !game->site_visited[site])
        explore_site(game, site);
    if (village >= 0 && !game->markets[village].visited)
        enter_village(game, village);
    energy_spend(game, check->energy);
    time_pass(game, check->minutes);
}
