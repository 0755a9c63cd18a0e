// The bot's state, and its urges. Each urge acts and returns true, or has nothing to do.
#ifndef GAME_BOT_MIND_H
#define GAME_BOT_MIND_H

#include "game/bot/bot.h"
#include "game/plan/winter.h"

typedef enum { EFFORT_EARNEST, EFFORT_PRACTICE, EFFORT_MAKING_ROOM, EFFORT_PASSING_TIME } Effort;

typedef struct {
    Game *game;
    BotOptions options;
    BotRecord record;
    Planner *planner; // for the game as it stands
    Plan plan;
    RecipeId ending;

    // Errands are seen through, so that the bot does not dither between two.
    Want food, gear, project;
    int winters; // as it last took stock
    int expeditions;
    int away_until; // on winter's own work, far from home
    int waits;      // in a row, for a creature to move
    int answers;    // given since the clock last moved
    int messages_read;
    bool is_warming;
    bool is_feeding; // the plan in hand is for its own food
    Effort effort;   // of the step under way
    int sites_put_off[WORLD_MAX_SITES], villages_put_off[WORLD_MAX_VILLAGES],
        skills_put_off[SKILL_COUNT];
    int given_up[MAX_RECIPES]; // the same for an ending
    int put_off[MAX_ITEMS];    // the clock before which an item is not to be wanted again
} Bot;

// bot.c
bool bot_act(Bot *bot, Action action); // false if it was refused
bool bot_pursue(Bot *bot, const Want *want);
bool bot_follow(Bot *bot); // its plan; false if that did nothing
bool bot_run_errand(Bot *bot, Want *errand);
bool bot_walk(Bot *bot, const Route *route); // false if it did not get to the end

// choices.c: answers the plan's question. False if no answer is acceptable.
bool bot_choose(Bot *bot);
bool bot_learn(Bot *bot); // takes one of two abilities, if any are on offer
RecipeId bot_choose_ending(Bot *bot);

// Bars the planner from food that its way of living does not allow, or lifts the bar.
void bot_keep_to_living(Bot *bot, bool wild_food_too);
void bot_lift_bars(Bot *bot);

// record.c
void bot_record_action(Bot *bot, const Action *action, Cell from);
void bot_record_step(Bot *bot, Season season);
void bot_record_choice(Bot *bot, Decision question);

// uses.c
void bot_record_uses(Bot *bot, const Action *action, Cell from);

// chances.c
bool bot_tame(Bot *bot);
bool bot_shoot_game(Bot *bot);
bool bot_sell_cast_offs(Bot *bot);

// projects.c
bool bot_spend_spare_time(Bot *bot);
bool bot_go_on_expedition(Bot *bot);

// trading.c
bool bot_lives_by_trade(const Bot *bot);
bool bot_seek_markets(Bot *bot);
bool bot_earn(Bot *bot);

// fight.c
bool bot_defend(Bot *bot);
bool bot_heal(Bot *bot);

// stories.c
bool bot_answer_here(Bot *bot); // a tale, a request or a hungry village, where it stands
bool bot_visit_site(Bot *bot);  // that is close by

// larder.c
bool bot_eat(Bot *bot);
bool bot_forage(Bot *bot);
bool bot_pack_food(Bot *bot);

// camp.c
bool bot_keep_warm(Bot *bot);
bool bot_take_cover(Bot *bot); // at home, before winter or the thaw catches it out
bool bot_collapse(Bot *bot);   // sleeps before anything else, once it is spent
bool bot_is_prudent(Bot *bot); // to follow the plan in hand
bool bot_dreads_winter_step(const Bot *bot, RecipeId ending);
bool bot_sleep(Bot *bot);
bool bot_pass_time(Bot *bot);

// outfit.c
bool bot_outfit(Bot *bot);
int bot_worth_of(const Bonus *bonus);             // in minutes of work
int bot_gain_from(const Game *game, ItemId item); // over what it already has

// Whether it is winter, or will be within so many days, for a bot that cares.
static inline bool bot_fears_winter(const Bot *bot, int days)
{
    return !bot->options.ignores_winter && game_days_to_winter(bot->game) <= days;
}

#endif
