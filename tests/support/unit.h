// cmocka, after the headers that it expects to come first.
#ifndef SUPPORT_UNIT_H
#define SUPPORT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Declares a test that has no use for cmocka's state.
#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part));                                       \
    } while (0)

// Asserts that a call which reports through `problem` succeeded, and shows why not.
#define assert_succeeds(call, problem)                                                             \
    do {                                                                                           \
        if (!(call))                                                                               \
            fail_msg("%s", (problem).detail);                                                      \
    } while (0)

#endif
