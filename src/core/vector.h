// Vector code is written once, with the compiler's vector types, and built for each processor.
#ifndef CORE_VECTOR_H
#define CORE_VECTOR_H

// On a static function: builds it with and without AVX2, and picks one when the program starts.
// configure names the best target that the compiler and the C library can choose at run time.
#ifdef VECTOR_TARGET
#define VECTOR_CLONES __attribute__((target_clones(VECTOR_TARGET, "default")))
#else
#define VECTOR_CLONES
#endif

// Declares a function that becomes part of each clone that calls it.
#define VECTOR_PART static inline __attribute__((always_inline))

#endif
