// Skills rise by turns through experience and through deeds, and a deed offers a choice of ability.
#include "game/rules/internal.h"

int game_level_cost(const Game *game, int level)
{
    return level >= MAX_LEVEL || level_takes_deed(level + 1) ? 0 : game->tuning.level_xp[level / 2];
}

const Deed *game_next_deeds(const Game *game, SkillId skill)
{
    int next = game->levels[skill] + 1;
    if (next > MAX_LEVEL || !level_takes_deed(next))
        return NULL;
    return game->content->skills[skill].levels[next].deeds;
}

const Ability *game_ability(const Game *game, SkillId skill, int level)
{
    int pick = level_takes_deed(level) ? game->picks[skill][level] : 1;
    return pick ? &game->content->skills[skill].levels[level].abilities[pick - 1] : NULL;
}

static bool find_open_choice(const Game *game, SkillId *skill, int *level)
{
    for (*skill = 0; *skill < SKILL_COUNT; ++*skill) {
        for (*level = 1; *level <= game->levels[*skill]; ++*level) {
            if (!game_ability(game, *skill, *level))
                return true;
        }
    }
    return false;
}

bool game_ability_offer(const Game *game, const Ability *offer[2])
{
    SkillId skill;
    int level;
    if (!find_open_choice(game, &skill, &level))
        return false;
    for (int i = 0; i < 2; i++)
        offer[i] = &game->content->skills[skill].levels[level].abilities[i];
    return true;
}

void action_check_learn(const Game *game, const Action *action, Check *check)
{
    const Ability *offer[2];
    if (!game_ability_offer(game, offer) || action->count > 2)
        check_refuse(check, "there is no such ability to choose");
}

void action_do_learn(Game *game, const Action *action, const Check *check)
{
    (void)check;
    SkillId skill;
    int level;
    if (!find_open_choice(game, &skill, &level))
        return;
    game->picks[skill][level] = action->count;
    game_refresh(game);
    log_event(game, (Event){.kind = EVENT_ABILITY_CHOSEN,
                            .look = &game_ability(game, skill, level)->look});
}

static bool has_earned_next(const Game *game, SkillId skill)
{
    int level = game->levels[skill];
    if (level == MAX_LEVEL)
        return false;
    return level_takes_deed(level + 1) ? game->deeds[skill][level + 1] != 0
                                       : game->xp[skill] >= game_level_cost(game, level);
}

static void rise(Game *game, SkillId id)
{
    const Skill *skill = &game->content->skills[id];
    game->xp[id] -= game_level_cost(game, game->levels[id]);
    int level = ++game->levels[id];
    const SkillLevel *reached = &skill->levels[level];
    Event event = {.kind = EVENT_LEVEL_GAINED,
                   .amount = level,
                   .look = &reached->abilities[0].look,
                   .text = skill->look.name};
    if (level_takes_deed(level)) {
        event.kind = EVENT_DEED_DONE;
        event.look = &skill->look;
        event.text = reached->deeds[game->deeds[id][level] - 1].text;
    }
    log_event(game, event);
}

// Experience is kept while a level waits on its deed, and a deed while it waits on experience.
void levels_gain_xp(Game *game, SkillId skill, int xp)
{
    game->xp[skill] = min_int(game->xp[skill] + xp, MAX_XP);
    while (has_earned_next(game, skill))
        rise(game, skill);
    game_refresh(game);
}

typedef bool DeedTest(const Game *game, const Deed *deed, const Recipe *recipe);

static void note_deeds(Game *game, DeedTest *is_done, const Recipe *recipe)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 3; level <= MAX_LEVEL; level += 2) {
            const Deed *deeds = game->content->skills[skill].levels[level].deeds;
            for (int i = 0; i < LEVEL_DEEDS && !game->deeds[skill][level]; i++)
                game->deeds[skill][level] = is_done(game, &deeds[i], recipe) ? i + 1 : 0;
        }
    }
}

static bool is_done_by_work(const Game *game, const Deed *deed, const Recipe *recipe)
{
    (void)game;
    return deed_takes_recipe(deed, recipe);
}

static bool is_done_by_harvest(const Game *game, const Deed *deed, const Recipe *recipe)
{
    (void)game;
    return deed->kind == DEED_HARVEST && recipe->crop;
}

static bool is_done_here(const Game *game, const Deed *deed, const Recipe *recipe)
{
    (void)recipe;
    const Hex *hex = world_hex(&game->world, game->at);
    int site = deed->kind == DEED_VISIT ? world_site_at(&game->world, game->at) : -1;
    switch (deed->kind) {
    case DEED_VISIT:
        return site >= 0 && (int)game->world.sites[site].kind == deed->site;
    case DEED_KILL:
        return game->kills >= deed->amount;
    case DEED_TRUST:
        return game_need_met(game, &(Need){.kind = NEED_TRUST, .amount = deed->amount});
    case DEED_CLIMB:
        return hex->height >= deed->amount;
    case DEED_CROSS:
        return hex->flags & HEX_FAR_BANK;
    case DEED_TAME:
        return game_companion(game);
    case DEED_SHEPHERD:
        return game_companion(game) &&
               game_day(game) % (SEASON_COUNT * game->tuning.season_days) == 0;
    default:
        return false;
    }
}

void deeds_note_work(Game *game, const Recipe *recipe)
{
    note_deeds(game, is_done_by_work, recipe);
}

void deeds_note_harvest(Game *game, const Recipe *recipe)
{
    note_deeds(game, is_done_by_harvest, recipe);
}

void deeds_pass_turn(Game *game)
{
    note_deeds(game, is_done_here, NULL);
    for (SkillId skill = 0; skill < SKILL_COUNT; skill++) {
        if (has_earned_next(game, skill))
            levels_gain_xp(game, skill, 0);
    }
}
