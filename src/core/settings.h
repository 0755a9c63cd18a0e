// The `name = value` files that configure both programs.
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "core/buffer.h"

typedef bool SettingHandler(void *context, const char *name, const char *value, Problem *problem);

// Calls `handle` for each setting, with the name in lower case and the value trimmed and
// unquoted. Skips blank lines and those starting with '#'. A problem gains its line number.
bool settings_parse(Bytes file, SettingHandler *handle, void *context, Problem *problem);

#endif
