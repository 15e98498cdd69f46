#pragma once

// Marks a function in which a search spends its time: all that it calls is compiled into it. A
// portable build compiles it twice, and the loader picks the copy with AVX2 where the processor has
// that. Clang cannot do so for templates, and the sanitizers start after the loader has picked.
#if defined(__x86_64__) && defined(__linux__) && !defined(__AVX2__) && __GNUC__ >= 12 && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define JEUX_HOT [[gnu::flatten, gnu::noinline, gnu::target_clones("arch=x86-64-v3", "default")]]
#elif defined(__SANITIZE_ADDRESS__)
// Checked code is several times larger, and would take too long to compile.
#define JEUX_HOT [[gnu::noinline]]
#else
#define JEUX_HOT [[gnu::flatten, gnu::noinline]]
#endif
