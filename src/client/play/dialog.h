// Questions, notices and pages of text, in a box over whatever is behind.
#ifndef CLIENT_PLAY_DIALOG_H
#define CLIENT_PLAY_DIALOG_H

#include "client/play/app.h"

// Only `y` agrees, so that no held or hasty key can.
bool dialog_confirm(App *app, const char *title, const char *question);
void dialog_tell(App *app, const char *title, const char *text);

typedef bool AnswerCheck(const char *answer, Problem *problem);

// Edits `answer` until the check accepts it. False if the player gave up.
bool dialog_ask(App *app, const char *title, const char *question, AnswerCheck *check, char *answer,
                size_t size);

// Text that scrolls. `write` writes it all, and the pen shows the part that is in view.
typedef struct {
    const char *title;
    void (*write)(App *app, const void *context, Pen *pen);
    const void *context;
    bool starts_at_end;
    bool insists; // only Escape closes it, so that a key held for play cannot
    struct {
        char letter;
        const char *label;
    } offer; // a key that also closes it, if set
} Page;

// True if it was closed by taking the offer.
bool dialog_page(App *app, const Page *page);

// A box that is a little too wide for the map is narrowed, so that the status stays whole.
int dialog_width(const App *app, int wanted);

// Draws the backdrop and a box in the middle of it, no larger than there is room for. Returns a
// pen for the inside.
Pen dialog_box(App *app, const char *title, int width, int height, bool may_cover_log);

// How far a key or the wheel moves through a list that shows so many rows; 0 for other input.
int dialog_scroll(const App *app, Input input, int rows);

#endif
