// Food going off and torches burning out, wherever they are.
#include "game/rules/internal.h"

// A stack goes off a part at a time, so that there is warning before it is all gone.
static void age_pack(Game *game, Inventory *pack, int keeping, const char *where)
{
    keeping += game_perk(game, PERK_KEEPING);
    keeping += game_season(game) == SEASON_WINTER ? game->tuning.winter_keeping : 0;
    for (int i = pack->count - 1; i >= 0; i--) {
        ItemStack *stack = &pack->stacks[i];
        const Item *item = item_of(game, stack->item);
        int hours = game_keeps_hours(game, stack->item);
        if (!hours)
            continue;
        bool burns = item->bonus.count > 0;
        bool is_helped = !burns && !game_taint(game, stack->item);
        stack->fresh -= MINUTES_PER_HOUR * 100 / plus_percent(100, is_helped ? keeping : 0);
        if (amounts_count(&game->content->recipes[game->moment.work].inputs, stack->item))
            stack->fresh = max_int(stack->fresh, 1);
        if (stack->fresh > 0)
            continue;
        int lost =
            burns ? 1 : (stack->count + game->tuning.spoil_share - 1) / game->tuning.spoil_share;
        stack->fresh = hours * MINUTES_PER_HOUR / (burns ? 1 : game->tuning.spoil_respite);
        ItemId spoiled = stack->item;
        pack_remove(pack, spoiled, lost);
        log_event(game, (Event){.kind = burns ? EVENT_BURNT_OUT : EVENT_SPOILED,
                                .item = spoiled,
                                .amount = lost,
                                .text = where});
        game_refresh(game);
    }
}

void spoilage_pass_hour(Game *game)
{
    age_pack(game, &game->pack, 0, "in your pack");
    for (Stockpile *store = game->stores; store < game->stores + game->store_count; store++)
        age_pack(game, &store->pack,
                 item_of(game, world_hex(&game->world, store->at)->building)->store_keeping,
                 "in store");
    stock_tidy(game);
}
