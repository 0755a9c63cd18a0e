// The words, the colour and the alarm of each kind of event.
#include <string.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/story.h"

// In a template, {name} is one of the `fields` below, and a part in [brackets] is left out when a
// field in it is empty or zero.
typedef struct {
    Tone tone;
    Alarm alarm;
    const char *template;
} EventWording;

#define PLAIN TONE_PLAIN, ALARM_NONE
#define GOOD TONE_GOOD, ALARM_NONE
#define NEWS TONE_PLAIN, ALARM_NEWS
#define HALT TONE_PLAIN, ALARM_WARNING
#define GOOD_NEWS TONE_GOOD, ALARM_NEWS
#define WARNING TONE_WARNING, ALARM_WARNING
#define DANGER TONE_DANGER, ALARM_DANGER

static const EventWording wordings[EVENT_KIND_COUNT] = {
    [EVENT_RECALLED] = {PLAIN, "{text}"},

    [EVENT_GAME_BEGUN] = {PLAIN, "Spring, and empty hands. Winter is {amount} days off."},
    [EVENT_LACK_ON_HEIGHT] = {PLAIN, "No {plural} here, except on a plateau {amount} hexes {way}."},
    [EVENT_LACK_OVER_RIVER] = {PLAIN,
                               "No {plural} here, except over the water, {amount} hexes {way}."},
    [EVENT_OMEN] = {PLAIN, "{name}: {about}"},
    [EVENT_REFUSED] = {PLAIN, "{text}"},
    [EVENT_FREE_MODE_ON] = {PLAIN, "Free mode is on: nothing costs anything."},
    [EVENT_FREE_MODE_OFF] = {PLAIN, "Free mode is off."},
    [EVENT_GAVE_UP] = {PLAIN, "You put out the fire and walk away."},
    [EVENT_WON] = {GOOD, "{recipe}. Your story is told, on day {day}."},
    [EVENT_DIED] = {DANGER, "Here it ends: {text}, on day {day}."},

    [EVENT_MADE] = {PLAIN,
                    "You make {things}[, paying {gold} gold for the loan of tools][. {text}]"},
    [EVENT_GATHERED] = {PLAIN,
                        "You get {things}[, paying {gold} gold for the loan of tools][. {text}]"},
    [EVENT_BUILT] =
        {PLAIN, "The {item} is finished[, paying {gold} gold for the loan of tools][. {text}]"},
    [EVENT_BATCH_BEGUN] =
        {PLAIN, "{recipe}: ready in {minutes}[, paying {gold} gold for the loan of tools]."},
    [EVENT_GROUND_SPENT] = {PLAIN, "That is all there is here."},
    [EVENT_WORK_STOPPED] = {PLAIN, "You stop: {text}"},
    [EVENT_WORK_INTERRUPTED] = {WARNING, "You break off. The work will keep."},
    [EVENT_VEIN_SPENT] = {PLAIN, "The vein pinches out."},
    [EVENT_ORE_STRUCK] = {GOOD, "Ore! A vein of {text}, {amount} hexes to the {way}."},
    [EVENT_ORE_NEAR] = {PLAIN,
                        "No ore here, but the gravel is stained from close by, to the {way}."},
    [EVENT_ORE_SOME_WAY] = {PLAIN,
                            "No ore here, but the gravel is stained from some way to the {way}."},
    [EVENT_ORE_FAR] = {PLAIN, "No ore here, but the gravel is stained from far to the {way}."},
    [EVENT_ORE_NONE_LEFT] = {PLAIN,
                             "The stones have nothing more to tell. No ore is left to find."},
    [EVENT_VISION] = {GOOD, "{about} ({amount} hexes come clear.)"},
    [EVENT_DIN] = {PLAIN, "The din rolls out across the land."},
    [EVENT_RECIPE_LEARNT] = {GOOD_NEWS, "You learn a new recipe: {recipe}. {about}"},
    [EVENT_ABILITY_CHOSEN] = {GOOD, "{name}: {about}"},
    [EVENT_DEED_DONE] = {GOOD_NEWS,
                         "{name} {amount}, for a deed: {text}. There is an ability to choose."},
    [EVENT_LEVEL_GAINED] = {GOOD_NEWS, "{text} {amount}! {name}: {about}"},
    [EVENT_LESSON] = {GOOD_NEWS, "Next: {item}. {text}"},
    [EVENT_GOAL_MET] = {GOOD_NEWS, "You have what you set out to get."},
    [EVENT_LESSONS_OVER] = {GOOD_NEWS,
                            "You know enough to live. Choose an ending, and pin it as your goal."},

    [EVENT_STOWED] = {PLAIN, "You store {things}."},
    [EVENT_TIPPED] = {PLAIN, "Over the edge: {things}, to the {way}."},
    [EVENT_MOORED] = {PLAIN, "You moor the {item}[, with {things} aboard]."},
    [EVENT_PARKED] = {PLAIN, "The {item} cannot follow, and waits for you[ with {things}]."},
    [EVENT_HITCHED] = {PLAIN, "You take the {item} again[, and {things}]."},
    [EVENT_PUT_DOWN] = {PLAIN, "You put {items} {store}."},
    [EVENT_TAKEN] = {PLAIN, "You take {things}."},
    [EVENT_LEFT_BEHIND] = {PLAIN, "Too heavy: you leave {items} {store}."},
    [EVENT_THROWN_AWAY] = {WARNING, "With nowhere to put {items}, you let the crows have it."},
    [EVENT_PACK_FULL] = {PLAIN, "You can carry no more."},
    [EVENT_SPOILED] = {PLAIN, "Spoiled {text}: {items}."},
    [EVENT_BURNT_OUT] = {PLAIN, "Burnt out {text}: {items}."},
    [EVENT_BATCH_RIPE] = {GOOD, "Your {item} should have something for you by now."},
    [EVENT_COLLECTED] = {GOOD, "The {item} gives {things and gold}."},
    [EVENT_CROP_FROZEN] = {WARNING, "The frost has killed your {item} crop."},
    [EVENT_CROP_GRAZED] = {PLAIN,
                           "Deer have set your {item} crop back a day. A fence would stop them."},
    [EVENT_DISMANTLED] = {PLAIN, "You take down the {item}[, and save {things}]."},

    [EVENT_HURT] = {WARNING, "You are badly hurt."},
    [EVENT_DYING] = {DANGER, "You are close to death."},
    [EVENT_HUNGRY] = {WARNING, "You are hungry."},
    [EVENT_FAMISHED] = {DANGER, "You are faint with hunger. Eat soon."},
    [EVENT_STARVING] = {DANGER, "You are starving!"},
    [EVENT_SHIVERING] = {WARNING, "You are shivering. Find fire or shelter."},
    [EVENT_NUMB] = {DANGER, "You cannot feel your hands. Get warm now."},
    [EVENT_FREEZING] = {DANGER, "You are freezing to death!"},
    [EVENT_TIRED] = {WARNING, "You are getting tired."},
    [EVENT_WORN_OUT] = {WARNING, "You can barely keep your eyes open."},
    [EVENT_SPENT] =
        {WARNING,
         "You are spent. Every step takes twice as long, and staying awake will harm you."},
    [EVENT_HUNGER_HARMS] = {DANGER, "Hunger is killing you."},
    [EVENT_COLD_HARMS] = {DANGER, "The cold is killing you."},
    [EVENT_COLD_HARMS_BY_FIRE] = {DANGER, "The cold is killing you. A fire is not enough: you need "
                                          "better walls, or warmer clothes."},
    [EVENT_WAKING_HARMS] = {DANGER, "Want of sleep is killing you."},
    [EVENT_SOAKED] =
        {NEWS, "You are soaked, and the wet draws out your warmth. A roof or a fire will dry you."},
    [EVENT_SECOND_WIND] = {DANGER, "You have seen this death before, and you step aside from it."},
    [EVENT_ATE] = {PLAIN, "You eat {items} ({total} left)."},
    [EVENT_USED] = {PLAIN, "You use {items} ({total} left)."},
    [EVENT_RESTED] = {PLAIN, "You rest a while."},
    [EVENT_WOKE] = {PLAIN, "You wake rested. It is day {day}."},
    [EVENT_STARTLED] = {WARNING, "You wake with a start."},
    [EVENT_LODGED] = {PLAIN, "They find you a place by the fire."},
    [EVENT_FIRE_FED] = {PLAIN, "You feed the fire {items}. It will burn for {total} h."},
    [EVENT_FIRE_KEPT] = {PLAIN, "You keep the fire in with {plural}."},
    [EVENT_FIRE_OUT] = {PLAIN, "The {item} burns out."},
    [EVENT_FUEL_GONE] = {WARNING, "The fire is out, and you have nothing left to burn."},

    [EVENT_WEATHER] = {PLAIN, "{about}"},
    [EVENT_FOUL_WEATHER] = {WARNING, "{about}"},
    [EVENT_SUNSET] = {NEWS, "The sun is setting."},
    [EVENT_FORECAST] = {NEWS, "The sun is setting. Tomorrow: {name}."},
    [EVENT_SPRING] =
        {GOOD_NEWS,
         "The ice lets go. You have lived through the winter, and the world is yours to finish."},
    [EVENT_SUMMER] = {GOOD_NEWS, "Summer. The days are long, and the nuts are ripening."},
    [EVENT_AUTUMN] = {WARNING, "Autumn. One season is left to lay in food, fuel and warm clothes, "
                               "and to fence your stores: the pack comes over with the ice."},
    [EVENT_WINTER] = {WARNING, "Winter. Nothing grows, cold can kill in a night, and fire no "
                               "longer turns wolves. The river is skinned with thin ice."},
    [EVENT_WINTER_NEAR] = {WARNING, "The geese are leaving. Winter is {amount} days off."},
    [EVENT_LARDER_LOW] = {WARNING, "You have food that keeps for {amount} of its {total} days."},
    [EVENT_BARNS_CLOSING] = {WARNING, "No village will sell any once it comes."},
    [EVENT_UNFENCED] = {WARNING, "Wolves watch your stores, and {amount} of the {total} would get "
                                 "in. Pin \"ready for winter\" to fence them."},
    [EVENT_WINTER_EVE] = {WARNING, "Frost on everything. This is the last day of autumn, and "
                                   "tonight thin ice will close the river."},
    [EVENT_STORM_FORECAST] = {WARNING, "{text}"},
    [EVENT_WINTER_STEP] =
        {WARNING,
         "{name} has a step that only winter allows: {recipe}. {amount} days are left for it."},
    [EVENT_WINTER_STEPS] = {WARNING, "Each great work has a step that only winter allows, and "
                                     "{amount} days are left. Pin an ending to see it."},
    [EVENT_ICE_FIRM] = {GOOD_NEWS,
                        "The ice will bear you now, for {amount} days. It will bear the pack too."},
    [EVENT_ICE_ROTTING] = {WARNING, "The ice is groaning. After today it will be thin."},
    [EVENT_ICE_LAST_DAY] =
        {WARNING,
         "Water stands on the ice. It goes out tonight: be on the bank where you mean to stay."},
    [EVENT_ICE_BROKE] =
        {DANGER,
         "The ice breaks (-{amount})! You claw your way to the bank, soaked. Get to a fire."},
    [EVENT_ICE_WENT_OUT] = {DANGER,
                            "The ice goes out under you (-{amount})! You reach the bank, soaked."},

    [EVENT_PROWLER_HEARD] = {NEWS, "Something is on the prowl, off to the {way}."},
    [EVENT_PACK_HEARD] = {NEWS, "A pack is calling, off to the {way}."},
    [EVENT_WARDED_OFF] = {PLAIN, "{a beast} looks you over, and thinks better of it."},
    [EVENT_UNAFRAID] = {WARNING, "The {beast} has heard worse."},
    [EVENT_SCENTED] = {DANGER, "{a beast} has your scent! It is coming from the {way}."},
    [EVENT_CROWDED] = {DANGER, "You have come too close to the {beast}!"},
    [EVENT_GAVE_UP_CHASE] = {NEWS, "The {beast} gives up and slinks away."},
    [EVENT_SETTLED] = {NEWS, "The {beast} settles down."},
    [EVENT_BLOW_WARNED] = {DANGER,
                           "The {beast} {text}! Strike, step off the mark, or wait on guard."},
    [EVENT_SPRING_WARNED] = {DANGER, "The {beast} {text}! If you step away, it will follow."},
    [EVENT_SWEEP_WARNED] = {DANGER, "The {beast} {text}! Its sweep will take three hexes."},
    [EVENT_CHARGE_WARNED] =
        {DANGER, "The {beast} {text}! It will charge in a line, into whatever is there."},
    [EVENT_FLANKED] = {DANGER, "The {beast} works round to your flank!"},
    [EVENT_JOINED_IN] = {DANGER, "Another {beast}, to the {way}!"},
    [EVENT_CHARGE_DODGED] = {WARNING, "The {beast} thunders past."},
    [EVENT_CRASHED] = {GOOD_NEWS,
                       "The {beast} crashes head first, and reels[ ({amount} of {total} left)]."},
    [EVENT_FELL] = {GOOD_NEWS, "The {beast} goes over the edge[ ({amount} of {total} left)]!"},
    [EVENT_TRAPPED] = {GOOD_NEWS,
                       "The {beast} blunders in, and is caught[ ({amount} of {total} left)]."},
    [EVENT_STAGGERED] = {GOOD, "The blow from above knocks it off its stroke."},
    [EVENT_RELOADED] = {PLAIN, "You load the {item}."},
    [EVENT_BEAST_DIED] = {GOOD_NEWS, "It does not get up[: {things}]."},
    [EVENT_PACK_BROKEN] = {GOOD_NEWS, "The last {beast} will not fight alone, and runs."},
    [EVENT_BLOW_DODGED] = {WARNING, "The {beast} lunges at where you were."},
    [EVENT_BLOW_TAKEN] = {DANGER, "The {beast} strikes you (-{amount})!"},
    [EVENT_BLOW_GUARDED] = {DANGER, "You take the {beast}'s rush on your guard (-{amount})."},
    [EVENT_HIT] = {PLAIN, "You hit the {beast} ({amount} of {total} left)."},
    [EVENT_SHOT] = {PLAIN, "You shoot the {beast} ({amount} of {total} left)."},
    [EVENT_JABBED] = {PLAIN, "You jab the {beast} ({amount} of {total} left)."},
    [EVENT_MISSED] = {PLAIN, "You miss the {beast}."},
    [EVENT_ROUTED] = {NEWS, "It bolts."},
    [EVENT_KILLED] = {GOOD_NEWS, "You kill the {beast}[: {things}]."},
    [EVENT_TAMED] = {GOOD, "The {beast} takes the {item} from your hand, and stays[. {text}]"},
    [EVENT_BAIT_SNATCHED] = {PLAIN, "The {beast} snatches the {item}, and watches you."},
    [EVENT_COMPANION_BIT] = {PLAIN,
                             "Your companion tears at the {beast}[ ({amount} of {total} left)]."},
    [EVENT_COMPANION_BROUGHT] = {PLAIN, "From your {beast}: {things}."},
    [EVENT_COMPANION_DIED] = {DANGER, "Your {beast} is caught by the blow, and does not get up."},
    [EVENT_DEN_FOUND] = {WARNING, "Gnawed bones, and a reek of wolf. The den is to the {way}: "
                                  "{amount} of them, and they will fight for it."},
    [EVENT_DEN_ROUSED] = {DANGER, "They are coming out of the den!"},
    [EVENT_PACK_THINNED] = {GOOD, "The pack is down to {amount}."},
    [EVENT_PACK_ENDED] = {GOOD_NEWS, "That was the last of the pack. The nights will be quiet."},
    [EVENT_RAID_WARNED] =
        {WARNING, "The pack is on the ice. It has smelt your food {store}, {where}, and tonight "
                  "{amount} of its {total} will find a way in. Fences, walls and pits turn them."},
    [EVENT_RAID_ON_PLAYER] =
        {WARNING,
         "The pack is on the ice, and has smelt the food that you carry. Spend tonight among a "
         "village's houses or behind fences: here, {amount} of its {total} would get to you."},
    [EVENT_RAID_HOPELESS] = {NEWS, "The pack is on the ice tonight. Your food is well fenced."},
    [EVENT_RAID_TURNED] = {GOOD, "Paws circle your fences, and go away."},
    [EVENT_FENCE_BROKEN] = {WARNING,
                            "The pack is turned, but it has wrecked your {item}.[ Mend the "
                            "gap, or {amount} will get in next time.]"},
    [EVENT_RAID_BEGUN] = {DANGER, "The pack is here, {amount} strong, from the {way}! It wants "
                                  "your food: fight, or keep behind walls and let it eat."},
    [EVENT_RAIDER_FED] = {WARNING, "{a beast} makes off with {things}."},
    [EVENT_RAIDED] = {WARNING, "The pack has been at your food, {where}: {things} gone."},

    [EVENT_VILLAGE_FOUND] = {NEWS, "{village}. You can trade and lodge here."},
    [EVENT_REQUEST_HEARD] =
        {NEWS, "[{elder}: \"{text}\" ]{village} offers {gold} gold for {items}, by day {total}."},
    [EVENT_REQUESTS_RENEWED] = {PLAIN,
                                "The villages have new requests, and the old ones have lapsed."},
    [EVENT_REQUEST_MET] = {GOOD, "{elder} counts out {gold} gold."},
    [EVENT_TRUST_WON] = {GOOD_NEWS, "{village} trusts you now. They tell you the lie of the land, "
                                    "and your bed there is free."},
    [EVENT_VILLAGE_ANGERED] = {WARNING, "{village} will hear of this. Until you meet a request of "
                                        "theirs, expect high prices and no bed."},
    [EVENT_VILLAGE_SHORT] =
        {NEWS,
         "{village} has no food for {amount} of winter's {total} days. Unfed, it will empty."},
    [EVENT_FOOD_GIVEN] = {PLAIN, "{elder} takes {items} for the winter store."},
    [EVENT_VILLAGE_SAVED] = {GOOD_NEWS, "{village} has enough now to see the spring."},
    [EVENT_VILLAGE_STARVING] =
        {WARNING,
         "A boy comes from {village}, to the {way}: the store is bare, and they talk of leaving."},
    [EVENT_VILLAGE_EMPTIED] =
        {WARNING,
         "No smoke over {village} this morning. They have gone[, and the {item} is cold]."},
    [EVENT_VILLAGE_DESERTED] = {NEWS, "{village}. The doors hang open, and nobody comes out."},
    [EVENT_BOUGHT] = {PLAIN, "You buy {items} for {gold} gold."},
    [EVENT_SOLD] = {PLAIN, "You sell {items} for {gold} gold."},
    [EVENT_SITE_FOUND] = {GOOD_NEWS, "{site}. {text}"},
    [EVENT_ITEM_FOUND] = {GOOD_NEWS, "You find {items}."},
    [EVENT_GOLD_FOUND] = {GOOD_NEWS, "You find {gold} gold."},
    [EVENT_SITE_NEAR] =
        {HALT, "{site} lies to the {way}, among {text}[ (harmless if you carry: {item})]."},
    [EVENT_HAZARD_STRUCK] = {WARNING, "{text} (-{amount})."},
    [EVENT_HAZARD_PASSED] = {PLAIN, "Thanks to your {item}, you get past the {text}."},
    [EVENT_TALE_BEGUN] = {TONE_GOOD, ALARM_WARNING, "There is a choice to make here."},
    [EVENT_TALE_DECIDED] = {GOOD_NEWS, "{text}[ You get {things and gold}.]"},
    [EVENT_MISHAP] = {DANGER, "{text}[ (-{amount})]!"},
    [EVENT_WOKEN] = {DANGER, "{a beast}!"},
};

