// Looks things up in the content.
#include "game/rules/content.h"

#include <stdlib.h>
#include <string.h>

const char *const season_names[SEASON_COUNT] = {"spring", "summer", "autumn", "winter"};
const char *const living_names[LIVING_COUNT] = {"any", "hunter", "fisher", "farmer", "trader"};
const char *const worn_names[WORN_COUNT] = {"nowhere", "head", "body", "cloak",  "hands",
                                            "feet",    "neck", "back", "weapon", "bow"};
const char *const perk_names[PERK_COUNT] = {
    "carry",    "damage",    "armour",   "aim",         "sight",  "night_sight", "insulation",
    "shelter",  "rainproof", "ward",     "stealth",     "pace",   "stamina",     "rest",
    "healing",  "nourish",   "keeping",  "fuel",        "growth", "taming",      "bargain",
    "learning", "prospect",  "forecast", "second_wind", "danger", "haste",       "repute"};

void content_free(Content *content)
{
    if (!content)
        return;
    json_decref(content->retired_items);
    json_decref(content->retired_recipes);
    while (content->text) {
        ContentText *block = content->text;
        content->text = block->earlier;
        free(block);
    }
    free(content);
}

int amounts_count(const Amounts *amounts, ItemId item)
{
    for (int i = 0; i < amounts->count; i++) {
        if (amounts->items[i].item == item)
            return amounts->items[i].count;
    }
    return 0;
}

bool item_list_has(const ItemId *items, int count, ItemId item)
{
    for (int i = 0; i < count; i++) {
        if (items[i] == item)
            return true;
    }
    return false;
}

bool choice_has(const Choice *choice, ItemId item)
{
    return item_list_has(choice->items, choice->count, item);
}

int bonus_perk(const Bonus *bonus, Perk perk)
{
    for (int i = 0; i < bonus->count; i++) {
        if (bonus->perks[i].perk == perk)
            return bonus->perks[i].amount;
    }
    return 0;
}

ItemId content_prop_item(const Content *content, Prop prop)
{
    for (int id = 1; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        if (recipe->kind == RECIPE_GATHER && recipe->ground.prop == prop)
            return recipe->outputs.items[0].item;
    }
    return 0;
}

bool deed_takes_recipe(const Deed *deed, const Recipe *recipe)
{
    return deed->kind == DEED_MAKE && recipe->kind != RECIPE_TEND &&
           recipe->outputs.items[0].item == deed->item;
}
