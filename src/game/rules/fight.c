// Blows, shots and taming. No creature strikes without first spending a turn on its warning.
#include <stdio.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"

enum {
    BARE_HANDS = 2,
    HIT_CHANCE = 80,
    MISS_PER_HEX = 6,
    BOW_RANGE = 4,
    ATTACK_ENERGY = POINT,
    FLEES_AT_SHARE = 4, // of its health
    TAME_CHANCE = 35,
    BAIT_RANGE = 2,
    TAMING_XP = 30,
};

static Creature *creature_at(Game *game, Cell cell)
{
    return &game->creatures[game_creature_at(game, cell) - game->creatures];
}

static bool can_shoot(const Game *game, Cell cell)
{
    const Item *bow = item_of(game, game->derived.worn[WORN_BOW]);
    return bow->ammunition &&
           (game->tuning.free_materials || pack_count(&game->pack, bow->ammunition)) &&
           distance_to(game, cell) <= BOW_RANGE && game_sees(game, cell);
}

static bool can_attack(const Game *game, const Creature *creature)
{
    return within_arms_reach(&game->world, game->at, creature->at) || can_shoot(game, creature->at);
}

static bool can_tempt(const Game *game, const Creature *creature)
{
    return species_of(game, creature)->bait && distance_to(game, creature->at) <= BAIT_RANGE;
}

// The wild creature aimed at, or else a threat before any other, and the nearest.
static const Creature *choose_target(const Game *game, const Action *action,
                                     bool (*suits)(const Game *, const Creature *))
{
    const Creature *best = NULL;
    int best_rank = 0;
    for (const Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        bool hostile = it->mood == MOOD_HOSTILE || it->mood == MOOD_POISED;
        int rank = distance_to(game, it->at) - (hostile ? BOW_RANGE : 0);
        if (it->mood != MOOD_TAME && (!action->aimed || cell_equal(it->at, action->at)) &&
            (!best || rank < best_rank) && suits(game, it)) {
            best = it;
            best_rank = rank;
        }
    }
    return best;
}

void attack_check(const Game *game, const Action *action, Check *check)
{
    const Creature *target = choose_target(game, action, can_attack);
    check->minutes = TICK;
    check->energy = energy_cost(game, ATTACK_ENERGY);
    if (!target) {
        check_refuse(check, "there is nothing within reach to attack");
        return;
    }
    check->at = target->at;
    if (target->mood == MOOD_CALM && species_of(game, target)->temper != TEMPER_SHY)
        check->warning = "It is leaving you alone, and it will fight back. Attack it?";
}

static void slay(Game *game, const Creature *creature)
{
    const Species *species = species_of(game, creature);
    log_creature(game, creature,
                 (Event){.kind = EVENT_KILLED,
                         .things = species->drops.items,
                         .thing_count = species->drops.count});
    creature_remove(game, creature);
    game->kills++;
    stock_receive_all(game, &species->drops);
    skill_gain(game, SKILL_HOME, species->health / 2 + species->damage);
}

static void wound(Game *game, Creature *creature, int damage, EventKind how)
{
    const Species *species = species_of(game, creature);
    creature->health -= max_int(damage, 1);
    if (creature->health <= 0) {
        slay(game, creature);
        return;
    }
    bool breaks =
        species->temper == TEMPER_SHY || creature->health * FLEES_AT_SHARE <= species->health;
    log_creature(game, creature,
                 (Event){.kind = how, .amount = creature->health, .total = species->health});
    if (breaks) {
        creature->mood = MOOD_FLEEING;
        log_creature(game, creature, (Event){.kind = EVENT_ROUTED});
    }
}

static int melee_damage(const Game *game)
{
    return BARE_HANDS + game_perk(game, PERK_DAMAGE);
}

