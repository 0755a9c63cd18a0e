// Keys bound to commands, from one table that also gives the help.
#ifndef CLIENT_KEYS_KEYMAP_H
#define CLIENT_KEYS_KEYMAP_H

#include <stddef.h>

#include "client/term/key.h"
#include "core/buffer.h"

enum { KEYMAP_MAX_COMMANDS = 80, KEYMAP_MAX_KEYS = 6, NO_COMMAND = -1 };

// Where a command's keys work. Two commands may share a key if they share no screen.
typedef enum { IN_GAME, IN_EDITOR, IN_BOTH } KeyScope;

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
    KeyScope (*scope_of)(int command);
    const char *const *layout; // by command: keys in place of the table's, or NULL
    Key keys[KEYMAP_MAX_COMMANDS][KEYMAP_MAX_KEYS + 1]; // each list ends with K_NONE
    bool rebound[KEYMAP_MAX_COMMANDS];
    Key lost[KEYMAP_MAX_COMMANDS]; // the first default key that went to another command
} Keymap;

// Gives each command that is not rebound its default keys, less those that another has. An editor's
// command that this leaves with none gets its letter in the other case, or with Ctrl.
void keymap_apply_defaults(Keymap *keymap);

// Gives the named command just these keys, taking them from whichever had them by default.
bool keymap_rebind(Keymap *keymap, const char *name, const char *keys, Problem *problem);

// Appends a line for each command that lost a default key to another.
void keymap_describe_clashes(const Keymap *keymap, Buffer *out);

// The key's command in the game, or on the screens of `scope`; else NO_COMMAND.
int keymap_find(const Keymap *keymap, Key key);
int keymap_find_in(const Keymap *keymap, KeyScope scope, Key key);

// The name of the command's first key, for hints.
KeyName keymap_hint(const Keymap *keymap, int command);

// The names of all the command's keys, parted by spaces.
typedef struct {
    char text[KEYMAP_MAX_KEYS * sizeof(KeyName)];
} KeyList;
KeyList keymap_list(const Keymap *keymap, int command);

#endif
