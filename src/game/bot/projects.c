// What the bot does while its great work has to wait.
#include "game/bot/mind.h"

bool bot_spend_spare_time(Bot *bot)
{
    return bot_run_errand(bot, &bot->project);
}
