#pragma once

#include <cstdint>

namespace orrery {

inline constexpr std::int64_t largestFile = 1'000'000'000;
inline constexpr std::size_t mostNodes = 2'000'000;
/// Of JSON and XML. It is also what bounds the recursion over them.
inline constexpr std::size_t deepestNesting = 100;
/// Of a picture that is rendered.
inline constexpr int longestImageSide = 8192;

} // namespace orrery
