#pragma once

#include "ui/workspace/workspace.h"

class QAction;

/// What can be added, as actions for any menu. Each works on the selection as it is when it is triggered.
namespace orrery {

/// An empty node, then one for each kind of shape. The new node is a child of the current one.
QList<QAction*> addNodeActions(Workspace& workspace, QObject* parent);

QList<QAction*> addShapeActions(Workspace& workspace, QObject* parent);

/// One for each preset. It also starts playback, so that the motion shows at once.
QList<QAction*> addAnimatorActions(Workspace& workspace, QObject* parent);

/// A camera node under the current one.
QAction* addCameraAction(Workspace& workspace, QObject* parent);
/// One for each kind of overlay. Those that a node needs only one of take it away again if it is there.
QList<QAction*> addOverlayActions(Workspace& workspace, QObject* parent);

/// Gives the selection the animators that were copied.
QAction* pasteAnimatorsAction(Workspace& workspace, QObject* parent);

} // namespace orrery
