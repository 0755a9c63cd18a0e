// The daily world: one for everyone, by the date in UTC.
#include "client/store/daily.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "client/store/folder.h"
#include "core/memory.h"

enum { FILES_KEPT = 60 }; // a table and its lock for each of 30 days

DailySeed daily_seed_today(void)
{
    DailySeed seed = {{0}};
    struct tm now;
    strftime(seed.text, sizeof seed.text, DAILY_PREFIX "%Y-%m-%d",
             gmtime_r(&(time_t){time(NULL)}, &now));
    return seed;
}

bool daily_is_today(const char *seed)
{
    return strcmp(seed, daily_seed_today().text) == 0;
}

bool daily_is_to_come(const char *seed)
{
    return fnmatch(DAILY_PREFIX "\?\?\?\?-\?\?-\?\?", seed, 0) == 0 &&
           strcmp(seed, daily_seed_today().text) > 0;
}

char *daily_folder(const Home *home)
{
    return xasprintf("%s/daily", home->root);
}

char *daily_table_path(const Home *home, const char *seed)
{
    return xasprintf("%s/daily/%s.json", home->root, seed);
}

void daily_trim(const Home *home)
{
    char *folder = daily_folder(home);
    FolderListing files = folder_list(folder);
    for (int i = FILES_KEPT; i < files.count; i++)
        unlink(files.entries[i].path);
    folder_listing_free(&files);
    free(folder);
}
