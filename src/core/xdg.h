// The user's folders, by the XDG base directory specification.
#ifndef CORE_XDG_H
#define CORE_XDG_H

typedef enum { XDG_CONFIG, XDG_STATE } XdgBase;

// The path of `name` in that folder, for the caller to free; NULL if the user has no home.
char *xdg_path(XdgBase base, const char *name);

#endif
