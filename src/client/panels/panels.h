// The screens that open over the map. Each returns when the player closes it.
#ifndef CLIENT_PANELS_PANELS_H
#define CLIENT_PANELS_PANELS_H

#include "client/play/app.h"
#include "client/store/finish.h"

void panel_here(App *app);
void panel_gather(App *app); // with only one harvest to hand, makes it without asking
void panel_travel(App *app);
void panel_survey(App *app);
void panel_pack(App *app);
void panel_craft(App *app);
void panel_build(App *app);
void panel_skills(App *app);
void panel_offer_abilities(App *app); // if there are any to choose between
void panel_trade(App *app);
void panel_tale(App *app);    // does nothing unless the player stands at a tale still to be decided
void panel_blocked(App *app); // does nothing unless a beast has just stopped a journey
void panel_planner(App *app);
void panel_choice(App *app, const Plan *question); // whose status is PLAN_CHOICE
void panel_messages(App *app);
void panel_help(App *app);
void panel_scores(App *app);
void panel_menu(App *app);

// Asks first if it would forfeit the score.
void panel_switch_free_mode(App *app);

// Asks a visitor what to be called. False if they back out.
bool panel_name_visitor(App *app);

// Returns with a game, or with the app leaving.
void panel_title(App *app);
void panel_opening(App *app); // of a game that has just begun
void panel_ending(App *app, const FinishedGame *finished);

// Plays the replay at a path within the state folder.
void panel_replay(App *app, const char *path);

#endif
