// Any bytes with a right checksum must be refused, or give a game that plays and saves again.
#include <stdlib.h>

#include "core/memory.h"
#include "game/rules/record.h"
#include "game/rules/save.h"
#include "support/monkey.h"

enum { TURNS = 24 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(Game *game)
{
    Random random = game->streams[CHANCE_FIGHTS];
    Buffer out = {0};
    Problem problem = {0};
    for (int turn = 0; turn < TURNS; turn++) {
        Action action = monkey_choose(game, &random);
        monkey_act(game, &action);
    }
    game_morgue(game, "fuzzer", &out);
    out.size = 0;
    game_save(game, &out);
    Game *again = game_load(game->content, buffer_bytes(&out), &problem);
    if (!again)
        abort();
    game_free(again);
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Content *content;
    Problem problem = {0};
    if (!content)
        content = content_load(NULL, &problem);
    uint8_t *save = xmemdup(data, size, 1);
    save_seal(save, size);
    Game *game = game_load(content, (Bytes){save, size}, &problem);
    if (game)
        play(game);
    game_free(game);
    free(save);
    return 0;
}
