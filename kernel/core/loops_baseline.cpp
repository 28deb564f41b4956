// The vector loops for any CPU: SSE2 on x86-64, NEON on Arm, SIMD128 in WebAssembly.
#include "core/loops.hpp"

#if defined(__x86_64__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the loops take lanes apart by shifts");

namespace lexact {
namespace {

constexpr size_t width = 16;
typedef uint8_t Bytes __attribute__((vector_size(width)));

inline uint64_t below(Bytes a, Bytes b) {
#if defined(__x86_64__)
    return static_cast<uint16_t>(~_mm_movemask_epi8((__m128i)(a >= b)));
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)(a < b));
#else
    // The multiplication adds up the eight bytes of a half, each of which holds its own bit.
    typedef uint64_t Halves __attribute__((vector_size(width)));
    const Halves bits = (Halves)(a < b) & 0x8040201008040201u;
    return (bits[0] * 0x0101010101010101u >> 56) | (bits[1] * 0x0101010101010101u >> 56) << 8;
#endif
}

inline Bytes lookup(const uint8_t* table, Bytes index) {
#if defined(__aarch64__)
    return (Bytes)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)index);
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)index);
#else
    // SSE2 has no shuffle. The tables are constant and mostly zero, so few terms remain.
    Bytes found = {};
#pragma GCC unroll 16
    for (uint8_t entry = 0; entry < 16; ++entry) found |= (Bytes)(index == entry) & table[entry];
    return found;
#endif
}

inline void zip(Bytes a, Bytes b, Bytes* mixed) {
    mixed[0] = Bytes{a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3],
                     a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
    mixed[1] = Bytes{a[8],  b[8],  a[9],  b[9],  a[10], b[10], a[11], b[11],
                     a[12], b[12], a[13], b[13], a[14], b[14], a[15], b[15]};
}

#include "core/loops.inc"

}  // namespace

extern const Loops baseline_loops = {"baseline", spell, add,  find, meet,
                                     overlap,    part,  list, tally};

}  // namespace lexact