typedef enum {
    FIELD_AMOUNT,
    FIELD_TOTAL,
    FIELD_GOLD,
    FIELD_MINUTES, // `amount` as a length of time
    FIELD_DAY,
    FIELD_ITEM,
    FIELD_PLURAL,
    FIELD_ITEMS, // `amount` of `item`
    FIELD_THINGS,
    FIELD_THINGS_AND_GOLD,
    FIELD_RECIPE,
    FIELD_BEAST,
    FIELD_A_BEAST,
    FIELD_WAY,   // from the player to `at`
    FIELD_WHERE, // the same, with the distance
    FIELD_STORE, // "in the hut" or "on the ground", for `at`
    FIELD_VILLAGE,
    FIELD_ELDER,
    FIELD_SITE,
    FIELD_NAME,  // of `look`
    FIELD_ABOUT, // the text of `look`
    FIELD_TEXT,
    FIELD_COUNT
} EventField;

static const char *const fields[FIELD_COUNT] = {
    "amount",  "total",           "gold",   "minutes", "day",     "item", "plural", "items",
    "things",  "things and gold", "recipe", "beast",   "a beast", "way",  "where",  "store",
    "village", "elder",           "site",   "name",    "about",   "text"};

static EventField field_named(const char *name, size_t length)
{
    EventField field = 0;
    while (field < FIELD_COUNT &&
           (strlen(fields[field]) != length || memcmp(fields[field], name, length) != 0))
        field++;
    return field;
}

