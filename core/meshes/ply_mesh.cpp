#include "core/files/problem.h"
#include "core/meshes/piece_builder.h"
#include "core/meshes/ply_table.h"
#include "core/meshes/polygons.h"
#include "core/text/text.h"

#include <map>

namespace orrery {

namespace {

using PlyField = PlyTable::Field;
using PlyTriple = std::array<const PlyField*, 3>;

/// It is zero where the row has none.
double plyNumber(const PlyField* field, std::size_t index = 0) {
    return field && index < field->numbers.size() ? field->numbers[index] : 0;
}

Vec3 plyVector(const PlyTriple& fields) {
    return {plyNumber(fields[0]), plyNumber(fields[1]), plyNumber(fields[2])};
}

PlyTriple colorFields(const PlyTable::Element& element) {
    return {element.field({"red", "r", "diffuse_red"}), element.field({"green", "g", "diffuse_green"}),
            element.field({"blue", "b", "diffuse_blue"})};
}

std::optional<glm::vec3> plyColor(const PlyTriple& fields) {
    if (!fields[0]) {
        return std::nullopt;
    }
    const double full = !fields[0]->type->isWhole ? 1 : fields[0]->type->size == 2 ? 65535 : 255;
    return glm::clamp(plyVector(fields) / full, 0.0, 1.0);
}

bool hasFaces(const PlyTable::Element& element) {
    return (element.name == "face" || element.name == "tristrips") && element.count > 0;
}

class PlyReader {
public:
    PlyReader(QByteArrayView bytes, MeshSource& source) : table_(bytes), source_(source) {}

    void read() {
        if (std::ranges::none_of(table_.elements(), hasFaces)) {
            throw BadFile{Text::tr("it has no faces, and a cloud of points cannot be drawn")};
        }
        // The faces may come before the vertices, and are then read on a second pass.
        PlyTable again = table_;
        if (!readElements(table_)) {
            readElements(again);
        }
        QStringList textures;
        for (const QString& name : table_.textureFiles()) {
            textures << source_.need(NeededFile::Kind::Picture, name, source_.path());
        }
        for (auto& [texture, piece] : pieces_) {
            piece.finish({{.texture = source_.textureAt(textures.value(texture))}}, source_, precision_);
        }
    }

private:
    /// False if it had to pass over faces.
    bool readElements(PlyTable& table) {
        bool isWhole = true;
        for (PlyTable::Element& element : table.elements()) {
            const bool isFaces = hasFaces(element);
            if (element.fields.empty()) {
                continue;
            }
            if (element.name == "vertex" && !hasVertices_) {
                readVertices(table, element);
            } else if (isFaces && hasVertices_) {
                readFaces(table, element);
            } else {
                isWhole = isWhole && !isFaces;
                for (std::int64_t row = 0; row < element.count; ++row) {
                    table.readRow(element);
                }
            }
        }
        return isWhole;
    }

    void readVertices(PlyTable& table, PlyTable::Element& element) {
        const PlyTriple position{element.field({"x"}), element.field({"y"}), element.field({"z"})};
        const PlyTriple normal{element.field({"nx", "normal_x"}), element.field({"ny", "normal_y"}),
                               element.field({"nz", "normal_z"})};
        const PlyTriple uv{element.field({"s", "u", "texture_u", "tx"}), element.field({"t", "v", "texture_v", "ty"})};
        const PlyTriple color = colorFields(element);
        if (!table.isText() && position[0] && position[0]->type->size == sizeof(float)) {
            precision_ = PieceBuilder::Precision::Float;
        }
        for (std::int64_t row = 0; row < element.count; ++row) {
            table.readRow(element);
            vertices_.push_back({plyVector(position), plyVector(normal), plyVector(uv), plyColor(color)});
        }
        hasVertices_ = true;
    }

    void readFaces(PlyTable& table, PlyTable::Element& element) {
        const PlyField* const list = element.field({"vertex_indices", "vertex_index"});
        uvs_ = element.field({"texcoord"});
        texture_ = element.field({"texnumber"});
        color_ = colorFields(element);
        sharesVertices_ = pieces_.empty() && !uvs_ && !texture_ && !color_[0] &&
                          std::ranges::all_of(vertices_, [](const Corner& vertex) {
                              return std::isnormal(magnitude(vertex.normal)) && isFinite(vertex.position);
                          });
        if (!sharesVertices_ && !texture_) {
            // A closed surface has two triangles for each vertex, and a header may claim any number.
            pieces_[0].expect(3 * std::min<std::int64_t>(element.count, 2 * std::ssize(vertices_)));
        }
        for (std::int64_t row = 0; row < element.count; ++row) {
            table.readRow(element);
            if (list && element.name == "face") {
                addFace(table, list->numbers);
            } else if (list) {
                addStrips(table, list->numbers);
            }
        }
    }

    /// -1 ends a strip.
    void addStrips(const PlyTable& table, std::span<const double> indices) {
        for (std::size_t start = 0, last = 0; last < indices.size(); ++last) {
            start = indices[last] < 0 ? last + 1 : start;
            if (last >= start + 2) {
                const auto [a, b, c] = stripTriangle(last - start);
                addFace(table, std::array{indices[start + a], indices[start + b], indices[start + c]});
            }
        }
    }

    void addFace(const PlyTable& table, std::span<const double> indices) {
        if (indices.size() < 3) {
            return;
        }
        indices_.clear();
        for (const double index : indices) {
            if (index < 0 || index >= static_cast<double>(vertices_.size())) {
                table.refuse(noSuchVertex(static_cast<std::int64_t>(index)));
            }
            indices_.push_back(static_cast<std::uint32_t>(index));
        }
        const double texture = plyNumber(texture_);
        const auto [entry, isNew] = pieces_.try_emplace(texture >= 0 && texture < 1e6 ? static_cast<int>(texture) : -1);
        PieceBuilder& piece = entry->second;
        if (sharesVertices_) {
            if (isNew) {
                std::ranges::for_each(vertices_, [&](const Corner& vertex) { piece.addVertex(vertex); });
            }
            piece.addFaceOf(indices_);
            return;
        }
        corners_.clear();
        for (const std::uint32_t index : indices_) {
            Corner corner = vertices_[index];
            if (const std::size_t first = 2 * corners_.size(); uvs_ && first < uvs_->numbers.size()) {
                corner.uv = {plyNumber(uvs_, first), plyNumber(uvs_, first + 1)};
            }
            corner.color = color_[0] ? plyColor(color_) : corner.color;
            corners_.push_back(corner);
        }
        piece.addFace(corners_);
    }

    PlyTable table_;
    MeshSource& source_;
    std::vector<Corner> vertices_;
    bool hasVertices_ = false;
    PieceBuilder::Precision precision_ = PieceBuilder::Precision::Double;
    /// By the number of their texture.
    std::map<int, PieceBuilder> pieces_;

    /// These are of the faces that are being read.
    const PlyField* uvs_ = nullptr;
    const PlyField* texture_ = nullptr;
    PlyTriple color_{};
    bool sharesVertices_ = false;
    std::vector<std::uint32_t> indices_;
    std::vector<Corner> corners_;
};

} // namespace

void readPly(const QByteArray& bytes, MeshSource& source) {
    PlyReader(meshText(bytes), source).read();
}

} // namespace orrery
