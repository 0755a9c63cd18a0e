// Sites: the hazards round one, what arriving gives, and the choice that its tale offers.
#include <stdio.h>
#include <string.h>

#include "game/rules/internal.h"
#include "game/rules/story.h"
#include "game/world/sight.h"

// Tales of a kind go round in turn, so that no two sites share one until all have been told.
static void deal_tale(Game *game, int site)
{
    const Stories *stories = &game->content->stories;
    SiteKind kind = game->world.sites[site].kind;
    int suitable[MAX_TALES], count = 0;
    uint64_t turn = hash_text(game->seed) >> 8;
    for (int i = 0; i < stories->tale_count; i++) {
        if (stories->tales[i].site == kind)
            suitable[count++] = i;
    }
    for (int i = 0; i < site; i++)
        turn += game->world.sites[i].kind == kind;
    if (count)
        snprintf(game->tales[site].id, ID_SIZE, "%s",
                 stories->tales[suitable[turn % (uint64_t)count]].id);
}

static void lay_hazards(Game *game, const Site *site)
{
    World *world = &game->world;
    uint32_t seed = (uint32_t)hash_text(game->seed);
    for (Cell cell = {0, site->at.y - WORLD_SITE_RADIUS}; cell.y <= site->at.y + WORLD_SITE_RADIUS;
         cell.y++) {
        for (cell.x = site->at.x - WORLD_SITE_RADIUS; cell.x <= site->at.x + WORLD_SITE_RADIUS;
             cell.x++) {
            int distance = grid_distance(WORLD_GRID, site->at, cell);
            if (!world_contains(world, cell) || !distance || distance > WORLD_SITE_RADIUS ||
                world_site_at(world, cell) >= 0 || cell_equal(cell, game->at))
                continue;
            Hex *hex = world_hex(world, cell);
            bool is_bare = !hex_is_water(hex) && !hex->building && !hex->prop && !hex->ore &&
                           !(hex->flags & (HEX_ROAD | HEX_VILLAGE | HEX_LADDER));
            if (is_bare &&
                (int)(hash_cell(seed, cell.x, cell.y) % 100) <
                    (distance == 1 ? game->tuning.hazards_near : game->tuning.hazards_far))
                hex->flags |= HEX_HAZARD;
        }
    }
}

void sites_prepare(Game *game)
{
    for (int site = 0; site < game->world.site_count; site++) {
        if (game->site_visited[site])
            continue;
        deal_tale(game, site);
        if (game->content->stories.hazards[game->world.sites[site].kind].name)
            lay_hazards(game, &game->world.sites[site]);
    }
}

const Tale *game_tale_of(const Game *game, int site)
{
    const Stories *stories = &game->content->stories;
    for (int i = 0; i < stories->tale_count; i++) {
        if (strcmp(stories->tales[i].id, game->tales[site].id) == 0)
            return &stories->tales[i];
    }
    return NULL;
}

int game_undecided_site(const Game *game)
{
    int site = world_site_at(&game->world, game->at);
    return site >= 0 && !game->tales[site].decision && game_tale_of(game, site) ? site : -1;
}

int game_village_near_site(const Game *game, int site)
{
    const World *world = &game->world;
    int nearest = -1, least = 0;
    for (int village = 0; village < world->village_count; village++) {
        int distance =
            grid_distance(WORLD_GRID, world->villages[village].at, world->sites[site].at);
        if (!game->villages[village].emptied_day && (nearest < 0 || distance < least)) {
            nearest = village;
            least = distance;
        }
    }
    return nearest;
}

const SiteHazard *game_hazard_at(const Game *game, Cell cell)
{
    const World *world = &game->world;
    int site = world_hex(world, cell)->flags & HEX_HAZARD
                   ? world_site_within(world, cell, WORLD_SITE_RADIUS)
                   : -1;
    const SiteHazard *hazard =
        site < 0 ? NULL : &game->content->stories.hazards[world->sites[site].kind];
    return hazard && hazard->name ? hazard : NULL;
}

// The first of them that the player carries, or 0.
static ItemId find_carried(const Game *game, const Choice *choice)
{
    for (int i = 0; i < choice->count; i++) {
        if (pack_count(&game->pack, choice->items[i]))
            return choice->items[i];
    }
    return 0;
}

int game_option_risk(const Game *game, const TaleOption *option)
{
    return find_carried(game, &option->unless) ? 0 : option->risk;
}

// Once met, a hazard is known, and no danger again.
static void meet_hazard(Game *game)
{
    const SiteHazard *hazard = game_hazard_at(game, game->at);
    world_hex(&game->world, game->at)->flags &= (uint16_t)~HEX_HAZARD;
    if (!hazard)
        return;
    ItemId help = find_carried(game, &hazard->unless);
    if (help) {
        log_event(game, (Event){.kind = EVENT_HAZARD_PASSED, .item = help, .text = hazard->name});
        return;
    }
    int harm = survival_injure(game, game->tuning.hazard_harm);
    log_event(game, (Event){.kind = EVENT_HAZARD_STRUCK, .amount = harm, .text = hazard->text});
}

