// The life of a village: its elder, its request for each season, its winter store, and its end.
#include "game/rules/internal.h"
#include "game/rules/story.h"
#include "game/rules/winter.h"
#include "game/world/sight.h"

enum {
    KEEPS_A_WINTER = 10 * 24, // hours
};

const char *game_elder(const Game *game, int village)
{
    const Stories *stories = &game->content->stories;
    if (!stories->elder_count)
        return "The elder";
    uint64_t first = hash_text(game->seed) % (uint64_t)stories->elder_count;
    return stories->elders[(first + (uint64_t)village) % (uint64_t)stories->elder_count];
}

int game_request_due(const Game *game)
{
    int season_days = game->tuning.season_days;
    return (game_day(game) + season_days - 1) / season_days * season_days;
}

const char *game_request_reason(const Game *game, int village)
{
    const Stories *stories = &game->content->stories;
    for (const ElderRequest *it = stories->requests;
         it < stories->requests + stories->request_count; it++) {
        if (it->season == game_season(game) &&
            it->wanted.item == game->markets[village].request.item)
            return it->text;
    }
    return "";
}

int game_village_food_lack(const Game *game, int village)
{
    const VillageLife *life = &game->villages[village];
    int meals = game->tuning.season_days - life->days_eaten;
    return life->emptied_day ? 0 : max_int(meals * game->tuning.village_day_food - life->food, 0);
}

int game_village_days_short(const Game *game, int village)
{
    int day = game->tuning.village_day_food;
    return (game_village_food_lack(game, village) + day - 1) / day;
}

int game_gift_worth(const Game *game, ItemId id)
{
    const Item *item = item_of(game, id);
    int hours = game_keeps_hours(game, id);
    bool keeps = !hours || hours >= KEEPS_A_WINTER;
    return keeps || game_season(game) == SEASON_WINTER ? item->food : 0;
}

static void log_village(Game *game, int village, Event event)
{
    event.place = village;
    event.at = game->world.villages[village].at;
    log_event(game, event);
}

void village_add_food(Game *game, int village, int points)
{
    VillageLife *life = &game->villages[village];
    bool was_short = game_village_food_lack(game, village) > 0;
    life->food = clamp_int(life->food + points, 0, MAX_GOLD);
    if (was_short && life->was_poor && !game_village_food_lack(game, village)) {
        life->saved = true;
        log_village(game, village, (Event){.kind = EVENT_VILLAGE_SAVED});
        village_please(game, village);
    }
}

void village_please(Game *game, int village)
{
    Market *market = &game->markets[village];
    game->villages[village].angry = false;
    if (market->trusts)
        return;
    market->trusts = true;
    log_village(game, village, (Event){.kind = EVENT_TRUST_WON});
    sight_mark_around(&game->world, game->world.villages[village].at, game->tuning.local_knowledge,
                      HEX_SEEN);
    levels_gain_xp(game, SKILL_MIND, game->tuning.trust_xp);
}

void village_anger(Game *game, int village)
{
    game->villages[village].angry = true;
    game->markets[village].trusts = false;
    log_village(game, village, (Event){.kind = EVENT_VILLAGE_ANGERED});
}

static bool world_gives(const Game *game, ItemId item)
{
    for (int id = 1; id < game->content->recipe_count; id++) {
        if (amounts_count(&game->content->recipes[id].outputs, item) &&
            game_recipe_in_world(game, (RecipeId)id))
            return !game_taint(game, item);
    }
    return false;
}

// A village never asks for what it sells or what the omens have spoilt, and seldom for what another
// village is asking.
static void choose_request(Game *game, int village)
{
    enum { UNASKED_WEIGHT = 50 };
    const Stories *stories = &game->content->stories;
    int weights[MAX_REQUESTS];
    for (int i = 0; i < stories->request_count; i++) {
        const ElderRequest *request = &stories->requests[i];
        bool suits = request->season == game_season(game) &&
                     !game_buy_price(game, village, request->wanted.item) &&
                     world_gives(game, request->wanted.item);
        weights[i] = suits ? UNASKED_WEIGHT : 0;
        for (int other = 0; other < village; other++) {
            if (game->markets[other].request.item == request->wanted.item)
                weights[i] = min_int(weights[i], 1);
        }
    }
    int chosen =
        game_chances_pick(game_chance(game, CHANCE_STORIES), weights, stories->request_count);
    game->markets[village].request = chosen < 0 ? (Amount){0} : stories->requests[chosen].wanted;
}

static void tell_request(Game *game, int village)
{
    Amount request = game->markets[village].request;
    if (request.item)
        log_village(game, village,
                    (Event){.kind = EVENT_REQUEST_HEARD,
                            .item = request.item,
                            .amount = request.count,
                            .total = game_request_due(game),
                            .gold = game_request_reward(game, village),
                            .text = game_request_reason(game, village)});
}

static void tell_shortage(Game *game, int village)
{
    int days = game_village_days_short(game, village);
    if (days)
        log_village(game, village,
                    (Event){.kind = EVENT_VILLAGE_SHORT,
                            .amount = days,
                            .total = game->tuning.season_days});
}

