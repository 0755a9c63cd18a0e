// The score tables: one for each mode, and one for each day's world.
#include <stdlib.h>
#include <string.h>

#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/dialog.h"
#include "client/store/folder.h"
#include "client/store/scores.h"
#include "core/memory.h"
#include "core/text.h"

enum {
    TAB_DAILY = DIFFICULTY_COUNT,
    DAYS_SHOWN = 14,
    IDS_A_TABLE = SCORES_KEPT * DIFFICULTY_COUNT
};

// The first holds every mode's games, and each of the rest one day's, the latest first.
typedef struct {
    Scores tables[1 + DAYS_SHOWN];
    int count;
} ScoreBook;

static int compare_latest_first(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)b)->name, ((const FolderEntry *)a)->name);
}

static void read_days(const Home *home, ScoreBook *book)
{
    char *folder = daily_folder(home);
    FolderListing files = folder_list(folder);
    if (files.count > 0)
        qsort(files.entries, (size_t)files.count, sizeof(FolderEntry), compare_latest_first);
    for (int i = 0; i < files.count && book->count < (int)COUNT_OF(book->tables); i++) {
        Problem ignored; // such a day is left out
        if (text_ends_with(files.entries[i].name, ".json"))
            scores_read(files.entries[i].path, &book->tables[book->count++], &ignored);
    }
    folder_listing_free(&files);
    free(folder);
}

static const Score *score_of(const Menu *menu, const Row *row)
{
    const ScoreBook *book = menu->context;
    return &book->tables[row->id / IDS_A_TABLE].entries[row->id % IDS_A_TABLE];
}

static void add_table(Menu *menu, int table, Difficulty difficulty)
{
    const Scores *scores = &((const ScoreBook *)menu->context)->tables[table];
    for (int i = 0; i < scores->count && i < IDS_A_TABLE; i++) {
        const Score *score = &scores->entries[i];
        if (score->difficulty != difficulty)
            continue;
        if (table > 0 && score->place == 1)
            menu_add_heading(menu, daily_is_today(score->seed) ? "Today" : score->seed);
        bool is_own = strcmp(score->name, menu->app->home->name) == 0;
        Row *row = menu_add(menu, table * IDS_A_TABLE + i, "%3d%s%s", score->place,
                            is_own ? "►" : " ", score->name);
        menu_row_note(row, "%s%d", score->won ? "won " : "", score->score);
    }
}

static void fill_scores(Menu *menu)
{
    const ScoreBook *book = menu->context;
    if (menu->tab != TAB_DAILY)
        add_table(menu, 0, (Difficulty)menu->tab);
    for (int table = 1; menu->tab == TAB_DAILY && table < book->count; table++)
        add_table(menu, table, DIFFICULTY_STANDARD);
}

static void explain_score(const Menu *menu, const Row *row, Pen *pen)
{
    const Score *score = score_of(menu, row);
    pen_wrap(pen, INK_TITLE, score->name);
    pen_wrap(pen, score->won ? INK_GOOD : INK_TEXT, score->fate);
    pen_newline(pen);
    Buffer *text = app_text(menu->app);
    buffer_printf(text, "%d points in %d turns\nWorld: %s\n%s", score->score, score->turns,
                  score->seed, score->date);
    pen_wrap(pen, INK_FAINT, buffer_text(text));
    pen_newline(pen);
    if (score->replay)
        pen_hint(pen, "Enter", "replay this game");
}

// The player's own mode if it has any games, or else the first tab that has.
static int first_tab(const App *app, const ScoreBook *book)
{
    const Scores *all = &book->tables[0];
    if (app->game && daily_is_today(app->game->seed))
        return TAB_DAILY;
    Difficulty own = app->game ? app->game->difficulty : app->difficulty;
    for (int i = 0; i < all->count; i++)
        if (all->entries[i].difficulty == own)
            return (int)own;
    if (all->count > 0)
        return (int)all->entries[0].difficulty;
    return book->count > 1 ? TAB_DAILY : (int)own;
}

static void browse(App *app, ScoreBook *book)
{
    Menu menu = {.app = app,
                 .title = book->tables[0].damaged
                              ? "Scores · the table is damaged, but these rows could be read"
                              : "Scores",
                 .fill = fill_scores,
                 .explain = explain_score,
                 .context = book,
                 .tabs = {"Gentle", "Standard", "Harsh", "Daily"},
                 .hints = {{"Enter", "replay"}},
                 .when_empty = "No game has been finished yet.",
                 .tab = first_tab(app, book)};
    Key key;
    for (const Row *row; (row = menu_next(&menu, &key));) {
        const char *replay = score_of(&menu, row)->replay;
        if (key == K_ENTER && replay)
            panel_replay(app, replay);
        else if (key == K_ENTER)
            dialog_tell(app, "Replay", "This game has no replay.");
    }
}

void panel_scores(App *app)
{
    ScoreBook book = {.count = 1};
    Problem problem;
    if (scores_read(app->home->scores, &book.tables[0], &problem)) {
        read_days(app->home, &book);
        browse(app, &book);
    } else {
        dialog_tell(app, "Scores", problem.detail);
    }
    for (int i = 0; i < book.count; i++)
        scores_free(&book.tables[i]);
}
