// Which abilities did something for the bot, in steps that were not practice.
#include "core/memory.h"
#include "game/bot/mind.h"

// What shows a perk at work, for those that leave a trace in the log.
static const struct {
    Perk perk;
    EventKind kind;
} traces[] = {
    {PERK_DAMAGE, EVENT_HIT},
    {PERK_AIM, EVENT_HIT},
    {PERK_AIM, EVENT_SHOT},
    {PERK_ARMOUR, EVENT_BLOW_TAKEN},
    {PERK_ARMOUR, EVENT_BLOW_GUARDED},
    {PERK_FUEL, EVENT_FIRE_FED},
    {PERK_FUEL, EVENT_FIRE_KEPT},
    {PERK_NOURISH, EVENT_ATE},
    {PERK_REST, EVENT_WOKE},
    {PERK_TAMING, EVENT_TAMED},
    {PERK_BARGAIN, EVENT_BOUGHT},
    {PERK_REPUTE, EVENT_SOLD},
    {PERK_PROSPECT, EVENT_ORE_STRUCK},
    {PERK_FORECAST, EVENT_FORECAST},
    {PERK_LEARNING, EVENT_LEVEL_GAINED},
    {PERK_SECOND_WIND, EVENT_SECOND_WIND},
    {PERK_WARD, EVENT_WARDED_OFF},
};

// What the bot has just done.
typedef struct {
    const Game *game;
    const Recipe *work, *harvest; // NULL unless it did such work, or took in such a batch
    bool has_walked;
    int messages;
} BotDoing;

static bool shows_in_log(const BotDoing *doing, Perk perk)
{
    const Game *game = doing->game;
    for (int age = 0; age < doing->messages && game_message(game, age); age++) {
        const Event *event = &game_message(game, age)->event;
        // Repute is only for what a village does not stock.
        if (event->kind == EVENT_SOLD && game_buy_price(game, game_village(game), event->item))
            continue;
        for (size_t i = 0; i < COUNT_OF(traces); i++)
            if (traces[i].perk == perk && traces[i].kind == event->kind)
                return true;
    }
    return false;
}

static bool slips_past_a_beast(const Game *game, int hexes)
{
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        int distance = grid_distance(WORLD_GRID, it->at, game->at);
        int senses = game->content->species[it->species].senses;
        if (it->mood == MOOD_CALM && distance <= senses && distance > senses - hexes)
            return true;
    }
    return false;
}

static bool carries_what_spoils(const Game *game)
{
    for (int i = 0; i < game->pack.count; i++) {
        ItemId item = game->pack.stacks[i].item;
        if (game->content->items[item].food && game_keeps_hours(game, item) &&
            !game_taint(game, item))
            return true;
    }
    return false;
}

static bool perk_tells(const BotDoing *doing, SkillId skill, PerkAmount perk)
{
    const Game *game = doing->game;
    switch (perk.perk) {
    case PERK_CARRY:
        return doing->has_walked &&
               game_load_carried(game) > game_load_limit(game) - perk.amount * WEIGHT_UNIT;
    case PERK_PACE:
    case PERK_STAMINA:
    case PERK_SIGHT:
        return doing->has_walked;
    case PERK_STEALTH:
        return slips_past_a_beast(game, perk.amount);
    case PERK_HEALING:
        return game->vitals[VITAL_HEALTH] < VITAL_MAX;
    case PERK_INSULATION:
        return game_felt_temperature(game) - perk.amount < game->tuning.comfort;
    case PERK_KEEPING:
        return carries_what_spoils(game);
    case PERK_GROWTH:
        return doing->work && doing->work->crop;
    case PERK_HASTE:
        return doing->work && doing->work->skill == skill;
    case PERK_WARD:
        // Walls or a village would have done as well.
        return !game_perk(game, PERK_SHELTER) && game_village(game) < 0 &&
               shows_in_log(doing, perk.perk);
    default:
        return shows_in_log(doing, perk.perk);
    }
}

static bool ability_tells(const BotDoing *doing, SkillId skill, const Bonus *bonus)
{
    const Recipe *source =
        doing->work && doing->work->kind != RECIPE_TEND ? doing->work : doing->harvest;
    for (int i = 0; source && i < bonus->yield.count; i++)
        if (amounts_count(&source->outputs, bonus->yield.items[i].item))
            return true;
    for (int i = 0; i < bonus->count; i++)
        if (perk_tells(doing, skill, bonus->perks[i]))
            return true;
    return false;
}

void bot_record_uses(Bot *bot, const Action *action, Cell from)
{
    const Game *game = bot->game;
    const Recipe *recipes = game->content->recipes;
    BotDoing doing = {
        .game = game,
        .work = action->kind == ACTION_WORK ? &recipes[action->recipe] : NULL,
        .harvest = action->kind == ACTION_COLLECT ? &recipes[bot->plan.steps[0].recipe] : NULL,
        .has_walked = !cell_equal(from, game->at),
        .messages = game->log.count - bot->messages_read};
    bot->messages_read = game->log.count;
    for (SkillId skill = 0; skill < SKILL_COUNT && bot->effort != EFFORT_PRACTICE; skill++) {
        for (int level = 1; level <= game->levels[skill]; level++) {
            bool *used = &bot->record.used[skill][level];
            const Ability *ability = *used ? NULL : game_ability(game, skill, level);
            *used |= ability && ability_tells(&doing, skill, &ability->bonus);
        }
    }
}
