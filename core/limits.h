#pragma once

#include <cstdint>

namespace orrery {

inline constexpr std::int64_t largestFile = 1'000'000'000;
inline constexpr std::size_t mostNodes = 2'000'000;
/// A browser works out the whole scene in one function, and draws each shape by itself.
inline constexpr std::size_t mostNodesOnPage = 10'000;
/// Of JSON and XML. It is also what bounds the recursion over them.
inline constexpr std::size_t deepestNesting = 100;
/// Of a picture that is rendered.
inline constexpr int longestImageSide = 8192;

} // namespace orrery
