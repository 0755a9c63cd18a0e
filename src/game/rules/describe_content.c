// Items, recipes' parts and perks in words.
#include "game/rules/describe.h"
#include "game/rules/internal.h"

// The words after a perk's signed amount. One that starts with a space or "%" takes an amount.
static const char *const perk_words[PERK_COUNT] = {
    [PERK_CARRY] = " to carry",
    [PERK_DAMAGE] = " damage",
    [PERK_ARMOUR] = " armour",
    [PERK_AIM] = "% to hit",
    [PERK_SIGHT] = " sight",
    [PERK_NIGHT_SIGHT] = " sight at night",
    [PERK_INSULATION] = " warmth",
    [PERK_SHELTER] = " shelter",
    [PERK_RAINPROOF] = "% rainproof",
    [PERK_WARD] = " ward against beasts",
    [PERK_STEALTH] = " stealth",
    [PERK_PACE] = "% pace",
    [PERK_STAMINA] = "% stamina",
    [PERK_REST] = "% from sleep",
    [PERK_HEALING] = "% healing",
    [PERK_NOURISH] = "% from food",
    [PERK_KEEPING] = "% food life",
    [PERK_FUEL] = "% from fuel",
    [PERK_GROWTH] = "% crop speed",
    [PERK_TAMING] = "% to tame",
    [PERK_BARGAIN] = "% discount",
    [PERK_LEARNING] = "% experience",
    [PERK_PROSPECT] = " prospecting range",
    [PERK_FORECAST] = "a forecast each dusk",
    [PERK_SECOND_WIND] = "cheats death once a season",
    [PERK_DANGER] = "% predators",
    [PERK_REPUTE] = "% for goods a village lacks",
    [PERK_HASTE] = "% work speed",
};

// Starts the next part of a list that began at `start`.
static Buffer *next_part(Buffer *out, size_t start)
{
    if (out->size > start)
        buffer_append_text(out, ", ");
    return out;
}

static const char *joint(int index, int count)
{
    if (!index)
        return "";
    return index == count - 1 ? " or " : ", ";
}

void describe_amounts(const Content *content, const Amounts *amounts, Buffer *out)
{
    for (int i = 0; i < amounts->count; i++) {
        Amount amount = amounts->items[i];
        buffer_printf(out, "%s%d %s", i ? ", " : "", amount.count,
                      counted_name(&content->items[amount.item], amount.count));
    }
}

void describe_choice(const Content *content, const Choice *choice, Buffer *out)
{
    for (int i = 0; i < choice->count; i++)
        buffer_printf(out, "%s%s", joint(i, choice->count),
                      content->items[choice->items[i]].look.name);
}

void describe_need(const Content *content, const Need *need, Buffer *out)
{
    switch (need->kind) {
    case NEED_SKILL:
        buffer_printf(out, "%s %d", content->skills[need->skill].look.name, need->amount);
        break;
    case NEED_BUILT:
        describe_choice(content, &need->built, out);
        buffer_append_text(out, " built");
        break;
    case NEED_WINTERS:
        buffer_printf(out, "%d winter%s lived through", need->amount, need->amount > 1 ? "s" : "");
        break;
    case NEED_TRUST:
        buffer_printf(out, "the trust of %d village%s", need->amount, need->amount > 1 ? "s" : "");
        break;
    case NEED_OMEN:
    case NEED_NO_OMEN:
        buffer_printf(out, "a world %s the omen %s", need->kind == NEED_OMEN ? "with" : "without",
                      content->omens[need->amount].look.name);
        break;
    case NEED_LORE:
        buffer_append_text(out, "the know-how, which sites and villagers have");
        break;
    case NEED_ORE:
        buffer_append_text(out, "a world with ore");
        break;
    }
}

void describe_words(unsigned set, const char *const *words, int count, Buffer *out)
{
    int total = __builtin_popcount(set & ((1U << count) - 1));
    for (int i = 0, index = 0; i < count; i++) {
        if (set & 1U << i)
            buffer_printf(out, "%s%s", joint(index++, total), words[i]);
    }
}

