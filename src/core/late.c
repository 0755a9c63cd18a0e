// Libraries that are loaded at their first use.
#include "core/late.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

enum { STATUS_NOT_LOADED = 127 };

static void *checked(void *found)
{
    if (!found) {
        fprintf(stderr, "error while loading shared libraries: %s\n", dlerror());
        _exit(STATUS_NOT_LOADED);
    }
    return found;
}

void *late_load(const char *soname)
{
    return checked(dlopen(soname, RTLD_LAZY));
}

void *late_find(const char *soname, const char *symbol, _Atomic(void *) *found)
{
    if (!*found)
        *found = checked(dlsym(late_load(soname), symbol));
    return *found;
}
