#pragma once

#include "ui/viewport/render/draw_list.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace orrery {

struct EffectKey {
    Pass pass;
    /// The names that are defined in the shaders.
    QByteArrayList defines = {};
    bool isCulled = false;
    bool isDense = false;

    bool operator<(const EffectKey& other) const {
        return std::tie(pass, defines, isCulled, isDense) <
               std::tie(other.pass, other.defines, other.isCulled, other.isDense);
    }
};

/// Shaders and render states, in a version for ordinary pictures and one for deep ones.
Qt3DRender::QEffect* newEffect(const EffectKey& key);

/// The key by which a frame graph picks one of the two.
Qt3DRender::QFilterKey* newDeepKey(bool isDeep);

} // namespace orrery
