#pragma once

#include "core/eval/compiled_scene.h"
#include "core/lesson/lesson.h"

namespace orrery {

// A part is a folder of files that each hold the same number, below 256, so one can tell which version is shown.

/// A triangle that reaches this far along x.
QByteArray stlOf(int number);
/// Its red is the number.
void writePicture(const QString& path, int number);
/// Writes mesh/part.obj, its material, its texture skins/skin.png, and label.png. It returns the mesh's path.
QString writePart(const QString& folder, int number);

/// The number in the first shape of the node, or -1 for a placeholder.
int widthOf(const CompiledScene& compiled, NodeId node);
/// The number in the texture of that shape, or -1 if it has none.
int redOf(const CompiledScene& compiled, NodeId node, int shape = 0);

/// Has a mesh shape, and a box with a texture.
Node nodeOfPart(NodeId id, const QString& folder);
/// Gives such a node another part.
LessonStep stepToPart(NodeId id, const QString& folder);
Scene sceneAtStep(Scene scene, const LessonStep& step);

} // namespace orrery
