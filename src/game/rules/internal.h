// What the rules' own files call in one another. Nothing outside src/game/rules includes this.
#ifndef GAME_RULES_INTERNAL_H
#define GAME_RULES_INTERNAL_H

#include "core/number.h"
#include "game/rules/fight.h"
#include "game/rules/questions.h"
#include "game/world/route.h"

enum {
    TICK = 10, // minutes; the world moves in steps of this
    TICKS_PER_HOUR = MINUTES_PER_HOUR / TICK,
    ARM_REACH = 2, // levels up or down that a neighbouring hex can be worked or struck across
    MAX_FUEL = 24 * MINUTES_PER_HOUR,
    AREA_CELLS = HEX_EDGES + 1,
};

static inline const Item *item_of(const Game *game, ItemId item)
{
    return &game->content->items[item];
}

static inline const Species *species_of(const Game *game, const Creature *creature)
{
    return &game->content->species[creature->species];
}

static inline const char *counted_name(const Item *item, int count)
{
    return count == 1 ? item->look.name : item->plural;
}

static inline int distance_to(const Game *game, Cell cell)
{
    return grid_distance(WORLD_GRID, game->at, cell);
}

// `value` with `percent` more, or less if negative; never under a tenth of it.
static inline int plus_percent(int value, int percent)
{
    return (int)((int64_t)value * max_int(100 + percent, 10) / 100);
}

// The stream to draw one kind of chance from.
static inline Random *game_chance(Game *game, ChanceKind kind)
{
    return &game->streams[kind];
}

// game.c
void game_chances_seed(Game *game, uint64_t seed);

// An index below `count`, in proportion to the weights; -1 if they are all 0.
int game_chances_pick(Random *random, const int *weights, int count);

// perks.c
void game_tune(Game *game);
int perks_haste(const Game *game, SkillId skill);

// log.c
void log_event(Game *game, Event event);

// event_text.c
Tone event_tone(const Event *event);
Alarm event_alarm(const Event *event);

// action.c
void check_add(Check *check, Reason reason);
void check_refuse(Check *check, const char *text);
void check_no_threat(const Game *game, Check *check);
void check_gold(const Game *game, int price, Check *check);
void check_carried(const Game *game, Amount amount, Check *check);
void game_add_gold(Game *game, int change);
void check_log_reasons(Game *game, EventKind kind, const Action *action, const Check *check);

// Sets check->at to the action's aim, or to the first hex in reach that `suits`.
typedef bool CellTest(const Game *game, Cell cell);
bool check_aim(const Game *game, const Action *action, CellTest *suits, Check *check);

// omens.c
void omens_draw(Game *game);
void omens_tell(Game *game, int first);
bool omens_include(const Game *game, int omen);

// pack.c. pack_add fails, changing nothing, only when the list or the count is at its limit.
ItemStack pack_fresh_stack(const Game *game, Amount amount);
bool pack_add(Inventory *pack, ItemStack stack);
void pack_tell(Game *game, Event event, const Inventory *things); // logs it with those `things`
ItemStack pack_remove(Inventory *pack, ItemId item, int count);

// stock.c
void stock_use_up(Game *game, Amount amount);    // from the pack, then from stores in reach
void stock_consume(Game *game, Amount amount);   // the same, unless materials are free
void stock_receive(Game *game, ItemStack stack); // into the pack, or else set down with a message
void stock_receive_all(Game *game, const Amounts *amounts);
int stock_keep(Game *game, ItemStack stack); // the same in silence; returns how many were set down
void stock_tell_left(Game *game, Amount amount);
void stock_put(Game *game, Cell at, ItemStack stack); // into the store or the pile there
bool stock_has_room(const Game *game, Cell at, ItemStack stack);
bool stock_find_room(const Game *game, ItemStack stack, Cell *at);
int stock_take_from(Game *game, Stockpile *store, ItemId item, int wanted); // as many as fit
Stockpile *stock_at(Game *game, Cell cell);
void stock_tidy(Game *game); // after taking from stores; it moves them in their list

// spoilage.c
void spoilage_pass_hour(Game *game);

