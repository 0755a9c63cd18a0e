// Gives a game from an older save what its format had no place for.
#include "game/rules/internal.h"

// Each level had the first of its abilities, and what was made counts as a deed.
static void upgrade_skills(Game *game)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 1; level <= game->levels[skill]; level++)
            game->picks[skill][level] = level_takes_deed(level);
    }
    for (int id = 1; id < game->content->recipe_count; id++) {
        if (game->first_day[id])
            deeds_note_work(game, &game->content->recipes[id]);
    }
}

void save_upgrade_from_1(Game *game)
{
    upgrade_skills(game);
    game->difficulty = DIFFICULTY_GENTLE;
    game_refresh(game);
    game->predates_winter_steps = game_day(game) > SEASON_WINTER * game->tuning.season_days;
    den_place(game);
    sites_prepare(game);
    villages_lay_in(game);
    for (int village = 0; village < game->world.village_count; village++) {
        if (game->markets[village].trusts)
            game->markets[village].request = (Amount){0};
        game->villages[village].requests_met = game->markets[village].trusts;
    }
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood == MOOD_POISED)
            it->mood = MOOD_HOSTILE; // it will warn again, with marks
    }
}
