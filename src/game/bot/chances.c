// What the bot does when the chance comes its way: taming, a shot at game, selling cast-offs.
#include "game/bot/mind.h"
#include "game/rules/fight.h"

enum { WORTHY_QUARRY = 3 }; // in things that it leaves

static bool try_on(Bot *bot, ActionKind kind, const Creature *creature)
{
    Action action = {kind, .aimed = true, .at = creature->at, .confirmed = true};
    Check check;
    return game_check(bot->game, &action, &check) && bot_act(bot, action);
}

// Bait is not wasted on poor odds, nor a turn on a beast that is about to strike.
bool bot_tame(Bot *bot)
{
    const Game *game = bot->game;
    if (game_companion(game) || !game_perk(game, PERK_TAMING) ||
        game_harm_on(game, game->at, false))
        return false;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++)
        if (game_sees(game, it->at) && try_on(bot, ACTION_TAME, it))
            return true;
    return false;
}

bool bot_shoot_game(Bot *bot)
{
    const Game *game = bot->game;
    if (bot->options.living != LIVING_ANY && bot->options.living != LIVING_HUNTER)
        return false;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        const Species *species = &game->content->species[it->species];
        if (species->temper == TEMPER_SHY && it->mood != MOOD_TAME &&
            species->drops.count >= WORTHY_QUARRY && game_sees(game, it->at) &&
            try_on(bot, ACTION_ATTACK, it))
            return true;
    }
    return false;
}

bool bot_sell_cast_offs(Bot *bot)
{
    const Game *game = bot->game;
    int village = game_village(game);
    for (int i = 0; village >= 0 && i < game->pack.count; i++) {
        ItemId item = game->pack.stacks[i].item;
        WornPlace place = game->content->items[item].worn;
        Action sale = {ACTION_SELL, .item = item, .count = 1};
        Check check;
        if (place && place < WORN_NECK && game->derived.worn[place] != item &&
            game->markets[village].request.item != item && game_check(game, &sale, &check))
            return bot_act(bot, sale);
    }
    return false;
}
