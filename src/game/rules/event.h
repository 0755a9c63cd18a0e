// What the rules announce. A rule says what happened, and event_text.c alone says it in words.
#ifndef GAME_RULES_EVENT_H
#define GAME_RULES_EVENT_H

#include "game/rules/content.h"

typedef enum {
    EVENT_RECALLED, // from before the game was loaded; only its words were saved

    // The game itself.
    EVENT_GAME_BEGUN,
    EVENT_OMEN,
    EVENT_LACK_OVER_RIVER,
    EVENT_LACK_ON_HEIGHT,
    EVENT_REFUSED,
    EVENT_FREE_MODE_ON,
    EVENT_FREE_MODE_OFF,
    EVENT_GAVE_UP,
    EVENT_WON,
    EVENT_DIED,

    // Work and learning.
    EVENT_MADE,
    EVENT_GATHERED,
    EVENT_BUILT,
    EVENT_BATCH_BEGUN,
    EVENT_GROUND_SPENT,
    EVENT_WORK_STOPPED,
    EVENT_WORK_INTERRUPTED,
    EVENT_VEIN_SPENT,
    EVENT_ORE_STRUCK,
    EVENT_ORE_NEAR,
    EVENT_ORE_SOME_WAY,
    EVENT_ORE_FAR,
    EVENT_ORE_NONE_LEFT,
    EVENT_VISION,
    EVENT_DIN,
    EVENT_LEVEL_GAINED,
    EVENT_DEED_DONE,
    EVENT_ABILITY_CHOSEN,
    EVENT_RECIPE_LEARNT,
    EVENT_LESSON,
    EVENT_LESSONS_OVER,
    EVENT_GOAL_MET,

    // Belongings and buildings.
    EVENT_PUT_DOWN,
    EVENT_HITCHED,
    EVENT_PARKED,
    EVENT_MOORED,
    EVENT_TIPPED,
    EVENT_STOWED,
    EVENT_TAKEN,
    EVENT_LEFT_BEHIND,
    EVENT_THROWN_AWAY,
    EVENT_PACK_FULL,
    EVENT_SPOILED,
    EVENT_BURNT_OUT,
    EVENT_BATCH_RIPE,
    EVENT_COLLECTED,
    EVENT_CROP_FROZEN,
    EVENT_CROP_GRAZED,
    EVENT_DISMANTLED,

    // The body and the fire.
    EVENT_HURT,
    EVENT_DYING,
    EVENT_HUNGRY,
    EVENT_FAMISHED,
    EVENT_STARVING,
    EVENT_SHIVERING,
    EVENT_NUMB,
    EVENT_FREEZING,
    EVENT_TIRED,
    EVENT_WORN_OUT,
    EVENT_SPENT,
    EVENT_HUNGER_HARMS,
    EVENT_COLD_HARMS,
    EVENT_COLD_HARMS_BY_FIRE,
    EVENT_WAKING_HARMS,
    EVENT_SOAKED,
    EVENT_SECOND_WIND,
    EVENT_ATE,
    EVENT_USED,
    EVENT_RESTED,
    EVENT_WOKE,
    EVENT_STARTLED,
    EVENT_LODGED,
    EVENT_FIRE_FED,
    EVENT_FIRE_KEPT,
    EVENT_FIRE_OUT,
    EVENT_FUEL_GONE,

    // The sky and the year.
    EVENT_WEATHER,
    EVENT_FOUL_WEATHER,
    EVENT_SUNSET,
    EVENT_FORECAST,
    EVENT_SPRING,
    EVENT_SUMMER,
    EVENT_AUTUMN,
    EVENT_WINTER,
    EVENT_WINTER_NEAR,
    EVENT_LARDER_LOW,
    EVENT_BARNS_CLOSING,
    EVENT_UNFENCED,
    EVENT_WINTER_EVE,
    EVENT_STORM_FORECAST,
    EVENT_WINTER_STEP,
    EVENT_WINTER_STEPS,
    EVENT_ICE_FIRM,
    EVENT_ICE_ROTTING,
    EVENT_ICE_LAST_DAY,
    EVENT_ICE_BROKE,
    EVENT_ICE_WENT_OUT,

    // Creatures.
    EVENT_PROWLER_HEARD,
    EVENT_PACK_HEARD,
    EVENT_WARDED_OFF,
    EVENT_UNAFRAID,
    EVENT_SCENTED,
    EVENT_CROWDED,
    EVENT_GAVE_UP_CHASE,
    EVENT_SETTLED,
    EVENT_BLOW_WARNED,
    EVENT_SPRING_WARNED,
    EVENT_SWEEP_WARNED,
    EVENT_CHARGE_WARNED,
    EVENT_FLANKED,
    EVENT_JOINED_IN,
    EVENT_CHARGE_DODGED,
    EVENT_CRASHED,
    EVENT_FELL,
    EVENT_TRAPPED,
    EVENT_STAGGERED,
    EVENT_RELOADED,
    EVENT_BEAST_DIED,
    EVENT_PACK_BROKEN,
    EVENT_BLOW_DODGED,
    EVENT_BLOW_TAKEN,
    EVENT_BLOW_GUARDED,
    EVENT_HIT,
    EVENT_SHOT,
    EVENT_JABBED,
    EVENT_MISSED,
    EVENT_ROUTED,
    EVENT_KILLED,
    EVENT_TAMED,
    EVENT_BAIT_SNATCHED,
    EVENT_COMPANION_BIT,
    EVENT_COMPANION_BROUGHT,
    EVENT_COMPANION_DIED,
    EVENT_DEN_FOUND,
    EVENT_DEN_ROUSED,
    EVENT_PACK_THINNED,
    EVENT_PACK_ENDED,
    EVENT_RAID_WARNED,
    EVENT_RAID_ON_PLAYER,
    EVENT_RAID_HOPELESS,
    EVENT_RAID_TURNED,
    EVENT_FENCE_BROKEN,
    EVENT_RAID_BEGUN,
    EVENT_RAIDER_FED,
    EVENT_RAIDED,

    // Villages and sites.
    EVENT_VILLAGE_FOUND,
    EVENT_REQUEST_HEARD,
    EVENT_REQUESTS_RENEWED,
    EVENT_REQUEST_MET,
    EVENT_TRUST_WON,
    EVENT_VILLAGE_ANGERED,
    EVENT_VILLAGE_SHORT,
    EVENT_FOOD_GIVEN,
    EVENT_VILLAGE_SAVED,
    EVENT_VILLAGE_STARVING,
    EVENT_VILLAGE_EMPTIED,
    EVENT_VILLAGE_DESERTED,
    EVENT_BOUGHT,
    EVENT_SOLD,
    EVENT_SITE_FOUND,
    EVENT_ITEM_FOUND,
    EVENT_GOLD_FOUND,
    EVENT_SITE_NEAR,
    EVENT_HAZARD_STRUCK,
    EVENT_HAZARD_PASSED,
    EVENT_TALE_BEGUN,
    EVENT_TALE_DECIDED,
    EVENT_MISHAP,
    EVENT_WOKEN,

    EVENT_KIND_COUNT
} EventKind;

