#include "core/meshes/mtl_library.h"
#include "core/text/text.h"

#include <QVarLengthArray>

namespace orrery {

namespace {

class ObjReader {
public:
    ObjReader(QByteArrayView text, MeshSource& source) : words_(text), source_(source), library_(source) {}

    void read() {
        for (QByteArrayView keyword = words_.next(); !keyword.isEmpty(); keyword = words_.next()) {
            readStatement(keyword);
            words_.restOfLine();
        }
        for (const Group& group : groups_) {
            build(group);
        }
        if (lacksExtras_) {
            source_.warn(noSuchNormalOrUv());
        }
    }

private:
    /// Of a position, a texture coordinate and a normal. They count from 1, and 0 is none.
    using Indices = std::array<std::int64_t, 3>;

    struct Face {
        std::size_t cornerCount;
        qsizetype placeInText;
    };

    /// The faces that have one material. They are built last, since they may come before their vertices.
    struct Group {
        QByteArray material;
        std::vector<Face> faces = {};
        std::vector<Indices> corners = {};
    };

    void readStatement(QByteArrayView keyword) {
        if (keyword == "v") {
            const auto numbers = readNumbers(3);
            positions_.emplace_back(numbers[0], numbers[1], numbers[2]);
            if (numbers.size() >= 6) {
                colors_.resize(positions_.size());
                colors_.back() = glm::clamp(Vec3(numbers[3], numbers[4], numbers[5]), 0.0, 255.0);
                // A little over 1 comes of rounding, or of a bright scan.
                colorUnit_ = std::max({numbers[3], numbers[4], numbers[5]}) > 2 ? 255 : colorUnit_;
            }
        } else if (keyword == "vt") {
            const auto numbers = readNumbers(1);
            uvs_.emplace_back(numbers[0], numbers.value(1));
        } else if (keyword == "vn") {
            const auto numbers = readNumbers(3);
            normals_.emplace_back(numbers[0], numbers[1], numbers[2]);
        } else if (keyword == "f") {
            readFace(groups_[group_]);
        } else if (keyword == "usemtl") {
            const QByteArray name = words_.restOfLine().toByteArray();
            group_ = groupIndex_.try_emplace(name, groups_.size()).first->second;
            if (group_ == groups_.size()) {
                groups_.push_back({name});
            }
        } else if (keyword == "mtllib") {
            library_.add(QString::fromUtf8(words_.restOfLine()).remove(u'"'));
        }
    }

    QVarLengthArray<double, 8> readNumbers(int least) {
        const qsizetype start = words_.position();
        QVarLengthArray<double, 8> numbers;
        for (QByteArrayView word = words_.nextOnLine(); !word.isEmpty(); word = words_.nextOnLine()) {
            numbers << words_.number(word);
        }
        if (numbers.size() < least) {
            words_.moveTo(start);
            words_.refuse(Text::tr("a list of %1 numbers").arg(least), words_.restOfLine());
        }
        return numbers;
    }

    void readFace(Group& group) {
        const Indices counts{std::ssize(positions_), std::ssize(uvs_), std::ssize(normals_)};
        Face& face = group.faces.emplace_back(Face{0, words_.position()});
        for (QByteArrayView word = words_.nextOnLine(); !word.isEmpty(); word = words_.nextOnLine()) {
            Indices& indices = group.corners.emplace_back();
            for (std::size_t which = 0; which < indices.size() && !word.isEmpty(); ++which) {
                const QByteArrayView digits(word.begin(), std::ranges::find(word, '/'));
                const std::int64_t index = digits.isEmpty() ? 0 : words_.wholeNumber(digits);
                indices[which] = index < 0 && -index <= counts[which] ? counts[which] + 1 + index : index;
                word = word.sliced(std::min(digits.size() + 1, word.size()));
            }
            ++face.cornerCount;
        }
    }

    template <class Vector>
    Vector extraAt(const std::vector<Vector>& list, std::int64_t index) {
        const bool isThere = index >= 1 && index <= std::ssize(list);
        lacksExtras_ = lacksExtras_ || (!isThere && index != 0);
        return isThere ? list[index - 1] : Vector(0);
    }

    void build(const Group& group) {
        PieceBuilder piece;
        piece.expect(group.corners.size());
        std::vector<Corner> corners;
        std::span<const Indices> left = group.corners;
        for (const Face& face : group.faces) {
            corners.clear();
            for (const auto& [position, uv, normal] : left.first(face.cornerCount)) {
                if (position < 1 || position > std::ssize(positions_)) {
                    words_.moveTo(face.placeInText);
                    words_.refuse(noSuchVertex(position));
                }
                corners.push_back({positions_[position - 1], extraAt(normals_, normal), extraAt(uvs_, uv)});
                if (const auto color = position <= std::ssize(colors_) ? colors_[position - 1] : std::nullopt) {
                    corners.back().color = *color / colorUnit_;
                }
            }
            left = left.subspan(face.cornerCount);
            piece.addFace(corners);
        }
        piece.finish(library_.coatingNamed(group.material), source_);
    }

    MeshWords words_;
    MeshSource& source_;
    MtlLibrary library_;
    std::vector<Vec3> positions_;
    std::vector<std::optional<glm::vec3>> colors_;
    float colorUnit_ = 1;
    std::vector<Vec2> uvs_;
    std::vector<Vec3> normals_;
    std::vector<Group> groups_{Group()};
    std::map<QByteArray, std::size_t> groupIndex_;
    std::size_t group_ = 0;
    bool lacksExtras_ = false;
};

} // namespace

void readObj(const QByteArray& bytes, MeshSource& source) {
    ObjReader(meshText(bytes), source).read();
}

} // namespace orrery