void attack_do(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Creature *creature = creature_at(game, check->at);
    const Species *species = species_of(game, creature);
    const Item *bow = item_of(game, game->derived.worn[WORN_BOW]);
    bool shot = !within_arms_reach(&game->world, game->at, creature->at);
    int chance = HIT_CHANCE + game_perk(game, PERK_AIM) -
                 (distance_to(game, creature->at) - 1) * MISS_PER_HEX;
    if (shot)
        stock_consume(game, (Amount){bow->ammunition, 1});
    if (creature->mood == MOOD_CALM)
        creature->mood = species->temper == TEMPER_SHY ? MOOD_FLEEING : MOOD_HOSTILE;
    if (random_chance(game_chance(game, CHANCE_FIGHTS), chance))
        wound(game, creature, shot ? bow->shot_damage : melee_damage(game),
              shot ? EVENT_SHOT : EVENT_HIT);
    else
        log_creature(game, creature, (Event){.kind = EVENT_MISSED});
    energy_spend(game, check->energy);
    time_pass(game, check->minutes);
}

static void strike(Game *game, Creature *creature)
{
    const Species *species = species_of(game, creature);
    bool guarding = game->moment.guarding;
    int damage = max_int((species->damage - game_perk(game, PERK_ARMOUR)) / (guarding ? 2 : 1), 1);
    char cause[MESSAGE_SIZE];
    snprintf(cause, sizeof cause, "killed by %s %.100s", describe_article(species->look.name),
             species->look.name);
    log_creature(
        game, creature,
        (Event){.kind = guarding ? EVENT_BLOW_GUARDED : EVENT_BLOW_TAKEN, .amount = damage});
    player_hurt(game, damage * POINT, cause);
    if (guarding && game->fate == FATE_ALIVE)
        wound(game, creature, (melee_damage(game) + 1) / 2, EVENT_JABBED);
}

void fight_answer(Game *game)
{
    for (int i = game->creature_count - 1; i >= 0 && game->fate == FATE_ALIVE; i--) {
        Creature *creature = &game->creatures[i];
        const Species *species = species_of(game, creature);
        bool beside = within_arms_reach(&game->world, creature->at, game->at);
        if (creature->mood == MOOD_POISED) {
            creature->mood = MOOD_HOSTILE;
            if (beside)
                strike(game, creature);
            else
                log_creature(game, creature, (Event){.kind = EVENT_BLOW_DODGED});
        } else if (creature->mood == MOOD_HOSTILE && beside) {
            creature->mood = MOOD_POISED;
            log_creature(game, creature,
                         (Event){.kind = EVENT_BLOW_WARNED, .text = species->warns});
        }
    }
}

void tame_check(const Game *game, const Action *action, Check *check)
{
    const Creature *target = choose_target(game, action, can_tempt);
    check->minutes = TICK;
    if (!target) {
        check_refuse(check, "nothing within two hexes could be tamed");
        return;
    }
    const Species *species = species_of(game, target);
    check->at = target->at;
    if (game_companion(game))
        check_refuse(check, "your companion will not share you");
    if (!game->tuning.free_materials)
        check_carried(game, (Amount){species->bait, 1}, check);
    if (!game->tuning.free_needs && game->levels[SKILL_HOME] < species->tame_level)
        check_refuse(check, "your homesteading is not yet up to taming it");
}

void tame_do(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Creature *creature = creature_at(game, check->at);
    const Species *species = species_of(game, creature);
    stock_consume(game, (Amount){species->bait, 1});
    if (random_chance(game_chance(game, CHANCE_FIGHTS),
                      TAME_CHANCE + game_perk(game, PERK_TAMING))) {
        creature->mood = MOOD_TAME;
        creature->health = species->health;
        log_creature(game, creature, (Event){.kind = EVENT_TAMED, .item = species->bait});
        skill_gain(game, SKILL_HOME, TAMING_XP);
    } else {
        log_creature(game, creature, (Event){.kind = EVENT_BAIT_SNATCHED, .item = species->bait});
    }
    time_pass(game, check->minutes);
}
