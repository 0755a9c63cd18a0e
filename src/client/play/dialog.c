// Questions, notices and pages of text, in a box over whatever is behind.
#include "client/play/dialog.h"

#include <stdlib.h>
#include <string.h>

#include "client/play/hud.h"
#include "client/ui/field.h"
#include "core/memory.h"
#include "core/number.h"

enum { QUESTION_WIDTH = 54, AMPLE_WIDTH = 78, PAGE_WIDTH = 112, BORDER = 4, FAR = 1 << 20 };

// A box lies on the map if that has room, and else takes the screen's whole width.
static Rect room_for(const App *app, int width, bool may_cover_log)
{
    const ScreenLayout *layout = &app->layout;
    if (app->game && min_int(width, AMPLE_WIDTH) <= layout->map.width)
        return layout->map;
    return (Rect){0, 0, layout->hints.width,
                  app->game && !may_cover_log ? layout->log.y : layout->hints.y};
}

int dialog_width(const App *app, int wanted)
{
    int map = app->layout.map.width;
    bool would_cut_status =
        app->game && wanted > map && wanted < AMPLE_WIDTH && map >= QUESTION_WIDTH;
    return min_int(would_cut_status ? map : wanted, app->layout.hints.width);
}

Pen dialog_box(App *app, const char *title, int width, int height, bool may_cover_log)
{
    hud_backdrop(app);
    width = dialog_width(app, width);
    Rect room = room_for(app, width, may_cover_log);
    width = min_int(width, room.width);
    height = min_int(height, room.height);
    int top = app->game ? (room.height - height) / 2
                        : clamp_int(app->backdrop_menu, 0, room.height - height);
    Pen pen = app_pen(app, (Rect){(room.width - width) / 2, top, width, height});
    return pen_box(&pen, title);
}

int dialog_scroll(const App *app, Input input, int rows)
{
    if (input.kind == INPUT_MOUSE)
        return (input.mouse == MOUSE_WHEEL_DOWN) - (input.mouse == MOUSE_WHEEL_UP);
    const struct {
        Key key;
        int distance;
    } moves[] = {{K_UP, -1},          {K_DOWN, 1},    {K_PAGE_UP, -rows},
                 {K_PAGE_DOWN, rows}, {K_HOME, -FAR}, {K_END, FAR}};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (moves[i].key == input.key)
            return moves[i].distance;
    int command = app_command(app, input);
    return (command == COMMAND_SOUTH) - (command == COMMAND_NORTH);
}

typedef struct {
    const char *title;
    char *text;
    const char *answer; // NULL unless one is typed
    const char *complaint;
    const char *keys[2], *labels[2];
    TextField field;
} Question;

static void draw_question(App *app, void *context)
{
    const Question *question = context;
    int lines = text_lines(question->text, QUESTION_WIDTH - BORDER) + (question->answer ? 4 : 2);
    Pen pen = dialog_box(app, question->title, QUESTION_WIDTH, lines + 3, false);
    pen_newline(&pen);
    pen_wrap(&pen, INK_TEXT, question->text);
    pen_newline(&pen);
    Pen bar = hud_hints(app, "Esc", "back"), *hints = question->answer ? &bar : &pen;
    for (int i = 0; i < 2 && question->keys[i]; i++)
        pen_hint(hints, question->keys[i], question->labels[i]);
    if (question->answer) {
        pen_clear_line(&pen, PAPER_BAR);
        field_draw(&question->field, question->answer, &pen);
    }
    app_place_cursor(app, &pen);
    pen_newline(&pen);
    pen_wrap(&pen, INK_WARNING, question->complaint ? question->complaint : "");
}

// The text is copied, since it may lie in app_text.
static Key await_reply(App *app, Question question, const char *text, const char *replies)
{
    question.text = xstrdup(text);
    Key key;
    do
        key = app_read(app, draw_question, &question).key;
    while (key != K_ESCAPE && (key == K_NONE || key > '~' || !strchr(replies, (int)key)));
    free(question.text);
    return key;
}

bool dialog_confirm(App *app, const char *title, const char *question)
{
    char yes[] = {(char)commands_answer_key(&app->config->keymap, 'y'), '\0'};
    Question box = {.title = title, .keys = {yes, "n"}, .labels = {"yes", "no"}};
    Key key = await_reply(app, box, question, (char[]){yes[0], 'Y', 'n', 'N', '\0'});
    return commands_is_answer(&app->config->keymap, key, 'y');
}

void dialog_tell(App *app, const char *title, const char *text)
{
    await_reply(app, (Question){.title = title, .keys = {"Enter"}, .labels = {"go on"}}, text,
                "\r ");
}

bool dialog_ask(App *app, const char *title, const char *question, AnswerCheck *check, char *answer,
                size_t size)
{
    Question box = {title, xstrdup(question), answer, NULL, {"Enter"}, {"accept"}, {0}};
    Problem problem;
    Key key;
    while ((key = field_key(app_read_text(app, draw_question, &box))) != K_ESCAPE) {
        if (key == K_ENTER && check(answer, &problem))
            break;
        box.complaint = key == K_ENTER ? problem.detail : NULL;
        field_edit(&box.field, answer, size, key);
    }
    free(box.text);
    return key == K_ENTER;
}

typedef struct {
    const Page *page;
    int top, rows, last_top;
} PageReader;

static void draw_page(App *app, void *context)
{
    PageReader *reader = context;
    const Page *page = reader->page;
    int width = min_int(PAGE_WIDTH, room_for(app, PAGE_WIDTH, true).width);
    Pen dry = app_pen(app, (Rect){0, 0, width - BORDER, 0});
    page->write(app, page->context, &dry);
    Pen pen = dialog_box(app, page->title, PAGE_WIDTH, dry.y + 2, true);
    reader->rows = pen.area.height;
    reader->last_top = max_int(dry.y - reader->rows, 0);
    reader->top = min_int(reader->top, reader->last_top);
    pen.y = page->starts_at_end ? reader->rows - 1 : 0;
    app_place_cursor(app, &pen);
    pen.y = -reader->top;
    page->write(app, page->context, &pen);
    pen_scroll_marks(&pen, reader->top > 0, reader->top < reader->last_top);

    Pen hints = hud_hints(app, "Esc", "close");
    if (page->offer.letter)
        pen_hint(&hints, app_panel_key(app, (Key)page->offer.letter).text, page->offer.label);
    if (reader->last_top > 0)
        pen_hint(&hints, "↑↓ Space", "scroll");
}

bool dialog_page(App *app, const Page *page)
{
    PageReader reader = {page, page->starts_at_end ? FAR : 0, 1, FAR};
    for (;;) {
        Input input = app_read(app, draw_page, &reader);
        int distance = dialog_scroll(app, input, reader.rows);
        if (input.key == ' ' && reader.top < reader.last_top)
            distance = reader.rows;
        if (page->offer.letter &&
            input.key == commands_panel_key(&app->config->keymap, (Key)page->offer.letter))
            return true;
        if (distance == 0 && (!page->insists || input.key == K_ESCAPE))
            return false;
        reader.top = clamp_int(reader.top + distance, 0, reader.last_top);
    }
}
