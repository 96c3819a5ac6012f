#include "core/meshes/dae_faces.h"

#include "core/meshes/polygons.h"
#include "core/text/text.h"

#include <numeric>

namespace orrery {

bool DaeFaces::canRead(XmlElement list) {
    return QByteArrayList{"triangles", "polylist", "polygons", "trifans", "tristrips"}.contains(list.name());
}

std::optional<Vec3> DaeFaces::Input::at(std::span<const std::int64_t> indices) const {
    if (!rows || indices[offset] < 0 || std::cmp_greater(indices[offset], rows->numbers.size() / rows->stride)) {
        return std::nullopt;
    }
    const std::size_t start = rows->offset + indices[offset] * rows->stride;
    const std::size_t count = std::min<std::size_t>(rows->stride, 3);
    if (start + count > rows->numbers.size()) {
        return std::nullopt;
    }
    Vec3 row(0);
    std::ranges::copy(std::span(rows->numbers).subspan(start, count), &row.x);
    return row;
}

const DaeFaces::Rows& DaeFaces::rowsOf(XmlElement input, XmlElement mesh) {
    // Some exporters use the same ids in each mesh.
    const QByteArray url = input.attribute("source").value();
    const XmlElement near = mesh.find_child_by_attribute("source", "id", url.mid(url.startsWith('#') ? 1 : 0));
    const XmlElement source = near ? near : file_.find("source", url.constData());
    const auto [entry, isNew] = rows_.try_emplace(source);
    if (isNew) {
        const XmlElement accessor = source.child("technique_common").child("accessor");
        XmlElement array = source.child("float_array") ? source.child("float_array") : source.child("int_array");
        array = array ? array : file_.find("float_array", accessor.attribute("source").value());
        entry->second = {file_.numbersIn(array), file_.sizeIn(accessor, "offset", 0),
                         std::max<std::size_t>(1, file_.sizeIn(accessor, "stride", 3))};
    }
    return entry->second;
}

DaeFaces::Layout DaeFaces::layoutOf(XmlElement list, std::string_view uvSet) {
    Layout layout;
    const auto take = [&](XmlElement input, std::size_t offset) {
        const std::string_view semantic = input.attribute("semantic").value();
        Input* const slot = semantic == "POSITION"   ? &layout.position
                            : semantic == "NORMAL"   ? &layout.normal
                            : semantic == "TEXCOORD" ? &layout.uv
                            : semantic == "COLOR"    ? &layout.color
                                                     : nullptr;
        if (slot &&
            (!slot->rows || (slot == &layout.uv && !uvSet.empty() && input.attribute("set").value() == uvSet))) {
            *slot = {&rowsOf(input, list.parent()), offset};
        }
    };
    std::size_t vertexOffset = 0;
    for (const XmlElement input : list.children("input")) {
        const std::size_t offset = file_.sizeIn(input, "offset", 0);
        layout.indicesPerCorner = std::max(layout.indicesPerCorner, offset + 1);
        vertexOffset = attributeOf(input, "semantic") == u"VERTEX" ? offset : vertexOffset;
        take(input, offset);
    }
    for (const XmlElement input : list.parent().child("vertices").children("input")) {
        take(input, vertexOffset);
    }
    return layout;
}

Corner DaeFaces::cornerAt(std::span<const std::int64_t> indices, const Layout& layout, XmlElement where) {
    const std::optional<Vec3> position = layout.position.at(indices);
    if (!position) {
        file_.refuse(where, noSuchVertex(indices[layout.position.offset]));
    }
    const auto extra = [&](const Input& input) {
        const std::optional<Vec3> found = input.at(indices);
        if (input.rows && !found && !std::exchange(lacksExtras_, true)) {
            source_.warn(noSuchNormalOrUv());
        }
        return found.value_or(Vec3(0));
    };
    Corner corner{*position, extra(layout.normal), extra(layout.uv)};
    if (const std::optional<Vec3> color = layout.color.at(indices)) {
        corner.color = glm::clamp(*color, 0.0, 1.0);
    }
    return corner;
}

void DaeFaces::forEachFace(XmlElement list, std::size_t cornerCount, const FaceTaker& take) const {
    const std::string_view kind = tagOf(list);
    if (kind == "polygons" || kind == "polylist") {
        std::vector<std::size_t> corners(cornerCount);
        std::iota(corners.begin(), corners.end(), 0);
        std::span<const std::size_t> left = corners;
        for (const std::int64_t size : kind == "polylist" ? file_.wholeNumbersIn(list.child("vcount"))
                                                          : std::vector<std::int64_t>{std::ssize(left)}) {
            if (size < 0 || size > std::ssize(left)) {
                file_.refuse(list, Text::tr("<p> has fewer corners than <vcount> says"));
            }
            take(left.first(size));
            left = left.subspan(size);
        }
        return;
    }
    for (std::size_t last = 2; last < cornerCount; last += kind == "triangles" ? 3 : 1) {
        take(kind == "tristrips" ? stripTriangle(last) : std::array{kind == "trifans" ? 0 : last - 2, last - 1, last});
    }
}

void DaeFaces::add(XmlElement list, const Affine& fileFromMesh, std::string_view uvSet, PieceBuilder& piece) {
    // As many as the largest STL file has. Nodes that use each other can make a small file hold any number.
    constexpr std::size_t mostCorners = 60'000'000;
    const Layout layout = layoutOf(list, uvSet);
    const bool isMirrored = glm::determinant(fileFromMesh.linear) < 0;
    const Mat3 forNormals = glm::transpose(inverted(fileFromMesh.linear).value_or(Mat3(0)));
    std::vector<Corner> corners;
    for (const XmlElement child : list) {
        if (tagOf(child) == "ph") {
            source_.warn(Text::tr("the holes in its polygons are filled in"));
        } else if (tagOf(child) != "p") {
            continue;
        }
        const std::vector<std::int64_t> indices = file_.wholeNumbersIn(child.child("p") ? child.child("p") : child);
        const std::size_t count = indices.size() / layout.indicesPerCorner;
        cornerCount_ += count;
        if (cornerCount_ > mostCorners) {
            file_.refuse(child, Text::tr("its faces have more than %1 corners").arg(mostCorners));
        }
        piece.expect(count);
        forEachFace(list, count, [&](std::span<const std::size_t> face) {
            corners.clear();
            for (const std::size_t which : face) {
                Corner& corner = corners.emplace_back(
                    cornerAt(std::span(indices).subspan(which * layout.indicesPerCorner), layout, child));
                corner.position = fileFromMesh * corner.position;
                corner.normal = forNormals * corner.normal;
            }
            if (isMirrored) {
                std::ranges::reverse(corners);
            }
            piece.addFace(corners);
        });
    }
}

} // namespace orrery
