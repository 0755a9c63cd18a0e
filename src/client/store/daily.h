// The daily world: one for everyone, by the date in UTC.
#ifndef CLIENT_STORE_DAILY_H
#define CLIENT_STORE_DAILY_H

#include <stdbool.h>

#include "client/store/home.h"

#define DAILY_PREFIX "daily-"

typedef struct {
    char text[sizeof DAILY_PREFIX "2027-01-31"];
} DailySeed;

DailySeed daily_seed_today(void);
bool daily_is_today(const char *seed);
bool daily_is_to_come(const char *seed);

// The folder of the days' score tables, and one day's table in it. The caller frees each.
char *daily_folder(const Home *home);
char *daily_table_path(const Home *home, const char *seed);

// Deletes all but the newest days' tables.
void daily_trim(const Home *home);

#endif