static void explore(Game *game, int index)
{
    const Site *site = &game->world.sites[index];
    const SiteLore *lore = &game->content->sites[site->kind];
    game->site_visited[index] = true;
    log_event(game, (Event){.kind = EVENT_SITE_FOUND, .place = index, .text = lore->text});
    if (lore->finds.count) {
        Amount find =
            lore->finds.items[random_below(game_chance(game, CHANCE_LOOT), lore->finds.count)];
        log_event(game, (Event){.kind = EVENT_ITEM_FOUND, .item = find.item, .amount = find.count});
        stock_receive(game, pack_fresh_stack(game, find));
    }
    if (lore->gold)
        log_event(game, (Event){.kind = EVENT_GOLD_FOUND, .gold = lore->gold});
    game_add_gold(game, lore->gold);
    sight_mark_around(&game->world, site->at, lore->reveals, HEX_SEEN);
    levels_gain_xp(game, SKILL_MIND, lore->xp);
    if (game_tale_of(game, index))
        log_event(game, (Event){.kind = EVENT_TALE_BEGUN, .place = index});
}

void sites_arrive(Game *game)
{
    int site = world_site_within(&game->world, game->at, WORLD_SITE_RADIUS + 1);
    if (site >= 0 && !game->tales[site].approached && !game->site_visited[site]) {
        const SiteHazard *hazard = &game->content->stories.hazards[game->world.sites[site].kind];
        game->tales[site].approached = true;
        if (hazard->name)
            log_event(game, (Event){.kind = EVENT_SITE_NEAR,
                                    .place = site,
                                    .at = game->world.sites[site].at,
                                    .item = hazard->unless.items[0],
                                    .text = hazard->name});
    }
    meet_hazard(game);
    site = world_site_at(&game->world, game->at);
    if (site >= 0 && !game->site_visited[site])
        explore(game, site);
}

void action_check_decide(const Game *game, const Action *action, Check *check)
{
    int site = game_undecided_site(game);
    if (site < 0 || action->count > game_tale_of(game, site)->option_count) {
        check_refuse(check, "there is nothing like that to decide here");
        return;
    }
    const TaleOption *option = &game_tale_of(game, site)->options[action->count - 1];
    check->minutes = option->minutes;
    check_no_threat(game, check);
    for (int i = 0; i < option->takes.count && !game->tuning.free_materials; i++)
        check_carried(game, option->takes.items[i], check);
}

static void suffer_mishap(Game *game, const TaleOption *option)
{
    int harm = survival_injure(game, option->harm);
    log_event(game, (Event){.kind = EVENT_MISHAP, .amount = harm, .text = option->mishap});
    Creature like = {.species = option->wakes, .at = game->at, .mood = MOOD_HOSTILE};
    if (option->wakes < 0 || !creatures_appear(game, like, 1))
        return;
    Creature *woken = &game->creatures[game->creature_count - 1];
    woken->provoked = true;
    creature_log(game, woken, (Event){.kind = EVENT_WOKEN});
}

static void spread_word(Game *game, int village, const TaleOption *option)
{
    village_add_food(game, village, option->feeds * game->tuning.village_day_food);
    if (option->angers)
        village_anger(game, village);
    if (option->pleases)
        village_please(game, village);
}

void action_do_decide(Game *game, const Action *action, const Check *check)
{
    int site = game_undecided_site(game), village = game_village_near_site(game, site);
    const TaleOption *option = &game_tale_of(game, site)->options[action->count - 1];
    if (survival_pass_time_until(game, check->minutes, ALARM_DANGER) < check->minutes ||
        game->fate != FATE_ALIVE)
        return;
    bool goes_wrong =
        random_chance(game_chance(game, CHANCE_MISHAPS), game_option_risk(game, option));
    game->tales[site].decision = action->count;
    for (int i = 0; i < option->takes.count; i++)
        stock_consume(game, option->takes.items[i]);
    log_event(game, (Event){.kind = EVENT_TALE_DECIDED,
                            .place = site,
                            .amount = action->count,
                            .gold = option->gold,
                            .text = option->text,
                            .things = option->gives.items,
                            .thing_count = option->gives.count});
    stock_receive_all(game, &option->gives);
    game_add_gold(game, option->gold);
    sight_mark_around(&game->world, game->at, option->reveals, HEX_SEEN);
    levels_gain_xp(game, SKILL_MIND, option->xp);
    if (option->teaches)
        lore_teach(game, site);
    if (village >= 0)
        spread_word(game, village, option);
    if (goes_wrong)
        suffer_mishap(game, option);
}
