// A menu on screen.
#include "client/panels/menu.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "core/number.h"

enum { FULL_WIDTH = 112, FULL_HEIGHT = 40, FOOTNOTE_LINES = 3, TAB_PADDING = 2, NOTE_MIN = 12 };

void menu_introduce(Pen *pen, const Look *look)
{
    app_pen_look(pen, look);
    pen_capitalised(pen, INK_TITLE, look->name);
    pen_newline(pen);
    if (*look->text)
        pen_wrap(pen, INK_TEXT, look->text);
}

static void draw_row(const Menu *menu, const Row *row, bool selected, Pen *pen)
{
    if (selected) {
        // The highlight reaches into the margins.
        Pen band = pen_on(pen->canvas, pen->scheme,
                          (Rect){pen->area.x - 1, pen->area.y + pen->y, pen->area.width + 2, 1});
        pen_clear(&band, PAPER_SELECTED);
        app_place_cursor(menu->app, &band);
    }
    if (menu->compact_width && !menu->lacks_shortcuts)
        pen_printf(pen, INK_KEY, "%s ",
                   row->shortcut ? app_panel_key(menu->app, row->shortcut).text : " ");
    if (row->map_icon.glyph) {
        pen_icon(pen,
                 pen->scheme->plain_icons ? (uint32_t)row->map_icon.ascii : row->map_icon.glyph,
                 row->map_icon.colour);
        if (pen->scheme->plain_icons && row->map_icon.ascii_second)
            pen_icon(pen, (uint32_t)row->map_icon.ascii_second, row->map_icon.colour);
        pen->x++;
    } else if (row->icon) {
        app_pen_look(pen, row->icon);
    }
    int note = text_columns(row->note), room = pen->area.width - pen->x;
    // When both do not fit, a long note gives way to the label, but a short one stays whole.
    int beside_whole_note = room - note - (note > 0);
    int beside_cut_note = room - min_int(note + 1, NOTE_MIN);
    int label = max_int(beside_whole_note, min_int(text_columns(row->label), beside_cut_note));
    Ink ink = row->is_off ? INK_FAINT : INK_TEXT;
    pen_fit(pen, selected ? INK_STRONG : ink, row->label, label);
    pen->x = max_int(pen->area.width - note, pen->x + 1);
    pen_fit(pen, selected ? INK_TEXT : INK_FAINT, row->note, pen->area.width - pen->x);
    pen_newline(pen);
}

static void draw_list(Menu *menu, Pen pen)
{
    int rows = pen.area.height;
    menu->list_area = pen.area;
    menu->top = clamp_int(menu->top, menu->selected - rows + 2, menu->selected - 1);
    menu->top = clamp_int(menu->top, 0, max_int(menu->count - rows, 0));
    app_place_cursor(menu->app, &pen);
    if (menu->count == 0)
        pen_wrap(&pen, INK_FAINT, menu->search[0] ? "Nothing matches." : menu->when_empty);
    for (int i = menu->top; i < menu->count && i < menu->top + rows; i++) {
        if (menu->rows[i].is_heading)
            pen_heading(&pen, menu->rows[i].label);
        else
            draw_row(menu, &menu->rows[i], i == menu->selected && !menu_awaits_pick(menu), &pen);
    }
    pen_scroll_marks(&pen, menu->top > 0, menu->top + rows < menu->count);
}

static void draw_tabs(Menu *menu, Pen *pen)
{
    int count = 0, total = 0;
    for (; count < MENU_MAX_TABS && menu->tabs[count]; count++)
        total += text_columns(menu->tabs[count]) + TAB_PADDING;
    for (int tab = 0; tab < count; tab++) {
        int width = text_columns(menu->tabs[tab]) + TAB_PADDING;
        if (total > pen->area.width)
            width = min_int(width, pen->area.width / count);
        Pen label = pen_within(pen, (Rect){pen->x, 0, width, 1});
        pen_clear(&label, tab == menu->tab ? PAPER_SELECTED : PAPER_PANEL);
        label.x = 1;
        pen_fit(&label, tab == menu->tab ? INK_STRONG : INK_FAINT, menu->tabs[tab],
                width - TAB_PADDING);
        menu->tab_areas[tab] = label.area;
        pen->x += width;
    }
}