static bool write_number(int number, Buffer *out)
{
    buffer_printf(out, "%d", number);
    return number != 0;
}

static void write_things(const Game *game, const Amount *things, int count, Buffer *out)
{
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%d %s", i ? ", " : "", things[i].count,
                      counted_name(item_of(game, things[i].item), things[i].count));
}

static void write_store(const Game *game, Cell cell, Buffer *out)
{
    const Item *building = item_of(game, world_hex(&game->world, cell)->building);
    if (building->stores)
        buffer_printf(out, "in the %s", building->look.name);
    else
        buffer_append_text(out, "on the ground");
}

// The fields that are one piece of ready text, or NULL.
static const char *field_text(const Game *game, const Event *event, EventField field)
{
    switch (field) {
    case FIELD_ITEM:
        return event->item ? item_of(game, event->item)->look.name : NULL;
    case FIELD_PLURAL:
        return item_of(game, event->item)->plural;
    case FIELD_RECIPE:
        return game->content->recipes[event->recipe].look.name;
    case FIELD_BEAST:
        return game->content->species[event->species].look.name;
    case FIELD_WAY:
        return describe_direction(game->at, event->at);
    case FIELD_VILLAGE:
        return game->world.villages[event->place].name;
    case FIELD_ELDER:
        return game_elder(game, event->place);
    case FIELD_SITE:
        return game->world.sites[event->place].name;
    case FIELD_NAME:
        return event->look ? event->look->name : NULL;
    case FIELD_ABOUT:
        return event->look ? event->look->text : NULL;
    case FIELD_TEXT:
        return event->text;
    default:
        return "{?}";
    }
}

