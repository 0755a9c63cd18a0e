// The camps of the dead, which all players share until each turns up in a later world.
#include "client/store/ruins.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/store/lock.h"
#include "client/store/notes.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/number.h"
#include "game/rules/ruin.h"

#define FILE_NAME "ruins.json"

// The list of {"name", "goods": {ITEM: COUNT}}, oldest first, while it is being changed.
typedef struct {
    int lock;
    json_t *camps;
} RuinList;

static RuinList list_open(const Home *home)
{
    Problem ignored;
    char *path = xasprintf("%s/" FILE_NAME ".lock", home->root);
    RuinList list = {.lock = lock_await(path, &ignored)};
    free(path);
    json_t *file = notes_read(home->root, FILE_NAME, RUINS_VERSION, &ignored);
    json_t *camps = json_object_get(file, "camps");
    list.camps = json_is_array(camps) ? json_incref(camps) : json_array();
    json_decref(file);
    return list;
}

static void list_close(RuinList list, const Home *home, bool has_changed)
{
    Problem ignored;
    if (list.lock >= 0 && has_changed)
        notes_write(home->root, FILE_NAME, RUINS_VERSION, json_pack("{sO}", "camps", list.camps),
                    &ignored);
    if (list.lock >= 0)
        close(list.lock);
    json_decref(list.camps);
}

static const char *name_of(const json_t *camp)
{
    const char *name = json_string_value(json_object_get(camp, "name"));
    return name ? name : "";
}

void ruins_leave(const Home *home, const Game *game)
{
    Amounts goods;
    if (game->fate != FATE_DEAD || game->ever_free || !ruin_choose_goods(game, &goods))
        return;
    json_t *counts = json_object();
    for (int i = 0; i < goods.count; i++)
        json_object_set_new(counts, game->content->items[goods.items[i].item].look.id,
                            json_integer(goods.items[i].count));
    RuinList list = list_open(home);
    for (size_t i = json_array_size(list.camps); i-- > 0;)
        if (strcmp(name_of(json_array_get(list.camps, i)), home->name) == 0)
            json_array_remove(list.camps, i);
    json_array_append_new(list.camps,
                          json_pack("{so so}", "name", json_text(home->name), "goods", counts));
    while (json_array_size(list.camps) > RUINS_KEPT)
        json_array_remove(list.camps, 0);
    list_close(list, home, true);
}

// Items that this content lacks are left out.
static Amounts read_goods(const Content *content, const json_t *counts)
{
    Amounts goods = {0};
    for (int id = 1; id < content->item_count && goods.count < MAX_AMOUNTS; id++) {
        int64_t count;
        if (json_to_integer(json_object_get(counts, content->items[id].look.id), 1, MAX_COUNT,
                            &count))
            goods.items[goods.count++] = (Amount){(ItemId)id, (int)count};
    }
    return goods;
}

void ruins_take(const Home *home, Game *game)
{
    Random random = random_stream(hash_text(game->seed), "which ruin");
    if (game->ever_free || random_chance(&random, 50))
        return;
    RuinList list = list_open(home);
    size_t chosen = (size_t)random_below(&random, max_int((int)json_array_size(list.camps), 1));
    const json_t *camp = json_array_get(list.camps, chosen);
    Amounts goods = read_goods(game->content, json_object_get(camp, "goods"));
    Problem ignored;
    bool placed =
        home_check_name(name_of(camp), &ignored) && ruin_place(game, name_of(camp), &goods);
    if (placed)
        json_array_remove(list.camps, chosen);
    list_close(list, home, placed);
}
