#include "core/loops.hpp"

#include <cstdlib>
#include <stdexcept>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace lexact {

extern const Loops baseline_loops;

#if defined(__x86_64__)
extern const Loops avx2_loops;
extern const Loops avx512_loops;
#endif

namespace {

// The CPU must have the instructions, and the system must save their registers.
std::vector<const Loops*> detect() {
    std::vector<const Loops*> found;
#if defined(__x86_64__)
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (__get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE)) {
        unsigned saved = 0;
        __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
        if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) b = 0;
        if ((saved & 0xe6) == 0xe6 && (b & bit_AVX512F) && (b & bit_AVX512BW))
            found.push_back(&avx512_loops);
        if ((saved & 0x06) == 0x06 && (b & bit_AVX2)) found.push_back(&avx2_loops);
    }
#endif
    found.push_back(&baseline_loops);
    return found;
}

const std::vector<const Loops*>& supported() {
    static const std::vector<const Loops*> found = detect();
    return found;
}

}  // namespace

std::vector<std::string> vector_variants() {
    std::vector<std::string> names;
    for (const Loops* loops : supported()) names.emplace_back(loops->name);
    return names;
}

const Loops& choose_loops() {
    const char* forced = std::getenv("LEXACT_VECTOR");
    for (const Loops* loops : supported())
        if (!forced || !*forced || std::string(forced) == loops->name) return *loops;
    throw std::invalid_argument("LEXACT_VECTOR names no variant that this CPU runs");
}

}  // namespace lexact
