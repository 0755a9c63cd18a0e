// The score, the epitaph and the morgue file.
#include "game/rules/record.h"

#include <string.h>

#include "game/rules/describe.h"
#include "game/rules/internal.h"
#include "game/rules/story.h"

enum {
    MILESTONE_PRICE = 25,
    TEXT_COLUMNS = 78,
};

// Days count for one year only, and a late win is worth less, so that waiting earns nothing.
int game_score(const Game *game)
{
    if (game->ever_free)
        return 0;
    const Tuning *tuning = &game->tuning;
    int year = tuning->season_days * SEASON_COUNT;
    int score = min_int(game_day(game) - 1, year) * tuning->score_day;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        score += (game->levels[skill] - 1) * tuning->score_level;
    for (int recipe = 1; recipe < game->content->recipe_count; recipe++) {
        if (game->first_day[recipe])
            score += tuning->score_recipe;
    }
    for (int site = 0; site < game->world.site_count; site++) {
        if (game->site_visited[site])
            score += tuning->score_place;
    }
    for (int village = 0; village < game->world.village_count; village++) {
        if (game->markets[village].trusts)
            score += tuning->score_place;
        if (game->villages[village].saved && !game->villages[village].emptied_day)
            score += tuning->score_rescue;
    }
    if (game->fate == FATE_WON) {
        int lateness = (game_day(game) - year) * tuning->score_late_day;
        score += game->content->recipes[game->ending].score;
        score += clamp_int(tuning->score_speed - lateness, 0, tuning->score_speed);
    }
    return score;
}

void game_epitaph(const Game *game, Buffer *out)
{
    if (game->fate == FATE_WON)
        buffer_printf(out, "won: %s,", game->content->recipes[game->ending].look.name);
    else
        buffer_append_text(out, game->fate == FATE_DEAD ? game->cause : "still alive");
    buffer_printf(out, " on day %d", game_day(game));
}

static void write_wrapped(const char *text, Buffer *out)
{
    for (size_t column = 0; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (column) {
            bool fits = column + length < TEXT_COLUMNS;
            buffer_append_text(out, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        buffer_append(out, text, length);
        column += length;
        text += length;
    }
    buffer_append_text(out, "\n");
}

static void write_epilogue(const Game *game, Buffer *out)
{
    Buffer lines = {0};
    game_epilogue(game, &lines);
    if (lines.size)
        buffer_append_text(out, "\nAfterwards\n");
    buffer_text(&lines);
    char *rest = NULL;
    for (char *line = strtok_r((char *)lines.data, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        write_wrapped(line, out);
    buffer_free(&lines);
}

// With the abilities that were chosen.
static void write_skill(const Game *game, SkillId skill, Buffer *out)
{
    buffer_printf(out, "  %-14s %d", game->content->skills[skill].look.name, game->levels[skill]);
    const char *gap = "  ";
    for (int level = 1; level <= game->levels[skill]; level++) {
        const Ability *ability = game_ability(game, skill, level);
        if (ability && level_takes_deed(level)) {
            buffer_printf(out, "%s%s", gap, ability->look.name);
            gap = ", ";
        }
    }
    buffer_append_text(out, "\n");
}

static void write_summary(const Game *game, const char *player, Buffer *out)
{
    const Content *content = game->content;
    buffer_printf(out, "Hex World: %s, ", player);
    game_epitaph(game, out);
    buffer_printf(out, "\n\nSeed %s, %s mode: %s; ", game->seed, difficulty_names[game->difficulty],
                  game->ore_world ? "a world with ore" : "a stone-age world");
    for (int i = 0; i < game->omen_count; i++)
        buffer_printf(out, "%s%s", i ? ", " : "", content->omens[game->omens[i]].look.name);
    buffer_printf(out, ".\nScore %d%s. %d turns, %d steps, %d kills, %d gold. It was %s.\n",
                  game_score(game), game->ever_free ? " (free mode)" : "", game->turn, game->steps,
                  game->kills, game->gold, season_names[game_season(game)]);
    if (game->fate == FATE_WON) {
        buffer_append_text(out, "\n");
        write_wrapped(content->recipes[game->ending].look.text, out);
    }
    write_epilogue(game, out);
    if (*game->hindsight) {
        buffer_append_text(out, "\nWhat would have saved you\n");
        write_wrapped(game->hindsight, out);
    }
    buffer_append_text(out, "\nSkills\n");
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        write_skill(game, (SkillId)skill, out);
}

// The first time of each building, and of each thing of worth.
static void write_story(const Game *game, Buffer *out)
{
    const Content *content = game->content;
    buffer_append_text(out, "\nStory\n");
    for (int day = 0;;) {
        int next = 0;
        for (int id = 1; id < content->recipe_count; id++) {
            if (game->first_day[id] > day && (!next || game->first_day[id] < next))
                next = game->first_day[id];
        }
        if (!next)
            return;
        day = next;
        for (int id = 1; id < content->recipe_count; id++) {
            const Recipe *recipe = &content->recipes[id];
            if (game->first_day[id] == day &&
                (recipe->kind == RECIPE_BUILD || recipe->kind >= RECIPE_RITE ||
                 content->items[recipe->outputs.items[0].item].price >= MILESTONE_PRICE))
                buffer_printf(out, "  Day %-3d %s\n", day, recipe->look.name);
        }
    }
}

static char map_mark(const Game *game, Cell cell)
{
    static const char terrain_marks[TERRAIN_COUNT + 1] = "~~:;_.,'TY^*\"";
    const Hex *hex = world_hex(&game->world, cell);
    if (cell_equal(cell, game->at))
        return '@';
    if (!(hex->flags & HEX_SEEN))
        return ' ';
    if (hex->building)
        return '&';
    if (hex->flags & HEX_VILLAGE)
        return 'V';
    if (world_site_at(&game->world, cell) >= 0)
        return '!';
    if (hex->flags & (HEX_ROAD | HEX_BRIDGE))
        return '#';
    return hex_is_water(hex) ? '~' : terrain_marks[hex->terrain];
}

static void write_map(const Game *game, Buffer *out)
{
    buffer_append_text(
        out, "\nMap: @ you, & built, V village, ! site, # road, ~ water, T Y woods, ^ rock\n");
    for (Cell cell = {0}; cell.y < game->world.height; cell.y++) {
        size_t start = out->size;
        for (cell.x = 0; cell.x < game->world.width; cell.x++)
            buffer_append(out, &(char){map_mark(game, cell)}, 1);
        while (out->size > start && out->data[out->size - 1] == ' ')
            out->size--;
        if (out->size > start)
            buffer_append_text(out, "\n");
    }
}

void game_morgue(const Game *game, const char *player, Buffer *out)
{
    enum { LAST_MESSAGES = 12 };
    write_summary(game, player, out);
    write_story(game, out);
    buffer_append_text(out, "\nPack\n");
    for (const ItemStack *stack = game->pack.stacks; stack < game->pack.stacks + game->pack.count;
         stack++)
        buffer_printf(out, "  %d %s\n", stack->count,
                      counted_name(item_of(game, stack->item), stack->count));
    buffer_append_text(out, "\nLast messages\n");
    for (int age = LAST_MESSAGES - 1; age >= 0; age--) {
        if (game_message(game, age))
            buffer_printf(out, "  %s\n", game_message(game, age)->text);
    }
    write_map(game, out);
}
