#pragma once

#include "core/io/common/project.h"
#include "core/io/web/page_motion.h"
#include "core/io/web/pool.h"

namespace orrery {

PageJson viewJson(const ViewState& view, const Scene& scene, const Rig& rig);

/// What the page needs to write one step.
struct PageStep {
    /// Its words, its named values, its goal and what stands beside the panes.
    PageJson json() const;

    const Project& project;
    std::size_t index;
    /// With the step's values.
    const Scene& scene;
    const Rig& rig;
    const PageMotion& motion;
    Translator& translator;
    /// Functions of `t`, `frame` and the named values.
    Pool& formulas;
};

} // namespace orrery