void describe_ground(const Ground *ground, Buffer *out)
{
    static const char *const features[FEATURE_COUNT] = {"", "by a river, lake or shore",
                                                        "under a cliff", "at the foot of a cliff",
                                                        "on the sea coast"};
    size_t start = out->size;
    if (ground->terrains) {
        buffer_append_text(out, "on ");
        describe_words(ground->terrains, terrain_names, TERRAIN_COUNT, out);
    }
    if (ground->prop)
        buffer_printf(next_part(out, start), "by %s%s",
                      ground->prop == PROP_HIVE || ground->prop == PROP_BOULDER ? "a " : "",
                      prop_names[ground->prop]);
    if (ground->ore)
        buffer_printf(next_part(out, start), "by a known %s vein", ore_names[ground->ore]);
    if (ground->feature)
        buffer_append_text(next_part(out, start), features[ground->feature]);
    if (ground->site >= 0)
        buffer_printf(next_part(out, start), "at the %s", site_kind_names[ground->site]);
}

void describe_weight(int weight, Buffer *out)
{
    buffer_printf(out, "%d", weight / WEIGHT_UNIT);
    if (weight % WEIGHT_UNIT)
        buffer_printf(out, ".%d", weight % WEIGHT_UNIT);
}

void describe_minutes(int minutes, Buffer *out)
{
    int hours = minutes / MINUTES_PER_HOUR;
    if (minutes >= 2 * MINUTES_PER_DAY)
        buffer_printf(out, "%d days", (minutes + MINUTES_PER_DAY / 2) / MINUTES_PER_DAY);
    else if (!hours)
        buffer_printf(out, "%d min", minutes);
    else if (minutes % MINUTES_PER_HOUR && hours < 6)
        buffer_printf(out, "%d h %d min", hours, minutes % MINUTES_PER_HOUR);
    else
        buffer_printf(out, "%d h", hours);
}

static void add_bonus(const Content *content, const Bonus *bonus, size_t start, Buffer *out)
{
    for (int i = 0; i < bonus->count; i++) {
        const char *words = perk_words[bonus->perks[i].perk];
        next_part(out, start);
        if (*words == ' ' || *words == '%')
            buffer_printf(out, "%+d", bonus->perks[i].amount);
        buffer_append_text(out, words);
    }
    for (int i = 0; i < bonus->yield.count; i++) {
        Amount extra = bonus->yield.items[i];
        buffer_printf(next_part(out, start), "+%d %s a time", extra.count,
                      counted_name(&content->items[extra.item], extra.count));
    }
}

void describe_bonus(const Content *content, const Bonus *bonus, Buffer *out)
{
    add_bonus(content, bonus, out->size, out);
}

void describe_item(const Game *game, ItemId id, Buffer *out)
{
    const Content *content = game->content;
    const Item *item = &content->items[id];
    const struct {
        int value;
        const char *before, *after;
    } figures[] = {{item->food, "food ", ""},
                   {item->health, "heals ", ""},
                   {item->warmth, "warms ", ""},
                   {item->energy, "energy ", ""},
                   {item->fuel_hours, "burns ", " h"},
                   {item->speed, "", "% quicker"},
                   {item->shot_damage, "shoots for ", ""},
                   {item->fire, "+", " warmth while lit"},
                   {item->holds, "takes a load of ", ""},
                   {item->store_keeping, "+", "% food life inside"}};
    size_t start = out->size;
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        if (figures[i].value)
            buffer_printf(next_part(out, start), "%s%d%s", figures[i].before, figures[i].value,
                          figures[i].after);
    }
    add_bonus(content, &item->bonus, start, out);
    if (game_keeps_hours(game, id)) {
        buffer_append_text(next_part(out, start), "keeps ");
        describe_minutes(game_keeps_hours(game, id) * MINUTES_PER_HOUR, out);
    }
    if (game_taint(game, id))
        buffer_printf(out, " (%s)", game_taint(game, id)->look.name);
    if (item->stores)
        buffer_append_text(next_part(out, start), "stores any amount");
    if (item->weight) {
        buffer_append_text(next_part(out, start), "weighs ");
        describe_weight(item->weight, out);
    }
    if (item->worn)
        buffer_printf(next_part(out, start), "%s slot", worn_names[item->worn]);
    if (!item->building)
        buffer_printf(next_part(out, start), "worth %d", item->price);
}
