// Prints, a line each, what was timed and the microseconds of CPU that it took: the generator, and
// the planner in every tenth state of the bot's games.
#include <stdio.h>
#include <time.h>

#include "game/bot/bot.h"
#include "game/plan/explore.h"
#include "game/world/gen/generate.h"

enum { WORLDS = 200, GAMES = 12 };

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void time_planning(const Game *game, const Plan *last)
{
    if (game->turn % 10 != 0)
        return;
    Plan plan = {0};
    double start = microseconds();
    Goal any_item = {.item = (ItemId)(1 + game->turn / 10 % (game->content->item_count - 1))};
    plan_make(game, last->goal.item ? any_item : last->goal, &plan);
    printf("%s %.0f\n", last->goal.item ? "item" : "ending", microseconds() - start);
    start = microseconds();
    explore_route(game, &plan.route);
    printf("explore %.0f\n", microseconds() - start);
    Destination list[MAX_DESTINATIONS];
    start = microseconds();
    explore_destinations(game, list);
    printf("destinations %.0f\n", microseconds() - start);
    plan_free(&plan);
}

int main(void)
{
    Problem problem;
    Content *content = content_load(NULL, &problem);
    if (!content) {
        fprintf(stderr, "%s\n", problem.detail);
        return 1;
    }
    for (int i = 0; i < WORLDS; i++) {
        char seed[32];
        snprintf(seed, sizeof seed, "bench %d", i);
        World world;
        double start = microseconds();
        world_generate(&world, seed);
        printf("generate %.0f\n", microseconds() - start);
        if (i < GAMES) {
            Game *game = game_new(content, &(GameSetup){.seed = seed, .world = &world});
            bot_play(game, &(BotOptions){.watch = time_planning}, NULL);
            game_free(game);
        }
        world_free(&world);
    }
    content_free(content);
    return 0;
}
