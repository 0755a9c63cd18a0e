// The player's blows and shots, and the odds of a fight.
#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/winter.h"

enum { BAD_LUCK = 25 };

// Levels that `from` stands above `to`.
static int advantage(const Game *game, Cell from, Cell to)
{
    return world_hex(&game->world, from)->height - world_hex(&game->world, to)->height;
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static const Item *bow_of(const Game *game)
{
    return item_of(game, game->derived.worn[WORN_BOW]);
}

static AttackMeans means_against(const Game *game, Cell from, Cell cell)
{
    if (ground_in_arms_reach(&game->world, from, cell))
        return MEANS_BLOW;
    const Item *bow = bow_of(game);
    int range = game->tuning.shot_range +
                clamp_int(advantage(game, from, cell), 0, game->tuning.height_range);
    if (!bow->ammunition ||
        !(game->tuning.free_materials || pack_count(&game->pack, bow->ammunition)) ||
        grid_distance(WORLD_GRID, from, cell) > range || !game_sees(game, cell))
        return MEANS_NONE;
    return game->reloading ? MEANS_RELOAD : MEANS_SHOT;
}

int fight_melee_damage(const Game *game)
{
    return game->tuning.bare_hands + game_perk(game, PERK_DAMAGE);
}

int fight_blow_damage(const Game *game, const Creature *creature, Cell cell, bool guarding)
{
    const Tuning *tuning = &game->tuning;
    int damage = species_of(game, creature)->damage * tuning->beast_damage / 100;
    damage = plus_percent(damage,
                          sign_of(advantage(game, creature->at, cell)) * tuning->height_force / 2);
    return max_int((damage - game_perk(game, PERK_ARMOUR)) / (guarding ? 2 : 1), 1);
}

FightOdds game_fight_odds(const Game *game, const Creature *creature, Cell from)
{
    const Tuning *tuning = &game->tuning;
    const Species *species = species_of(game, creature);
    FightOdds odds = {.means = means_against(game, from, creature->at)};
    bool shoots = odds.means == MEANS_SHOT || odds.means == MEANS_RELOAD;
    int above = odds.means ? sign_of(advantage(game, from, creature->at)) : 0;
    int chance = tuning->hit_chance + game_perk(game, PERK_AIM) + above * tuning->height_aim;
    if (shoots)
        chance -= (grid_distance(WORLD_GRID, from, creature->at) - 1) * tuning->miss_per_hex;
    if (vital_tone(game, VITAL_ENERGY) != TONE_PLAIN)
        chance -= tuning->tired_aim;
    odds.chance = creature->dazed ? 100 : clamp_int(chance, game->tuning.least_hit_chance, 100);
    odds.damage = shoots ? bow_of(game)->shot_damage : fight_melee_damage(game);
    odds.damage = max_int(plus_percent(odds.damage, above > 0 ? tuning->height_force : 0), 1);
    odds.staggers = above > 0 && odds.damage * game->tuning.stagger_share >= species->health;
    int to_lose = creature->health - creature_breaks_at(game, species);
    odds.hits = max_int((to_lose + odds.damage - 1) / odds.damage, 1);
    odds.blow = species->damage ? fight_blow_damage(game, creature, from, false) : 0;
    return odds;
}

int fight_jab_damage(const Game *game, bool charging)
{
    // A charge runs onto a set weapon with all its own weight.
    return charging ? 2 * fight_melee_damage(game) : (fight_melee_damage(game) + 1) / 2;
}

// A foe in the fight that game_fight_cost plays out. Damage is in hundredths.
typedef struct {
    int to_lose;    // before it runs
    int jab, swing; // that it takes from a guard, and on average from an attack
    int blow;       // points that it does through a guard
    bool needs_pack;
} Foe;

static Foe size_up(const Game *game, Creature creature)
{
    const Species *species = species_of(game, &creature);
    if (means_against(game, game->at, creature.at) != MEANS_BLOW)
        creature.at = game->at;
    FightOdds odds = game_fight_odds(game, &creature, game->at);
    return (Foe){.to_lose = (creature.health - creature_breaks_at(game, species)) * 100,
                 .jab = max_int(fight_jab_damage(game, species->blow == BLOW_CHARGE), 1) * 100,
                 .swing = odds.damage * odds.chance,
                 .blow = odds.blow ? fight_blow_damage(game, &creature, game->at, true) : 0,
                 .needs_pack = species->pack > 1};
}

// Each round, every foe strikes and is jabbed, and then the player strikes the first that is left.
int game_fight_cost(const Game *game, const Creature *creature)
{
    Foe foes[MAX_CREATURES] = {size_up(game, *creature)};
    int count = 1, cost = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        bool joins = creature_is_hostile(it) ||
                     (it->of_pack && creature->of_pack && it->mood != MOOD_FLEEING);
        if (it != creature && joins && count < MAX_CREATURES)
            foes[count++] = size_up(game, *it);
    }
    for (int first = 0;
         first < count && !(first && first == count - 1 && foes[first].needs_pack);) {
        bool has_swung = false;
        for (Foe *foe = foes + first; foe < foes + count; foe++) {
            cost += foe->to_lose > 0 ? foe->blow : 0;
            foe->to_lose -= foe->jab;
            if (foe->to_lose > 0 && !has_swung) {
                foe->to_lose -= foe->swing;
                has_swung = true;
            }
        }
        while (first < count && foes[first].to_lose <= 0)
            first++;
    }
    return cost;
}