// Returns whether the field has anything to say.
static bool write_field(const Game *game, const Event *event, EventField field, Buffer *out)
{
    const char *text = NULL;
    switch (field) {
    case FIELD_AMOUNT:
        return write_number(event->amount, out);
    case FIELD_TOTAL:
        return write_number(event->total, out);
    case FIELD_GOLD:
        return write_number(event->gold, out);
    case FIELD_DAY:
        return write_number(game_day(game), out);
    case FIELD_MINUTES:
        describe_minutes(event->amount, out);
        return event->amount != 0;
    case FIELD_ITEMS:
        write_things(game, &(Amount){event->item, event->amount}, 1, out);
        return event->amount != 0;
    case FIELD_THINGS:
    case FIELD_THINGS_AND_GOLD:
        write_things(game, event->things, event->thing_count, out);
        if (field == FIELD_THINGS || !event->gold)
            return event->thing_count != 0;
        buffer_printf(out, "%s%d gold", event->thing_count ? " and " : "", event->gold);
        return true;
    case FIELD_A_BEAST:
        text = field_text(game, event, FIELD_BEAST);
        buffer_printf(out, "%s %s", describe_article(text), text);
        return true;
    case FIELD_WHERE:
        describe_whereabouts(game, event->at, out);
        return true;
    case FIELD_STORE:
        write_store(game, event->at, out);
        return true;
    default:
        text = field_text(game, event, field);
        buffer_append_text(out, text ? text : "");
        return text && *text;
    }
}

