#include "ui/viewport/picture/frame_tags.h"

#include "core/text/text.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace orrery {

QString frameTag(const Scene& scene, NodeId frame, const std::set<NodeId>& shown) {
    constexpr int longestTag = 10;
    // The world is W in every language, as in textbooks.
    const auto nameOf = [&](NodeId id) {
        return id == worldId ? QStringLiteral("World") : oneLine(scene.name(id).trimmed());
    };
    const auto anyOther = [&](const auto& test) {
        return std::ranges::any_of(shown,
                                   [&](NodeId id) { return id != frame && scene.contains(id) && test(nameOf(id)); });
    };
    const QString name = nameOf(frame);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    for (qsizetype end = letters.toNextBoundary(); end > 0 && end <= longestTag; end = letters.toNextBoundary()) {
        QString tag = name.left(end);
        if (!tag.back().isSpace() && !anyOther([&](const QString& other) {
                return end == name.size() ? other == tag : other.startsWith(tag);
            })) {
            return tag;
        }
    }
    letters.toStart();
    const QString initial = name.left(std::max<qsizetype>(0, letters.toNextBoundary()));
    return frame == worldId ? initial : initial + u'#' + QString::number(frame);
}

} // namespace orrery
