// Vector code is written once, with the compiler's vector types, and built for each processor.
#ifndef CORE_VECTOR_H
#define CORE_VECTOR_H

// On a static function: builds it with and without AVX2, and picks one when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTOR_CLONES __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define VECTOR_CLONES
#endif

// Declares a function that becomes part of each clone that calls it.
#define VECTOR_PART static inline __attribute__((always_inline))

#endif
