#pragma once

#include "core/meshes/dae_file.h"
#include "core/meshes/piece_builder.h"

#include <functional>

namespace orrery {

/// Reads the <triangles>, <polylist>, <polygons>, <trifans> and <tristrips> of a COLLADA file.
class DaeFaces {
public:
    DaeFaces(const DaeFile& file, MeshSource& source) : file_(file), source_(source) {}

    static bool canRead(XmlElement list);
    /// `uvSet` is the `set` of the texture coordinates to prefer.
    void add(XmlElement list, const Affine& fileFromMesh, std::string_view uvSet, PieceBuilder& piece);

private:
    /// The rows of a <source>.
    struct Rows {
        std::vector<double> numbers;
        std::size_t offset = 0;
        std::size_t stride = 1;
    };

    struct Input {
        const Rows* rows = nullptr;
        /// Which of a corner's indices is its own.
        std::size_t offset = 0;

        /// Nothing if the index is out of range.
        std::optional<Vec3> at(std::span<const std::int64_t> indices) const;
    };

    struct Layout {
        Input position;
        Input normal;
        Input uv;
        Input color;
        std::size_t indicesPerCorner = 1;
    };

    using FaceTaker = std::function<void(std::span<const std::size_t>)>;

    const Rows& rowsOf(XmlElement input, XmlElement mesh);
    Layout layoutOf(XmlElement list, std::string_view uvSet);
    /// The corner whose indices come first in these.
    Corner cornerAt(std::span<const std::int64_t> indices, const Layout& layout, XmlElement where);
    /// For one <p> of the list, gives the places of each face's corners in it.
    void forEachFace(XmlElement list, std::size_t cornerCount, const FaceTaker& take) const;

    const DaeFile& file_;
    MeshSource& source_;
    std::map<XmlElement, Rows> rows_;
    std::size_t cornerCount_ = 0;
    bool lacksExtras_ = false;
};

} // namespace orrery