static void fill_template(const Game *game, const Event *event, const char *template, Buffer *out)
{
    size_t part_start = 0;
    bool part_is_whole = true;
    for (const char *next = template; *next; next++) {
        if (*next == '{') {
            size_t length = strcspn(next + 1, "}");
            part_is_whole &= write_field(game, event, field_named(next + 1, length), out);
            next += length + 1;
        } else if (*next == '[') {
            part_start = out->size;
            part_is_whole = true;
        } else if (*next != ']') {
            buffer_append(out, next, 1);
        } else if (!part_is_whole) {
            out->size = part_start;
        }
    }
}

void describe_event(const Game *game, const Event *event, Buffer *out)
{
    size_t start = out->size;
    fill_template(game, event, wordings[event->kind].template, out);
    if (out->size == start)
        return;
    if (out->data[start] >= 'a' && out->data[start] <= 'z')
        out->data[start] += 'A' - 'a';
    uint8_t last = out->data[out->size - 1];
    bool ends_in_brackets = last == ')' && out->size > start + 1 && out->data[out->size - 2] == '.';
    if (!strchr(".!?\"", last) && !ends_in_brackets)
        buffer_append_text(out, ".");
}

Tone event_tone(const Event *event)
{
    return event->first ? TONE_GOOD : wordings[event->kind].tone;
}

Alarm event_alarm(const Event *event)
{
    return wordings[event->kind].alarm;
}
