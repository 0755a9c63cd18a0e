// What has happened: past messages, and how a game ended.
#include <string.h>

#include <stdio.h>

#include "client/panels/panels.h"
#include "client/play/dialog.h"
#include "client/store/scores.h"
#include "game/rules/record.h"
#include "game/rules/story.h"

enum { SCORES_AT_THE_END = 5 };

static void write_messages(App *app, __attribute__((unused)) const void *context, Pen *pen)
{
    for (int age = LOG_LENGTH - 1; age >= 0; age--) {
        const Message *message = game_message(app->game, age);
        if (!message)
            continue;
        pen_printf(pen, INK_FAINT, "%5d  ", message->turn);
        pen_wrap(pen, app_tone_ink(message->tone), message->text);
    }
}

void panel_messages(App *app)
{
    dialog_page(app, &(Page){.title = "Messages", .write = write_messages, .starts_at_end = true});
}

static void write_score(const Score *score, bool is_own, bool is_daily, Pen *pen)
{
    if (score->place == 1) {
        char heading[32];
        snprintf(heading, sizeof heading, "Best %s games",
                 is_daily ? "daily" : difficulty_names[score->difficulty]);
        pen_heading(pen, heading);
    }
    pen_printf(pen, is_own ? INK_KEY : INK_FAINT, "%s%3d ", is_own ? "►" : " ", score->place);
    pen_printf(pen, INK_TITLE, "%6d  ", score->score);
    int name = pen->x, seed = pen->area.width * 4 / 5;
    pen_fit(pen, INK_STRONG, score->name, PLAYER_NAME_MAX);
    pen->x = pen->x < name + 12 ? name + 13 : pen->x + 1;
    pen_fit(pen, score->won ? INK_GOOD : INK_TEXT, score->fate, seed - pen->x - 1);
    pen->x = seed;
    pen_fit(pen, INK_FAINT, score->seed, pen->area.width - seed);
    pen_newline(pen);
}

typedef struct {
    const FinishedGame *finished;
    Scores scores;
} Ending;

static void write_epilogue(const Game *game, Pen *pen)
{
    Buffer lines = {0};
    game_epilogue(game, &lines);
    if (lines.size) {
        pen_heading(pen, "Afterwards");
        buffer_text(&lines);
        char *rest = NULL;
        for (char *line = strtok_r((char *)lines.data, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest))
            pen_wrap(pen, INK_TEXT, line);
        pen_newline(pen);
    }
    buffer_free(&lines);
}

static void write_ending(App *app, const void *context, Pen *pen)
{
    const Ending *ending = context;
    const Game *game = app->game;
    Buffer *text = app_text(app);
    buffer_printf(text, "%s ", app->home->name);
    game_epitaph(game, text);
    pen_newline(pen);
    pen_centre(pen, game->fate == FATE_WON ? INK_GOOD : INK_DANGER, buffer_text(text));
    pen_newline(pen);
    if (game->ever_free)
        buffer_append_text(app_text(app), "Free mode earns no score.");
    else if (ending->finished->stake == STAKE_NONE)
        buffer_printf(app_text(app), "%d points, but this try is not scored", game_score(game));
    else
        buffer_printf(app_text(app), "%d points", game_score(game));
    pen_centre(pen, INK_TITLE, buffer_text(text));
    pen_at(pen, 0, pen->y + 2);
    if (game->fate == FATE_WON) {
        pen_wrap(pen, INK_STRONG, app->content->recipes[game->ending].look.text);
        pen_newline(pen);
    }
    if (*game->hindsight) {
        pen_heading(pen, "What would have saved you");
        pen_wrap(pen, INK_TEXT, game->hindsight);
        pen_newline(pen);
    }
    write_epilogue(game, pen);
    if (ending->scores.count > 0) {
        for (int i = 0; i < ending->scores.count; i++) {
            const Score *score = &ending->scores.entries[i];
            bool is_own = score->place == ending->finished->place;
            if (score->difficulty == game->difficulty &&
                (score->place <= SCORES_AT_THE_END || is_own))
                write_score(score, is_own, ending->finished->stake != STAKE_ORDINARY, pen);
        }
        pen_newline(pen);
    }
    if (ending->finished->unscored.kind != PROBLEM_NONE) {
        buffer_printf(app_text(app), "The score was not entered: %s",
                      ending->finished->unscored.detail);
        pen_wrap(pen, INK_WARNING, buffer_text(text));
    }
    if (ending->finished->morgue && !app->home->is_visitor) {
        buffer_printf(app_text(app), "The story and the map are in %s", ending->finished->morgue);
        pen_wrap(pen, INK_FAINT, buffer_text(text));
    }
}

void panel_ending(App *app, const FinishedGame *finished)
{
    Ending ending = {.finished = finished};
    Problem ignored; // burying the game has met it too, and reports it
    scores_read(finished->table, &ending.scores, &ignored);
    Page page = {.title = app->game->fate == FATE_WON ? "You have won" : "The end",
                 .write = write_ending,
                 .context = &ending,
                 .insists = true,
                 .offer = {finished->replay ? 'r' : '\0', "replay"}};
    while (dialog_page(app, &page))
        panel_replay(app, finished->replay);
    scores_free(&ending.scores);
}
