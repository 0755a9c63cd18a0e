// Taming a beast, and what it then does: it keeps at heel, fights, and brings things in.
#include "game/rules/internal.h"

const Creature *game_companion(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].mood == MOOD_TAME)
            return &game->creatures[i];
    }
    return NULL;
}

static bool can_tempt(const Game *game, const Creature *creature)
{
    return species_of(game, creature)->bait &&
           distance_to(game, creature->at) <= game->tuning.bait_range;
}

int game_taming_chance(const Game *game)
{
    return clamp_int(game->tuning.tame_chance + game_perk(game, PERK_TAMING), 0, 100);
}

void action_check_tame(const Game *game, const Action *action, Check *check)
{
    const Creature *target = fight_choose_target(game, action, can_tempt);
    check->minutes = TICK;
    if (!target) {
        check_refuse(check, "nothing that could be tamed is near enough");
        return;
    }
    const Species *species = species_of(game, target);
    check->at = target->at;
    if (game_companion(game))
        check_refuse(check, "your companion will not share you");
    if (!game->tuning.free_materials)
        check_carried(game, (Amount){species->bait, 1}, check);
    if (!game->tuning.free_needs && game->levels[SKILL_HOME] < species->tame_level)
        check_refuse(check, "your homesteading is not yet up to taming it");
}

void action_do_tame(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Creature *creature = creature_on(game, check->at);
    const Species *species = species_of(game, creature);
    stock_consume(game, (Amount){species->bait, 1});
    if (random_chance(game_chance(game, CHANCE_FIGHTS), game_taming_chance(game))) {
        if (creature->of_pack)
            den_lose_one(game);
        *creature = (Creature){.id = creature->id,
                               .species = creature->species,
                               .at = creature->at,
                               .health = species->health,
                               .mood = MOOD_TAME};
        creature_log(game, creature,
                     (Event){.kind = EVENT_TAMED, .item = species->bait, .text = species->work});
        levels_gain_xp(game, SKILL_HOME, game->tuning.taming_xp);
    } else {
        creature_log(game, creature, (Event){.kind = EVENT_BAIT_SNATCHED, .item = species->bait});
    }
    survival_pass_time(game, check->minutes);
}

// In a fight it holds its own hex, unless the player takes that or leaves it far behind.
void companion_follow(Game *game, Cell from, Cell to)
{
    const Creature *found = game_companion(game);
    if (!found)
        return;
    bool fights = game_threat(game) && species_of(game, found)->damage;
    if (!fights || cell_equal(found->at, to) ||
        grid_distance(WORLD_GRID, found->at, to) > game->tuning.leash)
        game->creatures[found - game->creatures].at = from;
}

// The blows that mark its hex land on it too.
static bool survives_blows(Game *game, Creature *companion)
{
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (creature_marks(it, companion->at))
            companion->health -= species_of(game, it)->damage / 2;
    }
    if (companion->health > 0)
        return true;
    creature_log(game, companion, (Event){.kind = EVENT_COMPANION_DIED});
    creature_remove(game, companion);
    return false;
}

void companion_take_turn(Game *game)
{
    const Creature *found = game_companion(game);
    if (!found || !game_threat(game) || game->fate != FATE_ALIVE)
        return;
    Creature *companion = &game->creatures[found - game->creatures];
    if (!survives_blows(game, companion) || !species_of(game, companion)->damage)
        return;
    Creature *foe = &game->creatures[game_threat(game) - game->creatures];
    Cell next;
    if (creature_find_way(game, companion, creature_goal_beside, &foe->at, &next) > 0 &&
        distance_to(game, next) <= game->tuning.leash && !game_harm_on(game, next, false))
        companion->at = next;
    if (game_creature_reaches(game, companion, companion->at, foe->at))
        creature_wound(game, foe,
                       species_of(game, companion)->damage / game->tuning.companion_share,
                       EVENT_COMPANION_BIT);
}

void companion_pass_dawn(Game *game)
{
    const Creature *found = game_companion(game);
    if (!found)
        return;
    const Species *species = species_of(game, found);
    game->creatures[found - game->creatures].health = species->health;
    if (!species->brings.count)
        return;
    creature_log(game, found,
                 (Event){.kind = EVENT_COMPANION_BROUGHT,
                         .things = species->brings.items,
                         .thing_count = species->brings.count});
    stock_receive_all(game, &species->brings);
}
