// Standing up to creatures, and mending afterwards.
#include "game/bot/mind.h"

enum { HURT = 65, BADLY_HURT = 35 };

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

bool bot_defend(Bot *bot)
{
    const Game *game = bot->game;
    const Creature *threat = game_threat(game);
    if (!threat)
        return false;
    if (threat->mood != MOOD_POISED &&
        bot_act(bot, (Action){ACTION_ATTACK, .aimed = true, .at = threat->at}))
        return true;
    return grid_distance(WORLD_GRID, game->at, threat->at) <= 2 &&
           bot_act(bot, (Action){.kind = ACTION_WAIT});
}

bool bot_heal(Bot *bot)
{
    const Game *game = bot->game;
    if (game_vital(game, VITAL_HEALTH) >= HURT)
        return false;
    return use_remedy(bot) || (game_vital(game, VITAL_FOOD) > BADLY_HURT && bot_pass_time(bot));
}
