#pragma once

#include "core/math/box.h"
#include "core/motion/moment.h"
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
        /// A recorded edge or joint on the way has no samples around the moment, or has a gap there.
        bool lacksData = false;
    };

    const Scene& scene;
    NodeId frame;
    Moment moment;
    std::vector<Row> rows = {};
};

enum class Layout { Table, Json, Csv };

std::string measurementAs(Layout layout, const Measurement& measurement);
std::string boundsAs(Layout layout, const Box& box);

inline constexpr std::string_view csvHeader = "frame,time,id,name,x,y,z,qx,qy,qz,qw\n";

std::string jsonId(NodeId id);
/// Scripts read these, so the world's name is not translated.
QString plainName(const Scene& scene, NodeId id);
/// Four rows.
std::string jsonMatrix(const Affine& matrix);

} // namespace orrery