static bool is_searching(const Menu *menu)
{
    return menu->typing || menu->search[0];
}

static void draw_search(Menu *menu, Pen *pen)
{
    pen_text(pen, INK_KEY, "Search: ");
    field_draw(&menu->field, menu->search, pen);
    if (menu->typing)
        app_place_cursor(menu->app, pen);
}

static void draw_explanation(const Menu *menu, Pen *pen)
{
    if (menu_awaits_pick(menu))
        pen_wrap(pen, INK_FAINT, "Pick one to see what it means. Enter then takes it.");
    else if (menu->explain && menu->count > 0)
        menu->explain(menu, &menu->rows[menu->selected], pen);
}

static void draw_full(Menu *menu)
{
    Pen pen = dialog_box(menu->app, menu->title, FULL_WIDTH, FULL_HEIGHT, false);
    int top = menu->tabs[0] ? 2 : 0, rows = pen.area.height - top;
    int split = pen.area.width * 2 / 5;
    for (int y = top; y < pen.area.height; y++) {
        pen_at(&pen, split + 1, y);
        pen_text(&pen, INK_RULE, "│");
    }
    if (top > 0) {
        pen_at(&pen, 0, 1);
        pen_repeat(&pen, INK_RULE, u'─', pen.area.width);
        pen.x = split + 1;
        pen_text(&pen, INK_RULE, "┬");
    }
    draw_list(menu, pen_within(&pen, (Rect){0, top, split, rows}));
    Pen pane = pen_within(&pen, (Rect){split + 3, top, pen.area.width, rows});
    draw_explanation(menu, &pane);
    pen_at(&pen, 0, 0);
    (is_searching(menu) ? draw_search : draw_tabs)(menu, &pen);
}

static void draw_compact(Menu *menu)
{
    int footnote = menu->explain || is_searching(menu) ? FOOTNOTE_LINES + menu->extra_lines : 0;
    // A menu that explains its rows needs more room, so it grows with the map.
    int ample = min_int(menu->app->layout.map.width * 3 / 4, FULL_WIDTH);
    int width = max_int(menu->compact_width, menu->explain ? ample : 0);
    Pen pen = menu->is_beside_map ? menu_draw_beside_map(menu)
                                  : dialog_box(menu->app, menu->title, width,
                                               max_int(menu->count, 1) + footnote + 2, false);
    int rows = pen.area.height - footnote;
    draw_list(menu, pen_within(&pen, (Rect){0, 0, pen.area.width, rows}));
    if (footnote == 0)
        return;
    pen = pen_within(&pen, (Rect){0, rows, pen.area.width, footnote});
    pen_repeat(&pen, INK_RULE, u'─', pen.area.width);
    pen_newline(&pen);
    if (is_searching(menu))
        draw_search(menu, &pen);
    else
        draw_explanation(menu, &pen);
}

static void draw_hints(const Menu *menu)
{
    bool is_title = !menu->app->game && !menu->title[0];
    Pen pen = !is_title ? hud_hints(menu->app, "Esc", is_searching(menu) ? "show all" : "close")
                        : hud_hints(menu->app, "", "version " PACKAGE_VERSION);
    if (menu->typing) {
        pen_hint(&pen, "Enter", menu->has_moved ? menu->hints[0].label : "keep these");
        return;
    }
    if (menu_awaits_pick(menu)) {
        hud_hint_pick(menu->app, &pen, menu->count > 0 ? menu->rows[0].shortcut : K_NONE);
        return;
    }
    for (int i = 0; i < MENU_MAX_HINTS && menu->hints[i].key; i++) {
        const char *key = menu->hints[i].key;
        pen_hint(&pen, key[0] && !key[1] ? app_panel_key(menu->app, (Key)key[0]).text : key,
                 menu->hints[i].label);
    }
    if (menu->has_amount) {
        pen_hint(&pen, "+-", "amount");
        pen_hint(&pen, app_panel_key(menu->app, 'a').text, "all");
    }
    if (menu->searchable)
        pen_hint(&pen, "/", "search");
    if (menu->tabs[0])
        pen_hint(&pen, "Tab", "page");
}

void menu_draw(__attribute__((unused)) App *app, void *menu)
{
    (((Menu *)menu)->compact_width ? draw_compact : draw_full)(menu);
    draw_hints(menu);
}
