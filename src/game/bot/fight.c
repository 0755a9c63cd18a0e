// Standing up to creatures, and mending afterwards.
#include "game/rules/fight.h"
#include "game/bot/mind.h"

enum { HURT = 65, BADLY_HURT = 35, GOOD_CHANCE = 70 };

static bool use_remedy(Bot *bot)
{
    const Game *game = bot->game;
    ItemId best = 0;
    for (int i = 0; i < game->pack.count; i++) {
        ItemId item = game->pack.stacks[i].item;
        if (game->content->items[item].health > game->content->items[best].health)
            best = item;
    }
    return best && bot_act(bot, (Action){ACTION_EAT, .item = best});
}

// Higher is better: far from what is hostile, out of its reach, high up, and near a village.
static int merit_of(const Game *game, Cell cell)
{
    int merit =
        world_hex(&game->world, cell)->height + (game_village_from(game, cell) >= 0 ? 20 : 0);
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (creature_is_hostile(it))
            merit += 2 * grid_distance(WORLD_GRID, it->at, cell) -
                     3 * game_creature_reaches(game, it, it->at, cell);
    }
    return merit;
}

static bool step_clear(Bot *bot)
{
    const Game *game = bot->game;
    Cell cells[HEX_EDGES];
    int count = world_neighbours(&game->world, game->at, cells), best = -1;
    for (int i = 0; i < count; i++) {
        if (game_step_is_safe(game, cells[i]) &&
            (best < 0 || merit_of(game, cells[i]) > merit_of(game, cells[best])))
            best = i;
    }
    return best >= 0 && bot_act(bot, (Action){ACTION_STEP, .aimed = true, .at = cells[best]});
}

static bool attack(Bot *bot)
{
    return bot_act(bot, (Action){ACTION_ATTACK, .confirmed = true});
}

// A blow is about to land on the bot's hex.
static bool answer_warning(Bot *bot, const Creature *threat, bool backs_off)
{
    const Game *game = bot->game;
    FightOdds odds = game_fight_odds(game, threat, game->at);
    int health = game_vital(game, VITAL_HEALTH), harm = game_harm_on(game, game->at, false);
    bool would_stop_it = (odds.hits == 1 || odds.staggers) && odds.chance >= GOOD_CHANCE &&
                         (odds.means == MEANS_BLOW || odds.means == MEANS_SHOT);
    if (would_stop_it && harm == odds.blow && harm < health && attack(bot))
        return true;
    bool dodges =
        backs_off || game_charge_harm(game, threat) || game_harm_on(game, game->at, true) >= health;
    return (dodges && step_clear(bot)) || bot_act(bot, (Action){.kind = ACTION_WAIT});
}

// Raiders are fought only when that is cheap.
static bool repel_raid(Bot *bot)
{
    const Game *game = bot->game;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        Action blow = {ACTION_ATTACK, .aimed = true, .at = it->at, .confirmed = true};
        Check check;
        if (it->mood == MOOD_RAIDING && game_check(game, &blow, &check) &&
            2 * game_fight_cost(game, it) < game_vital(game, VITAL_HEALTH))
            return bot_act(bot, blow);
    }
    return false;
}

bool bot_defend(Bot *bot)
{
    const Game *game = bot->game;
    const Creature *threat = game_threat(game);
    if (!threat)
        return repel_raid(bot);
    const Species *species = &game->content->species[threat->species];
    bool backs_off =
        game_is_outmatched(game, threat) || (species->temper == TEMPER_PROUD && !threat->provoked);
    if (game_harm_on(game, game->at, false))
        return answer_warning(bot, threat, backs_off);
    if (game_vital(game, VITAL_HEALTH) < BADLY_HURT && use_remedy(bot))
        return true;
    return (backs_off && step_clear(bot)) || attack(bot) ||
           bot_act(bot, (Action){.kind = ACTION_WAIT});
}

bool bot_heal(Bot *bot)
{
    const Game *game = bot->game;
    if (game_vital(game, VITAL_HEALTH) >= HURT)
        return false;
    return use_remedy(bot) || (game_vital(game, VITAL_FOOD) > BADLY_HURT && bot_pass_time(bot));
}
