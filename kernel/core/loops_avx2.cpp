// The vector loops for x86-64 CPUs with AVX2.
#include "core/loops.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

namespace lexact {
namespace {

constexpr size_t width = 32;
typedef uint8_t Bytes __attribute__((vector_size(width)));

inline uint64_t below(Bytes a, Bytes b) {
    return ~static_cast<uint32_t>(_mm256_movemask_epi8((__m256i)(a >= b)));
}

inline Bytes lookup(const uint8_t* table, Bytes index) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
    return (Bytes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), (__m256i)index);
}

inline void zip(Bytes a, Bytes b, Bytes* mixed) {
    mixed[0] = (Bytes)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
    mixed[1] = (Bytes)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

#include "core/loops.inc"

}  // namespace

extern const Loops avx2_loops = {"avx2", spell, add, find, meet, overlap, part, list, tally};

}  // namespace lexact

#if defined(__clang__)
#pragma clang attribute pop
#endif
#endif
