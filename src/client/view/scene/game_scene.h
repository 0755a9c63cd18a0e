// The scene of a game: what its player knows and sees.
#ifndef CLIENT_VIEW_SCENE_GAME_SCENE_H
#define CLIENT_VIEW_SCENE_GAME_SCENE_H

#include "client/view/scene/scene.h"
#include "game/rules/game.h"

typedef struct GameScene GameScene;

GameScene *game_scene_new(const Theme *theme);
void game_scene_free(GameScene *scenery);

// The game as it stands, for the caller to add its cursor, route, goal and grid to. Valid until
// the game changes or the next call.
Scene game_scene(GameScene *scenery, const Game *game);

#endif
