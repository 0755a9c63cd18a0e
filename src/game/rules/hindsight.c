// What would have saved a player, worked out at the moment of death.
#include <stdio.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { SHORT_WALK = 15, WARM_CLOTHES = 12, GOOD_WALLS = 8 };

// The nearest known village that would have taken the player in, or -1.
static int find_refuge(const Game *game)
{
    int best = -1, least = SHORT_WALK + 1;
    for (int i = 0; i < game->world.village_count; i++) {
        int distance = distance_to(game, game->world.villages[i].at);
        if (game->markets[i].visited && !game->villages[i].emptied_day &&
            !game->villages[i].angry && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

static void explain_theft(const Game *game, Buffer *out)
{
    int days = game->den.stolen / max_int(game->tuning.hunger_per_day, 1);
    if (days)
        buffer_printf(
            out,
            "The pack ate %d day%s of your food: fences, walls and pits within two hexes turn it. ",
            days, days == 1 ? "" : "s");
}

static void explain_walls(const Game *game, Buffer *out)
{
    const Structure *nearest = NULL;
    for (const Structure *it = game->structures; it < game->structures + game->structure_count;
         it++)
        if (bonus_perk(&item_of(game, it->item)->bonus, PERK_SHELTER) >= GOOD_WALLS &&
            (!nearest || distance_to(game, it->at) < distance_to(game, nearest->at)))
            nearest = it;
    if (!nearest) {
        buffer_append_text(out, "The walls of a hut would have kept off the weather. ");
        return;
    }
    buffer_printf(out, "Your %s would have kept off the weather, ",
                  item_of(game, nearest->item)->look.name);
    describe_whereabouts(game, nearest->at, out);
    buffer_append_text(out, ". ");
}

static void explain_cold(const Game *game, Buffer *out)
{
    int lack = game->tuning.comfort - game_felt_temperature(game);
    if (game_season(game) == SEASON_WINTER && !rest_best_food(game)) {
        buffer_append_text(out, "With a winter's food in store you could have kept indoors. ");
        explain_theft(game, out);
    }
    if (lack > 0)
        buffer_printf(out, "You were %d degrees short of warm. ", lack);
    if (game->wet > VITAL_MAX / 2)
        buffer_append_text(out, "You were soaked, which costs half the warmth of your clothes: a "
                                "roof or a cloak keeps the wet off, and a fire dries you. ");
    if (!game->derived.fire)
        buffer_append_text(out, fire_best_fuel(game)
                                    ? "You had fuel with you, and no fire lit. "
                                    : "You had no fire and nothing to burn: lay in logs by autumn, "
                                      "and twice as many for a blizzard. ");
    if (game_perk(game, PERK_SHELTER) < GOOD_WALLS)
        explain_walls(game, out);
    if (game_season(game) == SEASON_WINTER && game_perk(game, PERK_INSULATION) < WARM_CLOTHES)
        buffer_printf(
            out, "Your clothes were worth %d degrees; winter asks for a coat, a cloak and a hat. ",
            game_perk(game, PERK_INSULATION));
    int village = find_refuge(game);
    if (village >= 0 &&
        (game->markets[village].trusts || game->gold >= game->tuning.lodging_price)) {
        buffer_printf(out, "There was a bed in %s, ", game->world.villages[village].name);
        describe_whereabouts(game, game->world.villages[village].at, out);
        buffer_append_text(out, ". ");
    }
}

static void explain_livings(const Game *game, Buffer *out)
{
    static const char *const stores[LIVING_COUNT] = {
        [LIVING_HUNTER] = "smoked meat",
        [LIVING_FISHER] = "fish, dried or salted, or caught ahead while the ice is firm",
        [LIVING_FARMER] = "bread and roots",
        [LIVING_TRADER] = "a village's food, bought by autumn"};
    const char *gap = "The omens left you these to winter on: ";
    for (Living living = LIVING_HUNTER; living < LIVING_COUNT; living++) {
        if (game_failing(game, living))
            continue;
        buffer_printf(out, "%s%s", gap, stores[living]);
        gap = "; ";
    }
    buffer_printf(out, "%snuts and dried fruit. ", gap);
}

static void explain_hunger(const Game *game, Buffer *out)
{
    const Tuning *tuning = &game->tuning;
    int day = max_int(tuning->hunger_per_day, 1);
    if (rest_best_food(game))
        buffer_printf(out, "You had %s with you, uneaten. ",
                      item_of(game, rest_best_food(game))->plural);
    for (int i = 0; i < game->store_count && !rest_best_food(game); i++) {
        if (game_food_in(game, &game->stores[i]) < day)
            continue;
        buffer_append_text(out, "You had a day's food in store, ");
        describe_whereabouts(game, game->stores[i].at, out);
        buffer_append_text(out, ". ");
        break;
    }
    explain_theft(game, out);
    if (game_season(game) != SEASON_WINTER) {
        buffer_append_text(
            out, "Berries and roots were to be had, and cooked food fills you three times over. ");
        return;
    }
    buffer_printf(out, "Spring was %d days off. ",
                  tuning->season_days - game_day_of_winter(game) + 1);
    explain_livings(game, out);
}

static void explain_beast(const Game *game, const Creature *killer, int health, Buffer *out)
{
    Cell cells[HEX_EDGES];
    int count = world_neighbours(&game->world, game->at, cells), safe = 0;
    while (safe < count && !game_step_is_safe(game, cells[safe]))
        safe++;
    if (safe < count)
        buffer_printf(out, "Its blow was marked, and the hex to the %s was clear of it. ",
                      describe_direction(game->at, cells[safe]));
    else
        buffer_append_text(out, "You had no clear hex left. Meet a pack with a wall, a fence or a "
                                "cliff at your side. ");
    if (!game->moment.guarding && game_harm_on(game, game->at, true) * POINT < health)
        buffer_append_text(out, "On guard you would have lived through that blow. ");
    for (int i = 0; i < game->pack.count; i++) {
        const Item *item = item_of(game, game->pack.stacks[i].item);
        if (item->health >= species_of(game, killer)->damage) {
            buffer_printf(out, "You had %s %s, unused. ", describe_article(item->look.name),
                          item->look.name);
            break;
        }
    }
    if (!game->derived.worn[WORN_WEAPON] || fight_melee_damage(game) <= 2 * game->tuning.bare_hands)
        buffer_append_text(out,
                           "You had no weapon worth the name, and a spear is a morning's work. ");
    if (species_of(game, killer)->blow == BLOW_CHARGE)
        buffer_append_text(out,
                           "A charge runs straight, and can be led into a wall or over a cliff. ");
    else if (creature_boldness(game, killer) <= game->tuning.fire_ward && !killer->provoked)
        buffer_append_text(out, "A fire or a torch would have turned it. ");
    else
        buffer_append_text(
            out, "From higher ground you hit harder, and can knock a beast off its stroke. ");
}

void hindsight_record(Game *game, DeathKind death, const Creature *killer, int health)
{
    Buffer text = {0};
    if (death == DEATH_COLD)
        explain_cold(game, &text);
    else if (death == DEATH_HUNGER)
        explain_hunger(game, &text);
    else if (death == DEATH_BEAST)
        explain_beast(game, killer, health, &text);
    else
        buffer_printf(&text,
                      "You had been awake for %d hours. Resting is not sleep: after %d hours only "
                      "sleep brings your strength back. ",
                      game->awake / MINUTES_PER_HOUR, game->tuning.wakeful_hours);
    text.size -= text.size > 0; // each sentence ends in a space
    snprintf(game->hindsight, sizeof game->hindsight, "%s", buffer_text(&text));
    buffer_free(&text);
}