bool game_is_outmatched(const Game *game, const Creature *creature)
{
    return plus_percent(game_fight_cost(game, creature), BAD_LUCK) >=
           game_vital(game, VITAL_HEALTH);
}

int game_harm_on(const Game *game, Cell cell, bool guarding)
{
    int harm = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++)
        harm += creature_marks(it, cell) ? fight_blow_damage(game, it, cell, guarding) : 0;
    return harm;
}

bool game_step_is_safe(const Game *game, Cell cell)
{
    Mover mover = game_mover(game);
    const Creature *creature = game_creature_at(game, cell);
    return move_check(&game->world, &mover, game->at, cell) == MOVE_OK &&
           (!creature || creature->mood == MOOD_TAME) && !game_harm_on(game, cell, false) &&
           !ice_is_risky(game, cell) && !move_strands(&game->world, &mover, game->at, cell);
}

static bool can_attack(const Game *game, const Creature *creature)
{
    return means_against(game, game->at, creature->at) != MEANS_NONE;
}

const Creature *fight_choose_target(const Game *game, const Action *action, CreatureTest *suits)
{
    const Creature *best = NULL;
    int best_rank = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        int rank =
            (distance_to(game, it->at) + (creature_is_hostile(it) ? 0 : WORLD_MAX_SIDE)) * 100 +
            min_int(it->health, 99);
        if (it->mood != MOOD_TAME && (!action->aimed || cell_equal(it->at, action->at)) &&
            (!best || rank < best_rank) && suits(game, it)) {
            best = it;
            best_rank = rank;
        }
    }
    return best;
}

void action_check_attack(const Game *game, const Action *action, Check *check)
{
    const Creature *target = fight_choose_target(game, action, can_attack);
    check->minutes = TICK;
    check->energy = survival_energy_cost(game, game->tuning.attack_energy);
    if (!target) {
        check_refuse(check, "there is nothing within reach to attack");
        return;
    }
    check->at = target->at;
    if (target->mood == MOOD_CALM && species_of(game, target)->temper != TEMPER_SHY)
        check->warning = "It is leaving you alone, and it will fight back. Attack it?";
    else if (target->mood == MOOD_RAIDING)
        check->warning = "The pack has come for your food, not for you. Walls will not turn it "
                         "once you strike. Attack?";
    else if (game_harm_on(game, game->at, false) >= game_vital(game, VITAL_HEALTH))
        check->warning = "Unless this stops it, the blow that is coming will kill you. Attack?";
}

// A whole raiding party turns on whoever strikes one of it.
static void provoke(Game *game, Creature *creature)
{
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it != creature && !(it->of_pack && creature->of_pack))
            continue;
        it->provoked = true;
        if (it->mood == MOOD_CALM || it->mood == MOOD_RAIDING)
            it->mood = species_of(game, it)->temper == TEMPER_SHY ? MOOD_FLEEING : MOOD_HOSTILE;
    }
}

static void strike(Game *game, Creature *creature, FightOdds odds)
{
    provoke(game, creature);
    if (odds.means == MEANS_SHOT) {
        game->reloading = bow_of(game)->reload;
        stock_consume(game, (Amount){bow_of(game)->ammunition, 1});
    }
    if (!random_chance(game_chance(game, CHANCE_FIGHTS), odds.chance)) {
        creature_log(game, creature, (Event){.kind = EVENT_MISSED});
        return;
    }
    EventKind how = odds.means == MEANS_SHOT ? EVENT_SHOT : EVENT_HIT;
    if (creature_wound(game, creature, odds.damage, how) && odds.staggers &&
        creature->mood == MOOD_POISED) {
        creature->mood = MOOD_HOSTILE;
        creature->dazed = 1;
        creature_log(game, creature, (Event){.kind = EVENT_STAGGERED});
    }
}

void action_do_attack(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Creature *creature = creature_on(game, check->at);
    FightOdds odds = game_fight_odds(game, creature, game->at);
    if (odds.means == MEANS_RELOAD) {
        game->reloading--;
        log_event(game, (Event){.kind = EVENT_RELOADED, .item = game->derived.worn[WORN_BOW]});
    } else {
        strike(game, creature, odds);
    }
    survival_spend_energy(game, check->energy);
    survival_pass_time(game, check->minutes);
}

// Out of a fight there is always time to reload.
void fight_answer(Game *game)
{
    companion_take_turn(game);
    blows_answer(game);
    if (!game_threat(game))
        game->reloading = 0;
}

void fight_shun_dangers(const Game *game, Mover *mover)
{
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood == MOOD_CALM && species_of(game, it)->damage &&
            mover->shunned_count < MOVE_MAX_SHUNNED - 1 && game_sees(game, it->at))
            mover->shunned[mover->shunned_count++] = (ShunnedPlace){it->at, REACH};
    }
    if (game->den.found && game->den.wolves)
        mover->shunned[mover->shunned_count++] =
            (ShunnedPlace){game->den.at, game->tuning.den_ground};
    mover->wary = true;
}
