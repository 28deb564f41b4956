// The vector loops for x86-64 CPUs with AVX-512.
#include "core/loops.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw"))), apply_to = function)
#else
#pragma GCC target("avx512f,avx512bw")
#endif

namespace lexact {
namespace {

constexpr size_t width = 64;
typedef uint8_t Bytes __attribute__((vector_size(width)));

inline uint64_t below(Bytes a, Bytes b) { return _mm512_cmplt_epu8_mask((__m512i)a, (__m512i)b); }

inline Bytes lookup(const uint8_t* table, Bytes index) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
    return (Bytes)_mm512_shuffle_epi8(_mm512_maskz_broadcast_i32x4(0xffff, bytes), (__m512i)index);
}

inline void zip(Bytes a, Bytes b, Bytes* mixed) {
    mixed[0] = (Bytes)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
    mixed[1] = (Bytes)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
}

#include "core/loops.inc"

}  // namespace

extern const Loops avx512_loops = {"avx512", spell, add, find, meet, overlap, part, list, tally};

}  // namespace lexact

#if defined(__clang__)
#pragma clang attribute pop
#endif
#endif
