// Taking a step, and what the player finds on arriving.
#include "game/rules/internal.h"
#include "game/rules/winter.h"
#include "game/world/sight.h"

Mover game_mover(const Game *game)
{
    Mover mover = {.costs = &game->tuning.travel,
                   .snow_lies = game_season(game) == SEASON_WINTER,
                   .on_ice = game_ice(game) != ICE_NONE,
                   .parting_cost = game->tuning.cart_detour};
    for (int i = 0; i < game->pack.count; i++)
        mover.hauling |= 1U << item_of(game, game->pack.stacks[i].item)->vehicle;
    mover.hauling &= ~(1U << VEHICLE_NONE);
    mover.has_boat = mover.hauling & 1U << VEHICLE_BOAT &&
                     !move_is_afloat(&mover, world_hex(&game->world, game->at));
    return mover;
}

void travel_check_afloat(const Game *game, Amount amount, Check *check)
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

void action_check_step(const Game *game, const Action *action, Check *check)
{
    const World *world = &game->world;
    Mover mover = game_mover(game);
    check->at = action->at;
    if (distance_to(game, action->at) != 1) {
        check_refuse(check, "that is not a step away");
        return;
    }
    if (is_occupied(game, action->at)) {
        action_check_attack(game, action, check);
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
    check->energy =
        survival_energy_cost(game, minutes * game->tuning.walking_energy / MINUTES_PER_HOUR);
    check->warning = haul_warning(game, action->at);
    if (move_strands(world, &mover, game->at, action->at))
        check->warning = "You could not climb back, and there is no other way out. Drop down?";
    ice_check_step(game, action->at, check);
}

void travel_look_around(Game *game)
{
    sight_reveal(&game->world, game->at, game_sight_range(game));
}

void action_do_step(Game *game, const Action *action, const Check *check)
{
    if (is_occupied(game, action->at)) {
        action_do_attack(game, action, check);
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
    sites_arrive(game);
    village_arrive(game);
    survival_spend_energy(game, check->energy);
    survival_pass_time(game, check->minutes);
}
