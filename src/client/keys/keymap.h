// Keys bound to commands, from one table that also gives the help.
#ifndef CLIENT_KEYS_KEYMAP_H
#define CLIENT_KEYS_KEYMAP_H

#include <stddef.h>

#include "client/term/key.h"
#include "core/problem.h"

enum { KEYMAP_MAX_COMMANDS = 64, KEYMAP_MAX_KEYS = 6, NO_COMMAND = -1 };

// A command's number is its place in the table.
typedef struct {
    const char *name; // as the config file spells it
    const char *keys; // the default keys' names, parted by spaces
    const char *help;
    const char *heading; // set on the first command of each group
} Binding;

typedef struct {
    const Binding *table;
    int count;
    Key keys[KEYMAP_MAX_COMMANDS][KEYMAP_MAX_KEYS + 1]; // each list ends with K_NONE
    bool rebound[KEYMAP_MAX_COMMANDS];
} Keymap;

void keymap_init(Keymap *keymap, const Binding *table, int count);

// Gives the named command just these keys, taking them from whichever had them by default.
bool keymap_rebind(Keymap *keymap, const char *name, const char *keys, Problem *problem);

// The key's command, or NO_COMMAND.
int keymap_find(const Keymap *keymap, Key key);

// The name of the command's first key, for hints.
KeyName keymap_hint(const Keymap *keymap, int command);

// The names of all the command's keys, parted by spaces.
typedef struct {
    char text[KEYMAP_MAX_KEYS * sizeof(KeyName)];
} KeyList;
KeyList keymap_list(const Keymap *keymap, int command);

#endif