// survival.c
void survival_pass_time(Game *game, int minutes);

// Returns the minutes that passed before an event of that alarm or worse, or death.
int survival_pass_time_until(Game *game, int minutes, Alarm alarm);
void survival_add_vital(Game *game, Vital vital, int hundredths);
void survival_spend_energy(Game *game, int hundredths);
int survival_energy_cost(const Game *game, int hundredths);

typedef enum { DEATH_COLD, DEATH_HUNGER, DEATH_EXHAUSTION, DEATH_BEAST } DeathKind;

// `killer` is for DEATH_BEAST.
void survival_hurt(Game *game, int hundredths, DeathKind death, const Creature *killer);

// A mishap, which never takes the last of health. Returns the points that it took.
int survival_injure(Game *game, int points);

// hindsight.c. `health` is what the player had before the last harm.
void hindsight_record(Game *game, DeathKind death, const Creature *killer, int health);

// seasons.c
void seasons_start(Game *game);
void seasons_pass_hour(Game *game);

// lacks.c
void lacks_find(Game *game);
void lacks_tell(Game *game);
int lacks_price(const Game *game, ItemId item, int price);

// lore.c
void lore_hide(Game *game);
bool lore_teach(Game *game, int salt); // one secret recipe; false if none is left

// levels.c
void levels_gain_xp(Game *game, SkillId skill, int xp);
void deeds_note_work(Game *game, const Recipe *recipe);
void deeds_note_harvest(Game *game, const Recipe *recipe);
void deeds_pass_turn(Game *game);

// haul.c
int haul_capacity(const Game *game); // in whole units
void haul_moor_boats(Game *game);    // those that a new game's map has
const char *haul_warning(const Game *game, Cell to);
void haul_after_step(Game *game, Cell from);
void haul_shed(Game *game, Cell at); // puts there what the player can no longer carry

// save_upgrade.c
void save_upgrade_from_1(Game *game);

// lessons.c
void lessons_advance(Game *game);

// decision.c. Leave to spend gold is good for one payment, and leave to hunt for one goal.
void decisions_withdraw_consent(Game *game, bool hunts_too);

// ground.c
bool ground_in_arms_reach(const World *world, Cell from, Cell to);
void ground_spend(Game *game, const Recipe *recipe, Cell cell);
void ground_regrow(Game *game);

// camp.c
Structure *camp_structure_at(Game *game, Cell cell);
void camp_raise(Game *game, ItemId item, Cell cell);
void camp_pull_down(Game *game, Structure *structure);
void camp_pass_tick(Game *game);
void camp_pass_day(Game *game);
int camp_batch_minutes(const Game *game, const Recipe *recipe);

// fire.c
void fire_light_for_work(Game *game, const Recipe *recipe, int minutes);
void fire_keep(Game *game);

// rite.c
void rite_perform(Game *game, const Recipe *recipe);

// creatures.c
Creature *creature_by_id(Game *game, int id);
Creature *creature_on(Game *game, Cell cell);
void creature_remove(Game *game, const Creature *creature);
void creature_log(Game *game, const Creature *creature, Event event); // fills in who and where

// Adds up to `wanted` of that species, mood and pack, on and round that hex. Returns how many.
int creatures_appear(Game *game, Creature like, int wanted);
bool creature_is_obstacle(const Game *game, Cell cell);
bool creature_has_room(const Game *game, Cell cell);
bool creature_can_step(const Game *game, const Creature *creature, Cell to);
int creature_trap_on(const Game *game, Cell cell);                // its damage
int creature_breaks_at(const Game *game, const Species *species); // the health at which it runs

// The steps to the nearest goal, and the first of them; -1 if there is no short way.
int creature_find_way(const Game *game, const Creature *creature, RouteGoal *is_goal,
                      const void *context, Cell *next);
RouteGoal creature_goal_beside; // its context is a Cell

// False if a trap stopped it; it may then be dead and gone.
bool creature_rush_to(Game *game, Creature *creature, Cell to);

// False if it is dead and gone. `how` is the event to tell of the wound.
bool creature_wound(Game *game, Creature *creature, int damage, EventKind how);

