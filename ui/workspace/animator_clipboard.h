#pragma once

#include "core/edit/document.h"

namespace orrery {

/// Animators on their way to other nodes. Their links and clips mean nothing in another scene, so they go with theirs.
class AnimatorClipboard : public QObject {
    Q_OBJECT

public:
    explicit AnimatorClipboard(Document& document);

    bool isEmpty() const { return animators_.empty(); }
    void hold(std::vector<Record> animators);
    /// Adds them to each node. Of a kind that a node has only one of, they replace that one.
    void pasteOnto(const std::vector<NodeId>& ids);

signals:
    void changed();

private:
    Document& document_;
    std::vector<Record> animators_;
};

} // namespace orrery
