#pragma once

#include <functional>

namespace orrery {

/// One for each core, unless the variable ORRERY_THREADS gives a number.
int usualThreadCount();

/// Calls `work` for each number below `count`, in any order, on this thread and up to `threads - 1` others.
void forEachInParallel(int count, int threads, const std::function<void(int)>& work);

} // namespace orrery
