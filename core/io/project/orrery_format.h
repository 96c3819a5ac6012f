#pragma once

#include "core/io/project/versions.h"

namespace orrery {

/// A project is saved in the oldest version that holds it.
inline constexpr int newestFormatVersion = 2;

Reading readOrrery(const QByteArray& bytes, const Progress& progress = neverCancel);

/// The canonical text: nodes in tree order, keys in a fixed order, initial values left out, the shortest numbers.
QByteArray writeOrrery(const Scene& scene, const ViewState& view, const std::vector<LessonStep>& steps = {});

/// The same text in parts, for writing it a little at a time: the start, each node's text, and the end.
class OrreryText {
public:
    /// `settings` and `input` stand in for the scene's own.
    OrreryText(const Scene& scene, const Record& settings, const std::vector<Record>& input, const ViewState& view,
               const std::vector<LessonStep>& steps);
    /// The version only matters to a project with keys that it renames.
    static QByteArray of(const Node& node, int version);

    const SavedVersion& version() const { return version_; }
    void addNode(const QByteArray& nodeText);
    QByteArray finish() &&;

private:
    SavedVersion version_;
    QByteArray text_;
    QByteArray end_;
};

} // namespace orrery