// How a line of the log is coloured.
typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_DANGER, TONE_COUNT } Tone;

// What an event interrupts. Each level also stops all that the levels before it stop.
typedef enum {
    ALARM_NONE,
    ALARM_NEWS,    // exploring
    ALARM_WARNING, // a journey, a batch of work, a rest
    ALARM_DANGER,  // sleep, and work half done
} Alarm;

// The members that a kind does not use are 0; its row in event_text.c shows which it does.
typedef struct {
    EventKind kind;
    int creature, species; // who: a Creature's id, and its kind
    Cell at;               // where
    int place;             // the index of a village or a site
    ItemId item;
    RecipeId recipe;
    int amount, total, gold; // how much
    bool first;              // the first time in this game

    // Lent for the wording, and NULL once the event is in the log.
    const Look *look;     // an omen, a weather, an ability, a building
    const char *text;     // from the content, or from a describe_ function
    const Amount *things; // `thing_count` of them
    int thing_count;
} Event;

// An event as the log keeps it.
typedef struct {
    Event event;
    int turn;
    Tone tone;
    Alarm alarm;
    char *text; // printable, of any length; the log owns it
} Message;

enum { LOG_LENGTH = 100 };

// Message number N, from 0, is at N % LOG_LENGTH.
typedef struct {
    Message messages[LOG_LENGTH];
    int count;
    int news; // how many were of ALARM_NEWS or worse; not saved
} Log;

void log_free(Log *log);

#endif
