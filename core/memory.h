#pragma once

namespace orrery {

/// Lets the allocator keep large blocks that are freed. Each picture and each recompilation of a large scene would
/// otherwise get its memory from the system anew, a page at a time. A program calls it once, at its start.
void keepFreedMemory();

} // namespace orrery
