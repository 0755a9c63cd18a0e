// Keys bound to commands, from one table that also gives the help.
#include "client/keys/keymap.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"

static bool parse_key(const char *word, Key *key, Problem *problem)
{
    if (!key_parse(word, key))
        return failure(problem, PROBLEM_INVALID,
                       "\"%s\" is not a key: give characters or names such as Enter, Up, F2 or "
                       "Ctrl-P, parted by spaces",
                       word);
    if (*key == CONTROL('Z') || *key == CONTROL('L') || *key == CONTROL('C'))
        return failure(problem, PROBLEM_INVALID, "%s cannot be rebound", word);
    return true;
}

static bool parse_keys(const char *text, Key keys[KEYMAP_MAX_KEYS + 1], Problem *problem)
{
    memset(keys, 0, (KEYMAP_MAX_KEYS + 1) * sizeof *keys);
    char *copy = xstrdup(text), *rest = NULL;
    bool ok = true;
    int count = 0;
    for (char *word = strtok_r(copy, " \t", &rest); ok && word; word = strtok_r(NULL, " \t", &rest))
        ok = count < KEYMAP_MAX_KEYS
                 ? parse_key(word, &keys[count++], problem)
                 : failure(problem, PROBLEM_INVALID, "more than %d keys", KEYMAP_MAX_KEYS);
    free(copy);
    return ok;
}

void keymap_init(Keymap *keymap, const Binding *table, int count)
{
    assert(count <= KEYMAP_MAX_COMMANDS);
    *keymap = (Keymap){.table = table, .count = count};
    for (int command = 0; command < count; command++) {
        Problem problem;
        if (!parse_keys(table[command].keys, keymap->keys[command], &problem))
            abort();
    }
}

static int find_command(const Keymap *keymap, const char *name, Problem *problem)
{
    Names names = {0};
    for (int command = 0; command < keymap->count; command++)
        names_add(&names, keymap->table[command].name);
    int command = names_find(&names, name);
    if (command < 0)
        problem_set(problem, PROBLEM_INVALID, "there is no command \"%s\"; the nearest is \"%s\"",
                    name, names_nearest(&names, name));
    names_free(&names);
    return command;
}

static void unbind(Key *keys, Key key)
{
    Key *kept = keys;
    for (; *keys != K_NONE; keys++)
        if (*keys != key)
            *kept++ = *keys;
    *kept = K_NONE;
}

bool keymap_rebind(Keymap *keymap, const char *name, const char *keys, Problem *problem)
{
    Key wanted[KEYMAP_MAX_KEYS + 1];
    int command = find_command(keymap, name, problem);
    if (command < 0 || !parse_keys(keys, wanted, problem))
        return false;
    for (const Key *key = wanted; *key != K_NONE; key++) {
        int owner = keymap_find(keymap, *key);
        if (owner == NO_COMMAND || owner == command)
            continue;
        if (keymap->rebound[owner])
            return failure(problem, PROBLEM_INVALID, "%s was already given to \"%s\"",
                           key_label(*key).text, keymap->table[owner].name);
        unbind(keymap->keys[owner], *key);
    }
    memcpy(keymap->keys[command], wanted, sizeof wanted);
    keymap->rebound[command] = true;
    return true;
}

int keymap_find(const Keymap *keymap, Key key)
{
    for (int command = 0; command < keymap->count; command++)
        for (const Key *bound = keymap->keys[command]; *bound != K_NONE; bound++)
            if (*bound == key)
                return command;
    return NO_COMMAND;
}

KeyName keymap_hint(const Keymap *keymap, int command)
{
    Key key = keymap->keys[command][0];
    return key == K_NONE ? (KeyName){"(no key)"} : key_label(key);
}

KeyList keymap_list(const Keymap *keymap, int command)
{
    KeyList list = {{0}};
    size_t used = 0;
    for (const Key *key = keymap->keys[command]; *key != K_NONE; key++)
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? " " : "",
                                 key_label(*key).text);
    return list;
}
