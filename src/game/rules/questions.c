// Questions that both the rules and the planner ask.
#include "game/rules/questions.h"

#include "game/rules/internal.h"
#include "game/rules/story.h"
#include "game/rules/winter.h"

bool recipe_needs_ground(const Recipe *recipe)
{
    const Ground *ground = &recipe->ground;
    return ground->terrains || ground->prop || ground->ore || ground->feature || ground->site >= 0;
}

static int harvests_left(const Recipe *recipe, const Hex *hex)
{
    if (recipe->ground.ore)
        return hex->ore_left;
    int taken = recipe->ground.prop ? hex->prop_taken : hex->land_taken;
    return max_int(recipe->limit - taken, 1);
}

int game_harvests_in_reach(const Game *game, RecipeId recipe, Cell from)
{
    Cell area[AREA_CELLS];
    int harvests = 0;
    for (int i = world_area(&game->world, from, area); i-- > 0;) {
        const Hex *hex = world_hex(&game->world, area[i]);
        if (game_ground_suits_from(game, recipe, from, area[i]))
            harvests += harvests_left(&game->content->recipes[recipe], hex);
    }
    return harvests;
}

int game_village_houses_near(const Game *game, Cell from)
{
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, from, cells);
    for (int i = 0; i < count; i++) {
        if (world_hex(&game->world, cells[i])->flags & HEX_VILLAGE)
            return world_village_at(&game->world, cells[i]);
    }
    return -1;
}

int game_village_from(const Game *game, Cell from)
{
    int village = game_village_houses_near(game, from);
    return village >= 0 && game->villages[village].emptied_day ? -1 : village;
}

bool game_in_season(const Game *game, const Recipe *recipe)
{
    int year = SEASON_COUNT * game->tuning.season_days;
    bool is_late = game_winters(game) && (game_day(game) - 1) % year < game->tuning.late_step_days;
    if (recipe->lingers && (is_late || game->predates_winter_steps))
        return true;
    return recipe->seasons & 1U << game_season(game);
}

int game_days_to_season(const Game *game, const Recipe *recipe)
{
    if (game_in_season(game, recipe))
        return 0;
    int season_days = game->tuning.season_days;
    int days = season_days - (game_day(game) - 1) % season_days;
    for (int ahead = 1; ahead < SEASON_COUNT; ahead++) {
        if (recipe->seasons & 1U << (game_season(game) + ahead) % SEASON_COUNT)
            break;
        days += season_days;
    }
    return days;
}

const char *game_ice_hindrance(const Game *game, const Recipe *recipe)
{
    if (!recipe->on_ice)
        return NULL;
    if (game_ice(game) == ICE_THIN)
        return "the ice is too thin to work on";
    return game->content->weathers[game->weather].warning
               ? "the storm fills the hole as fast as you cut it"
               : NULL;
}

int game_minutes_to_winter(const Game *game)
{
    return game_days_to_winter(game) * MINUTES_PER_DAY - game_minute_of_day(game);
}

bool game_crop_is_late(const Game *game, const Recipe *recipe, int minutes)
{
    return recipe->crop &&
           minutes + camp_batch_minutes(game, recipe) > game_minutes_to_winter(game);
}

bool game_store_in_reach(const Game *game, const Stockpile *store, Cell from)
{
    int distance = grid_distance(WORLD_GRID, from, store->at);
    return distance <= REACH ||
           (distance <= game->tuning.home_reach &&
            item_of(game, world_hex(&game->world, store->at)->building)->stores);
}

int game_at_hand_from(const Game *game, ItemId item, Cell from)
{
    int count = pack_count(&game->pack, item);
    for (int i = 0; i < game->store_count; i++) {
        if (game_store_in_reach(game, &game->stores[i], from))
            count += pack_count(&game->stores[i].pack, item);
    }
    return count;
}

bool game_villages_hoard(const Game *game, ItemId item)
{
    return item_is_foodstuff(item_of(game, item)) && game->tuning.winter_hoarding &&
           game_season(game) == SEASON_WINTER;
}

int game_village_stock(const Game *game, int village, ItemId item)
{
    return game_villages_hoard(game, item) ? 0 : market_stock(&game->markets[village], item);
}

bool choice_is_station(const Content *content, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++) {
        if (!content->items[slot->items[i]].building)
            return false;
    }
    return true;
}

static bool has_own_tool(const Game *game, ItemId tool, Cell from)
{
    if (!item_of(game, tool)->building)
        return game_at_hand_from(game, tool, from) > 0;
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, from, cells);
    for (int i = 0; i < count; i++) {
        if (world_hex(&game->world, cells[i])->building == tool)
            return true;
    }
    return false;
}

ItemId game_tool_lent(const Game *game, const Choice *slot, int village, int *fee)
{
    ItemId best = 0;
    *fee = 0;
    for (int i = 0; i < slot->count; i++) {
        int asked = game_rental_fee(game, village, slot->items[i]);
        if (asked && (!best || asked < *fee)) {
            best = slot->items[i];
            *fee = asked;
        }
    }
    return best;
}

ItemId game_tool_from(const Game *game, const Choice *slot, Cell from, int *fee)
{
    ItemId best = 0;
    *fee = 0;
    for (int i = 0; i < slot->count; i++) {
        ItemId tool = slot->items[i];
        if ((!best || item_of(game, tool)->speed > item_of(game, best)->speed) &&
            has_own_tool(game, tool, from))
            best = tool;
    }
    int village = best ? -1 : game_village_from(game, from);
    return village < 0 ? best : game_tool_lent(game, slot, village, fee);
}

Mover game_careful_mover(const Game *game)
{
    Mover mover = game_mover(game);
    mover.seen_only = mover.two_way = true;
    mover.shuns_ice = game_ice(game) == ICE_THIN && !ice_is_only_way_home(game);
    fight_shun_dangers(game, &mover);
    return mover;
}
