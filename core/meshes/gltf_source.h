#pragma once

#include <QStringList>

namespace orrery {

/// What a glTF file has that no scene holds, and an export of its meshes has to answer for.
struct GltfSource {
    QString copyright;
    /// In words. What reading the file warns of is not among them.
    QStringList unread;
};

class GltfModel;
GltfSource gltfSourceOf(const GltfModel& model);

} // namespace orrery
