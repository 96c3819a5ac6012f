#pragma once

#include "ui/viewport/render/draw_list.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace orrery {

/// The shaders and the render states of a pass, with these names defined in the shaders. It has a version for ordinary
/// pictures and one for deep ones.
Qt3DRender::QEffect* newEffect(Pass pass, const QByteArrayList& defines, bool isCulled);

/// The key by which a frame graph picks one of the two.
Qt3DRender::QFilterKey* newDeepKey(bool isDeep);

} // namespace orrery
