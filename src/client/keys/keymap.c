// Keys bound to commands, from one table that also gives the help.
#include "client/keys/keymap.h"

#include <ctype.h>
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
    if (*key == CONTROL('H') || *key == CONTROL('J'))
        return failure(problem, PROBLEM_INVALID, "%s cannot be bound: terminals send it for %s",
                       word, *key == CONTROL('H') ? "Backspace" : "Enter");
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

static void give_spare_key(Keymap *keymap, int command)
{
    int letter = keymap->lost[command] < 0x80 ? (int)keymap->lost[command] : 0;
    if (!isalpha(letter))
        return;
    const Key spares[] = {(Key)(islower(letter) ? toupper(letter) : tolower(letter)),
                          CONTROL(letter)};
    for (size_t i = 0; i < COUNT_OF(spares) && keymap->keys[command][0] == K_NONE; i++) {
        Key key;
        Problem refusal;
        if (parse_key(key_label(spares[i]).text, &key, &refusal) &&
            keymap_find_in(keymap, IN_EDITOR, key) == NO_COMMAND)
            keymap->keys[command][0] = key;
    }
}

static void give_default_keys(Keymap *keymap, int command)
{
    const char *names = keymap->layout && keymap->layout[command] ? keymap->layout[command]
                                                                  : keymap->table[command].keys;
    Key wanted[KEYMAP_MAX_KEYS + 1], *given = keymap->keys[command];
    Problem problem;
    if (!parse_keys(names, wanted, &problem))
        abort();
    for (const Key *key = wanted; *key != K_NONE; key++) {
        if (keymap_find_in(keymap, keymap->scope_of(command), *key) == NO_COMMAND)
            *given++ = *key;
        else if (keymap->lost[command] == K_NONE)
            keymap->lost[command] = *key;
    }
}

void keymap_apply_defaults(Keymap *keymap)
{
    memset(keymap->lost, 0, sizeof keymap->lost);
    for (int command = 0; command < keymap->count; command++)
        if (!keymap->rebound[command])
            memset(keymap->keys[command], 0, sizeof keymap->keys[command]);
    for (int command = 0; command < keymap->count; command++)
        if (!keymap->rebound[command])
            give_default_keys(keymap, command);
    for (int command = 0; command < keymap->count; command++)
        if (keymap->scope_of(command) == IN_EDITOR)
            give_spare_key(keymap, command);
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

static bool has_key(const Keymap *keymap, int command, KeyScope scope, Key key)
{
    for (const Key *bound = keymap->keys[command]; *bound != K_NONE; bound++) {
        if (*bound == key) {
            KeyScope own = keymap->scope_of(command);
            return own == scope || own == IN_BOTH || scope == IN_BOTH;
        }
    }
    return false;
}

bool keymap_rebind(Keymap *keymap, const char *name, const char *keys, Problem *problem)
{
    Key wanted[KEYMAP_MAX_KEYS + 1];
    int command = find_command(keymap, name, problem);
    if (command < 0 || !parse_keys(keys, wanted, problem))
        return false;
    for (const Key *key = wanted; *key != K_NONE; key++) {
        for (int owner = 0; owner < keymap->count; owner++)
            if (owner != command && keymap->rebound[owner] &&
                has_key(keymap, owner, keymap->scope_of(command), *key))
                return failure(problem, PROBLEM_INVALID, "%s was already given to \"%s\"",
                               key_label(*key).text, keymap->table[owner].name);
    }
    memcpy(keymap->keys[command], wanted, sizeof wanted);
    keymap->rebound[command] = true;
    keymap_apply_defaults(keymap);
    return true;
}

void keymap_describe_clashes(const Keymap *keymap, Buffer *out)
{
    for (int command = 0; command < keymap->count; command++) {
        Key key = keymap->lost[command];
        if (key == K_NONE)
            continue;
        int owner = keymap_find_in(keymap, keymap->scope_of(command), key);
        KeyList left = keymap_list(keymap, command);
        buffer_printf(out, "%s now means %s, which leaves %s with %s.\n", key_label(key).text,
                      keymap->table[owner].name, keymap->table[command].name,
                      *left.text ? left.text : "no key");
    }
}

int keymap_find_in(const Keymap *keymap, KeyScope scope, Key key)
{
    for (int command = 0; command < keymap->count; command++)
        if (has_key(keymap, command, scope, key))
            return command;
    return NO_COMMAND;
}

int keymap_find(const Keymap *keymap, Key key)
{
    return keymap_find_in(keymap, IN_GAME, key);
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