void villages_lay_in(Game *game)
{
    const Tuning *tuning = &game->tuning;
    int count = game->world.village_count;
    int first_poor = count ? random_below(game_chance(game, CHANCE_STORIES), count) : 0;
    for (int village = 0; village < count; village++) {
        bool is_poor =
            !game_winters(game) && (village + count - first_poor) % count < tuning->poor_villages;
        int days = tuning->season_days + (is_poor ? -tuning->village_shortfall : 1);
        game->villages[village].food = max_int(days, 0) * tuning->village_day_food;
        game->villages[village].days_eaten = 0;
        game->villages[village].was_poor = is_poor;
    }
}

void villages_begin_season(Game *game)
{
    if (game_season(game) == SEASON_SPRING)
        villages_lay_in(game);
    bool knows_one = false;
    for (int village = 0; village < game->world.village_count; village++) {
        if (game->villages[village].emptied_day)
            continue;
        choose_request(game, village);
        if (game->markets[village].visited && game_season(game) >= SEASON_AUTUMN)
            tell_shortage(game, village);
        game->villages[village].request_told = false;
        knows_one |= game->markets[village].visited;
    }
    if (knows_one)
        log_event(game, (Event){.kind = EVENT_REQUESTS_RENEWED});
}

static void abandon(Game *game, int village)
{
    Market *market = &game->markets[village];
    VillageLife *life = &game->villages[village];
    life->emptied_day = game_day(game);
    for (int i = 0; i < market->lent_count; i++)
        life->lost_craft =
            item_of(game, market->lent[i])->building ? market->lent[i] : life->lost_craft;
    *market = (Market){.visited = market->visited};
    if (market->visited)
        log_village(game, village,
                    (Event){.kind = EVENT_VILLAGE_EMPTIED, .item = life->lost_craft});
    game_refresh(game);
}

void villages_pass_dawn(Game *game)
{
    const Tuning *tuning = &game->tuning;
    for (int village = 0; game_day_of_winter(game) && village < game->world.village_count;
         village++) {
        VillageLife *life = &game->villages[village];
        bool is_fed = life->food >= tuning->village_day_food;
        life->food = max_int(life->food - tuning->village_day_food, 0);
        life->days_eaten = game_day_of_winter(game);
        life->hungry_days = is_fed ? 0 : life->hungry_days + 1;
        if (is_fed || life->emptied_day)
            continue;
        if (life->hungry_days > tuning->village_patience)
            abandon(game, village);
        else if (life->hungry_days == 1 && game->markets[village].visited)
            log_village(game, village, (Event){.kind = EVENT_VILLAGE_STARVING});
    }
}

void village_arrive(Game *game)
{
    int village = game_village_houses_near(game, game->at);
    if (village < 0)
        return;
    Market *market = &game->markets[village];
    VillageLife *life = &game->villages[village];
    if (!market->visited) {
        market->visited = true;
        log_village(
            game, village,
            (Event){.kind = life->emptied_day ? EVENT_VILLAGE_DESERTED : EVENT_VILLAGE_FOUND});
        levels_gain_xp(game, SKILL_MIND, game->tuning.village_xp);
    }
    if (life->request_told)
        return;
    life->request_told = true;
    tell_request(game, village);
    tell_shortage(game, village);
}

int village_check_here(const Game *game, Check *check)
{
    int village = game_village(game);
    check->minutes = game->tuning.meeting_minutes;
    if (village < 0)
        check_refuse(check, game_village_houses_near(game, game->at) < 0
                                ? "there is no village here"
                                : "nobody lives here now");
    return village;
}

void action_check_deliver(const Game *game, const Action *action, Check *check)
{
    (void)action;
    int village = village_check_here(game, check);
    if (village < 0)
        return;
    if (!game->markets[village].request.item)
        check_refuse(check, "they ask nothing more of you this season");
    else if (!game->tuning.free_materials)
        check_carried(game, game->markets[village].request, check);
}

// Meeting any request adds a day's food to the store, even if the goods are not food.
void action_do_deliver(Game *game, const Action *action, const Check *check)
{
    (void)action;
    int village = game_village(game), reward = game_request_reward(game, village);
    Amount request = game->markets[village].request;
    stock_consume(game, request);
    game->markets[village].request = (Amount){0};
    game->villages[village].requests_met++;
    game_add_gold(game, reward);
    log_village(game, village, (Event){.kind = EVENT_REQUEST_MET, .gold = reward});
    village_please(game, village);
    village_add_food(game, village,
                     game->tuning.village_day_food +
                         game_gift_worth(game, request.item) * request.count);
    lore_teach(game, game->turn);
    survival_pass_time(game, check->minutes);
}

void action_check_give(const Game *game, const Action *action, Check *check)
{
    int village = village_check_here(game, check);
    if (village < 0)
        return;
    if (!game_village_food_lack(game, village))
        check_refuse(check, "they have enough to see the winter out");
    else if (!game_gift_worth(game, action->item))
        check_refuse(check, "they need food that will keep until winter");
    else
        check_carried(game, (Amount){action->item, action->count}, check);
}

// They take no more than they lack.
void action_do_give(Game *game, const Action *action, const Check *check)
{
    int village = game_village(game), worth = max_int(game_gift_worth(game, action->item), 1);
    int count = min_int(action->count, (game_village_food_lack(game, village) + worth - 1) / worth);
    pack_remove(&game->pack, action->item, count);
    log_village(game, village,
                (Event){.kind = EVENT_FOOD_GIVEN, .item = action->item, .amount = count});
    village_add_food(game, village, worth * count);
    tell_shortage(game, village);
    survival_pass_time(game, check->minutes);
}
