#pragma once

#include "core/eval/moment.h"
#include "core/scene/scene.h"

#include <string>

namespace orrery {

/// Where some nodes are at one moment.
struct Measurement {
    struct Row {
        NodeId id;
        Affine matrix;
        /// The rotation of rigid(matrix).
        Mat3 rotation;
    };

    const Scene& scene;
    NodeId frame;
    Moment moment;
    std::vector<Row> rows = {};
};

std::string asTable(const Measurement& measurement);
std::string asJsonLine(const Measurement& measurement);

constexpr std::string_view csvHeader = "frame,time,id,name,x,y,z,qx,qy,qz,qw\n";
std::string asCsvRows(const Measurement& measurement);

std::string jsonId(NodeId id);
/// Scripts read these, so the world's name is not translated.
QString plainName(const Scene& scene, NodeId id);
/// Four rows.
std::string jsonMatrix(const Affine& matrix);

} // namespace orrery
