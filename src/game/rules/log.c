// The log: the latest events, each with its words.
#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/rules/describe.h"
#include "game/rules/internal.h"

void log_event(Game *game, Event event)
{
    // Death has the last word, though the action that it cut short may have more to tell.
    if (game->fate == FATE_DEAD && event.kind != EVENT_DIED)
        return;
    Buffer text = {0};
    describe_event(game, &event, &text);
    event.look = NULL;
    event.text = NULL;
    event.things = NULL;
    event.thing_count = 0;

    Message *message = &game->log.messages[game->log.count++ % LOG_LENGTH];
    free(message->text);
    *message = (Message){.event = event,
                         .turn = game->turn,
                         .tone = event_tone(&event),
                         .alarm = event_alarm(&event),
                         .text = xstrdup(buffer_text(&text))};
    text_make_printable(message->text);
    buffer_free(&text);
    game->log.news += message->alarm >= ALARM_NEWS;
    if (message->alarm > game->moment.alarm)
        game->moment.alarm = message->alarm;
}

void log_free(Log *log)
{
    for (int i = 0; i < LOG_LENGTH; i++)
        free(log->messages[i].text);
    *log = (Log){0};
}

const Message *game_message(const Game *game, int age)
{
    if (age < 0 || age >= min_int(game->log.count, LOG_LENGTH))
        return NULL;
    return &game->log.messages[(game->log.count - 1 - age) % LOG_LENGTH];
}
