// Presets, laid over the game's numbers.
#include "game/rules/tuning.h"

#include <string.h>

const char *const difficulty_names[DIFFICULTY_COUNT] = {"gentle", "standard", "harsh"};

void preset_apply(const Preset *preset, Tuning *tuning)
{
    for (int i = 0; i < preset->count; i++) {
        const TuningChange *change = &preset->changes[i];
        memcpy((char *)tuning + change->offset, &change->value, sizeof change->value);
    }
}
