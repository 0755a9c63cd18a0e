// The list of what can be done where the player stands.
#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/story.h"

enum { PECKISH = 70 * POINT };

typedef struct {
    const Game *game;
    Action *actions;
    int count;
} ActionList;

static void add(ActionList *options, Action action)
{
    if (options->count < MAX_OPTIONS)
        options->actions[options->count++] = action;
}

static bool is_possible(const Game *game, const Action *action)
{
    Check check;
    return game_check(game, action, &check);
}

static void offer(ActionList *options, Action action)
{
    if (is_possible(options->game, &action))
        add(options, action);
}

static bool uses_station_here(const Game *game, const Recipe *recipe)
{
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, game->at, cells);
    for (int slot = 0; slot < recipe->tool_count; slot++) {
        for (int i = 0; i < count; i++) {
            if (choice_has(&recipe->tools[slot], world_hex(&game->world, cells[i])->building))
                return true;
        }
    }
    return false;
}

static bool belongs_here(const Game *game, RecipeId id)
{
    const Recipe *recipe = &game->content->recipes[id];
    if (recipe->kind == RECIPE_CRAFT || (recipe->kind == RECIPE_ENDING && recipe->ground.site < 0))
        return uses_station_here(game, recipe);
    if (recipe->kind == RECIPE_BUILD && !recipe->ground.feature)
        return false;
    return game_ground_in_reach(game, id, game->at, NULL);
}

// What stands out on a hex comes before what any such ground gives.
static int urgency(const Recipe *recipe)
{
    if (recipe->kind == RECIPE_ENDING || recipe->kind == RECIPE_TEND || recipe->ground.prop ||
        recipe->ground.ore)
        return 0;
    return recipe->kind == RECIPE_RITE || recipe->kind == RECIPE_BUILD ? 2 : 1;
}

// Whether to list work that cannot be done yet, to show what this place is good for.
static bool is_worth_knowing(const Game *game, const Recipe *recipe)
{
    if (recipe->kind != RECIPE_GATHER)
        return recipe->kind == RECIPE_ENDING;
    return recipe->level <= game->levels[recipe->skill] + 1 &&
           (recipe->ground.prop || game_in_season(game, recipe));
}

static void offer_work(ActionList *options, bool possible)
{
    const Game *game = options->game;
    for (int rank = 0; rank < 3; rank++) {
        for (int id = 1; id < game->content->recipe_count; id++) {
            const Recipe *recipe = &game->content->recipes[id];
            Action action = {.kind = ACTION_WORK, .recipe = (RecipeId)id};
            bool worth_showing = possible || is_worth_knowing(game, recipe);
            if (urgency(recipe) == rank && game_recipe_is_known(game, action.recipe) &&
                worth_showing && belongs_here(game, action.recipe) &&
                is_possible(game, &action) == possible)
                add(options, action);
        }
    }
}

// The first of the tale's options that is open stands for them all.
static void offer_tale(ActionList *options)
{
    int before = options->count;
    for (int option = 1; option <= MAX_TALE_OPTIONS && options->count == before; option++)
        offer(options, (Action){.kind = ACTION_DECIDE, .count = option});
}

int game_options(const Game *game, Action actions[MAX_OPTIONS])
{
    ActionList options = {game, actions, 0};
    bool sleepy = vital_tone(game, VITAL_ENERGY) != TONE_PLAIN;
    bool hungry = vital_tone(game, VITAL_FOOD) != TONE_PLAIN;
    int village = game_village(game);
    if (game->fate != FATE_ALIVE)
        return 0;
    offer(&options, (Action){.kind = ACTION_ATTACK});
    if (game_threat(game))
        offer(&options, (Action){.kind = ACTION_WAIT});
    offer(&options, (Action){.kind = ACTION_TAME});
    if (hungry)
        offer(&options, (Action){.kind = ACTION_EAT});
    if (game_undecided_site(game) >= 0)
        offer_tale(&options);
    offer(&options, (Action){.kind = ACTION_COLLECT});
    offer(&options, (Action){.kind = ACTION_DELIVER});
    if (sleepy)
        offer(&options, (Action){.kind = ACTION_SLEEP});
    offer_work(&options, true);
    if (!hungry && game->vitals[VITAL_FOOD] <= PECKISH)
        offer(&options, (Action){.kind = ACTION_EAT});
    offer(&options, (Action){.kind = ACTION_STOKE});
    offer(&options, (Action){.kind = ACTION_STOW});
    offer(&options, (Action){.kind = ACTION_TAKE});
    offer(&options, (Action){.kind = ACTION_TIP});
    offer(&options, (Action){.kind = ACTION_LODGE});
    if (!sleepy)
        offer(&options, (Action){.kind = ACTION_SLEEP});
    offer(&options, (Action){.kind = ACTION_REST});
    if (world_hex(&game->world, game->at)->building)
        offer(&options, (Action){.kind = ACTION_DISMANTLE});
    Action deliver = {.kind = ACTION_DELIVER};
    if (village >= 0 && game->markets[village].request.item && !is_possible(game, &deliver))
        add(&options, deliver);
    offer_work(&options, false);
    return options.count;
}
