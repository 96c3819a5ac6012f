#pragma once

#include "ui/widgets/search_popup.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// A list of the world and every node to search in, still to be opened. Its rows are the slots. A node that is true in
/// `refused`, which is by slot, cannot be chosen.
SearchPopup* newNodeSearch(QWidget* parent, Workspace& workspace, const QString& prompt,
                           std::function<void(NodeId id)> choose, std::vector<bool> refused = {},
                           const QString& worldText = {});

} // namespace orrery
