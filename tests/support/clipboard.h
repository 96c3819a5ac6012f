#pragma once

#include "core/edit/copies.h"
#include "core/io/project/orrery_format.h"

// Copy and paste by way of the text, as between two windows.
namespace orrery {

inline QByteArray nodesAsText(const Scene& scene, const std::vector<NodeId>& ids,
                              const FileRenaming& rename = std::identity()) {
    return writeOrrery(nodesToCopy(scene, ids, rename), {});
}

inline Remark pasteNodes(Document& document, const QByteArray& text, Place place, bool isFromThisScene = false,
                         const FileRenaming& rename = std::identity()) {
    return nodesInText(text).and_then(
        [&](Scene source) { return pasteNodesAtEach(document, std::move(source), {place}, isFromThisScene, rename); });
}

} // namespace orrery
