// The user's folders, by the XDG base directory specification.
#include "core/xdg.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/memory.h"

static const struct {
    const char *variable, *under_home;
} bases[] = {
    [XDG_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    [XDG_STATE] = {"XDG_STATE_HOME", ".local/state"},
};

char *xdg_path(XdgBase base, const char *name)
{
    const char *folder = getenv(bases[base].variable);
    if (folder && folder[0] == '/') // the specification has relative paths ignored
        return xasprintf("%s/%s", folder, name);
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(geteuid());
        home = user ? user->pw_dir : NULL;
    }
    return home ? xasprintf("%s/%s/%s", home, bases[base].under_home, name) : NULL;
}
