// Small arithmetic that C lacks.
#ifndef CORE_NUMBER_H
#define CORE_NUMBER_H

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

// Unlike fminf and fmaxf these have no rule for NaN, and so take one instruction.
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

// Rounds toward minus infinity. The divisor is positive.
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

// In [0, divisor), for negative values too.
static inline int floor_mod(int value, int divisor)
{
    int rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

#endif
