// What is remembered of a player from one game to the next.
#include "client/store/profile.h"

#include <stdio.h>
#include <string.h>

#include "client/store/notes.h"
#include "core/json.h"
#include "core/text.h"

#define FILE_NAME "profile.json"

static const char *const stake_names[STAKE_COUNT] = {"ordinary", "daily", "none"};

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

PlayerProfile profile_read(const Home *home)
{
    Problem ignored;
    json_t *object = notes_read(home->folder, FILE_NAME, PROFILE_VERSION, &ignored);
    int stake = text_find_word(text_of(object, "stake"), stake_names, STAKE_COUNT);
    PlayerProfile profile = {
        .is_hidden = !object || json_is_true(json_object_get(object, "hidden")),
        .stake = stake < 0 ? STAKE_ORDINARY : (ScoreStake)stake,
        .best_score = (int)json_integer_value(json_object_get(object, "best_score"))};
    snprintf(profile.layout, sizeof profile.layout, "%s", text_of(object, "layout"));
    snprintf(profile.daily_tried.text, sizeof profile.daily_tried, "%s",
             text_of(object, "daily_tried"));
    snprintf(profile.best_replay, sizeof profile.best_replay, "%s", text_of(object, "best_replay"));
    json_decref(object);
    return profile;
}

bool profile_write(const PlayerProfile *profile, const Home *home, Problem *problem)
{
    json_t *object = json_pack(
        "{sb so so ss si so}", "hidden", profile->is_hidden, "layout", json_text(profile->layout),
        "daily_tried", json_text(profile->daily_tried.text), "stake", stake_names[profile->stake],
        "best_score", profile->best_score, "best_replay", json_text(profile->best_replay));
    return notes_write(home->folder, FILE_NAME, PROFILE_VERSION, object, problem);
}

bool profile_must_not_see(const PlayerProfile *profile, const char *seed)
{
    return daily_is_today(seed) && strcmp(profile->daily_tried.text, seed) != 0;
}
