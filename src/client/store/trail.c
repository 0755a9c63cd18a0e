// Where a living game has been and what befell it, noted as it goes for its replay.
#include "client/store/trail.h"

#include <stdlib.h>

#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    STEPS_MAX_BYTES = 128 << 10, // past this, only where something happened is noted
    TEXT_MAX_BYTES = 160 << 10,
    FILE_MAX_BYTES = 2 * TEXT_MAX_BYTES,
};

static const EventKind story_events[] = {
    EVENT_GAVE_UP,
    EVENT_WON,
    EVENT_DIED,
    EVENT_ORE_STRUCK,
    EVENT_SECOND_WIND,
    EVENT_STARVING,
    EVENT_FREEZING,
    EVENT_SPRING,
    EVENT_SUMMER,
    EVENT_AUTUMN,
    EVENT_WINTER,
    EVENT_PACK_HEARD,
    EVENT_PACK_BROKEN,
    EVENT_ICE_BROKE,
    EVENT_FELL,
    EVENT_KILLED,
    EVENT_TAMED,
    EVENT_VILLAGE_FOUND,
    EVENT_REQUEST_MET,
    EVENT_SITE_FOUND,
    EVENT_TALE_DECIDED,
    EVENT_VILLAGE_SAVED,
    EVENT_VILLAGE_EMPTIED,
    EVENT_DEED_DONE,
    EVENT_DEN_FOUND,
    EVENT_RAIDED,
};

void trail_open(Trail *trail, const char *folder)
{
    *trail = (Trail){.path = xasprintf("%s/trail", folder)};
    trail->journal = journal_at(trail->path);
}

void trail_close(Trail *trail)
{
    trail_save(trail);
    journal_close(&trail->journal);
    buffer_free(&trail->text);
    free(trail->path);
}

static void append(Trail *trail, json_t *entry)
{
    if (trail->text.size < TEXT_MAX_BYTES) {
        buffer_append_text(&trail->text, trail->text.size ? "," : "");
        json_append(&trail->text, entry);
        trail->is_unsaved = true;
    }
    json_decref(entry);
}

static void note_place(Trail *trail, const Game *game)
{
    if (!cell_equal(trail->at, game->at))
        append(trail, json_pack("[ii]", game->at.x, game->at.y));
    trail->at = game->at;
}

static void start(Trail *trail, const Game *game)
{
    journal_close(&trail->journal);
    trail->journal = journal_at(trail->path);
    trail->text.size = 0;
    append(trail, json_pack("{si so}", "version", TRAIL_VERSION, "seed", json_text(game->seed)));
    trail->at = (Cell){-1, -1};
    trail->day = trail->structure_count = 0;
    trail->message_count = game->log.count;
}

void trail_begin(Trail *trail, const Game *game)
{
    start(trail, game);
    trail_note(trail, game);
}

void trail_resume(Trail *trail, const Game *game)
{
    start(trail, game);
    Buffer file = {0};
    JournalReplay kept = {0};
    Problem ignored;
    if (file_read(trail->path, JOURNAL_MAX_BYTES, &file, &ignored) &&
        journal_replay(buffer_bytes(&file), &kept, &ignored) &&
        bytes_start_with(buffer_bytes(&kept.state), buffer_text(&trail->text))) {
        trail->text.size = 0;
        buffer_append(&trail->text, kept.state.data, kept.state.size);
        journal_resume(&trail->journal, &kept);
        trail->at = game->at;
        trail->day = game_day(game);
        trail->structure_count = game->structure_count;
    }
    buffer_free(&kept.state);
    buffer_free(&file);
    trail_note(trail, game);
}

static bool is_story(const Event *event)
{
    for (size_t i = 0; i < COUNT_OF(story_events); i++)
        if (story_events[i] == event->kind)
            return true;
    return event->kind == EVENT_BUILT && event->first;
}

static void note_words(Trail *trail, const Game *game, const Message *message)
{
    uint64_t hash = hash_text(message->text);
    if (!is_story(&message->event) || hash == trail->last_words)
        return;
    trail->last_words = hash;
    note_place(trail, game);
    append(trail, json_pack("{so sb}", "text", json_text(message->text), "bad",
                            message->tone >= TONE_WARNING));
}

void trail_note(Trail *trail, const Game *game)
{
    if (trail->text.size < STEPS_MAX_BYTES)
        note_place(trail, game);
    if (trail->day != game_day(game))
        append(trail, json_pack("{si ss}", "day", game_day(game), "season",
                                season_names[game_season(game)]));
    for (int i = trail->structure_count; i < game->structure_count; i++) {
        const Structure *built = &game->structures[i];
        append(trail, json_pack("{ss s[ii]}", "built", game->content->items[built->item].look.id,
                                "at", built->at.x, built->at.y));
    }
    for (int age = min_int(game->log.count - trail->message_count, LOG_LENGTH) - 1; age >= 0; age--)
        note_words(trail, game, game_message(game, age));
    trail->day = game_day(game);
    trail->structure_count = game->structure_count;
    trail->message_count = game->log.count;
}

void trail_save(Trail *trail)
{
    Problem ignored;
    if (trail->is_unsaved && journal_record(&trail->journal, buffer_bytes(&trail->text), &ignored))
        trail->is_unsaved = false;
    if (trail->journal.size > FILE_MAX_BYTES)
        journal_compact(&trail->journal, &ignored);
}

void trail_delete(Trail *trail)
{
    Problem ignored;
    journal_delete(&trail->journal, &ignored);
    trail->is_unsaved = false;
}

json_t *trail_story(const Trail *trail)
{
    Buffer list = {0};
    buffer_append_text(&list, "[");
    buffer_append(&list, trail->text.data, trail->text.size);
    buffer_append_text(&list, "]");
    json_t *story = json_loadb((const char *)list.data, list.size, 0, NULL);
    buffer_free(&list);
    json_array_remove(story, 0);
    return story ? story : json_array();
}
