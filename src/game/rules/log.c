// The messages that tell the player what happened.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "game/rules/internal.h"

void say(Game *game, Tone tone, const char *format, ...)
{
    Message *message = &game->log.messages[game->log.count++ % LOG_LENGTH];
    memset(message, 0, sizeof *message);
    message->turn = game->turn;
    message->tone = tone;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    text_make_printable(message->text);
    if (message->text[0] >= 'a' && message->text[0] <= 'z')
        message->text[0] += 'A' - 'a';
    if (tone > game->moment.alarm)
        game->moment.alarm = tone;
}

void say_buffer(Game *game, Tone tone, Buffer *text)
{
    const char *words = buffer_text(text);
    say(game, tone, "%s%s", words, text_ends_with(words, ".") ? "" : ".");
    buffer_free(text);
}

const Message *game_message(const Game *game, int age)
{
    if (age < 0 || age >= min_int(game->log.count, LOG_LENGTH))
        return NULL;
    return &game->log.messages[(game->log.count - 1 - age) % LOG_LENGTH];
}

const char *direction_to(const Game *game, Cell cell)
{
    static const char *const names[HEX_EDGES] = {"north", "north-east", "south-east",
                                                 "south", "south-west", "north-west"};
    if (cell_equal(cell, game->at))
        return names[HEX_N];
    Cell first = grid_line_step(WORLD_GRID, game->at, cell, 1);
    return names[max_int(grid_edge_between(WORLD_GRID, game->at, first), 0)];
}

const char *article(const char *noun)
{
    return *noun && strchr("aeiou", *noun) ? "an" : "a";
}
