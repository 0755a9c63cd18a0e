// How much memory the system lets this process have, and how much it has.
#include "daemon/allowance.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

// Defined only in a program built with AddressSanitizer.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
extern void __asan_init(void) __attribute__((weak));

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t number_in_file(const char *path)
{
    Buffer file = {0};
    Problem ignored;
    char *text = xstrdup(file_read(path, 64, &file, &ignored) ? buffer_text(&file) : "");
    int64_t number = 0;
    bool found = text_to_integer(text_trim(text), 1, INT64_MAX, &number);
    free(text);
    buffer_free(&file);
    return found ? (uint64_t)number : UINT64_MAX;
}

// The tightest memory.max from the process's own group up to the root.
static uint64_t control_group_allowance(void)
{
    Buffer groups = {0};
    Problem ignored;
    const char *line =
        file_read("/proc/self/cgroup", 1 << 16, &groups, &ignored) ? buffer_text(&groups) : "";
    line = strstr(line, "0::/");
    char *group = line ? xasprintf("%.*s/", (int)strcspn(line + 3, "\n"), line + 3) : xstrdup("");
    uint64_t least = UINT64_MAX;
    for (char *slash; (slash = strrchr(group, '/'));) {
        *slash = '\0';
        char *path = xasprintf("/sys/fs/cgroup%s/memory.max", group);
        least = lesser(least, number_in_file(path));
        free(path);
    }
    free(group);
    buffer_free(&groups);
    return least;
}

size_t memory_allowance(void)
{
    uint64_t least = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    struct rlimit limit;
    // Stacks and malloc's arenas take address space that they never fill.
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        least = lesser(least, limit.rlim_cur / 2);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        least = lesser(least, limit.rlim_cur / 2);
    return (size_t)lesser(lesser(least, control_group_allowance()), SIZE_MAX);
}

size_t memory_resident(void)
{
    Buffer file = {0};
    Problem ignored;
    size_t pages = 0;
    if (!__asan_init && file_read("/proc/self/statm", 1 << 10, &file, &ignored)) {
        char *rest = strchr(buffer_text(&file), ' ');
        size_t resident = rest ? strtoul(rest, &rest, 10) : 0;
        size_t shared = rest ? strtoul(rest, NULL, 10) : 0;
        pages = resident - shared;
    }
    buffer_free(&file);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}