// wildlife.c
void wildlife_pass_tick(Game *game);
void wildlife_scare(Game *game, int radius);
bool wildlife_is_warded_off(const Game *game, const Creature *creature);

// fight.c
typedef bool CreatureTest(const Game *game, const Creature *creature);

// The wild creature aimed at, or else a threat before any other, the nearest, and the weakest.
const Creature *fight_choose_target(const Game *game, const Action *action, CreatureTest *suits);
int fight_melee_damage(const Game *game);
int fight_jab_damage(const Game *game, bool charging); // from a guard
int fight_blow_damage(const Game *game, const Creature *creature, Cell cell, bool guarding);
void fight_shun_dangers(const Game *game, Mover *mover);
void fight_answer(Game *game); // creatures answer the action that has just been taken

// blows.c
void blows_answer(Game *game);

// companion.c
void companion_follow(Game *game, Cell from, Cell to);
void companion_take_turn(Game *game);
void companion_pass_dawn(Game *game);

// den.c
int den_species(const Content *content); // -1 if none runs in packs
void den_place(Game *game);
int den_at_home(const Game *game); // those that are not on the map
void den_lose_one(Game *game);
void den_move_raider(Game *game, Creature *creature);
void den_pass_tick(Game *game);
void den_pass_hour(Game *game);
void den_warn(Game *game); // of food that is not fenced
void den_pass_dusk(Game *game);

// ice.c
bool ice_is_only_way_home(const Game *game);
void ice_check_step(const Game *game, Cell to, Check *check);
bool ice_gives_way(Game *game, Cell to); // and if so, the step ends on the nearest bank
void ice_pass_day(Game *game);

// village.c
void villages_lay_in(Game *game); // their stores, for the coming winter
void villages_begin_season(Game *game);
void villages_pass_dawn(Game *game);
void village_arrive(Game *game); // after a step
void village_add_food(Game *game, int village, int points);
void village_please(Game *game, int village);
void village_anger(Game *game, int village);
int village_check_here(const Game *game, Check *check); // the village, or -1 with a reason

// sites.c
void sites_prepare(Game *game); // gives each that is not yet visited its tale and its hazards
void sites_arrive(Game *game);  // after a step

// market.c
void markets_open(Game *game);
void markets_restock(Game *game);
Good *market_good(Market *market, ItemId item); // NULL if they do not stock it
int market_stock(const Market *market, ItemId item);

// describe_content.c: "spring, summer or autumn", from a bit for each word.
void describe_words(unsigned set, const char *const *words, int count, Buffer *out);

// travel.c
void travel_look_around(Game *game);

// Each action is a check that adds reasons, and a deed that runs only when there are none.
typedef void ActionCheck(const Game *game, const Action *action, Check *check);
typedef void ActionEffect(Game *game, const Action *action, const Check *check);

ActionCheck action_check_stow, action_check_tip, action_check_learn;
ActionEffect action_do_stow, action_do_tip, action_do_learn;
ActionCheck action_check_step, action_check_work, action_check_collect, action_check_eat,
    action_check_stoke, action_check_rest, action_check_sleep, action_check_lodge,
    action_check_drop, action_check_take, action_check_buy, action_check_sell, action_check_deliver,
    action_check_attack, action_check_tame, action_check_dismantle, action_check_wait,
    action_check_choose;
ActionEffect action_do_step, action_do_work, action_do_collect, action_do_eat, action_do_stoke,
    action_do_rest, action_do_sleep, action_do_lodge, action_do_drop, action_do_take, action_do_buy,
    action_do_sell, action_do_deliver, action_do_attack, action_do_tame, action_do_dismantle,
    action_do_wait, action_do_pin, action_do_choose;

ActionCheck action_check_give, action_check_decide;
ActionEffect action_do_give, action_do_decide;

// What ACTION_EAT and ACTION_STOKE use when they name no item; 0 if there is nothing.
ItemId rest_best_food(const Game *game);
ItemId fire_best_fuel(const Game *game);

// Refuses to part with the boat that the player is sitting in.
void travel_check_afloat(const Game *game, Amount amount, Check *check);

#endif
