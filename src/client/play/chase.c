// Telling when running gains nothing.
#include "client/play/chase.h"

#include "core/number.h"

enum { MOST_RETURNS = 2 };

void chase_note(Chase *chase, const Game *game)
{
    if (!game_threat(game)) {
        chase->count = 0;
        chase->is_circling = false;
        return;
    }
    if (chase->count && cell_equal(chase->steps[(chase->count - 1) % CHASE_MEMORY], game->at))
        return;
    int returns = 0;
    for (int i = 0; i < min_int(chase->count, CHASE_MEMORY); i++)
        returns += cell_equal(chase->steps[i], game->at);
    chase->is_circling |= returns > MOST_RETURNS;
    chase->steps[chase->count++ % CHASE_MEMORY] = game->at;
}
