// Libraries that are loaded at their first use. libarchive brings in libxml2 and ICU, and
// libmicrohttpd GnuTLS: linked, the two take two thirds of a start, and most commands use neither.
#ifndef CORE_LATE_H
#define CORE_LATE_H

#include <stdatomic.h>

// Like the system's loader, these two end the process if the library or the symbol is missing.
void *late_load(const char *soname);
void *late_find(const char *soname, const char *symbol, _Atomic(void *) *found);

// A library's function, with the type that its header gives it. The address is set once, as the
// loader's own table would be.
#define LATE(soname, function)                                                                     \
    ({                                                                                             \
        static _Atomic(void *) late_address;                                                       \
        (typeof(&(function)))late_find(soname, #function, &late_address);                          \
    })

#endif
